"""The ice: how it enters, drifts and breaks."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, heading
from termarcade.games.asteroids import space, tuning
from termarcade.games.asteroids.state import Ice, Rimewake

SIDES = 4
BREAK_EVENTS = ("shard", "floe", "berg")  # by size


def send_front(state: Rimewake) -> None:
    """Send in a wave, from each side in turn."""
    first, inset = state.dice.below(SIDES), tuning.ENTRY_AIM
    for side, size in enumerate(state.front.sizes, first):
        ice = _new_ice(state, size, _entry(state, side % SIDES, tuning.ICE[size].radius))
        x, y = state.dice.between(inset, WIDTH - inset), state.dice.between(inset, HEIGHT - inset)
        ice.aim(x, y, _speed(state, size))
        ice.wraps = False
        state.ice.append(ice)


def drift(state: Rimewake) -> None:
    """Move all the ice."""
    for ice in state.ice:
        if ice.wraps:
            space.drift(ice)
        else:
            ice.move()
            ice.wraps = ice.on_field(-tuning.ICE[ice.size].radius)


def touched_by(state: Rimewake, body: Body, radius: float) -> Ice | None:
    """Give the ice that a body touches, if any."""
    for ice in state.ice:
        if space.within(body, ice, radius + tuning.ICE[ice.size].radius, ice.wraps):
            return ice
    return None


def shatter(state: Rimewake, ice: Ice, points: int) -> None:
    """Break ice into smaller pieces, which leave the spot in random directions."""
    state.ice.remove(ice)
    state.emit(BREAK_EVENTS[ice.size], ice.x, ice.y, points)
    for _ in range(tuning.PIECES if ice.size else 0):
        piece = _new_ice(state, ice.size - 1, Body(ice.x % WIDTH, ice.y % HEIGHT))
        across, down = heading(state.dice.below(360))
        speed = _speed(state, piece.size)
        piece.vx, piece.vy = across * speed, down * speed
        state.ice.append(piece)


def _entry(state: Rimewake, side: int, radius: float) -> Body:
    """Pick a place just off one side. Each is long enough to have some clear of the ship."""
    while True:
        x, y = state.dice.between(0, WIDTH), state.dice.between(0, HEIGHT)
        places = ((-radius, y), (x, -radius), (WIDTH + radius, y), (x, HEIGHT + radius))
        place = Body(*places[side])
        if not space.within(state.ship, place, tuning.ENTRY_CLEARANCE):
            return place


def _new_ice(state: Rimewake, size: int, place: Body) -> Ice:
    spin = state.dice.between(*tuning.SPIN) * state.dice.pick((-1, 1))
    return Ice(place.x, place.y, size=size, cut=state.dice.below(tuning.CUTS), spin=spin)


def _speed(state: Rimewake, size: int) -> float:
    pace = state.challenge.pace * (1 + tuning.WAVE_PACE * (state.wave - 1))
    return tuning.ICE[size].speed * pace * state.dice.between(*tuning.SPEED_SPREAD)
