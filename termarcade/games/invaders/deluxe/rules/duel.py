"""The hazard that a rival sends in a duel: falls of rocks, which sweep the whole pit by turns."""

from termarcade.engine.clock import ticks
from termarcade.engine.game import DuelRules
from termarcade.games.invaders.deluxe import threats, tuning
from termarcade.games.invaders.deluxe.rules import harm
from termarcade.games.invaders.deluxe.state import MIDDLE_STATION, PitDeluxe

RULES = DuelRules("ROCKS", "TRICK", send_links=12, cancel_links=4)
# The rows of each fall, in stations downhill of the cart. A row strikes every third station, so a
# fall spares one in three, and its gaps are one step on from those of the last.
FALLS = ((0, 2), (0, 1))
FALL_GAP_TICKS = ticks(0.6)  # in which to take that step


def land_hazard(state: PitDeluxe) -> None:
    """Announce the falls. A step downhill before each one dodges it."""
    cart, delay = state.cart, _delay(state)
    downhill = 1 if cart.station < MIDDLE_STATION else -1
    for number, rows in enumerate(FALLS):
        for far in rows:
            harm.announce(state, "rocks", cart, cart.station + downhill * far)
            row = state.attacks[-1]
            row.wait = row.warning = row.warning + delay + number * FALL_GAP_TICKS


def _delay(state: PitDeluxe) -> int:
    """Give the ticks to hold back for blows that are on their way, lest the two leave no gap."""
    blows = (each for each in threats.threats(state) if each.end - each.start < tuning.SPIKE_TICKS)
    last = max((blow.end for blow in blows if blow.stations), default=0)
    return max(0, last - threats.fall_ticks(state, threats.ROOF_Y))
