"""The medals and the feats. docs/balance.md says how the medals' points are set."""

from termarcade.engine.goals import Feat, StageGoal
from termarcade.engine.state import Event
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe

MEDALS = (
    StageGoal("Home Belt", silver=52_000, gold=121_000),
    StageGoal("The Rings", silver=54_000, gold=135_000),
    StageGoal("Storm Nebula", silver=84_000, gold=204_000),
    StageGoal("Sungrazer", silver=73_000, gold=171_000),
    StageGoal("The Maw", silver=101_000, gold=226_000),
)


def _of_a_big_haul(state: AsteroidsDeluxe, _event: Event) -> bool:
    return state.station.haul >= tuning.BIG_HAUL


FEATS = (
    Feat("powder", "Powder monkey", "Break something with a powder blast", "blasted", times=2),
    Feat("lance", "Clean lance", "Bank 12 ore at a boss, on green", "lance", _of_a_big_haul),
    Feat("thief", "Stop, thief!", "Kill a thief that has your ore", "recovered"),
    Feat("bowling", "Strike!", "Shoot an iron rock into a foe", "bowled"),
)
