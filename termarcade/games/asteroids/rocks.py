"""The rocks: how they enter, drift and break."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, heading
from termarcade.games.asteroids import space, tuning
from termarcade.games.asteroids.state import Asteroids, Rock

SIDES = 4
BREAK_EVENTS = ("small", "medium", "large")  # by size


def send_wave(state: Asteroids) -> None:
    """Send in a wave, from each side in turn."""
    first, inset = state.dice.below(SIDES), tuning.ENTRY_AIM
    size = tuning.LARGE
    for side in range(first, first + state.plan.rocks):
        rock = _new_rock(state, size, _entry(state, side % SIDES, tuning.ROCKS[size].radius))
        x, y = state.dice.between(inset, WIDTH - inset), state.dice.between(inset, HEIGHT - inset)
        rock.aim(x, y, _speed(state, size))
        rock.wraps = False
        state.rocks.append(rock)


def drift(state: Asteroids) -> None:
    """Move all the rocks."""
    for rock in state.rocks:
        if rock.wraps:
            space.drift(rock)
        else:
            rock.move()
            rock.wraps = rock.on_field(-tuning.ROCKS[rock.size].radius)


def touched_by(state: Asteroids, body: Body, radius: float) -> Rock | None:
    """Give the rock that a body touches, if any."""
    for rock in state.rocks:
        if space.within(body, rock, radius + tuning.ROCKS[rock.size].radius, rock.wraps):
            return rock
    return None


def shatter(state: Asteroids, rock: Rock, points: int) -> None:
    """Break a rock into smaller pieces, which leave the spot in random directions."""
    state.rocks.remove(rock)
    state.emit(BREAK_EVENTS[rock.size], rock.x, rock.y, points)
    for _ in range(tuning.PIECES if rock.size else 0):
        piece = _new_rock(state, rock.size - 1, Body(rock.x % WIDTH, rock.y % HEIGHT))
        across, down = heading(state.dice.below(360))
        speed = _speed(state, piece.size)
        piece.vx, piece.vy = across * speed, down * speed
        state.rocks.append(piece)


def _entry(state: Asteroids, side: int, radius: float) -> Body:
    """Pick a place just off one side. Each is long enough to have some clear of the ship."""
    while True:
        x, y = state.dice.between(0, WIDTH), state.dice.between(0, HEIGHT)
        places = ((-radius, y), (x, -radius), (WIDTH + radius, y), (x, HEIGHT + radius))
        place = Body(*places[side])
        if not space.within(state.ship, place, tuning.ENTRY_CLEARANCE):
            return place


def _new_rock(state: Asteroids, size: int, place: Body) -> Rock:
    spin = state.dice.between(*tuning.SPIN) * state.dice.pick((-1, 1))
    return Rock(place.x, place.y, size=size, cut=state.dice.below(tuning.CUTS), spin=spin)


def _speed(state: Asteroids, size: int) -> float:
    pace = state.challenge.pace * (1 + tuning.WAVE_PACE * (state.wave - 1))
    pace *= state.variant.pace
    return tuning.ROCKS[size].speed * pace * state.dice.between(*tuning.SPEED_SPREAD)
