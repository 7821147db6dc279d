"""The quarry at night, and the bunkers over it."""

from collections.abc import Callable

from termarcade.engine.geometry import HEIGHT, WIDTH, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.games.invaders import art, tuning

STRATA = (("turf", 0.0), ("clay", 1.0), ("rock", 3.5), ("bedrock", 7.0))  # pixels below ground
_EDGE = '"-_'  # the ground's line in text, by its height within the cell


def paint_quarry(canvas: Canvas, ground: Callable[[float], float], horizon: int) -> None:
    """Paint the sky, the far side of the quarry and the ground."""
    canvas.clear()
    step = 1 / canvas.scale
    for column in range(canvas.frame.columns):
        x = column * step
        if canvas.textual:
            _write_ground(canvas, column, ground(x + step / 2))
            continue
        ridge = horizon - 1.2 * sine(x * 9) - 0.8 * sine(x * 23)
        if canvas.sparks:
            canvas.box(x, ridge, step, HEIGHT, art.INKS["far"])
        for name, depth in STRATA:
            ripple = depth * 0.15 * sine(x * 31)
            canvas.box(x, ground(x + step / 2) + depth + ripple, step, HEIGHT, art.INKS[name])


def paint_bunkers(canvas: Canvas, blocks: bytes, base: int) -> None:
    """Paint what is left of the bunkers. Worn blocks are lower and duller."""
    whole = min(tuning.BUNKER_SHAPE)
    for block, height in enumerate(blocks):
        if height:
            x, top = block * tuning.BUNKER_BLOCK, base - height
            ink = art.INKS["bunker" if height >= whole else "rubble"]
            canvas.box(x, top, tuning.BUNKER_BLOCK, height, ink)
            if canvas.sparks and not canvas.textual:
                canvas.box(x, base - 1, tuning.BUNKER_BLOCK, 1, art.INKS["rubble"])


def _write_ground(canvas: Canvas, column: int, y: float) -> None:
    top = canvas.cell(WIDTH, y)[1]
    edge = _EDGE[int(y * canvas.scale % 2 / 2 * len(_EDGE))]
    for row in range(top, canvas.cell(WIDTH, HEIGHT - 0.01)[1] + 1):
        glyph, name = (edge, "turf") if row == top else (":", "clay")
        canvas.frame.write(column, row, glyph, art.INKS[name])
