"""How a run of Asteroids looks."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, GREY, RED, WHITE, Ink
from termarcade.engine.graphics.shape import Shape, wrapped
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.asteroids import art, letters, tuning
from termarcade.games.asteroids.state import Asteroids, Ship, Visitor

BANNER_TICKS = ticks(1.8)
BANNER_Y = 10  # pixels
WRECK_TICKS = ticks(0.4)
SHIPS_SHOWN = 5
HEALTH_INKS = (RED, GOLD, GREEN, GREEN)  # by thirds


def draw(state: Asteroids, canvas: Canvas) -> None:
    """Draw the field."""
    lettered = canvas.look.lettered
    wrecked = state.outcome == "lost" and canvas.now - state.tick < WRECK_TICKS
    canvas.clear()
    if not lettered:  # there they would pass for the sights
        art.STARS.draw(canvas)
    elif state.health or wrecked:
        letters.draw_sights(canvas, state.ship)
    _draw_rocks(state, canvas, lettered)
    for visitor in state.visitors:
        _draw_visitor(visitor, canvas, lettered)
    if state.health or wrecked:
        _draw_ship(state.ship, canvas, lettered)
    _draw_shots(state, canvas, lettered)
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


def _draw_rocks(state: Asteroids, canvas: Canvas, lettered: bool) -> None:
    for rock in state.rocks:
        shape, ink = art.ROCKS[rock.size][rock.cut], art.ROCK_INKS[rock.size]
        for at in wrapped(rock.x, rock.y, shape.radius) if rock.wraps else ((rock.x, rock.y),):
            if lettered:
                letters.draw_rock(canvas, shape, at)
            else:
                canvas.shape(shape, at, 0, ink, mark="threat", tumble=rock.spin * state.tick)


def _draw_visitor(visitor: Visitor, canvas: Canvas, lettered: bool) -> None:
    warning = visitor.species != "comet" and 0 < visitor.attack <= tuning.WARNING_TICKS
    shape, degrees = art.VISITORS[visitor.species], 0 if visitor.vx > 0 else 180
    ink = WHITE if warning else art.INKS[visitor.species]
    if lettered:
        letters.draw_visitor(canvas, visitor, warning)
    else:
        canvas.shape(shape, (visitor.x, visitor.y), degrees, ink, mark="threat")
    if warning:
        canvas.text(visitor.x, visitor.y - shape.radius - 1, "!", WHITE, mark="threat")


def _draw_shots(state: Asteroids, canvas: Canvas, lettered: bool) -> None:
    for shot in state.shots:
        if lettered:
            canvas.text(shot.x, shot.y, "o", art.INKS["ship"])
        else:
            canvas.shape(art.PELLET, (shot.x, shot.y), 0, art.INKS["ship"])
    for bolt in state.bolts:
        if lettered:
            canvas.text(bolt.x, bolt.y, "*", art.INKS["small"], mark="threat")
        else:
            canvas.shape(art.BOLT, (bolt.x, bolt.y), 0, art.INKS["small"], mark="threat")


def _draw_ship(ship: Ship, canvas: Canvas, lettered: bool) -> None:
    ink = canvas.cycle((WHITE, RED), 0 if canvas.calm else 5) if ship.safe else art.INKS["ship"]
    if lettered:
        letters.draw_ship(canvas, ship, ink)
        return
    if ship.burn:
        flame = canvas.cycle(art.FLAMES, 0 if canvas.calm else 10) if ship.burn > 0 else art.RETRO
        _draw_ship_part(canvas, flame, ship, art.INKS["flame"])
    _draw_ship_part(canvas, art.SHIP, ship, ink)
    _draw_ship_part(canvas, art.NOSE, ship, WHITE)


def _draw_ship_part(canvas: Canvas, shape: Shape, ship: Ship, ink: Ink) -> None:
    for at in wrapped(ship.x, ship.y, shape.radius):
        canvas.shape(shape, at, ship.angle, ink)
