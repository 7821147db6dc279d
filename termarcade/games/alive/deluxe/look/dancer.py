"""The dancer, and the signs about him of the beat and of his slide."""

from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import Pose, ghostly
from termarcade.engine.graphics.ink import BLACK, WHITE, Ink
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.look import art
from termarcade.games.alive.deluxe.rules import dancing
from termarcade.games.alive.deluxe.state import AliveDeluxe

LINE = Ink(248, 7, 7, "-")
BRACKET = Ink(147, 7, 7, ":")
LIT_TICKS = 7  # before the beat, from which the brackets are white
CLOSED, OPEN = 4, 10  # pixels from his middle to each bracket: on the beat, and just after


def draw_line(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw the line that things cross on their beat, and brackets that close on it in time."""
    width = tiles.COUNT * tiles.PITCH
    canvas.box(tiles.LEFT, tiles.CATCH_Y - 1, width, 2, BLACK, mark="decor")
    canvas.box(tiles.LEFT, tiles.CATCH_Y, width, 0.5 if canvas.fine else 1, LINE, mark="scenery")
    late, window = state.clock - state.nearest_beat, state.window
    left = -state.clock % state.beat_ticks / state.beat_ticks
    hit = 0 <= late <= window.perfect
    apart = CLOSED if hit else round(CLOSED + (OPEN - CLOSED) * left)
    apart -= 0 if canvas.animated else apart % 2  # each move is a redraw
    ink = WHITE if -LIT_TICKS <= late <= window.perfect else BRACKET
    for side in (-1, 1):
        bracket = silhouette(art.frames("bracket", side)[0], ink)
        canvas.sprite(bracket, _x(state, canvas) + side * apart, tiles.CATCH_Y + 0.5)


def draw(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw the dancer."""
    me, sprite = state.dancer, _sprite(state, state.dancer.facing)
    y = tiles.FLOOR_Y - sprite.height / 2
    _draw_backing(state, canvas, sprite)
    if me.slide:
        for length, height in ((10, 2), (7, 4), (4, 6)):
            left = me.x - me.facing * (5 + length / 2) - length / 2
            canvas.box(left, tiles.FLOOR_Y - height, length, 1, art.INKS["wave"])
    elif not me.slide_rest and state.phase == "play":
        _draw_slide_end(state, canvas)
    if spectacle.player_shown(state, canvas) or not state.hearts:
        canvas.sprite(sprite, _x(state, canvas), y)


def pose_of(state: AliveDeluxe) -> Pose:
    """Give his middle as he stands, and the way that he faces."""
    return state.dancer.x, tiles.FLOOR_Y - art.frames("dance")[0].height / 2, state.dancer.facing


def draw_ghost(canvas: Canvas, pose: Pose) -> None:
    """Draw a rival."""
    x, y, facing = pose
    canvas.sprite(ghostly(art.frames("dance", sign(facing) or 1)[0]), x, y)


def _x(state: AliveDeluxe, canvas: Canvas) -> float:
    """On a thin link a step is one redraw, and not a glide."""
    return state.dancer.x if canvas.animated else tiles.middle(state.dancer.tile)


def _draw_backing(state: AliveDeluxe, canvas: Canvas, sprite: Sprite) -> None:
    """Draw a backing dancer on either side, while a pose catches there too."""
    # With no colour they could not be told from him.
    if canvas.look.colors and (state.fever or state.power_left("magnet")):
        partner = art.backing(sprite, art.INKS["backing" if state.fever else "gift-dim"])
        for x in (state.dancer.x - tiles.PITCH, state.dancer.x + tiles.PITCH):
            canvas.sprite(partner, x, tiles.FLOOR_Y - sprite.height / 2, mark="spark")


def _draw_slide_end(state: AliveDeluxe, canvas: Canvas) -> None:
    end = dancing.slide_end(state)
    arrow = ">>" if end > state.dancer.tile else "<<"
    canvas.text(tiles.middle(end), tiles.FLOOR_Y - 1, arrow, art.INKS["wave"])


def _sprite(state: AliveDeluxe, way: int) -> Sprite:
    me, beat = state.dancer, state.clock // state.beat_ticks
    swap = (art.INKS["black"], art.GIFT) if state.power_left("shades") else None
    if not state.hearts:
        return art.frames("fallen", way)[0]
    posing = me.stance == "posing" or me.hold
    if posing or state.phase in ("cleared", "tally"):
        poses = art.frames("pose", way, swap)
        return poses[(me.poses if posing else beat) % len(poses)]
    if me.stance != "dancing":
        return art.frames("slide" if me.stance == "sliding" else "stumble", way, swap)[0]
    # He dips as each beat falls, and changes his arms with the bar.
    dipped = state.clock % state.beat_ticks < state.beat_ticks // 2
    return art.frames("dance", way, swap)[beat // tuning.BAR % 2 * 2 + dipped]
