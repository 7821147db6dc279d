"""Sound as messages in a terminal's stream, for `termarcade ssh` to take out and play."""

import re
from typing import NamedTuple

MODE = 7717  # a private mode that terminals ignore, and the number of our OSC
VERSION = 1
MAX_BODY = 96  # bytes in a message after its number; anything longer is not ours
OFFER = b"\x1b[?%dh" % MODE
WITHDRAW = b"\x1b[?%dl" % MODE
ACCEPT = b"\x1b[?%d;1$y" % MODE  # the form in which terminals report that a mode is set

_START, _END = b"\x1b]%d;" % MODE, b"\x1b\\"
_OPEN_MESSAGE = re.escape(_START) + rb"([ -~]{0,%d})" % MAX_BODY
_WHOLE = re.compile(
    b"|".join((re.escape(OFFER), re.escape(WITHDRAW), _OPEN_MESSAGE + re.escape(_END)))
)
_PREFIXES = {mark[:end] for mark in (OFFER, WITHDRAW, _START) for end in range(1, len(mark))}
_UNFINISHED = re.compile(
    rb"(?:%b|%b\x1b?)\Z" % (b"|".join(map(re.escape, sorted(_PREFIXES))), _OPEN_MESSAGE)
)
_LONGEST = len(_START) + MAX_BODY + len(_END)
_BODY = re.compile(rb"%d;(effect|alert|music|volume|seek|position);([a-z0-9-]*)" % VERSION)
_POSITION = re.compile(r"(-?[0-9]{1,12})-(.+)")


class Message(NamedTuple):
    """An effect, an alert (an effect worth the bell), music, volume, seek or position.

    The mode's switches count as the messages offer and withdraw.
    """

    kind: str
    value: str = ""

    def encode(self) -> bytes:
        """Give the bytes that carry a message about sound."""
        return _START + f"{VERSION};{self.kind};{self.value}".encode() + _END


class Position(NamedTuple):
    """How far into a piece of music the game is: the value of a seek or a position."""

    music: str
    seconds: float

    @classmethod
    def parse(cls, value: str) -> "Position | None":
        """Read a message's value, or give None if it is not one."""
        match = _POSITION.fullmatch(value)
        return cls(match[2], int(match[1]) / 1000) if match else None

    def encode(self) -> str:
        """Give it as a message's value."""
        return f"{round(self.seconds * 1000)}-{self.music}"


_SWITCHES = {OFFER: Message("offer"), WITHDRAW: Message("withdraw")}


class CueExtractor:
    """Takes messages out of a stream, however it is chunked.

    It holds back only an unfinished escape sequence that may be ours, which no terminal could
    show yet either.
    """

    def __init__(self) -> None:
        self.held = b""

    def feed(self, data: bytes) -> list[bytes | Message]:
        """Take the next bytes, and give ordinary output and messages in their order."""
        data, place = self.held + data, 0
        pieces: list[bytes | Message | None] = []
        for match in _WHOLE.finditer(data):
            pieces += data[place : match.start()], _parse_message(match)
            place = match.end()
        unfinished = _UNFINISHED.search(data, max(place, len(data) - _LONGEST))
        cut = unfinished.start() if unfinished else len(data)
        self.held = data[cut:]
        return [piece for piece in (*pieces, data[place:cut]) if piece]


def _parse_message(match: re.Match[bytes]) -> Message | None:
    """Give None for a version or a kind that we do not know."""
    if match[0] in _SWITCHES:
        return _SWITCHES[match[0]]
    body = _BODY.fullmatch(match[1])
    return Message(body[1].decode(), body[2].decode()) if body else None
