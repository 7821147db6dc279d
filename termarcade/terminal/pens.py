"""The bytes that paint one cell, worked out once for each state of the terminal's colours."""

from functools import lru_cache

from termarcade.render import cells
from termarcade.render.packers import Packer
from termarcade.terminal.capabilities import Capabilities

UNSET = -1  # a colour that the terminal has not been given yet
MAX_STROKES = 24_000  # remembered by all the pens of a box together

Stroke = tuple[bytes, "Pen"]  # what to send, and the pen that the terminal then holds


class Pen(dict[int, Stroke]):
    """The terminal's ink and paper. As a dict, it maps a cell to the stroke that paints it."""

    __slots__ = ("blank", "box", "ink", "paper")

    def __init__(self, box: "PenBox", ink: int, paper: int) -> None:
        self.box, self.ink, self.paper = box, ink, paper
        self.blank = (
            UNSET if paper == UNSET else box.packer.grid.blank(paper)
        )  # what a bare space paints

    def __missing__(self, cell: int) -> Stroke:
        if cells.is_irregular(cell):
            raise KeyError(cell)  # which tells the encoder that it has lost the cursor
        self.box.make_room()
        stroke = self[cell] = self.cheapest(cell)
        return stroke

    def cheapest(self, cell: int) -> Stroke:
        """Give the shortest stroke that paints a cell."""
        best = None
        for text, ink, paper in self.box.packer.glyphs(cell):
            stroke = self.stroke(self.ink if ink is None else ink, paper, text)
            if best is None or len(stroke[0]) < len(best[0]):
                best = stroke
        return best or (b"", self)

    def stroke(self, ink: int, paper: int, glyph: bytes) -> Stroke:
        """Paint a glyph in any colours."""
        if ink == self.ink and paper == self.paper:
            return glyph, self
        box = self.box
        if not box.colored:
            style = box.terminal.reverse if paper else box.terminal.normal
            return (style if paper != self.paper else b"") + glyph, box.pen(UNSET, paper)
        colors = box.terminal.color(ink, False) if ink != self.ink else b""
        colors += box.terminal.color(paper, True) if paper != self.paper else b""
        return colors.replace(b"m\x1b[", b";") + glyph, box.pen(ink, paper)


class PenBox:
    """All the pens for one kind of terminal and glyph set, which their players share."""

    def __init__(self, terminal: Capabilities, colored: bool, packer: Packer) -> None:
        self.packer = packer
        self.terminal = terminal
        self.colored = colored
        self._pens: dict[tuple[int, int], Pen] = {}
        self._strokes = 0

    def pen(self, ink: int, paper: int) -> Pen:
        """Give the one pen with these colours."""
        if (pen := self._pens.get((ink, paper))) is None:
            pen = self._pens[ink, paper] = Pen(self, ink, paper)
        return pen

    def make_room(self) -> None:
        """Count a new stroke, and forget them all when there are too many."""
        self._strokes += 1
        if self._strokes > MAX_STROKES:
            self._strokes = 0
            for pen in self._pens.values():
                pen.clear()


pen_box = lru_cache(maxsize=16)(PenBox)
