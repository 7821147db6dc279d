"""The course of a run of Rimewake: waves, hits, and the order of things in a tick."""

from termarcade.engine.geometry import Body
from termarcade.engine.pad import Pad
from termarcade.engine.state import Options
from termarcade.games.asteroids import flight, floes, space, tuning, wildlife
from termarcade.games.asteroids.state import Rimewake


def start(state: Rimewake, _options: Options) -> None:
    """Send in the first wave."""
    _begin_wave(state)


def step(state: Rimewake, pad: Pad) -> None:
    """Play one tick."""
    state.wave_ticks += 1
    flight.fly(state.ship, pad)
    flight.run_gun(state, pad)
    flight.run_pulse(state, pad)
    floes.drift(state)
    wildlife.act(state)
    state.shots = [shot for shot in state.shots if not _strikes(state, shot)]
    _catch_ember(state)
    if not state.ship.safe:
        _collide(state)
    if state.hull and not state.ice:
        _rest(state)


def _begin_wave(state: Rimewake) -> None:
    state.wave += 1
    state.wave_ticks = state.rest = state.visits = 0
    floes.send_front(state)


def _rest(state: Rimewake) -> None:
    if not state.rest:
        _mend(state, tuning.WAVE_MEND)
        state.emit("clear", state.ship.x, state.ship.y)
    state.rest += 1
    if state.rest >= tuning.WAVE_REST:
        _begin_wave(state)


def _strikes(state: Rimewake, shot: Body) -> bool:
    if ice := floes.touched_by(state, shot, tuning.SHOT_RADIUS):
        floes.shatter(state, ice, tuning.ICE[ice.size].points)
        return True
    if visitor := wildlife.touched_by(state, shot, tuning.SHOT_RADIUS):
        state.visitors.remove(visitor)
        state.emit("bounty", visitor.x, visitor.y, tuning.VISITORS[visitor.species].points)
        return True
    return False


def _catch_ember(state: Rimewake) -> None:
    visitor = wildlife.touched_by(state, state.ship, tuning.NOSE)
    if visitor and visitor.species == "ember":
        state.visitors.remove(visitor)
        _mend(state, tuning.EMBER_MEND)
        state.emit("mend", visitor.x, visitor.y, tuning.VISITORS["ember"].points)


def _collide(state: Rimewake) -> None:
    ship, radius = state.ship, tuning.SHIP_RADIUS
    if ice := floes.touched_by(state, ship, radius):
        floes.shatter(state, ice, points=0)
        _hurt(state, tuning.ICE[ice.size].damage)
    elif (visitor := wildlife.touched_by(state, ship, radius)) and visitor.species != "ember":
        state.visitors.remove(visitor)
        _hurt(state, tuning.VISITORS[visitor.species].damage)
    elif spores := [s for s in state.spores if space.within(ship, s, radius + tuning.SPORE.radius)]:
        state.spores.remove(spores[0])
        _hurt(state, tuning.SPORE.damage)


def _mend(state: Rimewake, amount: int) -> None:
    state.hull = min(tuning.HULL, state.hull + amount)


def _hurt(state: Rimewake, damage: int) -> None:
    state.hull = max(0, state.hull - round(damage * state.challenge.harm))
    state.ship.safe = tuning.SAFE_TICKS
    state.emit("crash" if state.hull else "wreck", state.ship.x, state.ship.y)
    if not state.hull:
        state.outcome = "lost"
