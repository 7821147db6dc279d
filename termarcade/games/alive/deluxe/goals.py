"""The medals and the feats. docs/balance.md says how the medals' points are set."""

from termarcade.engine.goals import Feat, StageGoal
from termarcade.engine.state import Event
from termarcade.games.alive.deluxe.state import AliveDeluxe

MEDALS = (
    StageGoal("The Cellar", silver=27_000, gold=71_000),
    StageGoal("Roller Rink", silver=56_000, gold=148_000),
    StageGoal("The Rooftop", silver=47_000, gold=117_000),
    StageGoal("Riverboat", silver=69_000, gold=163_000),
    StageGoal("Club Orbit", silver=91_000, gold=215_000),
)


def _in_fever(state: AliveDeluxe, _event: Event) -> bool:
    return state.fever > 0


FEATS = (
    Feat("smooth", "Smooth mover", "Slide through something that hurts", "smooth", times=3),
    Feat("flourish", "Flourish", "Slide to a note, and pose at once", "flourish", times=3),
    Feat("getaway", "Clean getaway", "Hold gold to the jackpot, then dodge", "getaway"),
    Feat("double", "Both hands", "In fever, catch two with one pose", "double", _in_fever, times=2),
)
