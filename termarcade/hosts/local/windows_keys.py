"""Turns Windows key records into what a terminal would send for the same keys."""

import codecs
from typing import NamedTuple

from termarcade.hosts.local import windows_records as records
from termarcade.hosts.local.windows_records import KeyRecord

ARROWS = {0x25: "D", 0x26: "A", 0x27: "C", 0x28: "B"}  # by virtual key, the sequence's last letter
MAX_REPEATS = 16  # taken from one record, in which the console merges those that we read late

# By virtual key, the sequence's number and its last character.
_SPECIAL = {key: ("1", final) for key, final in {**ARROWS, 0x23: "F", 0x24: "H"}.items()}
_SPECIAL |= {0x21: ("5", "~"), 0x22: ("6", "~"), 0x2E: ("3", "~"), 0x70: ("1", "P")}
_SPECIAL |= {0x08: ("127", "u"), 0x09: ("9", "u"), 0x0D: ("13", "u"), 0x1B: ("27", "u")}
_TYPED_CONTROLS = ("\b", "\t", "\r")  # which a plain terminal sends as they are
_NO_KEY = (0x00, 0xE5, 0xE7)  # the virtual keys of replies, input methods and injected text
_ALT_KEY = 0x12
_ROWS = {0x02: "1234567890-=", 0x10: "qwertyuiop[]", 0x1E: "asdfghjkl;'`", 0x2B: "\\zxcvbnm,./"}
_US_LAYOUT = {scan: key for first, row in _ROWS.items() for scan, key in enumerate(row, first)}
_SHIFT, _ALT, _CONTROL = 1, 2, 4  # as sequences count them
_PRESS, _REPEAT, _RELEASE = 1, 2, 3


class _Code(NamedTuple):
    """The parts of a sequence that say which key it is."""

    number: str
    final: str

    def sequence(self, modifiers: int, motion: int, text: str = "") -> str:
        typed = f";{ord(text)}" if _is_visible(text) else ""
        return f"\x1b[{self.number};{modifiers + 1}:{motion}{typed}{self.final}"


class KeyTranslator:
    """Remembers the keys that are down, so that a release names the key that its press did."""

    def __init__(self) -> None:
        self._held: dict[int, _Code] = {}
        self._utf16 = codecs.getincrementaldecoder("utf-16-le")("ignore")

    def release_all(self) -> None:
        """Forget the keys that are down, whose releases will go to another window."""
        self._held.clear()

    def translate(self, record: KeyRecord, *, exact: bool) -> str:
        """Give a key in the kitty keyboard protocol if `exact`, or else as presses and text."""
        if not record.down:
            return self._release(record, exact=exact)
        text = self._text(record)
        repeats = min(max(record.repeats, 1), MAX_REPEATS)
        if record.virtual_key in _NO_KEY:
            return text * repeats
        modifiers = _modifiers(record.state, text)
        code = _code(record, text, modifiers)
        if code is None:  # such as Shift alone, or a dead key
            return ""
        motion = _REPEAT if record.virtual_key in self._held else _PRESS
        held = self._held.setdefault(record.virtual_key, code)
        if exact:
            rest = held.sequence(modifiers, _REPEAT, text) * (repeats - 1)
            return held.sequence(modifiers, motion, text) + rest
        return _plain(code, text, modifiers) * repeats

    def _release(self, record: KeyRecord, *, exact: bool) -> str:
        if record.virtual_key == _ALT_KEY and record.unit:
            return self._text(record)  # a character entered by its number on the keypad
        code = self._held.pop(record.virtual_key, None)
        return code.sequence(_modifiers(record.state, ""), _RELEASE) if code and exact else ""

    def _text(self, record: KeyRecord) -> str:
        return self._utf16.decode(record.unit.to_bytes(2, "little")) if record.unit else ""


def _is_visible(text: str) -> bool:
    return bool(text) and text.isprintable()


def _modifiers(state: int, text: str) -> int:
    shift = _SHIFT if state & records.SHIFT else 0
    alt = _ALT if state & (records.LEFT_ALT | records.RIGHT_ALT) else 0
    control = _CONTROL if state & (records.LEFT_CTRL | records.RIGHT_CTRL) else 0
    if alt and control and _is_visible(text):  # AltGr, which only chose the character
        return shift
    return shift | alt | control


def _code(record: KeyRecord, text: str, modifiers: int) -> _Code | None:
    if record.virtual_key in _SPECIAL:
        return _Code(*_SPECIAL[record.virtual_key])
    if modifiers & ~_SHIFT == _CONTROL and ord("A") <= record.virtual_key <= ord("Z"):
        # Every layout, Latin or not, gives its letter keys Latin virtual keys.
        return _Code(str(ord(chr(record.virtual_key).lower())), "u")
    if not _is_visible(text):
        return None
    shifted = str(ord(text)) if modifiers & _SHIFT else ""
    place = _US_LAYOUT.get(record.scan_code)
    number = f"{ord(text.lower()[0])}:{shifted}:{ord(place) if place else ''}"
    return _Code(number.rstrip(":"), "u")


def _plain(code: _Code, text: str, modifiers: int) -> str:
    if not modifiers & ~_SHIFT and (_is_visible(text) or text in _TYPED_CONTROLS):
        return text
    return f"\x1b[{code.number};{modifiers + 1}{code.final}"
