"""A star field of dim text dots, which cost little and cannot be taken for shots."""

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.frame import CELL_BYTES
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
        self._placed: dict[object, list[tuple[int, bytes]]] = {}

    def draw(self, canvas: Canvas) -> None:
        """Put the stars in the cells that are still empty."""
        key = (canvas.scale, canvas.look)
        if key not in self._placed:
            self._placed[key] = self._place(canvas)
        stars, data = self._placed[key], canvas.frame.data
        empty = canvas.frame.blank(self._paper)
        dark = stars[canvas.now // _TWINKLE_TICKS % len(stars)][0] if canvas.scenery else None
        for start, cell in stars:
            if data.startswith(empty, start) and start != dark:
                data[start : start + CELL_BYTES] = cell

    def _place(self, canvas: Canvas) -> list[tuple[int, bytes]]:
        placed = []
        for x, y, glyph, ink in self._stars:
            column, row = canvas.cell(x, y)
            code = ord("." if canvas.textual else glyph)
            cell = bytes((ink.shade(canvas.look), self._paper.shade(canvas.look), code, 0))
            placed.append((row * canvas.frame.stride + column * CELL_BYTES, cell))
        return placed
