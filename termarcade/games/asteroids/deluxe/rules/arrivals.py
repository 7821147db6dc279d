"""How rocks and foes come on: each is seen to warp in before it can do harm."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import motion
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid

_MARGIN = 6  # pixels from the edges, so that a warning is seen whole
_TRIES = 8


def free_place(state: AsteroidsDeluxe) -> Body:
    """Pick a place well away from the ship, and from the boss."""
    for _ in range(_TRIES):
        x = state.dice.between(_MARGIN, WIDTH - _MARGIN)
        place = Body(x, state.dice.between(_MARGIN, HEIGHT - _MARGIN))
        others = filter(None, (state.ship, state.boss))
        if all(motion.gap(place, other) > tuning.ARRIVAL_ROOM for other in others):
            return place
    return Body((state.ship.x + WIDTH / 2) % WIDTH, state.ship.y)


def send(state: AsteroidsDeluxe, kind: str, place: Body, size: int = tuning.LARGE) -> Solid:
    """Begin to warp in a rock or a foe, which will drift off in any direction."""
    solid = state.new_solid(kind, place.x, place.y, size)
    solid.age = -tuning.ARRIVAL_TICKS
    if kind not in tuning.FOES:
        motion.launch(solid, state.dice.below(360), rock_speed(state, solid))
    state.arrivals.append(solid)
    state.emit("warp", place.x, place.y)
    return solid


def send_foe(state: AsteroidsDeluxe, kind: str) -> None:
    """Warp in a foe, unless there are enough of its kind."""
    if has_room_for(state, kind):
        send(state, kind, free_place(state))


def has_room_for(state: AsteroidsDeluxe, kind: str) -> bool:
    """Say whether there may be another foe of a kind."""
    count = sum(foe.kind == kind for foe in state.foes + state.arrivals)
    return count < tuning.MOST_OF_A_KIND.get(kind, tuning.MOST_OF_ANOTHER)


def short_of_rocks(state: AsteroidsDeluxe) -> bool:
    """Say whether the field needs more to break. Iron sheds no ore to the gun, so is left out."""
    rocks = [each for each in state.rocks + state.arrivals if each.kind not in tuning.FOES]
    bulk = sum(tuning.BULK[rock.size] for rock in rocks if rock.kind != "iron")
    return bulk < tuning.SUPPLY_BULK[(state.stage - 1) % len(tuning.SUPPLY_BULK)]


def rock_speed(state: AsteroidsDeluxe, rock: Solid) -> float:
    """Give the speed at which a rock sets off."""
    return rock.build.speed * state.pace * (tuning.PROSPECT_SPEED if state.has("prospect") else 1)


def admit(state: AsteroidsDeluxe) -> None:
    """Let one tick pass, and put on the field what has finished warping in."""
    if not state.arrivals:
        return
    for solid in state.arrivals:
        solid.age += 1
        if solid.age >= 0:
            (state.foes if solid.kind in tuning.FOES else state.rocks).append(solid)
    state.arrivals = [solid for solid in state.arrivals if solid.age < 0]
