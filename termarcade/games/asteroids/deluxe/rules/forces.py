"""What the places do: the ring's current, the storm, the solar wind and the well."""

from termarcade.engine.geometry import WIDTH, Body
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import flight, haul, motion, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.space import within

WELL = Body(*tuning.WELL)


def apply(state: AsteroidsDeluxe) -> None:
    """Play one tick of the wave's force, if it has one."""
    if state.force:
        FORCES[state.force](state)


def carry(state: AsteroidsDeluxe, body: Body) -> float:
    """Give how far to the right the current or the wind takes a loose body on each tick."""
    if state.force == "wind":
        return -tuning.WIND_SPEED - (tuning.WIND_PER_ORE * state.haul if body is state.ship else 0)
    top, bottom = tuning.CURRENT_BAND
    return tuning.CURRENT_SPEED if state.force == "current" and top < body.y < bottom else 0


def _flow(state: AsteroidsDeluxe) -> None:
    for body in (state.ship, *state.rocks, *state.ore):
        body.x = (body.x + carry(state, body)) % WIDTH


def _storm(state: AsteroidsDeluxe) -> None:
    """Strike at the ship the more often, the more it hauls."""
    state.static += state.haul
    if state.static >= tuning.STORM_CHARGE:
        state.static = 0
        volleys.warn(state, "lightning", state.ship, state.ship)


def _well(state: AsteroidsDeluxe) -> None:
    """Pull the ship by its weight, and the loose ore, into a hole that hurts."""
    ship = state.ship
    motion.pull(ship, WELL, tuning.WELL_PULL * state.weight)
    for nugget in state.ore:
        motion.pull(nugget, WELL, tuning.WELL_PULL)
        if within(nugget, WELL, tuning.WELL_RADIUS):
            nugget.life = 0
    warned = state.script.ticks > tuning.WELL_OPENING_TICKS
    if warned and within(ship, WELL, tuning.WELL_RADIUS + tuning.SHIP_RADIUS):
        haul.hit_ship(state)
        flight.bounce(ship, WELL)


FORCES = {"current": _flow, "wind": _flow, "storm": _storm, "well": _well}
