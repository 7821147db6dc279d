"""Cut a stream of bytes into keys, however it is chunked, in bounded time and memory."""

import codecs
from collections.abc import Callable, Mapping

from termarcade.terminal.events import Input, Key
from termarcade.terminal.keyboard import Keyboard
from termarcade.terminal.sequences import interpret, mouse, reply

ESCAPE_WAIT = 0.12  # seconds of silence after which a lone Esc is the key
SEQUENCE_WAIT = 1.0  # seconds of silence after which an unfinished sequence is given up
MAX_SEQUENCE = 48  # bytes; a longer one is dropped

_ESC, _BEL, _CTRL_C = 0x1B, 0x07, 0x03
_STRING_STARTS = b"P]X^_"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_OLD_MOUSE = b"\x1b[M"
_OLD_MOUSE_BIAS, _OLD_MOUSE_RELEASE = 32, 3


class Decoder:
    """A state machine over bytes. Each `_in_…` method is a state."""

    def __init__(self, table: Mapping[bytes, str], language: str = "") -> None:
        self._table = table
        self._keyboard = Keyboard(language)
        self._state: Callable[[int], None] = self._in_text
        self._sequence = bytearray()
        self._letters = codecs.getincrementaldecoder("utf-8")("ignore")
        self._decoded: list[Input] = []
        self._last_byte_at = 0.0

    @property
    def deadline(self) -> float | None:
        """When silence will come to mean Esc: call `feed` then, even with nothing."""
        return self._last_byte_at + ESCAPE_WAIT if self._state == self._in_escape else None

    def feed(self, data: bytes, now: float) -> list[Input]:
        """Take the next bytes, and give what they complete."""
        self._apply_timeouts(now - self._last_byte_at, more_waiting=bool(data))
        if data:
            self._last_byte_at = now
        place = 0
        while place < len(data):
            if self._state == self._in_paste and not self._sequence:
                place = data.find(_ESC, place)  # let C skip the bulk of a paste
                if place < 0:
                    break
            self._state(data[place])
            place += 1
        decoded, self._decoded = self._decoded, []
        return decoded

    def _apply_timeouts(self, seconds: float, *, more_waiting: bool) -> None:
        if self._state == self._in_escape and seconds >= ESCAPE_WAIT * (1 + more_waiting) - 1e-6:
            self._decoded.append(Key("esc"))
            self._state = self._in_late_escape
        if seconds >= SEQUENCE_WAIT:
            self._state = self._in_text

    def _in_text(self, byte: int) -> None:
        if byte == _ESC:
            self._letters.reset()
            self._sequence[:] = b"\x1b"
            self._state = self._in_escape
            return
        self._state = self._in_text
        for letter in self._letters.decode(bytes((byte,))):
            self._report(self._keyboard.typed(letter))

    def _in_escape(self, byte: int) -> None:
        if byte in b"[O":
            self._sequence.append(byte)
            self._state = self._in_sequence
        elif byte in _STRING_STARTS:
            self._sequence.append(byte)
            self._state = self._in_string
        elif byte == _ESC:
            self._decoded.append(Key("esc"))
        elif byte < 0x20:
            self._in_text(byte)
        else:
            self._state = self._in_text  # Alt and a key, or the end of a string

    def _in_late_escape(self, byte: int) -> None:
        """A link may stall in mid-sequence. What follows is then still not letters."""
        if byte in b"[O":
            self._in_escape(byte)
        else:
            self._in_text(byte)

    def _in_sequence(self, byte: int) -> None:
        if byte < 0x20:
            self._in_text(byte)
            return
        if len(self._sequence) <= MAX_SEQUENCE:
            self._sequence.append(byte)
        # The Linux console's function keys are ESC [ [ and a letter.
        if byte >= 0x40 and self._sequence != b"\x1b[[":
            self._finish(bytes(self._sequence))

    def _finish(self, sequence: bytes) -> None:
        self._sequence.clear()
        self._state = self._in_text
        if sequence == _PASTE_START:
            self._state = self._in_paste
        elif sequence == _OLD_MOUSE:
            self._state = self._in_old_mouse
        elif len(sequence) <= MAX_SEQUENCE:
            self._report(interpret(sequence, self._table, self._keyboard))

    def _in_string(self, byte: int) -> None:
        if byte in (_ESC, _BEL, _CTRL_C):
            self._report(reply(bytes(self._sequence)))
            self._in_text(byte)
        elif len(self._sequence) < MAX_SEQUENCE:
            self._sequence.append(byte)

    def _in_paste(self, byte: int) -> None:
        self._sequence.append(byte)
        if self._sequence == _PASTE_END:
            self._state = self._in_text
        elif not _PASTE_END.startswith(self._sequence):
            self._sequence[:] = b"\x1b" if byte == _ESC else b""

    def _in_old_mouse(self, byte: int) -> None:
        """Terminals that lack the newer reports send three raw bytes, which look like letters."""
        self._sequence.append(byte)
        if len(self._sequence) == 3:
            code, column, row = (max(value - _OLD_MOUSE_BIAS, 0) for value in self._sequence)
            self._report(mouse(code, column, row, released=code & 3 == _OLD_MOUSE_RELEASE))
            self._state = self._in_text

    def _report(self, decoded: Input | None) -> None:
        if decoded is not None:
            self._decoded.append(decoded)
