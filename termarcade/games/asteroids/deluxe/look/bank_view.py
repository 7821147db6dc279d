"""Drawing the station, the quota, and what a haul looses when it is banked."""

from termarcade.engine.clock import TICKS_PER_SECOND, ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, WHITE
from termarcade.engine.graphics.shape import polar
from termarcade.engine.graphics.sprite import silhouette
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look import strokes
from termarcade.games.asteroids.deluxe.look.sheet import INKS, SHEET, draw_wrapped, stepped
from termarcade.games.asteroids.deluxe.rules import banking, lance
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.space import within

_BAR_WIDTH = 40
_FOUNTAIN_TICKS = ticks(0.9)
_LANCE_TICKS = ticks(0.45)
_LABEL_GAP = 6  # pixels from the station's centre
_LABEL_MARGIN = 2  # pixels from the top, which are the bar's
_BODY_ROOM = 3  # pixels about the ship or a bolt, which the label keeps clear of
_APPROACH = 12  # pixels from the station, within which the ship is told how to dock


def draw_quota(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw a bar of the ore that is banked, with gold dots as far as the tail would take it."""
    if not state.quota or state.phase != "play":
        return
    left = (WIDTH - _BAR_WIDTH) / 2
    banked, promised = (
        round(_BAR_WIDTH * min(1, ore / state.quota))
        for ore in (state.banked, state.banked + state.haul)
    )
    canvas.box(left, 0, _BAR_WIDTH, 1, INKS["hide-dark"])
    if banked:
        canvas.box(left, 0, banked, 1, INKS["station"])
    for x in range(banked + 1, promised, 3):
        canvas.box(left + x, 0, 1, 1, INKS["ore-dark"])


def draw_station(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw the station, which spins faster when it would take the haul."""
    station = state.station
    hub = canvas.cycle(SHEET["station"], 4 if banking.wanted(state) else 1)
    for sprite in (SHEET["panels"][0], hub) if canvas.animated else (hub,):
        if state.shut:
            sprite = silhouette(sprite, INKS["iron-dark"])
        elif station.haul and station.since < _LANCE_TICKS:
            sprite = silhouette(sprite, INKS["ore"])
        elif station.resting:
            sprite = silhouette(sprite, INKS["station-dark"])
        draw_wrapped(canvas, sprite, stepped(canvas, station))


def draw_label(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Write what the station wants or would pay, on a side of it where that hides no danger."""
    station, (text, ink) = stepped(canvas, state.station), _label(state)
    if not text or state.phase != "play":
        return
    half = len(text) / 2 * WIDTH / min(WIDTH, canvas.line_length)
    bodies: list[tuple[Body, float]] = [(each, _BODY_ROOM) for each in (state.ship, *state.bolts)]
    bodies += [(solid, solid.radius + 1) for solid in state.solids]
    for y in station.y - _LABEL_GAP, station.y + _LABEL_GAP:
        hides = (abs(b.x - station.x) < half + r and abs(b.y - y) < r for b, r in bodies)
        if _LABEL_MARGIN < y < HEIGHT - 1 and not any(hides):
            canvas.caption(station.x, y, text, INKS[ink], BLACK)
            return


def _label(state: AsteroidsDeluxe) -> tuple[str, str]:
    """Give the station's words, and the name of their ink."""
    if state.station.resting and state.station.since > _FOUNTAIN_TICKS:
        left = tuning.STATION_REST - state.station.since
        return f"BUSY {-(-left // TICKS_PER_SECOND)}", "iron"
    if state.haul < state.order > tuning.ORE_PER_GEM:
        return f"NEEDS {state.order}", "ore"
    if not banking.wanted(state):
        return "", ""
    if state.shut:
        return "SHUT", "red"
    if banking.too_fast(state) and within(state.ship, state.station, _APPROACH, True):
        return "DOWN TO BRAKE", "ore"
    if banking.alongside(state, state.ship):
        return "DOWN TO DOCK", "station"
    return f"BANK {banking.worth(state)}", "station"


def draw_lance_sights(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Dot the lance's way to a boss: close and green when nothing would blunt it."""
    if state.parts and banking.wanted(state) and (canvas.animated or not lance.guarded(state)):
        station, weak = stepped(canvas, state.station), stepped(canvas, state.parts[0])
        ends = (station.x, station.y), (weak.x, weak.y)
        ink, gap = ("iron-dark", 4) if lance.guarded(state) else ("station", 2)
        strokes.dotted_line(canvas, *ends, INKS[ink], gap)


def draw_payoff(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw the rings that are widening, the last haul's fountain, and its lance."""
    for shock in state.shocks:
        outer, inner = (WHITE, INKS["ship"]) if shock.kind == "nova" else (WHITE, INKS["ore"])
        strokes.ring(canvas, (shock.x, shock.y), shock.radius, 2.6, inner)
        if canvas.animated and not canvas.calm:
            strokes.ring(canvas, (shock.x, shock.y), shock.radius, 1, outer)
    station = state.station
    if station.haul and station.since < _FOUNTAIN_TICKS:
        _draw_fountain(state, canvas, station.since / _FOUNTAIN_TICKS)
    if state.boss and state.boss.age >= station.since < _LANCE_TICKS and station.haul:
        mark = state.parts[0] if state.parts else state.boss
        width = 1 + station.haul / 4 * (1 - station.since / _LANCE_TICKS)
        ends = (station.x, station.y), (mark.x, mark.y)
        if not canvas.animated:
            strokes.dotted_line(canvas, *ends, WHITE, 1)
            return
        for share, ink in ((1, INKS["ore"]), (0.4, WHITE)):
            strokes.line(canvas, *ends, width * share, ink, "actor")


def _draw_fountain(state: AsteroidsDeluxe, canvas: Canvas, progress: float) -> None:
    """Throw out a green spark for each ore: green, so that it is not taken for ore."""
    station = state.station
    for number in range(station.haul):
        reach = (5 + station.haul * (0.35 + number % 3 * 0.2)) * progress * (2 - progress)
        across, down = polar(number * 360 / station.haul + progress * 60, reach)
        strokes.spot(canvas, station.x + across, station.y + down, INKS["station"], "spark")
