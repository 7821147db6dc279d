"""Drawing the station, the quota, and what a haul looses when it is banked."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, WHITE
from termarcade.engine.graphics.shape import polar
from termarcade.engine.graphics.sprite import silhouette
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look import strokes
from termarcade.games.asteroids.deluxe.look.sheet import INKS, SHEET, draw_wrapped
from termarcade.games.asteroids.deluxe.rules import banking
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe

_BAR_WIDTH = 40
_FOUNTAIN_TICKS = ticks(0.9)
_LANCE_TICKS = ticks(0.45)
_LABEL_GAP = 6  # pixels from the station's centre
_LABEL_ROOM = 9  # pixels from the top, within which the label goes below


def draw_quota(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw a bar of the ore that is banked, and in gold of what the tail would add."""
    if not state.quota or state.phase != "play":
        return
    left = (WIDTH - _BAR_WIDTH) / 2
    for ore, ink in (
        (state.quota, "hide-dark"),
        (state.banked + state.haul, "ore-dark"),
        (state.banked, "station"),
    ):
        if ore:
            canvas.box(left, 0, round(_BAR_WIDTH * min(1, ore / state.quota)), 1, INKS[ink])


def draw_station(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw the station, which spins faster when it would take the haul."""
    station = state.station
    for sprite in SHEET["panels"][0], canvas.cycle(SHEET["station"], 4 if _wanted(state) else 1):
        if state.shut:
            sprite = silhouette(sprite, INKS["iron-dark"])
        elif station.haul and station.since < _LANCE_TICKS:
            sprite = silhouette(sprite, INKS["ore"])
        elif station.resting:
            sprite = silhouette(sprite, INKS["station-dark"])
        draw_wrapped(canvas, sprite, station)


def draw_worth(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Write beside the station what the haul would pay."""
    station = state.station
    if _wanted(state):
        y = station.y + (_LABEL_GAP if station.y < _LABEL_ROOM else -_LABEL_GAP)
        text = "SHUT" if state.shut else f"BANK {banking.worth(state)}"
        canvas.caption(station.x, y, text, INKS["red" if state.shut else "station"], BLACK)


def _wanted(state: AsteroidsDeluxe) -> bool:
    return state.haul >= tuning.ORE_PER_GEM and not state.station.resting


def draw_payoff(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw the rings that are widening, the last haul's fountain, and its lance."""
    for shock in state.shocks:
        outer, inner = (WHITE, INKS["ship"]) if shock.kind == "nova" else (WHITE, INKS["ore"])
        strokes.ring(canvas, (shock.x, shock.y), shock.radius, 2.6, inner)
        if not canvas.calm:
            strokes.ring(canvas, (shock.x, shock.y), shock.radius, 1, outer)
    station = state.station
    if station.haul and station.since < _FOUNTAIN_TICKS:
        _draw_fountain(state, canvas, station.since / _FOUNTAIN_TICKS)
    if state.boss and state.boss.age >= station.since < _LANCE_TICKS and station.haul:
        mark = state.parts[0] if state.parts else state.boss
        width = 1 + station.haul / 4 * (1 - station.since / _LANCE_TICKS)
        for share, ink in ((1, INKS["ore"]), (0.4, WHITE)):
            ends = (station.x, station.y), (mark.x, mark.y)
            strokes.line(canvas, *ends, width * share, ink, "actor")


def _draw_fountain(state: AsteroidsDeluxe, canvas: Canvas, progress: float) -> None:
    """Throw out a green spark for each ore: green, so that it is not taken for ore."""
    station = state.station
    for number in range(station.haul):
        reach = (5 + station.haul * (0.35 + number % 3 * 0.2)) * progress * (2 - progress)
        across, down = polar(number * 360 / station.haul + progress * 60, reach)
        strokes.spot(canvas, station.x + across, station.y + down, INKS["station"], "spark")
