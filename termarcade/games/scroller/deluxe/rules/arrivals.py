"""Reading charts onto the field, a column at a time."""

from termarcade.games.scroller.deluxe import charts, lanes, tuning
from termarcade.games.scroller.deluxe.rules import aiming, prizes, roster, volleys
from termarcade.games.scroller.deluxe.state import Crag, DuskDeluxe, Reading, Shot

_GUSTS = {"updraught": -1, "downdraught": 1}


def begin(state: DuskDeluxe, name: str) -> None:
    """Start on a chart. The seed may turn it upside down."""
    flipped = charts.chart(name).may_flip and state.dice.chance(0.5)
    state.readings.append(Reading(name, flipped))


def all_in(state: DuskDeluxe) -> bool:
    """Say whether the next chart may begin."""
    return all(each.column >= charts.chart(each.name).width for each in state.readings)


def read_on(state: DuskDeluxe) -> None:
    """Scroll every chart for one tick, and bring on the columns that are due."""
    for reading in state.readings:
        reading.gap -= tuning.SCROLL * state.pace
        if reading.gap <= 0:
            _read_column(state, reading)


def _read_column(state: DuskDeluxe, reading: Reading) -> None:
    columns = charts.chart(reading.name).columns
    for entry in columns[reading.column]:
        _bring(state, entry.flipped() if reading.flipped else entry, tuning.ENTRY_X + reading.gap)
    reading.column += 1
    reading.gap += tuning.COLUMN
    if reading.column == len(columns):
        state.readings = [other for other in state.readings if other is not reading]


def _bring(state: DuskDeluxe, entry: charts.Entry, x: float) -> None:
    kind, lane, bottom = entry
    if kind == "shot":
        state.shots.append(Shot(x, lanes.middle(lane), -tuning.SCROLL))
    elif kind == "crag":
        state.crags.append(Crag(x, lane, bottom))
    elif kind == "star":
        prizes.float_in(state, kind, x, lane, tuning.SCROLL)
    elif kind in roster.FORMATIONS:
        roster.add_formation(state, kind, x, lane)
    elif kind in tuning.BREEDS:
        roster.add(state, kind, x + max(0, tuning.BREEDS[kind].half_width - 3), lane)
    elif kind in _GUSTS:
        volleys.raise_gust(state, _GUSTS[kind])
    elif kind == "ambush":
        aiming.attack_ship(state, kind)
    else:
        volleys.threaten(state, kind, lane)
