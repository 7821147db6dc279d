"""Duskwing deluxe: five crowded skies, threaded closely."""

from termarcade.engine.deluxe.assembly import Deluxe
from termarcade.engine.game import Controls
from termarcade.engine.geometry import sign
from termarcade.games.scroller.deluxe import bot, lanes
from termarcade.games.scroller.deluxe.goals import FEATS
from termarcade.games.scroller.deluxe.look.view import PRESENTATION
from termarcade.games.scroller.deluxe.rules.course import COURSE
from termarcade.games.scroller.deluxe.state import DuskDeluxe

# The most that a stored state may hold. Play reaches none of these.
LIMITS = {
    "shots": 400,
    "bolts": 100,
    "foes": 150,
    "crags": 100,
    "squads": 30,
    "readings": 20,
    "snipes": 20,
    "ship.lane": lanes.COUNT,
    "crags.top": lanes.COUNT,
    "crags.bottom": lanes.COUNT,
}


def _follow(state: DuskDeluxe, _x: float, y: float) -> tuple[float, float]:
    """Tap toward the lane under the pointer, as fast as the ship can keep up."""
    ship = state.ship
    if ship.way or lanes.at(ship.y) != ship.lane:
        return 0, 0
    return 0, sign(lanes.at(y) - ship.lane)


DELUXE = Deluxe(
    state=DuskDeluxe,
    course=COURSE,
    presentation=PRESENTATION,
    controls=Controls(
        axes="y", fire="lance", second="lance", step_ticks=4, autofire=False, step_name="lane"
    ),
    bot=bot.play,
    follow=_follow,
    limits=LIMITS,
    feats=FEATS,
)
GAME = DELUXE.game("scroller", "Duskwing")
