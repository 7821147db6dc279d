"""The quarry at night, and the bunkers over it."""

from collections.abc import Callable
from functools import partial

from termarcade.engine.geometry import sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.games.invaders import art, tuning

STRATA = (("turf", 0.0), ("clay", 1.0), ("rock", 3.5), ("bedrock", 7.0))  # pixels below ground


def draw_quarry(canvas: Canvas, ground: Callable[[float], float], horizon: int) -> None:
    """Draw the sky, the far side of the quarry and the ground."""
    canvas.clear()
    if canvas.look.colors == 256 and not canvas.look.textual:  # elsewhere they pass for aiming dots
        art.STARS.draw(canvas)
    canvas.group(_paint_ground, ground, horizon, mark="scenery")


def _paint_ground(canvas: Canvas, ground: Callable[[float], float], horizon: int) -> None:
    if canvas.look.textual:
        canvas.terrain(ground, art.INKS["turf"], art.INKS["clay"])
        return
    far = art.INKS["far"]
    canvas.terrain(partial(_far_ridge, horizon), far, far, mark="decor")
    for name, depth in STRATA:
        canvas.terrain(partial(_stratum, ground, depth), art.INKS[name], art.INKS[name])


def _far_ridge(horizon: int, x: float) -> float:
    return horizon - 1.2 * sine(x * 9) - 0.8 * sine(x * 23)


def _stratum(ground: Callable[[float], float], depth: float, x: float) -> float:
    return ground(x) + depth + depth * 0.15 * sine(x * 31)


def paint_bunkers(canvas: Canvas, blocks: bytes, base: int) -> None:
    """Paint what is left of the bunkers. Worn blocks are lower and duller."""
    whole = min(tuning.BUNKER_SHAPE)
    for block, height in enumerate(blocks):
        if height:
            x, top = block * tuning.BUNKER_BLOCK, base - height
            ink = art.INKS["bunker" if height >= whole else "rubble"]
            canvas.box(x, top, tuning.BUNKER_BLOCK, height, ink)
            if not canvas.look.textual:
                canvas.box(x, base - 1, tuning.BUNKER_BLOCK, 1, art.INKS["rubble"], mark="decor")
