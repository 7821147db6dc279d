"""What the doctor finds out about this terminal and machine, with the remedy for each lack."""

import sys
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from termarcade.cabinet.findings import Finding
from termarcade.cabinet.look_choice import LookChoice
from termarcade.engine.graphics.ink import Look
from termarcade.hosts.sound import RELAYED
from termarcade.installation import add_package
from termarcade.render.layout import Layout, smallest_window
from termarcade.store.settings import Settings
from termarcade.terminal.connection import Connection

SLOW_ROUND_TRIP = 0.15  # seconds; steering feels late beyond it
COMMAND_MARK = "  "  # begins a line of a remedy that is to be copied, and so is not wrapped
_ASCII_REMEDY = "Use a UTF-8 terminal with narrow block glyphs, and set LC_ALL=C.UTF-8."


def colors(look: Look, environment: Mapping[str, str], settings: Settings) -> Finding:
    """Judge the colours detected, and name any setting that overrides them."""
    found = f"{look.colors or 'none'} (TERM={environment.get('TERM', '')})"
    if settings.colors != "auto":
        found += f"; set to {settings.colors}"
    remedy = "If the terminal has more, set TERM=xterm-256color or use --colors 256."
    if environment.get("NO_COLOR"):
        remedy = "Unset NO_COLOR, or use --colors 256."
    return Finding("Colours", found, remedy if look.colors < 256 else "")


def glyphs(choice: LookChoice, detected: Look) -> Finding:
    """Say which glyphs were chosen, and why."""
    remedy = _ASCII_REMEDY if detected.glyphs == "ascii" else ""
    return Finding("Glyphs", f"{choice.look.glyphs}: {choice.reason}", remedy)


def window(size: tuple[int, int], look: Look) -> Finding:
    """Judge the window's size."""
    remedy = "Make the window at least {} x {}.".format(*smallest_window(look))
    return Finding("Window", "{} x {}".format(*size), "" if Layout(size, look).fits else remedy)


def releases(connection: Connection, settings: Settings) -> Finding:
    """Say whether keys report their release."""
    if connection.releases:
        source = "Windows console" if sys.platform == "win32" else "kitty keyboard protocol"
        return Finding("Key releases", f"reported ({source})")
    if not settings.kitty:
        return Finding("Key releases", "switched off", "Drop --no-kitty, or set kitty = true.")
    remedy = (
        "For exact steering use a terminal with the kitty keyboard protocol, "
        "outside tmux, screen and mosh; or try --steering mouse."
    )
    return Finding("Key releases", "not reported", remedy)


def link(round_trip: float | None) -> Finding:
    """Judge the time, in seconds, that the terminal takes to answer."""
    if round_trip is None:
        remedy = "Its speed is unknown. If the picture lags, use --detail low or --fps 15."
        return Finding("Link", "the terminal has not answered", remedy)
    slow = round_trip > SLOW_ROUND_TRIP
    remedy = "Keys will feel late; play on a nearer machine." if slow else ""
    return Finding("Link", f"{round_trip * 1000:.0f} ms round trip", remedy)


def audio(backend: str | None, *, remote: bool, mute: bool) -> Finding:
    """Judge the speaker's back end, which is None while it is starting."""
    if remote and backend != RELAYED:
        remedy = "For full sound, connect with `termarcade ssh`, outside tmux and screen."
        return Finding("Audio", "bell only, over SSH", remedy)
    if mute:
        return Finding("Audio", "muted", "Drop --mute, set mute = false, or press M.")
    if backend == RELAYED:
        return Finding("Audio", "relayed to `termarcade ssh`")
    if backend is None:
        return Finding("Audio", "still starting", "If this lasts, restart the sound server.")
    if backend == "none":
        return Finding("Audio", "bell only: no back end opened a device", _sound_remedy())
    return Finding("Audio", backend)


@cache
def _sound_remedy() -> str:
    remedy = "Check that other programs can play sound."
    if find_spec("miniaudio"):
        return remedy
    return f"{remedy} To add a back end, run:\n{COMMAND_MARK}{add_package('miniaudio')}"


def data(folder: Path) -> Finding:
    """Try writing to the data folder, or to where it would be made, leaving nothing behind."""
    try:
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(b"\0")
    except OSError as error:
        remedy = "Scores and saves are not kept. Set TERMARCADE_HOME to a folder you can write."
        return Finding("Data folder", f"not writable ({error.strerror}): {folder}", remedy)
    return Finding("Data folder", f"writable: {folder}")


def settings_file(path: Path, mistakes: Sequence[str]) -> Finding:
    """Count the mistakes in the settings file. The remedy has a line for each."""
    if not mistakes:
        return Finding("Settings", f"no mistakes: {path}")
    count = "1 mistake" if len(mistakes) == 1 else f"{len(mistakes)} mistakes"
    return Finding("Settings", f"{count}: {path}", "\n".join(["Put these right:", *mistakes]))
