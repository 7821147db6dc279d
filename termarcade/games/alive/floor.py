"""The dance floor: rows of glass tiles in perspective, which light in turn."""

from functools import cache
from math import floor

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.games.alive import art
from termarcade.games.alive.tuning import FLOOR

BACK = FLOOR - 4  # where the floor meets the wall
ROW_HEIGHT = 2  # pixels
TILE_WIDTH = 9  # pixels, under the dancer
HORIZON = 22  # the y at which the tiles' sides would meet
UNLIT = art.INKS["tile-off"]


def draw(canvas: Canvas, tiles: art.Tiles, beat: int) -> None:
    """Draw the floor. Its front rows change on alternate beats, which keeps each frame small."""
    canvas.box(0, BACK, WIDTH, HEIGHT - BACK, BLACK if canvas.look.textual else UNLIT, mark="decor")
    for row, top in enumerate(range(BACK, HEIGHT, ROW_HEIGHT)):
        inks = (tiles.far,) if top < FLOOR else tiles.near
        turn = ((beat + row) // 2 + row) % len(inks)
        sprite = _row(top, inks[turn:] + inks[:turn])
        # On a thin link the rows behind the dancer go, as he costs less to move over black.
        canvas.sprite(sprite, WIDTH / 2, top + ROW_HEIGHT / 2, still=top >= FLOOR, mark="decor")


@cache
def _row(top: int, inks: tuple[Ink, ...]) -> Sprite:
    """Make a row with every other tile lit. In text, those behind the dancer's legs are bare."""
    row = top // ROW_HEIGHT
    # Coarse tiles have upright sides, as a slant of two pixels is only a ragged edge.
    line = _line(top + ROW_HEIGHT / 2, row, inks, 1)
    fine = [_line(top + (y + 0.5) / 2, row, inks, 2) for y in range(ROW_HEIGHT * 2)]
    text = "".join(ink.glyph for ink in line) if top >= FLOOR else CLEAR * WIDTH
    return Sprite([line] * ROW_HEIGHT, [(text, inks[0])], fine=fine)


def _line(y: float, row: int, inks: tuple[Ink, ...], zoom: int) -> list[Ink]:
    width = TILE_WIDTH * zoom * (y - HORIZON) / (FLOOR - HORIZON)
    columns = (floor((x + 0.5 - WIDTH * zoom / 2) / width + 0.5) for x in range(WIDTH * zoom))
    return [UNLIT if (column + row) % 2 else inks[column // 2 % len(inks)] for column in columns]
