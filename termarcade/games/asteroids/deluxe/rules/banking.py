"""The station: where it drifts, and what a haul pays there."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, heading
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import flight, haul, lance, motion, pirate
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.space import drift, offset, within


def orbit_place(state: AsteroidsDeluxe, degrees: float) -> Body:
    """Give a place on the station's orbit."""
    (across, down), (wide, tall, _) = heading(degrees), _orbit(state)
    return Body(WIDTH / 2 + across * wide, HEIGHT / 2 + down * tall)


def _orbit(state: AsteroidsDeluxe) -> tuple[float, float, float]:
    return tuning.ORBITS[(state.stage - 1) % len(tuning.ORBITS)]


def too_fast(state: AsteroidsDeluxe) -> bool:
    """Say whether the ship would fly through the station rather than dock."""
    return state.ship.speed > tuning.DOCK_SPEED / state.weight


def wanted(state: AsteroidsDeluxe) -> bool:
    """Say whether the haul is enough for the station, and the station has stowed the last."""
    return state.haul >= state.order and not state.station.resting


def alongside(state: AsteroidsDeluxe, place: Body) -> bool:
    """Say whether a place is near enough to the station to dock."""
    return within(state.station, place, tuning.DOCK_REACH, True)


def worth(state: AsteroidsDeluxe) -> int:
    """Give the points that the haul would pay now."""
    multiplier = state.chain.multiplier
    points = state.haul * tuning.BANK_POINTS * multiplier * multiplier
    return int(points * tuning.OVERTIME_PAY) if state.overtime else points


def run_station(state: AsteroidsDeluxe) -> None:
    """Move the station for one tick, and bank the haul if the ship brakes to dock."""
    station = state.station
    station.since += 1
    station.degrees = (station.degrees + _orbit(state)[2]) % 360
    goal = pirate.tow_place(state) or orbit_place(state, station.degrees)
    station.vx, station.vy = offset(station, goal, True)
    motion.limit_speed(station, tuning.STATION_SPEED)
    drift(station)
    docked = state.ship.docking and alongside(state, state.ship) and not too_fast(state)
    if docked and wanted(state) and not state.shut:
        flight.halt(state.ship)
        bank(state)


def bank(state: AsteroidsDeluxe) -> None:
    """Pay for the haul in points and novas, and loose its shock, and its lance at a boss."""
    station, ore, wound = state.station, state.haul, lance.power(state)
    big = "bank-full" if ore >= tuning.HUGE_HAUL else "bank-big"
    name = big if ore >= tuning.BIG_HAUL else "bank"
    state.emit(name, station.x, station.y, worth(state))
    haul.take(state, ore)
    price = tuning.REACTOR_ORE_PER_NOVA if state.has("reactor") else tuning.ORE_PER_NOVA
    state.novas = min(tuning.MOST_NOVAS, state.novas + ore // price)
    state.tally.gambles += 1
    station.haul, station.since = ore, 0
    reach = tuning.WHOLE_FIELD if _count(state, ore) else ore * tuning.SHOCK_REACH_PER_ORE
    state.loose_shock("bank", station, reach)
    if state.boss and state.boss.health:
        lance.fire(state, wound)


def _count(state: AsteroidsDeluxe, ore: int) -> bool:
    """Count ore toward the quota, and say whether it has just been met."""
    met = state.banked < state.quota <= state.banked + ore
    state.banked += ore
    if met:
        state.emit("quota", WIDTH / 2, HEIGHT / 2)
    return met
