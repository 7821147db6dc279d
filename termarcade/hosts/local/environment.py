"""What this process's environment says about the player's terminal."""

import locale
import os
import sys
from pathlib import Path

from termarcade.terminal.detect import locale_of, names_no_encoding

USUAL_SIZE = (80, 24)  # columns and rows
_MAX_DIGITS = 4  # in COLUMNS and LINES
_COERCED = ("C.UTF-8", "C.utf8", "UTF-8")  # what Python puts in LC_CTYPE in place of the C locale
_AT_START = Path("/proc/self/environ")


def player_environment() -> dict[str, str]:
    """Give the environment as the player set it, before Python replaced a C locale.

    A locale whose name has no encoding is given the one that it has on this machine.
    """
    environment = dict(os.environ)
    if environment.get("LC_CTYPE") in _COERCED:
        del environment["LC_CTYPE"]
        if original := _original_ctype():
            environment["LC_CTYPE"] = original
    if sys.platform == "win32":
        environment.setdefault("TERM", "xterm-256color")  # which its console imitates
    elif names_no_encoding(name := locale_of(environment)) and (encoding := _encoding_of(name)):
        environment["LC_ALL"] = f"{name}.{encoding}"
    return environment


def is_remote() -> bool:
    """Say whether we run at the far end of SSH, where the speaker is in the wrong room."""
    return "SSH_CONNECTION" in os.environ or "SSH_TTY" in os.environ


def terminal_problem() -> str:
    """Say why nothing can be drawn here and what to do about it, or nothing if all is well."""
    if not (os.isatty(0) and os.isatty(1)):
        return "input or output is not a terminal; run it in one, or over SSH use `ssh -t`"
    if os.environ.get("TERM") == "dumb":
        return "TERM=dumb cannot move the cursor; set TERM, or over SSH use `ssh -t`"
    if sys.platform == "win32":
        from termarcade.hosts.local.windows_api import draws_escapes

        if not draws_escapes():
            return 'this console is too old; untick "Use legacy console", or use Windows Terminal'
    return ""


def assumed_size() -> tuple[int, int]:
    """Give the size of a terminal that does not report one, such as a serial line."""
    return _count("COLUMNS") or USUAL_SIZE[0], _count("LINES") or USUAL_SIZE[1]


def _encoding_of(name: str) -> str:
    """Give a locale's encoding, or nothing if it is not installed."""
    before = locale.setlocale(locale.LC_CTYPE)
    try:
        locale.setlocale(locale.LC_CTYPE, name)
        return locale.getencoding()
    except locale.Error:
        return ""
    finally:
        locale.setlocale(locale.LC_CTYPE, before)


def _count(name: str) -> int:
    text = os.environ.get(name, "")
    return int(text) if text.isdecimal() and len(text) <= _MAX_DIGITS else 0


def _original_ctype() -> str:
    try:
        entries = os.fsdecode(_AT_START.read_bytes()).split("\0")
    except OSError:
        # The C locale also switches on UTF-8 mode, which is the only other trace of it.
        coerced = sys.flags.utf8_mode and "PYTHONUTF8" not in os.environ
        return "" if coerced else os.environ["LC_CTYPE"]
    return next((entry.partition("=")[2] for entry in entries if entry.startswith("LC_CTYPE=")), "")
