"""The hazard that a rival sends in a duel: a salvo of shells along the ship's course."""

from termarcade.engine.clock import ticks
from termarcade.engine.game import DuelRules
from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe

RULES = DuelRules("SHELLS", "SCOOP", send_links=21, cancel_links=5)
LEAD_TICKS = (0, ticks(0.75))  # ahead of the ship, at which the shells are aimed


def land_hazard(state: AsteroidsDeluxe) -> None:
    """Announce a shell on the ship and another ahead of it."""
    ship = state.ship
    for lead in LEAD_TICKS:
        place = Body((ship.x + ship.vx * lead) % WIDTH, (ship.y + ship.vy * lead) % HEIGHT)
        volleys.warn(state, "mortar", place, place, tuning.RIVAL_OWNER)
