"""How all that hurts looks, and the marks that say where it will land."""

from collections.abc import Container
from itertools import pairwise

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, WHITE, Ink
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import silhouette
from termarcade.games.invaders.deluxe import ground, threats, tuning
from termarcade.games.invaders.deluxe.look import art
from termarcade.games.invaders.deluxe.look.art import SHEET
from termarcade.games.invaders.deluxe.state import PitDeluxe

IMMINENT_TICKS = ticks(0.45)  # before a blow, from which its mark is pale
LATER_TICKS = ticks(0.4)  # after the first blow, from which another's mark is only on the rail
MARK_LIFT = 6  # pixels from the ground to its middle
GAP_LIFT = 10  # pixels above the ground, which clears the cart
CROWDED = 0.6  # the part of the stations in reach that must hurt, for the rest to be pointed out
FLAME_LIFT, SPIKE_LIFT = 1, 3  # pixels from the ground to their middles
BOLT_ZIGZAG = (0, 2, -1.5, 1.5, -1, 0)  # pixels to one side, from the sky to the ground
BEAM_HALF_WIDTH = 8.5  # pixels, at the ground
BEAM_DROP = 4  # pixels from the boss's middle
NEAR_LANDING = 3 * tuning.SINK  # pixels, from which the line that the rack must not reach shows


def draw_warnings(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw marks, beams, flames, mending and the landing line, which all lie behind the cart."""
    _draw_marks(state, canvas)
    for attack in state.attacks:
        if attack.kind == "beam":
            _draw_beam(state, attack, canvas)
        elif attack.kind == "bolt" and not attack.wait:
            for station in threats.stations_of(attack):
                _draw_bolt(*_foot(state, station), canvas)
        elif attack.kind == "mend":
            _draw_mending(state, attack, canvas)
    _draw_landing(state, canvas)
    for station, left in enumerate(state.pit.flames):
        if left:
            (x, y), flame = (
                _foot(state, station),
                canvas.cycle(SHEET["flame"], art.FLICKER, station),
            )
            canvas.sprite(flame, x, y - FLAME_LIFT, mark="threat")


def draw_blows(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw the bombs and the spike."""
    for bomb in state.bombs:
        canvas.sprite(canvas.cycle(SHEET[bomb.kind], art.FLICKER), bomb.x, bomb.y, mark="threat")
    if spike := state.pit.spike:
        x, y = _foot(state, spike.station)
        canvas.sprite(canvas.cycle(SHEET["spike"], art.FLICKER), x, y - SPIKE_LIFT, mark="threat")


def _foot(state: PitDeluxe, station: int) -> Point:
    x = ground.station_x(station)
    return x, ground.surface(state.pit.heights, x)


def _draw_marks(state: PitDeluxe, canvas: Canvas) -> None:
    """Mark each station that is about to be hit. A post shows the first blows, and the cart's."""
    soonest: dict[int, int] = {}
    for stations, start, _ in threats.threats(state):
        for station in stations:
            soonest[station] = min(start, soonest.get(station, start))
    later = min(soonest.values(), default=0) + LATER_TICKS
    for station, start in sorted(soonest.items()):
        ink = spectacle.LAST_WARNING if start < IMMINENT_TICKS else spectacle.LATE_WARNING
        _draw_rail(state, station, ink, canvas)
        if start < later or station == state.cart.station or canvas.look.textual:
            x, y = _foot(state, station)
            if canvas.animated or canvas.look.textual:
                canvas.sprite(silhouette(SHEET["mark"][0], ink), x, y - MARK_LIFT, mark="threat")
            else:
                canvas.text(x, y - MARK_LIFT, "!", BLACK, ink, mark="threat")
    _draw_gaps(state, soonest, canvas)


def _draw_gaps(state: PitDeluxe, marked: Container[int], canvas: Canvas) -> None:
    reach = threats.reachable(state)
    safe = [each for each in reach if each not in marked and not state.pit.flames[each]]
    if len(reach) - len(safe) >= CROWDED * len(reach):
        for station in safe:
            x, y = _foot(state, station)
            _draw_rail(state, station, art.MINT, canvas)
            canvas.sprite(SHEET["gap"][0], x, y - GAP_LIFT)


def _draw_rail(state: PitDeluxe, station: int, ink: Ink, canvas: Canvas) -> None:
    x, heights = ground.station_x(station), state.pit.heights
    if not canvas.animated:
        canvas.text(x, ground.surface(heights, x) + 1, "=====", ink, mark="threat")
        return
    left, right = ground.surface(heights, x - 2.5), ground.surface(heights, x + 2.5)
    rail = (x - 2.5, left), (x + 2.5, right), (x + 2.5, right + 1.5), (x - 2.5, left + 1.5)
    canvas.polygon(rail, ink, mark="threat")


def _draw_bolt(x: float, bottom: float, canvas: Canvas) -> None:
    if not canvas.animated:
        canvas.box(x - 1, bottom - GAP_LIFT, 2, GAP_LIFT, WHITE, mark="threat")
        return
    drop = bottom / (len(BOLT_ZIGZAG) - 1)
    joints = [(x + side, number * drop) for number, side in enumerate(BOLT_ZIGZAG)]
    for (x1, y1), (x2, y2) in pairwise(joints):
        corners = (x1 - 0.8, y1), (x1 + 0.8, y1), (x2 + 0.8, y2), (x2 - 0.8, y2)
        canvas.polygon(corners, spectacle.LAST_WARNING, mark="threat")


def _draw_beam(state: PitDeluxe, beam: Attack, canvas: Canvas) -> None:
    source = state.boss or beam
    x = ground.station_x(int(beam.to_x))
    top, bottom = source.y + BEAM_DROP, ground.surface(state.pit.heights, x)
    layers = [(BEAM_HALF_WIDTH, art.HOT), (BEAM_HALF_WIDTH / 2, WHITE)]
    for half, ink in [(0.6, spectacle.warning_ink(beam, canvas))] if beam.wait else layers:
        near = half / 4 + 0.4
        ends = (
            (source.x - near, top),
            (source.x + near, top),
            (x + half, bottom),
            (x - half, bottom),
        )
        canvas.polygon(ends, ink, mark="threat")


def _draw_mending(state: PitDeluxe, attack: Attack, canvas: Canvas) -> None:
    for invader in state.rack.fallen:
        if invader.number == attack.to_y:
            x, y = state.rack.place(invader.column, invader.row)
            canvas.box(round(x) - 2, y - 0.5, 4, 1, art.MINT)
            canvas.box(round(x) - 0.5, y - 2, 1, 4, art.MINT)


def _draw_landing(state: PitDeluxe, canvas: Canvas) -> None:
    rows = [invader.row for invader in state.invaders if invader.column >= 0]
    if not rows or state.rack.harmless:
        return
    if state.rack.place(0, max(rows))[1] < tuning.LANDING_Y - NEAR_LANDING:
        return
    landing = next((attack for attack in state.attacks if attack.kind == "landing"), None)
    ink = spectacle.warning_ink(landing, canvas) if landing else spectacle.EARLY_WARNING
    for x in range(tuning.RACK_LEFT - 3, tuning.RACK_RIGHT + 3, 4):
        canvas.box(x, tuning.LANDING_Y + 2, 2, 1, ink, mark="threat")
    if landing:
        canvas.caption(WIDTH / 2, tuning.LANDING_Y + 5, " LANDING ", ink, BLACK, mark="threat")
