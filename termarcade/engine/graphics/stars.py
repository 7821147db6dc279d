"""A star field of dim text dots, which cost little and cannot be taken for shots."""

from sys import byteorder

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, DIM, Ink

_GLYPHS = "..·..·.'"
_TWINKLE_TICKS = 20  # between one star's going out and the next one's


class Stars:
    """Stars scattered over the top `height` pixels. Draw them last: they show only on `paper`."""

    def __init__(
        self,
        count: int = 30,
        inks: tuple[Ink, ...] = (DIM,),
        paper: Ink = BLACK,
        height: float = HEIGHT,
    ) -> None:
        dice = Dice(count)
        self._paper = paper
        self._stars = [
            (dice.between(0, WIDTH), dice.between(0, height), dice.pick(_GLYPHS), dice.pick(inks))
            for _ in range(count)
        ]
        self._placed: dict[object, tuple[int, list[tuple[int, int]]]] = {}

    def draw(self, canvas: Canvas) -> None:
        """Put the stars in the cells that are still empty."""
        key = (canvas.scale, canvas.look)
        if key not in self._placed:
            self._placed[key] = self._place(canvas)
        (empty, stars), cells = self._placed[key], canvas.frame.cells
        dark = stars[canvas.now // _TWINKLE_TICKS % len(stars)][0] if canvas.scenery else None
        for place, cell in stars:
            if cells[place] == empty and place != dark:
                cells[place] = cell

    def _place(self, canvas: Canvas) -> tuple[int, list[tuple[int, int]]]:
        """Give the empty cell, and each star's place and cell."""
        placed = []
        for x, y, glyph, ink in self._stars:
            column, row = canvas.cell(x, y)
            code = ord("." if canvas.textual else glyph)
            cell = bytes((ink.shade(canvas.look), self._paper.shade(canvas.look), code, 0))
            placed.append((row * canvas.frame.columns + column, int.from_bytes(cell, byteorder)))
        return int.from_bytes(canvas.frame.blank(self._paper), byteorder), placed
