"""The meaning of one whole piece of input: a letter or an escape sequence."""

import re
from collections.abc import Mapping

from termarcade.terminal.cues import ACCEPT
from termarcade.terminal.events import Focus, Input, Key, Motion, Mouse, Reply

_CONTROLS = {"\r": "enter", "\n": "enter", " ": "space", "\t": "tab", "\x1b": "esc"}
_CONTROLS |= {"\x7f": "backspace", "\b": "backspace"}
_CONTROLS |= {"\x03": "ctrl-c", "\x0c": "ctrl-l", "\x1a": "ctrl-z"}
# The Latin letter on the same key, so that controls work in Russian and Greek layouts.
_LATIN = dict(zip("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms", strict=True))
_LATIN |= dict(zip(";ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm", strict=True))
del _LATIN[";"]  # Greek Q, but also an ordinary key that must not quit
_KEYPAD = {57414: "enter", 57417: "left", 57418: "right", 57419: "up", 57420: "down"}
_UNDER_QUESTION_MARK = "/ß,'+-7"  # on common layouts; kitty reports the unshifted key
_ARROWS = {b"A": "up", b"B": "down", b"C": "right", b"D": "left"}
_MOTIONS: dict[int, Motion] = {1: "press", 2: "repeat", 3: "release"}
_SHIFT, _CONTROL, _LOCKS = 1, 4, 64 | 128
_MOUSE_MOVE, _MOUSE_WHEEL, _MOUSE_EXTRA, _MOUSE_BUTTONS = 32, 64, 128, 3

_KEY = re.compile(rb"\x1b\[(\d*)(?::[\d:]*)?(?:;(\d*)(?::(\d))?(?:;[\d:]*)?)?([u~A-DFHP])")
_MOUSE = re.compile(rb"\x1b\[<(\d+);(\d+);(\d+)([Mm])")
_CURSOR = re.compile(rb"\x1b\[\d+;(\d+)R")
_KITTY = re.compile(rb"\x1b\[\?(\d+)u")
_FIXED: dict[bytes, Input] = {
    b"\x1b[0n": Reply("status", 0),
    ACCEPT: Reply("cues", 0),
    b"\x1b[I": Focus(True),
    b"\x1b[O": Focus(False),
    **{b"\x1bO" + final: Key(name) for final, name in _ARROWS.items()},
}


def letter_key(letter: str) -> Key | None:
    """Give the key that typed a letter."""
    if letter in _CONTROLS:
        return Key(_CONTROLS[letter], text=" " if letter == " " else "")
    if not letter.isprintable():
        return None
    lower = letter.lower()
    return Key(_LATIN.get(lower, lower), text=letter)


def interpret(sequence: bytes, table: Mapping[bytes, str]) -> Input | None:
    """Give the meaning of an escape sequence, or None if it has none for us."""
    if sequence in _FIXED:
        return _FIXED[sequence]
    if match := _KEY.fullmatch(sequence):
        return _modified_key(match, table)
    if name := table.get(sequence):
        return Key(name.removeprefix("shift-"), shift=name.startswith("shift-"))
    if match := _MOUSE.fullmatch(sequence):
        return mouse(int(match[1]), int(match[2]), int(match[3]), released=match[4] == b"m")
    if match := _CURSOR.fullmatch(sequence):
        return Reply("cursor", int(match[1]) - 1)
    if match := _KITTY.fullmatch(sequence):
        return Reply("kitty", int(match[1]))
    return None


def mouse(code: int, column: int, row: int, *, released: bool) -> Mouse | None:
    """Give the meaning of a mouse report, whose cells count from 1. Extra buttons have none."""
    if code & _MOUSE_EXTRA:
        return None
    button = code & _MOUSE_BUTTONS
    if code & _MOUSE_WHEEL:
        notch = not (released or code & _MOUSE_MOVE)
        return Mouse(column - 1, row - 1, button, "wheel") if notch else None
    if code & _MOUSE_MOVE:
        return Mouse(column - 1, row - 1, button, "move")
    return Mouse(column - 1, row - 1, button, "release" if released else "press")


def _modified_key(match: re.Match[bytes], table: Mapping[bytes, str]) -> Key | None:
    number, final = match[1], match[4]
    modifiers = (int(match[2] or 1) - 1) & ~_LOCKS
    motion = _MOTIONS.get(int(match[3] or 1))
    if final == b"u":
        name = _kitty_name(int(number or 0), modifiers)
    elif final == b"~":
        name = table.get(b"\x1b[" + number + final)
    else:
        name = _ARROWS.get(final) or table.get(b"\x1b[" + final)
    if name is None or motion is None:
        return None
    # A release counts whatever else is down by then, or its key would stick.
    if modifiers & ~_SHIFT and motion != "release" and not name.startswith("ctrl-"):
        return None
    return Key(name, motion, shift=bool(modifiers & _SHIFT))


def _kitty_name(code: int, modifiers: int) -> str | None:
    if code in _KEYPAD:
        return _KEYPAD[code]
    key = letter_key(chr(code)) if code <= 0x10FFFF else None
    if key is None:
        return None
    if modifiers & _CONTROL and key.name in ("c", "z"):
        return f"ctrl-{key.name}"
    return "?" if modifiers & _SHIFT and key.name in _UNDER_QUESTION_MARK else key.name
