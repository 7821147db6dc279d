"""The hazard that a rival sends in a duel."""

from termarcade.engine.deluxe.state import DeluxeState
from termarcade.engine.game import DuelRules

RULES = DuelRules("HORNETS", "EAT", 24, 6)


def land_hazard(state: DeluxeState) -> None:
    """TODO."""
