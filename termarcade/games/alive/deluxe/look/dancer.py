"""The dancer, his reflection, and the signs about him of the beat and of his slide."""

from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE, Ink
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.look import art
from termarcade.games.alive.deluxe.rules import dancing
from termarcade.games.alive.deluxe.state import AliveDeluxe

LINE = Ink(243, 8, 6, "-")
BRACKET = Ink(147, 7, 7, ":")
LIT_TICKS = 7  # before the beat, from which the brackets are white
CLOSED, OPEN = 4, 10  # pixels from his middle to each bracket: on the beat, and just after


def draw_line(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw the line that things cross on their beat, and brackets that close on it in time."""
    for tile in range(tiles.COUNT):
        canvas.box(tiles.middle(tile) - 1, tiles.CATCH_Y, 2, 1, LINE, mark="scenery")
    late, window = state.clock - state.nearest_beat, state.window
    left = -state.clock % state.beat_ticks / state.beat_ticks
    hit = 0 <= late <= window.perfect
    apart = CLOSED if hit else round(CLOSED + (OPEN - CLOSED) * left)
    ink = WHITE if -LIT_TICKS <= late <= window.perfect else BRACKET
    for side in (-1, 1):
        bracket = silhouette(art.frames("bracket", side)[0], ink)
        canvas.sprite(bracket, state.dancer.x + side * apart, tiles.CATCH_Y + 0.5)


def draw(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw the dancer, and the rival's reflection of him."""
    me, sprite = state.dancer, _sprite(state, state.dancer.facing)
    y = tiles.FLOOR_Y - sprite.height / 2
    if state.reflection is not None:
        image = silhouette(_sprite(state, -me.facing), art.INKS["rival"])
        canvas.sprite(image, WIDTH - me.x, y)
    _draw_backing(state, canvas, sprite)
    if me.slide:
        for length, height in ((10, 2), (7, 4), (4, 6)):
            left = me.x - me.facing * (5 + length / 2) - length / 2
            canvas.box(left, tiles.FLOOR_Y - height, length, 1, art.INKS["wave"])
    elif not me.slide_rest and state.phase == "play":
        _draw_slide_end(state, canvas)
    if spectacle.player_shown(state, canvas) or not state.hearts:
        canvas.sprite(sprite, me.x, y)


def _draw_backing(state: AliveDeluxe, canvas: Canvas, sprite: Sprite) -> None:
    """Draw a backing dancer on either side, while a pose catches there too."""
    # With no colour they could not be told from him.
    if canvas.look.colors and (state.fever or state.power_left("magnet")):
        shadow = silhouette(sprite, art.INKS["gold-dim" if state.fever else "gift-dim"])
        for x in (state.dancer.x - tiles.PITCH, state.dancer.x + tiles.PITCH):
            canvas.sprite(shadow, x, tiles.FLOOR_Y - sprite.height / 2, mark="spark")


def _draw_slide_end(state: AliveDeluxe, canvas: Canvas) -> None:
    end = dancing.slide_end(state)
    arrow = ">>" if end > state.dancer.tile else "<<"
    canvas.text(tiles.middle(end), tiles.FLOOR_Y - 1, arrow, art.INKS["wave"])


def _sprite(state: AliveDeluxe, way: int) -> Sprite:
    me, beat = state.dancer, state.clock // state.beat_ticks
    swap = (art.INKS["black"], art.GIFT) if state.power_left("shades") else None
    if not state.hearts:
        return art.frames("fallen", way)[0]
    if me.stance == "posing" or state.phase in ("cleared", "tally"):
        poses = art.frames("pose", way, swap)
        return poses[(me.poses if me.stance == "posing" else beat) % len(poses)]
    if me.stance != "dancing":
        return art.frames("slide" if me.stance == "sliding" else "stumble", way, swap)[0]
    # He dips as each beat falls, and changes his arms with the bar.
    dipped = state.clock % state.beat_ticks < state.beat_ticks // 2
    return art.frames("dance", way, swap)[beat // tuning.BAR % 2 * 2 + dipped]
