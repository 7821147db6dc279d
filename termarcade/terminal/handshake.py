"""Switching a terminal's modes on and off, and asking it questions without waiting."""

from termarcade.terminal.capabilities import Capabilities
from termarcade.terminal.events import Reply

STATUS_QUERY = b"\x1b[5n"
KITTY_FLAGS = 11  # unambiguous keys, releases, and letters as sequences too

_KITTY_QUERY = b"\x1b[?u"
_KITTY_ON = b"\x1b[>%du" % KITTY_FLAGS
_KITTY_OFF = b"\x1b[<u"
_MODES = (1000, 1006, 1004, 2004)  # clicks, in decimal; focus reports; bracketed paste


class Handshake:
    """What has been switched on and asked. Every batch of questions ends in a status query."""

    def __init__(self, terminal: Capabilities, *, kitty: bool) -> None:
        self._terminal = terminal
        self._wants_kitty = kitty
        self._open = False
        self._kitty_on = False
        self.releases = False  # whether keys report their release
        self.answers = False  # whether the terminal has ever answered
        self.unanswered = 0

    def opening(self) -> bytes:
        """Take over the screen, and ask what the terminal can do."""
        self._open = True
        modes = b"".join(b"\x1b[?%dh" % mode for mode in _MODES)
        questions = _KITTY_QUERY if self._wants_kitty else b""
        return self._terminal.enter + modes + questions + self.ask_status()

    def closing(self) -> bytes:
        """Put everything back. The last answer shows that no more of our input is on its way."""
        kitty = _KITTY_OFF if self._kitty_on else b""
        self._open = self._kitty_on = self.releases = False
        modes = b"".join(b"\x1b[?%dl" % mode for mode in _MODES)
        return kitty + modes + (self.ask_status() if self.answers else b"") + self._terminal.leave

    def ask_status(self) -> bytes:
        """Give a query whose answer acknowledges all that was sent before it."""
        self.unanswered += 1
        return STATUS_QUERY

    def hear(self, reply: Reply) -> bytes:
        """Take an answer, and give whatever must be sent because of it."""
        if reply.query == "status":
            self.answers = True
            self.unanswered = max(0, self.unanswered - 1)
        elif reply.query == "kitty" and self._kitty_on:
            self.releases = reply.value & KITTY_FLAGS == KITTY_FLAGS
        elif reply.query == "kitty" and self._wants_kitty and self._open:
            self._kitty_on = True
            return _KITTY_ON + _KITTY_QUERY + self.ask_status()
        return b""
