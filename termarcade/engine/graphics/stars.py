"""A star field of dim text dots, which cost little and cannot be taken for shots."""

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.ink import DIM, Ink

_GLYPHS = "..·..·.'"
_TWINKLE_TICKS = 20  # between one star's going out and the next one's


class Stars:
    """Stars scattered over the top `height` pixels. Draw them right after their sky."""

    def __init__(
        self, count: int = 30, inks: tuple[Ink, ...] = (DIM,), height: float = HEIGHT
    ) -> None:
        dice = Dice(count)
        self._stars = [
            (dice.between(0, WIDTH), dice.between(0, height), dice.pick(_GLYPHS), dice.pick(inks))
            for _ in range(count)
        ]

    def draw(self, canvas: Canvas, mark: Mark = "scenery", above: float = HEIGHT) -> None:
        """Draw the stars that are higher than `above`, but for one that has twinkled out."""
        dark = canvas.now // _TWINKLE_TICKS % len(self._stars)
        canvas.group(self._paint, above, mark=mark, phase=dark)

    def _paint(self, canvas: Canvas, above: float, dark: int) -> None:
        for number, (x, y, glyph, ink) in enumerate(self._stars):
            if number != dark and y < above:
                canvas.text(x, y, "." if canvas.look.textual else glyph, ink)
