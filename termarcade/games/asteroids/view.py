"""How a run of Asteroids looks."""

from math import atan2, copysign, tau

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, GREY, RED, SILVER, WHITE
from termarcade.engine.graphics.shape import Point, wrapped
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.asteroids import art, blasts, rock_art, scenery, ship_art, ship_view, tuning
from termarcade.games.asteroids.sheet import INKS, SHEET, outlined
from termarcade.games.asteroids.state import Asteroids, Rock, Visitor

BANNER_TICKS = ticks(1.8)
BANNER_Y, PLACE_NAME_Y = 8, 13  # pixels
WRECK_TICKS = ticks(0.4)
SHIPS_SHOWN = 5
CROWD = 4  # rocks; more than this are repainted less often
HEALTH_INKS = (RED, GOLD, GREEN, GREEN)  # by thirds


def draw(state: Asteroids, canvas: Canvas) -> None:
    """Draw the field."""
    wrecked = state.outcome == "lost" and canvas.now - state.tick < WRECK_TICKS
    scenery.draw(canvas, state.wave)
    if state.health or wrecked:
        ship_view.draw_sights(canvas, state.ship)
    _draw_rocks(state, canvas)
    for visitor in state.visitors:
        _draw_visitor(visitor, canvas)
    if not canvas.look.textual:
        blasts.draw(canvas, state.events)
    if state.health or wrecked:
        ship_view.draw(state, canvas)
    _draw_shots(state, canvas)
    if state.wave_ticks < BANNER_TICKS:
        canvas.caption(WIDTH / 2, BANNER_Y, f"WAVE {state.wave}", WHITE, spaced=True)
        canvas.caption(WIDTH / 2, PLACE_NAME_Y, scenery.place_of(state.wave).name, SILVER)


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
    return Span("SHIPS ", GREY), Span(row.ljust(2 * SHIPS_SHOWN), INKS["ship"])


def _draw_rocks(state: Asteroids, canvas: Canvas) -> None:
    lettered, in_lines = canvas.look.lettered, outlined(canvas.look)
    crowded = len(state.rocks) > CROWD and canvas.animated and not lettered
    stride = WIDTH / (2 * canvas.line_length) if canvas.fine else 0.5
    for rock in state.rocks:
        x, y, age = _last_stride(rock, stride) if crowded else (rock.x, rock.y, 0)
        size, degrees = rock.size, rock.spin * (state.tick - age) if canvas.animated else 0
        for at in wrapped(x, y, rock_art.reach(size)) if rock.wraps else ((x, y),):
            if lettered:
                canvas.sprite(rock_art.lettered(size, rock.cut), *at, mark="threat")
            elif in_lines:
                outline = rock_art.outline(size, rock.cut)
                canvas.shape(outline, at, 0, INKS["rock-lit"], mark="threat", tumble=degrees)
            else:
                _draw_solid(canvas, rock, at, degrees)


def _last_stride(rock: Rock, stride: float) -> tuple[float, float, float]:
    """Give where a rock was when it last moved a `stride` on its faster axis, and the ticks since.

    Drawn there, it moves across, down and round in the same frame, and is repainted once, not
    three times. It lags by less than a stride.
    """
    place, speed = (rock.x, rock.vx) if abs(rock.vx) > abs(rock.vy) else (rock.y, rock.vy)
    age = place % copysign(stride, speed) / speed if speed else 0
    # Rounded, so that it is the very same place from frame to frame.
    return round(rock.x - rock.vx * age, 3), round(rock.y - rock.vy * age, 3), age


def _draw_solid(canvas: Canvas, rock: Rock, at: Point, degrees: float) -> None:
    (x, y), steps = at, rock_art.STEPS[rock.size]
    step = round(degrees * steps / 360) % steps
    if canvas.fine or not canvas.animated:
        canvas.sprite(rock_art.solid(rock.size, rock.cut, step, canvas.fine), x, y, mark="threat")
        return
    # A slow rock would jump a whole coarse pixel at a time, so it is redrawn at the halves between.
    (column, right), (row, down) = divmod(round(2 * x), 2), divmod(round(2 * y), 2)
    sprite = rock_art.solid(rock.size, rock.cut, step, False, (right / 2, down / 2))
    canvas.sprite(sprite, column, row, mark="threat")


def _draw_visitor(visitor: Visitor, canvas: Canvas) -> None:
    species, x, y = visitor.species, visitor.x, visitor.y
    if species != "comet" and 0 < visitor.attack <= tuning.WARNING_TICKS:
        sprite = art.CHARGING[species]
        canvas.sprite(sprite, x, y, mark="threat")
        canvas.caption(x, y - sprite.height / 2 - 2, "!", WHITE, mark="threat")
    else:
        frames = (art.RIGHTWARD if visitor.vx > 0 else art.LEFTWARD)[species]
        canvas.sprite(canvas.cycle(frames, 0 if canvas.calm else 6), x, y, mark="threat")


def _draw_shots(state: Asteroids, canvas: Canvas) -> None:
    for bolt in state.bolts:
        sprite = canvas.cycle(SHEET["bolt"], 0 if canvas.calm else 8)
        canvas.sprite(sprite, bolt.x, bolt.y, mark="threat")
    tailed = canvas.animated and not canvas.look.textual
    for shot in state.shots:
        way = atan2(shot.vy, shot.vx) * 360 / tau
        sprite = ship_art.SHOT.facing(way, canvas.fine) if tailed else SHEET["pellet"][0]
        canvas.sprite(sprite, shot.x, shot.y)
