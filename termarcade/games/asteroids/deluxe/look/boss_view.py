"""Drawing a boss: arriving, fighting and dying."""

from math import atan2, degrees

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE
from termarcade.engine.graphics.sprite import silhouette
from termarcade.games.asteroids.deluxe.look import boss_art, strokes
from termarcade.games.asteroids.deluxe.look.sheet import INKS, draw_wrapped
from termarcade.games.asteroids.deluxe.rules import castle, hulls, pirate
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.deluxe.tuning import WALL

_GAZE_STEP = 45  # degrees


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
        step = round(castle.wall_degrees(boss, part) * boss_art.WALL_STEPS / 360)
        ring, cracked = castle.SLOTS[part.load][0], part.health < WALL.health
        sprite = boss_art.wall(ring, step % boss_art.WALL_STEPS, cracked, canvas.fine)
        canvas.sprite(sprite, part.x, part.y)
    gaze = degrees(atan2(state.ship.y - boss.y, state.ship.x - boss.x))
    gaze = round(gaze / _GAZE_STEP) * _GAZE_STEP % 360
    sprite = boss_art.eye(boss.phase, gaze, bool(state.attacks), canvas.fine)
    flashes = state.parts and state.parts[0].flash and not canvas.calm
    canvas.sprite(silhouette(sprite, WHITE) if flashes else sprite, x, boss.y, mark="threat")


def _draw_hull(state: AsteroidsDeluxe, boss: Boss, x: float, canvas: Canvas) -> None:
    alert = hulls.attacking(state)
    sprite = boss_art.hull(boss.kind, boss.phase, alert, state.boss_facing, canvas.fine)
    if pirate.tow_place(state):
        ends = (state.station.x, state.station.y), (boss.x, boss.y + 3)
        strokes.line(canvas, *ends, 1, INKS["magenta"])
    for image in (x - WIDTH, x, x + WIDTH):
        if abs(image - WIDTH / 2) < (WIDTH + sprite.width) / 2:
            canvas.sprite(sprite, image, boss.y, mark="threat")
    if not state.parts:
        return
    weak = state.parts[0]
    lamp = boss_art.lamp(canvas.cycle((True, False), 2.5), canvas.fine)
    draw_wrapped(canvas, silhouette(lamp, WHITE) if weak.flash and not canvas.calm else lamp, weak)
