"""Ways of looking at what a display list becomes, with no cabinet."""

from typing import NamedTuple

from termarcade.engine.graphics.ink import Look
from termarcade.render.detail import Detail
from termarcade.render.layout import Layout
from termarcade.render.renderer import Renderer
from tools.mosaics import is_inked


class Shown(NamedTuple):
    text: bytes
    ink: int | None
    paper: int


def shown(glyph):
    return Shown(glyph.text, glyph.ink, glyph.paper)


class Picture:
    """A renderer, and the cells of its field."""

    def __init__(self, look=None, size=(80, 24), detail=Detail.FULL):
        look = look or Look()
        self.renderer, self.detail = Renderer(Layout(size, look), look), detail
        self.changes = []

    def draw(self, *drawings):
        """Call each of `drawings` with the field's canvas, as one frame."""
        canvas = self.renderer.begin(self.detail).field
        for drawing in drawings:
            drawing(canvas)
        self.changes = self.renderer.finish()
        return self

    def rows(self, rows=None):
        """Give each cell's glyph, row by row: by default, those of the field."""
        layout, frame = self.renderer.layout, self.renderer.frame
        starts = [row * layout.pitch + layout.field_columns.start for row in rows or layout.field]
        packer, width = self.renderer.packer, len(layout.field_columns)
        return [[shown(packer[cell]) for cell in frame[at : at + width]] for at in starts]

    def text(self):
        return ["".join(glyph.text.decode() for glyph in row) for row in self.rows()]

    def pixels(self, columns=None, rows=None):
        """Give the colour of each pixel, as the glyphs show it: in all cells, or the first few."""
        grid = self.renderer.packer.grid
        return [
            [
                ink if is_inked(text.decode(), x / grid.across, y / grid.down) else paper
                for text, ink, paper in row[:columns]
                for x in range(grid.across)
            ]
            for row in self.rows(self.renderer.layout.field[:rows])
            for y in range(grid.down)
        ]

    def lit(self, columns=80, rows=44):
        """Draw the white pixels of the top left corner as text."""
        lines = self.pixels()[:rows]
        return ["".join(".#"[shade in (15, 231)] for shade in line[:columns]) for line in lines]


def picture_of(run, **options):
    return Picture(**options).draw(run.draw)
