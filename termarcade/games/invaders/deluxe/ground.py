"""The shape of the pit: where its stations are, and how things move over it."""

from collections.abc import Sequence

from termarcade.engine.geometry import clamp, sign
from termarcade.games.invaders.deluxe import tuning
from termarcade.games.invaders.deluxe.state import LAST_STATION, Flight, PitDeluxe


def station_x(station: int) -> int:
    """Give where a station is across the field."""
    return tuning.FIRST_X + station * tuning.PITCH


def station_at(x: float) -> int:
    """Give the nearest station."""
    return within_pit(round((x - tuning.FIRST_X) / tuning.PITCH))


def within_pit(station: int) -> int:
    """Give a station, or the lip that it is beyond."""
    return min(LAST_STATION, max(0, station))


def around(station: int) -> range:
    """Give a station and its neighbours."""
    return range(max(0, station - 1), min(LAST_STATION, station + 1) + 1)


def surface(heights: Sequence[float], x: float) -> float:
    """Give the y of the ground, which is straight between stations and goes on so past the lips."""
    along = (x - tuning.FIRST_X) / tuning.PITCH
    left = min(LAST_STATION - 1, max(0, int(along)))
    return tuning.FLOOR_Y - heights[left] - (heights[left + 1] - heights[left]) * (along - left)


def rise(heights: Sequence[float], station: int) -> float:
    """Give how much higher the ground is one station to the right than one to the left."""
    x = station_x(station)
    return surface(heights, x - tuning.PITCH) - surface(heights, x + tuning.PITCH)


def lean(heights: Sequence[float], station: int) -> float:
    """Give the barrel's degrees to the right of upright. It leans up the slope, as off a ramp."""
    most = tuning.MOST_LEAN_DEGREES
    return clamp(rise(heights, station) * tuning.LEAN_DEGREES, -most, most)


def wind(state: PitDeluxe) -> int:
    """Give the wind, to the right. It blows each way by turns, with a lull between."""
    gust, age = divmod(state.stage_ticks, tuning.GUST_TICKS + tuning.LULL_TICKS)
    return 0 if age < tuning.LULL_TICKS else state.pit.wind * (-1 if gust % 2 else 1)


def flown(heights: Sequence[float], flight: Flight, age: int) -> tuple[float, float]:
    """Give where a flight is at some age. Unless it arches, it is over its station early."""
    part, x = min(1.0, age / max(1, flight.ticks)), station_x(flight.station)
    rest = 1 - part if flight.hump else (1 - part) * (1 - part) * (1 - part)
    y = flight.from_y + (surface(heights, x) - 1 - flight.from_y) * part
    return x + (flight.from_x - x) * rest, y - flight.hump * 4 * part * (1 - part)


def swing(x: float, vx: float, left: float, right: float, later: int) -> tuple[float, float]:
    """Give the place and speed, some ticks later, of a thing that turns back at two ends."""
    x += vx * later
    end = clamp(x, left, right)
    if end == x:
        return x, vx
    return clamp(2 * end - x, left, right), abs(vx) * sign(end - x)
