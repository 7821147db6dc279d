"""The hazard that a rival sends in a duel: a sniper who is out of sight, and of reach."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.attacks import LEAST_WARNING, announce
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.game import DuelRules
from termarcade.engine.geometry import WIDTH
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.rules import aiming
from termarcade.games.scroller.deluxe.state import DuskDeluxe

RULES = DuelRules("SNIPER", "GRAZE", send_links=44, cancel_links=12)
WARNING = ticks(0.6)  # of each shot: with a usual sniper's, it is no threat
SNIPES = 4  # for each hazard
MOST_SNIPES = 2 * SNIPES  # that can be waiting for their turn


def land_hazard(state: DuskDeluxe) -> None:
    """Give the sniper more shots to take."""
    state.snipes = min(MOST_SNIPES, state.snipes + SNIPES)
    state.teach("sniper")


def snipe(state: DuskDeluxe) -> None:
    """Let one tick pass for the sniper, who takes a shot at a time, and only with a way out."""
    if not state.snipes or state.phase != "play" or state.tick % tuning.SNIPER_RETRY_TICKS:
        return
    if any(attack.owner == tuning.RIVAL for attack in state.attacks):
        return
    if aiming.has_exit(state, max(LEAST_WARNING, round(WARNING / state.pace))):
        announce(state, _shot_at(lanes.middle(state.ship.lane)))
        state.snipes -= 1


def _shot_at(y: float) -> Attack:
    lasts = tuning.ATTACKS["snipe"].lasts
    return Attack("snipe", WIDTH, y, tuning.SHIP_X, y, WARNING, lasts=lasts, owner=tuning.RIVAL)
