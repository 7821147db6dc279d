"""The bytes that change colours, worked out once for each kind of terminal."""

from functools import lru_cache

from termarcade.terminal.capabilities import Capabilities

SHADES = 256
SAME = SHADES  # in place of a colour that is to stay as it is
PITCH = SHADES + 1


class Pens(dict[int, bytes]):
    """Maps `ink * PITCH + paper` to the bytes that set them. Players of like terminals share it."""

    def __init__(self, terminal: Capabilities, colored: bool) -> None:
        self._terminal = terminal
        self._colored = colored

    def __missing__(self, colors: int) -> bytes:
        sequence = self[colors] = self._sequence(*divmod(colors, PITCH))
        return sequence

    def _sequence(self, ink: int, paper: int) -> bytes:
        terminal = self._terminal
        if not self._colored:
            return b"" if paper == SAME else terminal.reverse if paper else terminal.normal
        sequence = b"" if ink == SAME else terminal.color(ink, False)
        sequence += b"" if paper == SAME else terminal.color(paper, True)
        return sequence.replace(b"m\x1b[", b";")


pens_for = lru_cache(maxsize=16)(Pens)
