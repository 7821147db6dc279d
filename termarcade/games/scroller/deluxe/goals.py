"""The medals and the feats. docs/balance.md says how the medals' points are set."""

from termarcade.engine.goals import Feat, StageGoal
from termarcade.engine.state import Event
from termarcade.games.scroller.deluxe.state import DuskDeluxe

POINT_BLANK = 3.0  # pixels along, either way, from the ship's middle to a shot's


def _at_point_blank(state: DuskDeluxe, burn: Event) -> bool:
    """Say whether the lance burnt a shot at the ship itself. A hit burns shots too."""
    ship = state.ship
    close = abs(burn.x - ship.x) <= POINT_BLANK and abs(burn.y - ship.y) <= state.lance_reach
    return close and bool(state.lance.burning) and not state.safe


MEDALS = (
    StageGoal("Ember Desert", silver=50_000, gold=107_000),
    StageGoal("Razor Canyon", silver=76_000, gold=175_000),
    StageGoal("Thunderhead", silver=86_000, gold=202_000),
    StageGoal("Glimmer Cave", silver=104_000, gold=236_000),
    StageGoal("High Orbit", silver=144_000, gold=332_000),
)
FEATS = (
    Feat("thread", "Needle's eye", "Graze on both sides at once", "thread", times=5),
    Feat("chaser", "Tables turned", "Let a chaser by, then shoot it down", "chaser-tailed"),
    Feat("wade", "Wade in", "Step into a stream with a lit lance", "burn", _at_point_blank),
    Feat("strike", "Storm stitch", "Thread past a beam, blast or chaser", "strike-threaded"),
)
