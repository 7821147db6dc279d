"""How a run of Rimewake looks."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, GREY, RED, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.engine.graphics.vectors import Point, Shape, draw_shape, draw_wrapped, medium_of
from termarcade.games.asteroids import art, tuning
from termarcade.games.asteroids.state import Ice, Rimewake, Ship, Visitor

Pose = tuple[Shape, Point, int, bool]  # outline, centre, degrees, and whether it wraps

BANNER_TICKS = ticks(1.8)
BANNER_Y = 10  # pixels
WRECK_TICKS = ticks(0.4)
RIPPLE_TICKS = 5
# All the ice moves on one beat, as each move resends its whole outline.
ICE_BEAT, THIN_ICE_BEAT = 6, 15  # ticks
SHOT_BEAT = 3  # ticks
POINTERS = "-\\|/"  # by eighths of a turn
POINTER_REACHES = (2.5, 4.5)  # pixels
HULL_INKS = (RED, GOLD, GREEN, GREEN)  # by thirds


def draw(state: Rimewake, canvas: Canvas) -> None:
    """Draw the field."""
    beat = ICE_BEAT if canvas.scenery else THIN_ICE_BEAT
    lead = beat // 2 - state.tick % beat
    canvas.layer(_paint_ice, [_pose(ice, state.tick, lead, canvas) for ice in state.ice])
    for visitor in state.visitors:
        _draw_visitor(visitor, canvas)
    _draw_shots(state, canvas)
    if state.hull or canvas.now - state.tick < WRECK_TICKS:
        _draw_wake(state.ship, canvas)
        _draw_ship(state.ship, canvas)
    art.STARS.draw(canvas)
    if state.wave_ticks < BANNER_TICKS:
        canvas.text(WIDTH / 2, BANNER_Y, f"WAVE {state.wave}: {state.front.name}", WHITE)


def status(state: Rimewake) -> list[Span]:
    """Give the wave, the hull and the pulse's charge."""
    charge = 1 - state.ship.pulse / tuning.PULSE_RELOAD
    return [
        Span("WAVE ", GREY),
        Span(f"{state.wave:<3}"),
        Span("HULL ", GREY),
        *gauge(state.hull / tuning.HULL, 16, HULL_INKS[state.hull * 3 // tuning.HULL]),
        Span("  PULSE ", GREY),
        *gauge(charge, 4, GREY if state.ship.pulse else CYAN),
    ]


def _pose(ice: Ice, tick: int, lead: int, canvas: Canvas) -> Pose:
    """Give where ice is in the middle of this beat, rounded so that it holds all through it."""
    shapes = art.FACETED_ICE if canvas.look.glyphs == "braille" else art.PLAIN_ICE
    at = int((ice.x + ice.vx * lead) * 16) / 16, int((ice.y + ice.vy * lead) * 16) / 16
    degrees = int(ice.spin * (tick + lead)) if canvas.scenery else 0
    return shapes[ice.size][ice.cut], at, degrees, ice.wraps


def _paint_ice(canvas: Canvas, poses: list[Pose]) -> None:
    canvas.clear()
    for shape, at, degrees, wraps in poses:
        (draw_wrapped if wraps else draw_shape)(canvas, shape, at, degrees, art.INKS["ice"])


def _draw_visitor(visitor: Visitor, canvas: Canvas) -> None:
    warning = visitor.species != "ember" and 0 < visitor.attack <= tuning.WARNING_TICKS
    shape = canvas.cycle(art.VISITORS[visitor.species], 3 if canvas.scenery else 0)
    ink = WHITE if warning else art.INKS[visitor.species]
    draw_shape(canvas, shape, (visitor.x, visitor.y), visitor.angle, ink)
    if warning:
        canvas.text(visitor.x, visitor.y - shape.radius - 1, "!", WHITE)


def _draw_shots(state: Rimewake, canvas: Canvas) -> None:
    textual = medium_of(canvas.look) == "ascii"
    for bodies, shape, letter, ink in (
        (state.shots, art.PELLET, "o", art.INKS["cutter"]),
        (state.spores, art.SPORE, "*", art.INKS["jelly"]),
    ):
        late = state.tick % SHOT_BEAT
        for body in bodies:
            at = body.x - body.vx * late, body.y - body.vy * late
            if textual:
                canvas.text(*at, letter, ink)
            else:
                draw_shape(canvas, shape, at, 0, ink)


def _draw_wake(ship: Ship, canvas: Canvas) -> None:
    at, ripple = (ship.x, ship.y), (tuning.PULSE_RELOAD - ship.pulse) // RIPPLE_TICKS
    if ripple < len(art.RIPPLES):
        draw_wrapped(canvas, art.RIPPLES[ripple], at, 0, WHITE)
    if ship.burn:
        flame = canvas.cycle(art.FLAMES, 10 if canvas.scenery and not canvas.calm else 0)
        draw_wrapped(
            canvas, flame if ship.burn > 0 else art.RETRO, at, ship.angle, art.INKS["flame"]
        )


def _draw_ship(ship: Ship, canvas: Canvas) -> None:
    at, ink = (ship.x, ship.y), art.INKS["cutter"]
    if ship.safe:
        ink = canvas.cycle((WHITE, RED), 0 if canvas.calm else 5)
    if medium_of(canvas.look) != "ascii":
        draw_wrapped(canvas, art.SHIP, at, ship.angle, ink)
        draw_wrapped(canvas, art.LANCE, at, ship.angle, WHITE)
        return
    # Letters are too coarse for the hull, so show a hub with a pointer.
    across, down = heading(ship.angle)
    letter = POINTERS[round(ship.angle / 45) % len(POINTERS)]
    for reach in POINTER_REACHES:
        x, y = (ship.x + across * reach) % WIDTH, (ship.y + down * reach) % HEIGHT
        canvas.text(x, y, letter, WHITE)
    canvas.text(*at, "(@)", ink)
