"""Which stations are about to be hit, and when. The rules, the marks and the bot all read this."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from termarcade.engine.deluxe.state import Attack
from termarcade.games.invaders.deluxe import ground, tuning
from termarcade.games.invaders.deluxe.state import MIDDLE_STATION, PitDeluxe
from termarcade.levels.v2.model import STATIONS

ROOF_Y = -2  # from which rocks fall
# An attack's `to_x` is a station. These strike it and its neighbours, and these drop bombs.
WIDE = ("fire", "dive", "beam", "plunge", "erupt")
BOMBING = ("bomb", "fire", "egg", "comb", "rocks", "wall", "spike")
FAR_REACHING = ("wall", "bolt")  # from which the way to safety is long, and must be clear
_EVERY = {"comb": 2, "rocks": 3}  # stations


class Threat(NamedTuple):
    """Stations that are deadly from `start` until `end`, in ticks from now."""

    stations: Sequence[int]
    start: int
    end: int


def stations_of(attack: Attack) -> Sequence[int]:
    """Give the stations that an attack strikes. A wall strikes all but those around its own."""
    station = ground.within_pit(int(attack.to_x))
    if attack.kind in WIDE:
        return ground.around(station)
    if every := _EVERY.get(attack.kind):
        return range(station % every, STATIONS, every)
    if attack.kind == "bolt":
        first = 0 if station < MIDDLE_STATION else STATIONS - tuning.BOLT_STATIONS
        return range(first, first + tuning.BOLT_STATIONS)
    if attack.kind == "wall":
        return [each for each in range(STATIONS) if each not in ground.around(station)]
    return (station,) if attack.kind in (*BOMBING, "snap") else ()


def reachable(state: PitDeluxe) -> range:
    """Give the stations that the cart can roll to without meeting the spike."""
    if not (spike := state.pit.spike):
        return range(STATIONS)
    if state.cart.station < spike.station:
        return range(spike.station)
    return range(spike.station + 1, STATIONS)


def count_near(state: PitDeluxe) -> int:
    """Count the attacks near the cart. Blows that land together are one, and so are all flames."""
    near = {each for each in range(STATIONS) if is_near(state, each)}
    starts = {threat.start for threat in threats(state) if near.intersection(threat.stations)}
    return len(starts) + any(state.pit.flames[each] for each in near)


def is_near(state: PitDeluxe, station: int) -> bool:
    """Say whether a station is among those that the cart would dodge to."""
    return abs(station - state.cart.station) <= tuning.NEAR_STATIONS


def fall_ticks(state: PitDeluxe, from_y: float) -> int:
    """Give how long a bomb takes. It is the same for every station, so a volley lands together."""
    speed = tuning.BOMB_SPEED * state.pace * (1 + tuning.HASTE * (state.chain.multiplier - 1))
    return max(tuning.LEAST_FALL_TICKS, round((tuning.FLOOR_Y - from_y) / speed))


def threats(state: PitDeluxe) -> Iterator[Threat]:
    """Give all that has been announced or is on its way down."""
    for attack in state.attacks:
        start = attack.wait
        if attack.kind in BOMBING:
            start += fall_ticks(state, attack.y)
        elif attack.kind == "dive":
            start += tuning.DIVE_TICKS
        lasts = tuning.SPIKE_TICKS if attack.kind == "spike" else attack.lasts
        yield Threat(stations_of(attack), start, start + lasts)
    for bomb in state.bombs:
        station, left = bomb.flight.station, bomb.flight.left
        end = left + (tuning.SPIKE_TICKS if bomb.kind == "spike" else 0)
        yield Threat(ground.around(station) if bomb.kind == "fire" else (station,), left, end)
    for invader in state.invaders:
        flight = invader.flight
        if invader.doing == "diving":
            yield Threat(ground.around(flight.station), flight.left, flight.left)
        elif invader.doing == "hopping":
            yield Threat((flight.station,), flight.left, flight.left)
