"""The bytes that change colours, worked out once for each state of the terminal's colours."""

from functools import lru_cache

from termarcade.render.packers import Colors
from termarcade.terminal.capabilities import Capabilities

UNSET = -1  # a colour that the terminal has not been given yet
MAX_SWITCHES = 24_000  # remembered by all the pens of a box together

# What to send, whether that swaps the glyph's ink and paper, and the pen that is then held.
Switch = tuple[bytes, bool, "Pen"]


class Pen(dict[Colors, Switch]):
    """The terminal's ink and paper. As a dict, it maps a glyph's colours to the cheapest switch."""

    __slots__ = ("box", "ink", "paper")

    def __init__(self, box: "PenBox", ink: int, paper: int) -> None:
        self.box, self.ink, self.paper = box, ink, paper

    def __missing__(self, colors: Colors) -> Switch:
        ink, paper, can_swap = colors
        ink = self.ink if ink is None else ink
        plain = self._sequence(ink, paper)
        swapped = self._sequence(paper, ink) if can_swap and plain else plain
        self.box.make_room()
        if len(swapped) < len(plain):
            switch = self[colors] = swapped, True, self.box.pen(paper, ink)
        else:
            switch = self[colors] = plain, False, self.box.pen(ink, paper)
        return switch

    def _sequence(self, ink: int, paper: int) -> bytes:
        terminal = self.box.terminal
        if not self.box.colored:
            return b"" if paper == self.paper else terminal.reverse if paper else terminal.normal
        sequence = terminal.color(ink, False) if ink != self.ink else b""
        sequence += terminal.color(paper, True) if paper != self.paper else b""
        return sequence.replace(b"m\x1b[", b";")


class PenBox:
    """All the pens for one kind of terminal, which their players share."""

    def __init__(self, terminal: Capabilities, colored: bool) -> None:
        self.terminal = terminal
        self.colored = colored
        self._pens: dict[tuple[int, int], Pen] = {}
        self._switches = 0

    def pen(self, ink: int, paper: int) -> Pen:
        """Give the one pen with these colours."""
        if (pen := self._pens.get((ink, paper))) is None:
            pen = self._pens.setdefault((ink, paper), Pen(self, ink, paper))
        return pen

    def make_room(self) -> None:
        """Count a new switch, and forget them all when there are too many."""
        self._switches += 1
        if self._switches > MAX_SWITCHES:
            self._switches = 0
            for pen in list(self._pens.values()):  # a server's other threads may add some
                pen.clear()


pen_box = lru_cache(maxsize=16)(PenBox)
