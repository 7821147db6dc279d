"""One kind of terminal's sequences and key table, taken from blessed once and kept."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import blessed
import jinxed
from blessed import keyboard

from termarcade.terminal.templates import template

_NAMED_COLORS = 16  # which have sequences of their own
_FALLBACK = "xterm"
_RICHEST = "xterm-256color"
_KIND = re.compile(r"[A-Za-z][\w.+-]{0,63}", re.ASCII)
_ARROWS = ("up", "down", "left", "right")
_KEY_NAMES = {f"KEY_{name.upper()}": name for name in (*_ARROWS, "enter", "home", "end", "f1")}
_KEY_NAMES |= {"KEY_DELETE": "delete", "KEY_PGUP": "pgup", "KEY_PGDOWN": "pgdown"}
# rxvt's. The others' carry a modifier, and need no table. Terminfo calls two of them scrolling.
_SHIFT_ARROWS = {b"\x1b[a": "shift-up", b"\x1b[b": "shift-down"}
_SHIFT_ARROWS |= {b"\x1b[c": "shift-right", b"\x1b[d": "shift-left"}


class Capabilities:
    """What to send to a terminal of one kind, and what its keys send."""

    def __init__(self, kind: str, overhangs: bool) -> None:
        with _without_no_color():
            term = _open_blessed(kind)
        self._term: Any = term  # blessed's annotations do not admit that capabilities take numbers
        self.kind = kind
        self.overhangs = overhangs  # whether a glyph may spill into the cells beside it
        self.colors = max(0, jinxed.Terminal(kind).tigetnum("colors"))
        self.normal = str(term.normal).encode()
        self.reverse = str(term.reverse).encode()
        self.clear = str(term.clear).encode()
        self.enter = f"{term.enter_fullscreen}{term.hide_cursor}{term.rmam}".encode()
        # GNU screen claims an alternate screen, but has none unless it is configured to.
        leave = f"{term.home}{term.clear_eos}{term.exit_fullscreen}"
        self.leave = f"{term.normal}{term.smam}{leave}{term.normal_cursor}".encode()
        self.move = template(term.move_xy, 2, offset=1)
        self.forward = template(term.cuf, 1)
        self.color = lru_cache(maxsize=None)(self._color)
        self._numbered = (
            [template(term.color, 1), template(term.on_color, 1)] if self.colors >= 256 else []
        )
        self.keys = _key_table(term) | _SHIFT_ARROWS

    def _color(self, shade: int, paper: bool) -> bytes:
        """Give the sequence that sets a colour.

        Colour terminals all take xterm's, `--colors` may ask for more than this kind admits to,
        and blessed's own entry for xterm-16color is wrong below 8.
        """
        rich = self if self.colors >= 256 else capabilities(_RICHEST)
        if shade >= _NAMED_COLORS:
            return rich._numbered[paper](shade)
        term = rich._term
        return str(term.on_color(shade) if paper else term.color(shade)).encode()


def capabilities(term: str, *, overhangs: bool = False) -> Capabilities:
    """Give the capabilities for a value of TERM, or for the nearest kind that is known."""
    return _shared(known_kind(term) or (_RICHEST if "256" in term else _FALLBACK), overhangs)


def known_kind(term: str) -> str | None:
    """Find TERM, or its family, among the terminals that blessed describes."""
    if not _KIND.fullmatch(term):
        return None
    family = re.split(r"[.-]", term)[0]
    for kind in (term, f"{family}-256color" if "256" in term else family):
        try:
            if jinxed.Terminal(kind).tigetstr("cup"):
                return kind.lower()
        except (jinxed.error, AttributeError):
            continue
    return None


_shared = lru_cache(maxsize=16)(Capabilities)


class _WritingTerminal(blessed.Terminal):
    """Leaves out blessed's patterns for measuring styled text: a tenth of the time to start."""

    def _Terminal__init__capabilities(self) -> None:  # noqa: N802
        pass


def _open_blessed(kind: str) -> blessed.Terminal:
    """Give blessed a stream of its own, on which it sends no query and so waits for none."""
    try:
        return _WritingTerminal(kind, io.StringIO(), force_styling=True)
    except AttributeError:  # a later blessed may need those patterns to start
        return blessed.Terminal(kind, io.StringIO(), force_styling=True)


@contextmanager
def _without_no_color() -> Iterator[None]:
    """Hide NO_COLOR from blessed, which would blank cursor movement too."""
    saved = os.environ.pop("NO_COLOR", None)
    try:
        yield
    finally:
        if saved is not None:
            os.environ["NO_COLOR"] = saved


def _key_table(term: blessed.Terminal) -> dict[bytes, str]:
    codes = keyboard.get_keyboard_codes()
    return {
        sequence.encode(): _KEY_NAMES[codes[code]]
        for sequence, code in keyboard.get_keyboard_sequences(term).items()
        if sequence.startswith("\x1b") and codes.get(code) in _KEY_NAMES
    }
