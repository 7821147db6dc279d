"""What the rows of a wave's table bring on."""

from termarcade.engine.deluxe.state import Pickup
from termarcade.engine.deluxe.tables import Spawn
from termarcade.engine.geometry import HEIGHT, WIDTH, Body, clamp, heading, sine
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, fights, haul, motion, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe

_COURSES = {"east": 0, "south": 90, "west": 180, "north": 270}  # degrees
_COMET_LEAD = 4  # pixels off the field, at which a lane starts


def spawn(state: AsteroidsDeluxe, row: Spawn, number: int) -> None:
    """Bring on one thing, of which `number` have come from its row before."""
    if row.kind == "quota":
        state.quota, state.banked, state.force, state.static = int(row.x), 0, row.style, 0
        state.order = max(tuning.ORE_PER_GEM, int(row.y))
    elif row.kind == "boss":
        fights.bring_on(state, row.style)
    elif row.kind == "ore":
        haul.drop(state, *_vein(row.style, number))
    elif row.kind == "pickup":
        place = arrivals.free_place(state)
        state.pickups.append(Pickup(place.x, place.y, kind=row.style, life=tuning.PICKUP_TICKS))
    elif row.kind == "comet":
        _aim_comet(state)
    elif row.kind in tuning.FOES:
        arrivals.send_foe(state, row.kind)
    else:
        _send_rock(state, row)


def _send_rock(state: AsteroidsDeluxe, row: Spawn) -> None:
    if row.style == "supply":
        if arrivals.short_of_rocks(state):
            arrivals.send(state, row.kind, arrivals.free_place(state))
        return
    rock = arrivals.send(state, row.kind, Body(row.x, row.y))
    if row.style == "aimed":
        rock.aim(state.ship.x, state.ship.y, tuning.AIMED_SPEED)
    elif row.style == "still":
        rock.vx = rock.vy = 0
    elif row.style:
        motion.launch(rock, _COURSES[row.style], arrivals.rock_speed(state, rock))


def _aim_comet(state: AsteroidsDeluxe) -> None:
    """Announce a lane from the right, which passes near the ship."""
    slope = state.dice.between(-tuning.COMET_SLOPE, tuning.COMET_SLOPE)
    y = state.ship.y + state.dice.between(-tuning.COMET_STRAY, tuning.COMET_STRAY)
    start = Body(WIDTH + _COMET_LEAD, y + slope * (WIDTH + _COMET_LEAD - state.ship.x))
    start.y = clamp(start.y, 0, HEIGHT)
    volleys.warn(state, "comet", start, volleys.beyond(start, Body(state.ship.x, y), WIDTH + 10))


def _vein(shape: str, number: int) -> tuple[float, float]:
    """Give the place of one nugget in a breather's pattern."""
    if shape == "wave":
        return 6 + number * 3.4, HEIGHT / 2 + 9 * sine(number * 30)
    if shape == "eight":
        return WIDTH / 2 + 22 * sine(number * 17), HEIGHT / 2 + 9 * sine(number * 34)
    across, down = heading(number * (17 if shape == "ring" else 32))
    radius = 11 if shape == "ring" else 3 + number * 0.55
    return WIDTH / 2 + across * radius * 1.6, HEIGHT / 2 + down * radius
