"""What a picture gives up for a slow link. Threats and actors are never left out."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import BACKGROUND, Item, Kind
from termarcade.engine.graphics.ink import BLACK, Ink, Look
from termarcade.engine.graphics.sprite import Sprite

MOST_FLASH_SPARKS = 3
STRIDE = 2.0  # pixels between the places where a moving thing is drawn, at the lowest detail
_SAME_THING = 12  # pixels; an item further than this from the last at its index is another thing
_LEFT_OUT = ("decor", "spark")


class Detail(IntEnum):
    """How much of a picture is shown. Each level gives up what the one before it does."""

    FULL = 0
    STILL_SCENERY = 1
    PLAIN = 2  # no decor, sparks or animation; what moves is in one ink, and moves in strides


def shed(items: list[Item], detail: Detail) -> list[Item]:
    """Give what is left of a display list at a level of detail."""
    if not detail:
        return items
    if detail is Detail.STILL_SCENERY:
        return [_stilled(item) if item[1] in BACKGROUND else item for item in items]
    return [_plain(item) for item in items if item[1] not in _LEFT_OUT]


class Strides:
    """Rounds each moving thing to a grid of `STRIDE`, along the axes on which it moves.

    A thing that starts or stops is drawn exactly, so a key shows at once and a ship can be aimed.
    """

    def __init__(self) -> None:
        self._before: list[Item] = []
        self._last: list[Item] = []

    def apply(self, items: list[Item]) -> list[Item]:
        """Give the next display list as it should be shown."""
        history = zip_longest(items, self._last, self._before)
        self._before, self._last = self._last, items
        return [_strode(*each) for each in history if each[0]]


def _strode(item: Item, last: Item | None, before: Item | None) -> Item:
    if not (last and before and item[:2] == last[:2] == before[:2]) or item == last:
        return item
    x, y = _along(item[2], last[2], before[2]), _along(item[3], last[3], before[3])
    return item[0], item[1], x, y, item[4], item[5]


def _along(now: float, last: float, before: float) -> float:
    moving = 0 < abs(now - last) < _SAME_THING and 0 < abs(last - before) < _SAME_THING
    return round(now / STRIDE) * STRIDE if moving else now


def _stilled(item: Item) -> Item:
    kind, mark, x, y, phase, art = item
    return (kind, mark, x, y, 0, art) if phase else item


def _plain(item: Item) -> Item:
    kind, mark, x, y, phase, art = _stilled(item)
    if kind == "clear" and art is BLACK:  # the colour that is named most often
        art = _short_ink(art)
    return kind, mark, x, y, phase, art if mark == "scenery" else _plain_art(kind, art)


def _plain_art(kind: Kind, art: Any) -> Any:
    if kind == "sprite":
        return _in_one_ink(art)
    if kind == "shape":
        return *art[:2], _short_ink(art[-1])
    if kind == "sparks":
        return min(art[0], MOST_FLASH_SPARKS), *art[1:]
    if kind == "group" and art[2]:
        paint, values, ink = art
        return _paint_in_one_ink, (ink, paint, *values), ink
    return art


def _paint_in_one_ink(canvas: Canvas, ink: Ink, paint: Callable[..., None], *values: Any) -> None:
    paint(canvas, *values)
    canvas.items = [
        (*item[:5], (*item[5][:2], ink)) if item[0] == "box" else item for item in canvas.items
    ]


@lru_cache(maxsize=512)
def _in_one_ink(sprite: Sprite) -> Sprite:
    """Give a sprite all in the ink of the middle row of its text drawing."""
    return sprite.tinted(_short_ink(sprite.text[(len(sprite.text) - 1) // 2][1]))


@lru_cache(maxsize=256)
def _short_ink(ink: Ink) -> Ink:
    """Give an ink as one of the first 16 colours, which take half the bytes to name."""
    of16, of8 = ink.shade(Look(16)), ink.shade(Look(8))
    return Ink(of16, of16, of8, ink.glyph)
