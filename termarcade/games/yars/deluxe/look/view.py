"""How a run of deluxe Yars looks."""

from termarcade.engine.deluxe.assembly import Presentation
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, ORANGE, RED, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.state import YarsDeluxe


def _ground(state: YarsDeluxe, canvas: Canvas) -> None:
    canvas.clear()
    for cell, tile in enumerate(state.tiles):
        if tile != grid.EMPTY:
            canvas.text(*grid.centre(cell), tile * 3, CYAN)


def _actors(state: YarsDeluxe, canvas: Canvas) -> None:
    groups = (state.bullets, RED), (state.foes, ORANGE), (state.cores, GREEN), (state.bolts, WHITE)
    for things, ink in (*groups, ([state.fly], GOLD)):
        for thing in things:
            canvas.box(thing.x - 1, thing.y - 1, 2, 2, ink)


def _status(state: YarsDeluxe) -> list[Span]:
    return [*gauge(state.cannon.food / tuning.FULL, tuning.FULL, WHITE)]


PRESENTATION: Presentation[YarsDeluxe] = Presentation(
    goal=(
        "Eat the shield to load the cannon: only it kills the core. "
        "Its shot comes from behind you. Step aside late, and it hits harder."
    ),
    cast=(),
    draw_ground=_ground,
    draw_actors=_actors,
    status=_status,
    effects={},
    boss_music="yars-boss-music",
)
