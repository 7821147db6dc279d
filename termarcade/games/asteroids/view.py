"""How a run of Asteroids looks."""

from dataclasses import dataclass, field
from math import ceil

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, GREY, RED, WHITE, Ink
from termarcade.engine.graphics.text import Span, gauge
from termarcade.engine.graphics.vectors import Point, Shape, draw_shape, draw_wrapped, medium_of
from termarcade.games.asteroids import art, letters, tuning
from termarcade.games.asteroids.state import Asteroids, Rock, Ship, Visitor

Pose = tuple[Shape, Point, int, Ink, bool]  # outline, centre, degrees, ink, and whether it wraps

BANNER_TICKS = ticks(1.8)
BANNER_Y = 10  # pixels
WRECK_TICKS = ticks(0.4)
# All the rocks move on one beat, as each move resends its whole outline.
# A larger window may send more bytes, and so gets a quicker beat and finer turns.
ROCK_BEAT, THIN_ROCK_BEAT, QUICKEST_ROCK_BEAT = 6, 15, 2  # ticks
SHOT_BEAT, THIN_SHOT_BEAT = 3, 6  # ticks
COARSE_TURN = 15  # degrees
THIN_SHIP_STEP = 1  # pixels
FINE_SCALE = 1.5  # from which rocks turn through all their steps, and shots move every tick
SHIPS_SHOWN = 5
HEALTH_INKS = (RED, GOLD, GREEN, GREEN)  # by thirds


@dataclass(slots=True)
class _Rocks:
    """Equal from frame to frame until the rocks move or break, without looking at each one."""

    run: int  # the state's identity
    beat: int
    counts: tuple[int, ...]
    state: Asteroids = field(compare=False)


def draw(state: Asteroids, canvas: Canvas) -> None:
    """Draw the field."""
    beat = _rock_beat(canvas)
    counts = state.tick // beat, len(state.rocks), state.score
    canvas.layer(_paint_rocks, _Rocks(id(state), beat, counts, state))
    for visitor in state.visitors:
        _draw_visitor(visitor, canvas)
    _draw_shots(state, canvas)
    if state.health or (state.outcome == "lost" and canvas.now - state.tick < WRECK_TICKS):
        _draw_ship(state.ship, canvas)
    if not _lettered(canvas):  # there they would pass for the sights
        art.STARS.draw(canvas)
    if state.wave_ticks < BANNER_TICKS:
        canvas.text(WIDTH / 2, BANNER_Y, f"W A V E  {state.wave}", WHITE)


def status(state: Asteroids) -> list[Span]:
    """Give the wave, the health or the ships, and the hyperspace drive's charge."""
    charge = 1 - state.ship.jump / state.variant.jump_ticks[state.difficulty]
    return [
        Span("WAVE ", GREY),
        Span(f"{state.wave:<3}"),
        *(_ships(state) if state.variant.ships > 1 else _health(state)),
        Span("  JUMP ", GREY),
        *gauge(charge, 4, GREY if state.ship.jump else CYAN),
    ]


def _health(state: Asteroids) -> tuple[Span, ...]:
    ink = HEALTH_INKS[state.health * 3 // tuning.HEALTH]
    return Span("HEALTH ", GREY), *gauge(state.health / tuning.HEALTH, 14, ink)


def _ships(state: Asteroids) -> tuple[Span, ...]:
    count = state.spares + bool(state.health)
    row = "► " * count if count <= SHIPS_SHOWN else f"► x{count}"
    return Span("SHIPS ", GREY), Span(row.ljust(2 * SHIPS_SHOWN), art.INKS["ship"])


def _rock_beat(canvas: Canvas) -> int:
    if not canvas.scenery:
        return THIN_ROCK_BEAT
    return max(QUICKEST_ROCK_BEAT, min(ROCK_BEAT, ceil(ROCK_BEAT / canvas.scale**2)))


def _shot_lag(tick: int, canvas: Canvas) -> int:
    """Give how many ticks behind its true place a shot is drawn."""
    if not canvas.sparks:
        return tick % THIN_SHOT_BEAT - SHOT_BEAT
    return 0 if canvas.scenery and canvas.scale >= FINE_SCALE else tick % SHOT_BEAT


def _lettered(canvas: Canvas) -> bool:
    return medium_of(canvas.look) == "ascii"


def _pose(rock: Rock, tick: int, lead: int, canvas: Canvas) -> Pose:
    """Give where a rock is in the middle of this beat, rounded so that it holds all through it."""
    at = int((rock.x + rock.vx * lead) * 16) / 16, int((rock.y + rock.vy * lead) * 16) / 16
    degrees = int(rock.spin * (tick + lead)) if canvas.scenery else 0
    if canvas.scale < FINE_SCALE:
        degrees -= degrees % COARSE_TURN
    return art.ROCKS[rock.size][rock.cut], at, degrees, art.ROCK_INKS[rock.size], rock.wraps


def _paint_rocks(canvas: Canvas, rocks: _Rocks) -> None:
    canvas.clear()
    tick = rocks.state.tick
    for rock in rocks.state.rocks:
        shape, at, degrees, ink, wraps = _pose(
            rock, tick, rocks.beat // 2 - tick % rocks.beat, canvas
        )
        if _lettered(canvas):
            letters.draw_rock(canvas, shape, at, wraps)
        else:
            (draw_wrapped if wraps else draw_shape)(canvas, shape, at, degrees, ink)


def _draw_visitor(visitor: Visitor, canvas: Canvas) -> None:
    warning = visitor.species != "comet" and 0 < visitor.attack <= tuning.WARNING_TICKS
    shape = art.VISITORS[visitor.species]
    ink = WHITE if warning else art.INKS[visitor.species]
    if _lettered(canvas):
        letters.draw_visitor(canvas, visitor, warning)
    else:
        draw_shape(canvas, shape, (visitor.x, visitor.y), 0 if visitor.vx > 0 else 180, ink)
    if warning:
        canvas.text(visitor.x, visitor.y - shape.radius - 1, "!", WHITE)


def _draw_shots(state: Asteroids, canvas: Canvas) -> None:
    textual, late = _lettered(canvas), _shot_lag(state.tick, canvas)
    for bodies, shape, letter, ink in (
        (state.shots, art.PELLET, "o", art.INKS["ship"]),
        (state.bolts, art.BOLT, "*", art.INKS["small"]),
    ):
        for body in bodies:
            at = body.x - body.vx * late, body.y - body.vy * late
            if textual:
                canvas.text(*at, letter, ink)
            else:
                draw_shape(canvas, shape, at, 0, ink)


def _draw_wake(ship: Ship, at: Point, canvas: Canvas) -> None:
    if ship.burn:
        flame = canvas.cycle(art.FLAMES, 10 if canvas.scenery and not canvas.calm else 0)
        draw_wrapped(
            canvas, flame if ship.burn > 0 else art.RETRO, at, ship.angle, art.INKS["flame"]
        )


def _draw_ship(ship: Ship, canvas: Canvas) -> None:
    at = canvas.coarse(ship.x, THIN_SHIP_STEP), canvas.coarse(ship.y, THIN_SHIP_STEP)
    ink = art.INKS["ship"]
    if ship.safe:
        ink = canvas.cycle((WHITE, RED), 0 if canvas.calm else 5)
    if _lettered(canvas):
        letters.draw_ship(canvas, ship, ink)
        return
    _draw_wake(ship, at, canvas)
    draw_wrapped(canvas, art.SHIP, at, ship.angle, ink)
    draw_wrapped(canvas, art.NOSE, at, ship.angle, WHITE if canvas.sparks else ink)
