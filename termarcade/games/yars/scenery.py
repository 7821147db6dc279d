"""Draws the arena: a stage's backdrop, the neutral zone and the shield."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.games.yars import art
from termarcade.games.yars.shield import Shield, layout
from termarcade.games.yars.stages import STAGES, stage_of
from termarcade.games.yars.state import Yars
from termarcade.games.yars.tuning import CHUNK

LANDMARK_X = 46  # between the neutral zone and the shield
MOTES = 8  # streaks of light that rise through the neutral zone
MOTE_STEP = 2  # pixels
MOTE_TICKS = ticks(0.4)  # between a streak's steps


def draw_arena(state: Yars, canvas: Canvas) -> None:
    """Draw all that is behind the fight."""
    stage = stage_of(state.shield)
    canvas.clear()
    art.STARS.draw(canvas)
    if canvas.look.textual:
        canvas.sprite(stage.landmark, LANDMARK_X, HEIGHT - len(stage.landmark.text), mark="decor")
    elif canvas.fine or not canvas.look.dotted:  # a few thin dots would be lost on it
        canvas.sprite(stage.backdrop, WIDTH / 2, HEIGHT / 2, mark="decor")
    if zone := state.ruleset.zone:
        canvas.group(_paint_zone, *zone, mark="scenery")
        canvas.group(_paint_motes, *zone, mark="scenery", phase=canvas.now // MOTE_TICKS)


def _paint_zone(canvas: Canvas, left: float, right: float) -> None:
    edge = 0.5 if canvas.fine else 1
    canvas.box(left, 0, right - left, HEIGHT, art.INKS["zone-glow"])
    canvas.box(left + 2, 0, right - left - 4, HEIGHT, art.INKS["zone"])
    for x in (left, right - edge):
        canvas.box(x, 0, edge, HEIGHT, art.INKS["zone-edge"])
    for emitter, y in zip(art.EMITTERS, (HEIGHT - 1, 1), strict=True):
        canvas.sprite(emitter, (left + right) / 2, y, still=True)


def _paint_motes(canvas: Canvas, left: float, right: float, step: int) -> None:
    for mote in range(MOTES):
        x = left + 2 + mote * (right - left - 4) // MOTES
        # Scattered heights and two speeds, so that no pattern shows. They stay off the emitters.
        y = 2 + (mote * mote * 7 + mote * 6 - step * (1 + mote % 2)) * MOTE_STEP % (HEIGHT - 6)
        width = 0.5 if canvas.fine else 1
        canvas.box(x, y, width, MOTE_STEP * (1 + mote % 2), art.INKS["shimmer"])


def draw_shield(shield: Shield, canvas: Canvas) -> None:
    """Draw the chunks that are left."""
    ink = stage_of(shield).main_ink
    canvas.group(_paint_shield, shield.shape, bytes(shield.chunks), y=shield.y, main_ink=ink)


def _paint_shield(canvas: Canvas, shape: int, chunks: bytes) -> None:
    stage, patterned = STAGES[shape], canvas.fine
    for place, chunk in zip(layout(shape).places, chunks, strict=True):
        if not chunk:
            continue
        x, y, ink = place.column * CHUNK, place.row * CHUNK, stage.chunk_ink(place.ring, chunk)
        if patterned:
            canvas.sprite(stage.chunks[ink], x + CHUNK / 2, y + CHUNK / 2)
        else:
            canvas.box(x, y, CHUNK, CHUNK, ink)
