"""How the dancer looks: his pose, his suit, and what flies off him."""

from math import floor

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH, clamp
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.alive import art, tuning
from termarcade.games.alive.state import Alive

FEVER_WARNING_TICKS = ticks(1.5)
DANCE_RATE = 4  # poses a second
RUN_POSE_LENGTH = 4  # pixels run in each pose, so that a change costs nothing beside the move
HELD_RUN_POSE = 1  # where nothing is animated; the narrowest, which costs least to move
BLINK_RATE = 4  # changes a second
HEAD_Y = tuning.FLOOR - 10.5
GLITTER_Y = tuning.FLOOR - 8


def draw(state: Alive, canvas: Canvas) -> None:
    """Draw him, with glitter in a fever and sweat when his health is low."""
    x = state.dancer.x
    if canvas.fine and canvas.animated and canvas.line_length == WIDTH:
        # Here a pixel is a column. Astride two, his face would change colour at every other step.
        x = floor(x) + 0.5
    if state.outcome == "lost":
        x = clamp(x, art.FALLEN.width / 2, WIDTH - art.FALLEN.width / 2)
    pose = _pose(state, canvas)
    canvas.sprite(pose, x, tuning.FLOOR - pose.height / 2)
    if state.outcome == "lost":
        return
    rate = 0 if canvas.calm else BLINK_RATE
    if state.power == "fever":
        canvas.sprite(canvas.cycle(art.GLITTER, rate), x, GLITTER_Y, mark="spark")
    elif state.health < tuning.LOW_HEALTH:
        canvas.sprite(canvas.cycle(art.SWEAT, rate), x, HEAD_Y, mark="spark")


def _pose(state: Alive, canvas: Canvas) -> Sprite:
    dancer, outfit = state.dancer, _outfit(state, canvas)
    if state.outcome == "lost":
        return art.FALLEN
    if state.outcome == "won":
        return canvas.cycle(outfit.showpiece, DANCE_RATE)
    if dancer.wince:
        reeling, sagging = art.STUMBLE
        return reeling if dancer.wince > tuning.WINCE_TICKS / 2 else sagging
    if (way := dancer.stride.way) and tuning.DANCER_LEFT < dancer.x < tuning.DANCER_RIGHT:
        step = way * (floor(dancer.x) // RUN_POSE_LENGTH) if canvas.animated else HELD_RUN_POSE
        frames = outfit.right if way > 0 else outfit.left
        return frames[step % len(frames)]
    if dancer.cheer:
        return outfit.cheer
    routine = outfit.showpiece if state.power == "fever" else outfit.dance
    return canvas.cycle(routine, DANCE_RATE * state.tempo)


def _outfit(state: Alive, canvas: Canvas) -> art.Outfit:
    if state.power != "fever":
        return art.WHITE_SUIT
    if state.power_ticks < FEVER_WARNING_TICKS:
        return canvas.cycle((art.WHITE_SUIT, art.GOLD_SUIT), 0 if canvas.calm else BLINK_RATE)
    return art.GOLD_SUIT
