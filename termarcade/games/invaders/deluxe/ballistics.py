"""How a shot leaves the cart and flies, and what makes it a trick."""

from functools import lru_cache
from typing import NamedTuple

from termarcade.engine.geometry import HEIGHT, WIDTH, heading
from termarcade.games.invaders.deluxe import ground, tuning
from termarcade.games.invaders.deluxe.state import MIDDLE_STATION, PitDeluxe, Shot

BANK, LOB, AIR = 1, 2, 4  # flags, which a number of tricks adds up
LONGEST_FLIGHT = 150  # ticks


class Launch(NamedTuple):
    """All that decides a shot's way."""

    x: float
    y: float
    vx: float
    vy: float
    pull: float
    air: bool

    def shot(self) -> Shot:
        """Make the shot."""
        return Shot(self.x, self.y, self.vx, self.vy, pull=self.pull, air=self.air)


class Waypoint(NamedTuple):
    """Where a shot is at some age, and the tricks that a hit there would be."""

    age: int
    x: float
    y: float
    tricks: int


def from_station(state: PitDeluxe, station: int) -> Launch:
    """Give the launch of a shot from the ground."""
    heights, x = state.pit.heights, ground.station_x(station)
    across, down = heading(ground.lean(heights, station) - 90)
    y = ground.surface(heights, x) - tuning.CART_LIFT - tuning.MUZZLE
    pull = ground.wind(state) * tuning.WIND_PULL
    return Launch(x, y, across * tuning.SHOT_SPEED, down * tuning.SHOT_SPEED, pull, air=False)


def from_cart(state: PitDeluxe) -> Launch:
    """Give the launch of a shot fired now. In the air it goes flat across the pit."""
    cart = state.cart
    if not cart.air:
        return from_station(state, cart.station)
    across, down = tuning.AIR_SHOT
    way = 1 if cart.station <= MIDDLE_STATION else -1
    return Launch(ground.station_x(cart.station), round(cart.y), across * way, down, 0, air=True)


def fly(shot: Shot) -> bool:
    """Move a shot for one tick, and say whether it came off a wall."""
    shot.vx += shot.pull
    shot.vy += tuning.GRAVITY
    shot.move()
    if tuning.WALL <= shot.x <= WIDTH - tuning.WALL:
        return False
    wall = tuning.WALL if shot.x < tuning.WALL else WIDTH - tuning.WALL
    shot.x, shot.vx, shot.banked = 2 * wall - shot.x, -shot.vx, True
    return True


def tricks_of(shot: Shot) -> int:
    """Give the tricks that a hit now would be. A shot from the air is never also a lob."""
    return BANK * shot.banked + (AIR if shot.air else LOB * (shot.vy > 0))


def stopped_by(shield: str, tricks: int) -> bool:
    """Say whether a shield stops a shot. Only a boss has `all`, `ground` or `tricks`."""
    if shield == "ground":
        return not tricks & AIR
    if shield == "tricks":
        return bool(tricks)
    if shield == "below":
        return not tricks
    return shield == "all" or (shield == "above" and bool(tricks & LOB))


@lru_cache(maxsize=256)
def path(launch: Launch) -> tuple[Waypoint, ...]:
    """Give each tick of a shot's way, until it is under the field."""
    shot, way = launch.shot(), []
    for age in range(1, LONGEST_FLIGHT):
        fly(shot)
        if shot.y > HEIGHT:
            break
        way.append(Waypoint(age, shot.x, shot.y, tricks_of(shot)))
    return tuple(way)
