"""The meaning of one whole escape sequence."""

import re
import sys
from collections.abc import Mapping

from termarcade.terminal.cues import ACCEPT
from termarcade.terminal.events import Focus, Input, Key, Motion, Mouse, Reply
from termarcade.terminal.keyboard import Keyboard, KeyReport

_ARROWS = {b"A": "up", b"B": "down", b"C": "right", b"D": "left"}
_MOTIONS: dict[int, Motion] = {1: "press", 2: "repeat", 3: "release"}
_SHIFT, _CONTROL, _LOCKS = 1, 4, 64 | 128
_MOUSE_MOVE, _MOUSE_WHEEL, _MOUSE_EXTRA, _MOUSE_BUTTONS = 32, 64, 128, 3

_KEY = re.compile(
    rb"\x1b\[(?P<number>\d*)(?::(?P<shifted>\d*)(?::(?P<place>\d*))?)?"
    rb"(?:;(?P<modifiers>\d*)(?::(?P<motion>\d))?(?:;(?P<text>\d*)[\d:]*)?)?(?P<final>[u~A-DFHP])"
)
_MOUSE = re.compile(rb"\x1b\[<(\d+);(\d+);(\d+)([Mm])")
_CURSOR = re.compile(rb"\x1b\[\d+;(\d+)R")
_KITTY = re.compile(rb"\x1b\[\?(\d+)u")
_MODEL = re.compile(rb"\x1b\[>(\d+);(\d+);\d+c")
_SYNCHRONISED = re.compile(rb"\x1b\[\?2026;(\d)\$y")
_NAME = re.compile(rb"\x1bP>\|([ -~]+)")
_FIXED: dict[bytes, Input] = {
    b"\x1b[0n": Reply("status", 0),
    ACCEPT: Reply("cues", 0),
    b"\x1b[I": Focus(True),
    b"\x1b[O": Focus(False),
    **{b"\x1bO" + final: Key(name) for final, name in _ARROWS.items()},
}


def interpret(sequence: bytes, table: Mapping[bytes, str], keyboard: Keyboard) -> Input | None:
    """Give the meaning of an escape sequence, or None if it has none for us."""
    if sequence in _FIXED:
        return _FIXED[sequence]
    if match := _KEY.fullmatch(sequence):
        return _modified_key(match, table, keyboard)
    if name := table.get(sequence):
        return Key(name.removeprefix("shift-"), shift=name.startswith("shift-"))
    if match := _MOUSE.fullmatch(sequence):
        return mouse(int(match[1]), int(match[2]), int(match[3]), released=match[4] == b"m")
    return reply(sequence)


def reply(sequence: bytes) -> Reply | None:
    """Give the answer that a sequence, or a string without its terminator, holds, if any."""
    if match := _CURSOR.fullmatch(sequence):
        return Reply("cursor", int(match[1]) - 1)
    if match := _KITTY.fullmatch(sequence):
        return Reply("kitty", int(match[1]))
    if match := _MODEL.fullmatch(sequence):
        return Reply("model", int(match[2]), match[1].decode())
    if match := _SYNCHRONISED.fullmatch(sequence):
        return Reply("synchronised", int(match[1]))
    if match := _NAME.fullmatch(sequence):
        return Reply("name", 0, match[1].decode())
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


def _modified_key(
    match: re.Match[bytes], table: Mapping[bytes, str], keyboard: Keyboard
) -> Key | None:
    number, final = match["number"], match["final"]
    modifiers = (int(match["modifiers"] or 1) - 1) & ~_LOCKS
    motion, shift = _MOTIONS.get(int(match["motion"] or 1)), bool(modifiers & _SHIFT)
    allowed = _SHIFT | _CONTROL if final == b"u" else _SHIFT
    # A release counts whatever else is down by then, or its key would stick.
    if motion is None or (modifiers & ~allowed and motion != "release"):
        return None
    if final == b"u" and _character(number):
        typed = _character(match["text"]) or _character(match["shifted"] if shift else None)
        place, control = _character(match["place"]), bool(modifiers & _CONTROL)
        return keyboard.reported(KeyReport(int(number), typed, place, motion, shift, control))
    name = _ARROWS.get(final) or table.get(b"\x1b[" + (number + final if final == b"~" else final))
    return Key(name, motion, shift) if name else None


def _character(code: bytes | None) -> str:
    return chr(int(code)) if code and int(code) <= sys.maxunicode else ""
