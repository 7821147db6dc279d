"""Drawing a boss: arriving, fighting and dying."""

from math import atan2, degrees

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import WIDTH, Body
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE
from termarcade.engine.graphics.shape import polar
from termarcade.engine.graphics.sprite import silhouette
from termarcade.games.asteroids.deluxe.look import boss_art, strokes
from termarcade.games.asteroids.deluxe.look.sheet import INKS, draw_wrapped, stepped
from termarcade.games.asteroids.deluxe.rules import castle, hulls, pirate
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.deluxe.tuning import CASTLE_RINGS, WALL

_GAZE_STEP = 45  # degrees
# On a thin link.
_LEAN_WALL_STEP = 15  # degrees
_LEAN_STRIDE = 4  # pixels
_LEAN_LUNGE_STRIDE = 10


def draw(state: AsteroidsDeluxe, boss: Boss, canvas: Canvas) -> None:
    """Draw the boss, or what is left of it."""
    if state.phase == "tally":
        return
    dead_for = 0 if boss.health else state.phase_ticks
    if dead_for < spectacle.BREAK_TICKS:
        x = boss.x + spectacle.shudder(dead_for or boss.flash, canvas)
        (_draw_castle if boss.kind == "castle" else _draw_hull)(state, boss, x, canvas)
    if not boss.health:
        width, height = boss_art.SIZES[boss.kind]
        spectacle.draw_boss_death(canvas, (boss.x, boss.y), (width * 0.8, height * 0.7), dead_for)


def _draw_castle(state: AsteroidsDeluxe, boss: Boss, x: float, canvas: Canvas) -> None:
    for part in state.parts[1:]:
        ring, cracked = castle.SLOTS[part.load][0], part.health < WALL.health
        turned = castle.wall_degrees(boss, part)
        if not canvas.animated:
            turned = round(turned / _LEAN_WALL_STEP) * _LEAN_WALL_STEP
        step = round(turned * boss_art.WALL_STEPS / 360) % boss_art.WALL_STEPS
        across, down = polar(turned, CASTLE_RINGS[ring][0])
        canvas.sprite(
            boss_art.wall(ring, step, cracked, canvas.fine), boss.x + across, boss.y + down
        )
    gaze = degrees(atan2(state.ship.y - boss.y, state.ship.x - boss.x))
    gaze = round(gaze / _GAZE_STEP) * _GAZE_STEP % 360
    sprite = boss_art.eye(boss.phase, gaze, bool(state.attacks), canvas.fine)
    flashes = state.parts and state.parts[0].flash and not canvas.calm
    canvas.sprite(silhouette(sprite, WHITE) if flashes else sprite, x, boss.y, mark="threat")


def _draw_hull(state: AsteroidsDeluxe, boss: Boss, x: float, canvas: Canvas) -> None:
    alert = hulls.attacking(state)
    sprite = boss_art.hull(boss.kind, boss.phase, alert, state.boss_facing, canvas.fine)
    at = stepped(canvas, Body(x, boss.y), _LEAN_LUNGE_STRIDE if state.lunge else _LEAN_STRIDE)
    if pirate.tow_place(state):
        _draw_tow_line(stepped(canvas, state.station), at, canvas)
    for image in (at.x - WIDTH, at.x, at.x + WIDTH):
        if abs(image - WIDTH / 2) < (WIDTH + sprite.width) / 2:
            canvas.sprite(sprite, image, at.y, mark="threat")
    if not state.parts:
        return
    weak = state.parts[0]
    lamp = boss_art.lamp(canvas.cycle((True, False), 2.5), canvas.fine)
    place = Body((weak.x + at.x - x) % WIDTH, weak.y + at.y - boss.y)
    draw_wrapped(canvas, silhouette(lamp, WHITE) if weak.flash and not canvas.calm else lamp, place)


def _draw_tow_line(station: Body, boss: Body, canvas: Canvas) -> None:
    ends = (station.x, station.y), (boss.x, boss.y)
    if canvas.animated:
        strokes.line(canvas, *ends, 1, INKS["magenta"])
    else:
        strokes.dotted_line(canvas, *ends, INKS["magenta"], 1)
