"""A boss at the side of the floor, with Big Tony's arms and the Mirror Ball's beams."""

from functools import cache
from math import atan2, cos, radians, sin

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import WIDTH, heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GREY, Ink
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.look import art, portraits, room, tasks, things
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue

ARRIVAL_TICKS_PER_PIXEL = 2
SHOULDER = (7, 5)  # pixels toward the floor's middle, and down, from Big Tony's own
ELBOW_RISE = 5  # pixels above the wrist
SLEEVE_RADIUS = 3  # pixels
CAP_DEGREES = (-90, -45, 45, 90)  # from its line, of the corners at the end of a sleeve
SPENT_FIST_Y = tiles.FLOOR_Y - 6
SPENT_GLOVE = Ink(95, 8, 4, ".")  # not red, as it can no longer hurt
BEAM = Ink(142, 3, 3, " ")
BEAM_RADIUS = 3  # pixels, at the floor
RAYS = (Ink(54, 5, 5, " "), Ink(18, 4, 4, " "))
RAY_COUNT, RAY_DEGREES = 12, 9


def draw(state: AliveDeluxe, canvas: Canvas, boss: Boss) -> None:
    """It comes down from above, and dances. On a thin link it is still, as a move costs much."""
    dead_ticks = 0 if boss.health else state.phase_ticks
    way = 1 if boss.x < WIDTH / 2 else -1
    x, y, step = WIDTH / 2 - way * tuning.BOSS_OFFSET, boss.y, 0
    if canvas.scenery:
        x = boss.x + spectacle.shudder(dead_ticks or boss.flash, canvas)
        y -= max(0, portraits.SIZE[1] - boss.age // ARRIVAL_TICKS_PER_PIXEL)
        step = state.clock // (2 * state.beat_ticks) % 2
    if dead_ticks < spectacle.BREAK_TICKS:
        fists = _fists(state)
        for fist in fists:
            _draw_arm(state, canvas, (x + way * SHOULDER[0], y + SHOULDER[1]), fist)
        if boss.kind == "globe" and canvas.scenery:
            _draw_light(state, canvas, (x, y), 0 if canvas.calm else step)
        pose = portraits.Pose(boss.phase, step, len(fists), bool(boss.flash and canvas.scenery))
        picture = portraits.portrait(boss.kind, pose, way)
        shown = art.edged(canvas, picture) if canvas.animated else portraits.flattened(picture)
        canvas.sprite(shown, x, y, True)
    if dead_ticks:
        spectacle.draw_boss_death(canvas, (x, boss.y), portraits.SIZE, dead_ticks)


def _fists(state: AliveDeluxe) -> list[Cue]:
    """List each fist that is falling, and the ring of each that lies on the floor."""
    falling = [cue for cue in state.cues if cue.kind == "fist" and state.in_view(cue)]
    ring_ticks = tuning.RING_BEATS * state.beat_ticks
    still_up = {cue.due + ring_ticks for cue in state.cues if cue.kind == "fist"}
    return falling + [cue for cue in state.cues if cue.kind == "ring" and cue.due not in still_up]


@cache
def _spent_glove() -> Sprite:
    shades = dict.fromkeys((art.DANGER, art.INKS["glove-shade"], art.INKS["pale"]), SPENT_GLOVE)
    return art.frames("fist")[0].recolored(shades)


def _draw_arm(state: AliveDeluxe, canvas: Canvas, shoulder: Point, fist: Cue) -> None:
    glove = _spent_glove()
    x = tiles.middle(fist.tile)
    y = things.fist_y(state, fist) if fist.kind == "fist" else SPENT_FIST_Y
    wrist = x - 0.5, y - glove.height / 2
    if canvas.animated:
        elbow = (shoulder[0] + 2 * x) / 3, (wrist[1] + min(wrist[1], shoulder[1])) / 2 - ELBOW_RISE
        _draw_sleeve(canvas, shoulder, elbow)
        _draw_sleeve(canvas, elbow, wrist)
    if fist.kind == "ring":
        canvas.sprite(glove, x, y, mark="spark")


def _draw_sleeve(canvas: Canvas, start: Point, end: Point) -> None:
    """Draw a thick line with blunt ends, so that two make a joint."""
    along = atan2(end[1] - start[1], end[0] - start[0])
    turns = (along + radians(turn) for turn in CAP_DEGREES)
    cap = [(SLEEVE_RADIUS * cos(turn), SLEEVE_RADIUS * sin(turn)) for turn in turns]
    corners = [(end[0] + x, end[1] + y) for x, y in cap]
    corners += [(start[0] - x, start[1] - y) for x, y in cap]
    canvas.polygon(tuple(corners), portraits.SUIT, mark="decor")


def _draw_light(state: AliveDeluxe, canvas: Canvas, ball: Point, turn: int) -> None:
    """Draw the Mirror Ball's chain, its rays, and a beam to each tile that it has lit."""
    x, y = ball
    if not (canvas.look.textual or canvas.look.dotted or room.only_light(state)):
        for ray in range(RAY_COUNT):
            degrees = (ray + turn / 2) * 360 / RAY_COUNT
            edges = heading(degrees), heading(degrees + RAY_DEGREES)
            ends = ((x + WIDTH * across, y + WIDTH * down) for across, down in edges)
            canvas.polygon((ball, *ends), RAYS[ray % len(RAYS)], mark="decor")
        for foot in map(tiles.middle, state.glints):
            feet = ((foot + side * BEAM_RADIUS, tasks.GLINT_Y + 3) for side in (-1, 1))
            canvas.polygon((ball, *feet), BEAM, mark="decor")
    canvas.box(x - 0.5, 0, 1, max(0, y), GREY, mark="decor")
