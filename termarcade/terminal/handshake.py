"""Switching a terminal's modes on and off, and asking it questions without waiting."""

from termarcade.terminal.cues import OFFER, WITHDRAW
from termarcade.terminal.detector import Detector
from termarcade.terminal.events import Reply

STATUS_QUERY = b"\x1b[5n"
_RELEASE_FLAGS = 1 | 2 | 8  # unambiguous keys, releases, and letters as sequences too
KITTY_FLAGS = _RELEASE_FLAGS | 4 | 16  # and the key's place and text, for other layouts

_KITTY_QUERY = b"\x1b[?u"
_KITTY_ON = b"\x1b[>%du" % KITTY_FLAGS
_KITTY_OFF = b"\x1b[<u"
_POINTER_ON = b"\x1b[?1003h"
_POINTER_OFF = b"\x1b[?1003l\x1b[?1000h"  # which would otherwise end the clicks too
_MODES = (1000, 1006, 1004, 2004)  # clicks, in decimal; focus reports; bracketed paste


class Handshake:
    """What has been switched on and asked. Every batch of questions ends in a status query."""

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._terminal = detector.capabilities
        self._open = False
        self._kitty_offered = False
        self._kitty_on = False
        self._pointer_on = False
        self.releases = False  # whether keys report their release
        self.answers = False  # whether the terminal has ever answered
        self.relayed = False  # whether `termarcade ssh` is listening for cues
        self.asked = 0
        self.unanswered = 0

    def opening(self, *, kitty: bool, glyphs: bool) -> bytes:
        """Take over the screen, and ask what the terminal can do."""
        self._open = True
        modes = b"".join(b"\x1b[?%dh" % mode for mode in _MODES)
        questions = OFFER + (_KITTY_QUERY if kitty else b"")
        questions += self._detector.first_questions(glyphs=glyphs)
        return self._terminal.enter + modes + questions + self.ask_status()

    def closing(self) -> bytes:
        """Put everything back. The last answer shows that no more of our input is on its way."""
        output = self.configure(kitty=False, pointer=False)
        self._open = self.relayed = False
        output += b"".join(b"\x1b[?%dl" % mode for mode in _MODES) + WITHDRAW
        return output + (self.ask_status() if self.answers else b"") + self._terminal.leave

    def ask_further(self, *, fine: bool) -> bytes:
        """Give the detector's second round of questions, if any are due."""
        questions = self._detector.further_questions(fine=fine) if self._open else b""
        return questions + self.ask_status() if questions else b""

    def configure(self, *, kitty: bool, pointer: bool) -> bytes:
        """Give what switches key releases and pointer movement on or off, if anything must."""
        output, kitty = b"", kitty and self._kitty_offered
        if self._open and kitty != self._kitty_on:
            self._kitty_on, self.releases = kitty, False
            output += _KITTY_ON + _KITTY_QUERY + self.ask_status() if kitty else _KITTY_OFF
        if self._open and pointer != self._pointer_on:
            self._pointer_on = pointer
            output += _POINTER_ON if pointer else _POINTER_OFF
        return output

    def ask_status(self) -> bytes:
        """Give a query whose answer acknowledges all that was sent before it."""
        self.asked += 1
        self.unanswered += 1
        return STATUS_QUERY

    def handle(self, reply: Reply) -> None:
        """Record what the terminal's reply says that it supports, or has acknowledged."""
        if reply.query == "status":
            self.answers = True
            self.unanswered = max(0, self.unanswered - 1)
        elif reply.query == "cues":
            self.relayed = self._open
        elif reply.query == "kitty":
            self._kitty_offered = True
            self.releases = self._kitty_on and reply.value & _RELEASE_FLAGS == _RELEASE_FLAGS
