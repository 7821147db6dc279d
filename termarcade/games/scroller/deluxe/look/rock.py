"""Crags, drawn a column at a time, with their corners cut where nothing adjoins them."""

from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from termarcade.engine.geometry import HEIGHT
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.painting import Painting, Stencil
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.look import lean
from termarcade.games.scroller.deluxe.state import Crag

_HALF = tuning.COLUMN / 2
_OVERLAP = 1  # pixels into a neighbour, so that no scale shows a seam
_CUT = 2.5  # pixels off a corner
_STRATA = (1, 2, 7, 13, 14, 19, 24, 25, 30, 35, 36, 41)  # the y of each darker line
_PEBBLES = ((-2, 4), (0, 38))  # x and y. They show that a level wall is moving
_FACETS = ((-2, 5, -1), (6, 15, 1), (14, 21, -2), (22, 31, 0), (30, 37, -2), (38, 46, 1))  # y, y, x
_CACHED_COLUMNS = 256  # of the thousand or so that a run shows
_LAMPS = (9, 16, 27, 33)  # the y of each row of them


class Stone(NamedTuple):
    """The inks of a stage's rock."""

    body: Ink
    stratum: Ink
    edge: Ink
    lamp: Ink | None = None
    layered: bool = True  # or else it is cracked


SANDSTONE = Stone(Ink(130, 3, 3, "#"), Ink(94, 3, 3, "#"), Ink(216, 11, 3, "#"))
BASALT = Stone(Ink(60, 5, 5, "#"), Ink(238, 5, 5, "#"), Ink(146, 7, 7, "#"), layered=False)
STEEL = Stone(Ink(24, 4, 4, "#"), Ink(17, 4, 4, "#"), Ink(153, 7, 7, "#"), Ink(208, 3, 3, "o"))


def draw(canvas: Canvas, crags: list[Crag], stone: Stone) -> None:
    """Draw all the crags."""
    if not canvas.animated:
        _draw_plainly(canvas, crags, stone)
    elif crags:
        _draw_columns(canvas, crags, stone)


def _draw_plainly(canvas: Canvas, crags: list[Crag], stone: Stone) -> None:
    """Draw bare blocks that end on whole rows of cells, which cost a thin link least."""
    half = lanes.PITCH / 2
    for crag in crags:
        top = lanes.middle(crag.top) - half if crag.top else 0
        bottom = lanes.middle(crag.bottom) + half if crag.bottom < lanes.LAST else HEIGHT
        left = lean.stepped(crag.x - _HALF)
        canvas.box(left, top, tuning.COLUMN, bottom - top, stone.body, mark="threat")


def _draw_columns(canvas: Canvas, crags: list[Crag], stone: Stone) -> None:
    first = crags[0].x
    columns: dict[int, int] = {}  # a bit for each lane that is rock
    for crag in crags:
        number = round((crag.x - first) / tuning.COLUMN)
        columns[number] = columns.get(number, 0) | (2 << crag.bottom) - (1 << crag.top)
    for number, bits in columns.items():
        sides = columns.get(number - 1, 0), columns.get(number + 1, 0)
        sprite = _column(bits, sides, stone, canvas.fine)
        canvas.sprite(sprite, round(first) + number * tuning.COLUMN, HEIGHT / 2, still=True)


def _is_rock(bits: int, lane: int) -> bool:
    """Rock in an outermost lane goes on to the edge of the field."""
    return bool(bits >> lanes.nearest(lane) & 1)


@lru_cache(maxsize=_CACHED_COLUMNS)
def _column(bits: int, sides: tuple[int, int], stone: Stone, fine: bool) -> Sprite:
    picture = Painting(int(tuning.COLUMN) + 2 * _OVERLAP, HEIGHT, 2 if fine else 1, centred=True)
    body = edge = 0
    for lane in range(-1, lanes.COUNT + 1):
        if _is_rock(bits, lane):
            body |= _block(picture, bits, sides, lane, 0)
            edge |= _block(picture, bits, sides, lane, 0) & ~_block(picture, bits, sides, lane, 1)
    picture.paint(body, stone.body)
    picture.paint(body & (_strata(picture) if stone.layered else _cracks(picture)), stone.stratum)
    if stone.lamp:
        for y in _LAMPS:
            picture.paint(body & picture.box(-1, y - HEIGHT / 2, 1, 1), stone.lamp)
    picture.paint(edge, stone.edge)
    return picture.sprite(stone.body)


def _strata(picture: Painting) -> Stencil:
    lines = [picture.box(-_HALF - 1, y - HEIGHT / 2, 9, 1) for y in _STRATA]
    return reduce(or_, lines + [picture.box(x, y - HEIGHT / 2, 2, 1) for x, y in _PEBBLES])


def _cracks(picture: Painting) -> Stencil:
    """Cut the shaded sides of basalt's pillars, which are broken at uneven heights."""
    shade = 0
    for top, bottom, x in _FACETS:
        top, bottom = top - HEIGHT // 2, bottom - HEIGHT // 2
        shade |= picture.polygon([(x, top), (x + 2, top + 2), (x + 1, bottom), (x - 1, bottom - 2)])
    return shade


def _block(picture: Painting, bits: int, sides: tuple[int, int], lane: int, inset: int) -> Stencil:
    """Cut one lane of a column, less `inset` pixels along a top or a bottom that is bare."""
    y, corners = lanes.middle(lane) - HEIGHT / 2, []
    for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        joined, bare = _is_rock(sides[across > 0], lane), not _is_rock(bits, lane + down)
        x = across * (_HALF + _OVERLAP * joined)
        rim = y + down * (lanes.PITCH / 2 - inset * bare)
        cut = [(x, rim - down * _CUT), (x - across * _CUT, rim)]
        corners += (cut if across == down else cut[::-1]) if bare and not joined else [(x, rim)]
    return picture.polygon(corners)
