"""What hurts the cart: blasts, bombs, beams and flames."""

from collections.abc import Iterable

from termarcade.engine.deluxe import attacks
from termarcade.engine.deluxe.state import SAFE_TICKS, Attack
from termarcade.engine.geometry import Placed, touching
from termarcade.games.invaders.deluxe import ground, threats, tuning
from termarcade.games.invaders.deluxe.state import MIDDLE_STATION, Bomb, BombKind, Flight, PitDeluxe

_BOMBS: dict[str, BombKind] = {"fire": "fire", "egg": "egg", "rocks": "rock"}


def announce(state: PitDeluxe, kind: str, source: Placed, station: int, owner: int = 0) -> None:
    """Begin the warning of an attack on a station."""
    y = threats.ROOF_Y if kind == "rocks" else source.y
    attack = Attack(kind, source.x, y, station, warning=tuning.WARNINGS[kind], owner=owner)
    attack.lasts = tuning.BEAM_TICKS if kind == "beam" else 0
    attacks.announce(state, attack)


def aim_bomb(state: PitDeluxe, source: Placed, owner: int) -> None:
    """Announce a bomb at the cart. At a high multiplier more cut off the way downhill."""
    station = state.cart.station
    downhill = 1 if station < MIDDLE_STATION else -1
    for far in range(1 + state.spite):
        announce(state, "bomb", source, station + downhill * far, owner)


def hit_cart(state: PitDeluxe) -> None:
    """Take the helmet, or else a heart."""
    cart = state.cart
    if state.safe or (cart.air and state.has("hang")):
        return
    if cart.helmet:
        cart.helmet, state.safe = False, SAFE_TICKS
        state.emit("helmet-lost", cart.x, cart.y)
    else:
        state.hurt(cart.x, cart.y)


def blast(state: PitDeluxe, stations: Iterable[int]) -> None:
    """Strike the ground at some stations. A cart that has stepped away is safe at once."""
    cart, heights = state.cart, state.pit.heights
    for station in stations:
        x = ground.station_x(station)
        y = ground.surface(heights, x)
        state.emit("thud", x, y - 1)
        there = station == cart.station and abs(cart.x - x) < tuning.BLAST_REACH
        if there and y - cart.y < tuning.BLAST_HEIGHT:
            hit_cart(state)


def drop_bombs(state: PitDeluxe, attack: Attack) -> None:
    """Let go the bombs of an attack whose warning has ended."""
    kind, fall = _BOMBS.get(attack.kind, "bomb"), threats.fall_ticks(state, attack.y)
    for station in [int(attack.to_x)] if kind == "fire" else threats.stations_of(attack):
        x = ground.station_x(station) if kind == "rock" else attack.x
        state.bombs.append(Bomb(x, attack.y, kind, Flight(x, attack.y, station, fall)))


def fall(state: PitDeluxe) -> list[Bomb]:
    """Move the bombs, and give those that land. One hurts a cart in the air at its mark."""
    for bomb in state.bombs:
        bomb.flight.age += 1
        bomb.x, bomb.y = ground.flown(state.pit.heights, bomb.flight, bomb.flight.age)
        overhead = state.cart.air and bomb.flight.station == state.cart.station
        if overhead and touching(bomb, tuning.BOMB, state.cart, tuning.CART_HIT_BOX):
            hit_cart(state)
    landed = [bomb for bomb in state.bombs if bomb.flight.left <= 0]
    state.bombs = [bomb for bomb in state.bombs if bomb.flight.left > 0]
    return landed


def burn(state: PitDeluxe) -> None:
    """Hurt a cart that is in a beam, or has stayed in flames."""
    cart = state.cart
    burning = state.pit.flames[cart.station] and cart.still and not cart.air
    cart.scorch = cart.scorch + 1 if burning else 0
    beams = (each for each in state.attacks if each.kind == "beam" and not each.wait)
    beamed = any(cart.station in threats.stations_of(beam) for beam in beams)
    if beamed or cart.scorch >= tuning.SCORCH_TICKS:
        hit_cart(state)
