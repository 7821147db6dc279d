"""Ways of looking at what a display list becomes, with no cabinet."""

from termarcade.engine.graphics.ink import Look
from termarcade.render.cells import glyphs
from termarcade.render.detail import Detail
from termarcade.render.layout import Layout
from termarcade.render.renderer import Renderer


class Picture:
    """A renderer, and the cells of its field."""

    def __init__(self, look=None, size=(80, 24), detail=Detail.FULL):
        self.renderer, self.detail = Renderer(Layout(size), look or Look()), detail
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
        starts = [row * layout.pitch for row in rows or layout.field]
        return [[glyphs(cell)[0] for cell in frame[at : at + layout.columns]] for at in starts]

    def text(self):
        return ["".join(glyph.text.decode() for glyph in row) for row in self.rows()]

    def pixels(self):
        """Give the colour of each half cell."""
        return [
            [ink if text.decode() == half else paper for text, ink, paper in row]
            for row in self.rows()
            for half in "▀▄"
        ]

    def lit(self, columns=80, rows=44):
        """Draw the white pixels of the top left corner as text."""
        lines = self.pixels()[:rows]
        return ["".join(".#"[shade in (15, 231)] for shade in line[:columns]) for line in lines]


def picture_of(run, **options):
    return Picture(**options).draw(run.draw)
