"""Names for keys, the same in every layout, with the kitty keyboard protocol or without."""

from typing import NamedTuple

from termarcade.terminal.events import Key, Motion

MAX_HELD = 32  # keys remembered as down, which is more than there are fingers

_CONTROLS = {"\r": "enter", "\n": "enter", " ": "space", "\t": "tab", "\x1b": "esc"}
_CONTROLS |= {"\x7f": "backspace", "\b": "backspace"}
_CONTROLS |= {"\x03": "ctrl-c", "\x0c": "ctrl-l", "\x1a": "ctrl-z"}
_CONTROL_BITS = 0x1F  # what Ctrl leaves of a letter's code

# For each script, its letters and what a US keyboard has in their places.
_SCRIPTS = {
    "ru": ("йцукенгшщзфывапролдячсмитьіб", "qwertyuiopasdfghjklzxcvbnms,"),
    "el": ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    "he": ("קראטוןםפשדגכעיחלךזסבהנמצת", "ertyuiopasdfghjklzxcvbnm,"),
}
_LATIN = {own: us for pair in _SCRIPTS.values() for own, us in zip(*pair, strict=True)}
_SCRIPT_OF = {letter: script for script, (letters, _) in _SCRIPTS.items() for letter in letters}
# Punctuation in a letter's place. In other layouts it is an ordinary key, which must not quit.
_STAND_INS = {"el": {";": "q"}, "he": {"/": "q", "'": "w"}}
_LAST_LATIN = "\u024f"

_KEYPAD = dict(enumerate([*"0123456789./*-+", "enter", "=", ","], 57399))
_KEYPAD |= dict(enumerate(["left", "right", "up", "down", "pgup", "pgdown", "home", "end"], 57417))
_KEYPAD[57426] = "delete"
# What Shift most likely typed, for a terminal that does not say: US, German, and AZERTY's digits.
_SHIFTED = dict(zip("/ß&é\"'(è_çà", "??123457890", strict=True))


class KeyReport(NamedTuple):
    """A key as the kitty protocol reports it. A character that was not reported is empty."""

    code: int  # of the key's character in this layout, without Shift
    typed: str
    place: str  # what a US keyboard has there
    motion: Motion
    shift: bool
    control: bool


def latin_name(name: str) -> str:
    """Give the name that a Russian, Greek or Hebrew letter's key goes by. Others keep theirs."""
    return _LATIN.get(name, name)


class Keyboard:
    """Names a key by the Latin letter, digit or sign that it types, or else by its place."""

    def __init__(self, language: str = "") -> None:
        self._script = language  # that of the last letter typed, and until then the locale's
        self._typed_latin = False  # whether that letter was Latin
        self._held: dict[int, str] = {}

    def typed(self, letter: str) -> Key | None:
        """Give the key that sent a plain character."""
        if name := self._name(letter, ""):
            return Key(name, text=letter if letter.isprintable() else "")
        return None

    def reported(self, report: KeyReport) -> Key | None:
        """Give the key in a report. It keeps its name until released, whatever Shift does."""
        name = self._held.pop(report.code, None)
        if name is None or report.motion == "press":
            name = self._reported_name(report)
        if name and report.motion != "release" and len(self._held) < MAX_HELD:
            self._held[report.code] = name
        return Key(name, report.motion, report.shift) if name else None

    def _reported_name(self, report: KeyReport) -> str | None:
        if report.code in _KEYPAD:
            return _KEYPAD[report.code]
        letter = chr(report.code)
        if report.control:
            return self._control_name(letter, report.place)
        likely = _SHIFTED.get(letter, letter) if report.shift else letter
        return self._name(report.typed or likely, report.place)

    def _control_name(self, letter: str, place: str) -> str | None:
        """Give the control character's name, which is all that comes without the protocol."""
        name = self._name(letter if letter.isascii() else place or letter, place) or ""
        if len(name) == 1 and ("a" <= name <= "z" or name == "["):
            return _CONTROLS.get(chr(ord(name) & _CONTROL_BITS))
        return None

    def _name(self, letter: str, place: str) -> str | None:
        if letter in _CONTROLS or not letter.isprintable():
            return _CONTROLS.get(letter)
        lower = letter.lower()
        if letter.isalpha():
            self._script, self._typed_latin = _SCRIPT_OF.get(lower, ""), letter <= _LAST_LATIN
        if letter > _LAST_LATIN and "a" <= place <= "z":
            return place
        if place and not self._typed_latin:
            stands_in = any(signs.get(letter) == place for signs in _STAND_INS.values())
            return place if stands_in else latin_name(lower)
        return _STAND_INS.get(self._script, {}).get(letter) or latin_name(lower)
