"""The course of a run of Asteroids: waves, hits, and the order of things in a tick."""

from termarcade.engine.geometry import Body
from termarcade.engine.pad import Pad
from termarcade.engine.state import Options
from termarcade.games.asteroids import fleet, flight, heartbeat, rocks, space, tuning, visitors
from termarcade.games.asteroids.state import Asteroids, Visitor


def start(state: Asteroids, _options: Options) -> None:
    """Send in the first wave."""
    state.spares = state.variant.ships - 1
    _begin_wave(state)


def step(state: Asteroids, pad: Pad) -> None:
    """Play one tick."""
    state.wave_ticks += 1
    flight.move_shots(state)
    if state.launch:
        fleet.await_launch(state)
    else:
        _pilot(state, pad)
    rocks.drift(state)
    visitors.act(state)
    state.shots = [shot for shot in state.shots if not _strikes(state, shot)]
    _catch_comet(state)
    fleet.award_ship(state)
    if state.health and not state.ship.safe:
        _collide(state)
    if state.health and not state.rocks:
        _rest(state)
    if state.variant.heartbeat:
        heartbeat.sound(state)


def _pilot(state: Asteroids, pad: Pad) -> None:
    flight.fly(state.ship, pad, state.variant.reverses)
    flight.run_gun(state, pad)
    flight.run_hyperspace(state, pad)


def _begin_wave(state: Asteroids) -> None:
    state.wave += 1
    state.wave_ticks = state.rest = state.visits = state.beats = state.next_beat = 0
    rocks.send_wave(state)


def _rest(state: Asteroids) -> None:
    if not state.rest:
        fleet.mend(state, tuning.WAVE_MEND)
        state.emit("clear", state.ship.x, state.ship.y)
    state.rest += 1
    if state.rest >= tuning.WAVE_REST:
        _begin_wave(state)


def _strikes(state: Asteroids, shot: Body) -> bool:
    if rock := rocks.touched_by(state, shot, tuning.SHOT_RADIUS):
        rocks.shatter(state, rock, tuning.ROCKS[rock.size].points)
    elif visitor := visitors.touched_by(state, shot, tuning.SHOT_RADIUS):
        _claim(state, visitor)
    else:
        return False
    state.emit("hit")
    return True


def _claim(state: Asteroids, visitor: Visitor) -> None:
    """Score a visitor. A comet also mends the ship."""
    state.visitors.remove(visitor)
    points = tuning.VISITORS[visitor.species].points
    state.emit("comet" if visitor.species == "comet" else "bounty", visitor.x, visitor.y, points)
    if visitor.species == "comet":
        fleet.mend(state, tuning.COMET_MEND)


def _catch_comet(state: Asteroids) -> None:
    visitor = visitors.touched_by(state, state.ship, tuning.NOSE)
    if visitor and visitor.species == "comet":
        _claim(state, visitor)


def _collide(state: Asteroids) -> None:
    ship, radius = state.ship, tuning.SHIP_RADIUS
    if rock := rocks.touched_by(state, ship, radius):
        rocks.shatter(state, rock, points=0)
        fleet.hurt(state, tuning.ROCKS[rock.size].damage)
    elif (visitor := visitors.touched_by(state, ship, radius)) and visitor.species != "comet":
        state.visitors.remove(visitor)
        fleet.hurt(state, tuning.VISITORS[visitor.species].damage)
    elif bolts := [s for s in state.bolts if space.within(ship, s, radius + tuning.BOLT.radius)]:
        state.bolts.remove(bolts[0])
        fleet.hurt(state, tuning.BOLT.damage)
