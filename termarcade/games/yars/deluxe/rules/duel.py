"""The hazard that a rival sends in a duel: a wall of bullets, which gives no food or points."""

from termarcade.engine.game import DuelRules
from termarcade.games.yars.deluxe.rules import volleys
from termarcade.games.yars.deluxe.state import YarsDeluxe

RULES = DuelRules("WALL", "EAT", send_links=22, cancel_links=7)
GAPS = (-2, 2)  # rows from the fly's to the middle of the gap, which is three rows wide


def land_hazard(state: YarsDeluxe) -> None:
    """Announce a wall, whose gap is one step from the fly's row."""
    volleys.raise_wall(state, GAPS)
