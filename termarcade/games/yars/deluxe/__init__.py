"""Yars' Revenge deluxe: five stages of fortresses to eat a way into."""

from termarcade.engine.deluxe.assembly import Deluxe
from termarcade.engine.game import Controls
from termarcade.engine.geometry import sign
from termarcade.games.yars.deluxe import bot, grid
from termarcade.games.yars.deluxe.goals import FEATS
from termarcade.games.yars.deluxe.look.view import PRESENTATION
from termarcade.games.yars.deluxe.rules.course import COURSE
from termarcade.games.yars.deluxe.state import YarsDeluxe

_CELLS = grid.COLUMNS * grid.ROWS
# The most that a stored state may hold. Play reaches none of these.
LIMITS = {
    "shots": 100,
    "bolts": 20,
    "cores": 4,
    "foes": 50,
    "bullets": 200,
    "tiles": _CELLS,
    "fort.blueprint": _CELLS,
    "sprouts": _CELLS,
    "route": _CELLS,
    "trail": _CELLS,
    "cores.home_x": 1000,
    "cores.home_y": 1000,
    "fly.row": grid.ROWS,
}


def _follow(state: YarsDeluxe, x: float, y: float) -> tuple[float, float]:
    """Head for the cell under the pointer, and push against a tile only if it is in the way."""
    column, row = state.fly.destination
    return sign(grid.line_at(x) - column), sign(grid.line_at(y) - row)


DELUXE = Deluxe(
    state=YarsDeluxe,
    course=COURSE,
    presentation=PRESENTATION,
    controls=Controls(fire="gun", second="cannon", step_name="cell"),
    bot=bot.play,
    follow=_follow,
    limits=LIMITS,
    feats=FEATS,
)
GAME = DELUXE.game("yars", "Yars' Revenge")
