"""What hurts the cart: blasts, bombs, beams, flames and spikes."""

from collections.abc import Iterable

from termarcade.engine.deluxe import attacks
from termarcade.engine.deluxe.state import SAFE_TICKS, Attack
from termarcade.engine.geometry import Placed, clamp, sign, touching
from termarcade.games.invaders.deluxe import ground, threats, tuning
from termarcade.games.invaders.deluxe.state import MIDDLE_STATION, Bomb, BombKind, Flight, PitDeluxe

_BOMBS: dict[str, BombKind] = {"fire": "fire", "egg": "egg", "rocks": "rock", "spike": "spike"}
_RAYS = {"beam": tuning.BEAM_TICKS, "bolt": tuning.BOLT_TICKS}  # ticks for which each is live


def announce(state: PitDeluxe, kind: str, source: Placed, station: int, owner: int = 0) -> None:
    """Begin the warning of an attack on a station."""
    y = threats.ROOF_Y if kind == "rocks" else source.y
    attack = Attack(kind, source.x, y, station, warning=tuning.WARNINGS[kind], owner=owner)
    attack.lasts = _RAYS.get(kind, 0)
    attacks.announce(state, attack)


def aim_bomb(state: PitDeluxe, source: Placed, owner: int) -> None:
    """Announce a bomb at the cart, or a spike in its way if it is rolling or flying.

    At a high multiplier more bombs cut off the way downhill, unless a spike may bar the other.
    """
    cart, spike = state.cart, _spike_station(state)
    rolling = abs(cart.run_up) >= tuning.RUN_UP and cart.still < tuning.ROLLING_TICKS
    if spike is None and (rolling or cart.air) and not _needs_room(state):
        throw_spike(state, source, owner)
        return
    downhill = 1 if cart.station < MIDDLE_STATION else -1
    for far in range(1 if spike == cart.station - downhill else 1 + state.spite):
        announce(state, "bomb", source, cart.station + downhill * far, owner)


def aim_fire(state: PitDeluxe, source: Placed, owner: int) -> None:
    """Announce fire at the cart, or only a bomb while a spike pens it in."""
    kind = "fire" if _spike_station(state) is None else "bomb"
    announce(state, kind, source, state.cart.station, owner)


def throw_spike(state: PitDeluxe, source: Placed, owner: int) -> None:
    """Announce a spike ahead of the cart, near the middle. It takes the place of any other."""
    ahead = state.cart.station + sign(state.cart.run_up) * tuning.SPIKE_LEAD
    station = int(clamp(ahead, tuning.SPIKE_FIRST, tuning.SPIKE_LAST))
    announce(state, "spike", source, station, owner)


def _spike_station(state: PitDeluxe) -> int | None:
    """Give where a spike is, or is about to be."""
    stations = [state.pit.spike.station] if state.pit.spike else []
    stations += [bomb.flight.station for bomb in state.bombs if bomb.kind == "spike"]
    stations += [int(attack.to_x) for attack in state.attacks if attack.kind == "spike"]
    return stations[0] if stations else None


def _needs_room(state: PitDeluxe) -> bool:
    """Say whether the cart may have to run from something, which a spike would not let it."""
    kinds = {attack.kind for attack in state.attacks} | {bomb.kind for bomb in state.bombs}
    return any(state.pit.flames) or not kinds.isdisjoint(("fire", *threats.FAR_REACHING))


def clear_rail(state: PitDeluxe) -> None:
    """Do away with flames and spikes, and with the bombs that would bring more."""
    state.pit.flames, state.pit.spike = [0] * len(state.pit.flames), None
    state.bombs = [bomb for bomb in state.bombs if bomb.kind not in ("fire", "spike")]


def hit_cart(state: PitDeluxe) -> None:
    """Take the helmet, or else a heart."""
    cart = state.cart
    if state.safe:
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
    """Hurt a cart that is in a beam or a bolt, or has stayed in flames."""
    cart = state.cart
    burning = state.pit.flames[cart.station] and cart.still and not cart.air
    cart.scorch = cart.scorch + 1 if burning else 0
    beams = (each for each in state.attacks if each.kind in _RAYS and not each.wait)
    beamed = any(cart.station in threats.stations_of(beam) for beam in beams)
    if beamed or cart.scorch >= tuning.SCORCH_TICKS:
        hit_cart(state)


def prick(state: PitDeluxe) -> None:
    """Hurt a cart that has rolled onto the spike, or landed on it."""
    cart, spike = state.cart, state.pit.spike
    if spike and spike.station == cart.station and not cart.air:
        state.pit.spike = None
        state.emit("thud", ground.station_x(spike.station), cart.y)
        hit_cart(state)
