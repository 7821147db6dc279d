"""What a picture gives up for a slow link. Threats and actors are never left out."""

from enum import IntEnum
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from termarcade.engine.graphics.display_list import BACKGROUND, Item, Kind
from termarcade.engine.graphics.ink import Ink, Look
from termarcade.engine.graphics.sprite import Sprite

MOST_FLASH_SPARKS = 3
STRIDE = 2.0  # pixels that a moving thing goes before it is drawn again, at the lowest detail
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
    """Holds each moving thing where it was last drawn, until it has gone a whole `STRIDE`.

    A thing that starts or stops is drawn exactly, so a key shows at once and a ship can be aimed.
    """

    def __init__(self) -> None:
        self._before: list[Item] = []
        self._last: list[Item] = []
        self._shown: list[Item] = []

    def apply(self, items: list[Item]) -> list[Item]:
        """Give the next display list as it should be shown."""
        history = zip_longest(items, self._last, self._before, self._shown)
        shown = [_held(*each) for each in history if each[0]]
        self._before, self._last, self._shown = self._last, items, shown
        return shown


def _held(item: Item, last: Item | None, before: Item | None, shown: Item | None) -> Item:
    if not (shown and last and before) or item[5] != shown[5] or item[0] != shown[0]:
        return item
    moving = item[2:4] != last[2:4] != before[2:4]
    near = abs(item[2] - shown[2]) < STRIDE and abs(item[3] - shown[3]) < STRIDE
    return shown if moving and near else item


def _stilled(item: Item) -> Item:
    kind, mark, x, y, phase, art = item
    return (kind, mark, x, y, 0, art) if phase else item


def _plain(item: Item) -> Item:
    kind, mark, x, y, phase, art = _stilled(item)
    return kind, mark, x, y, phase, art if mark == "scenery" else _plain_art(kind, art)


def _plain_art(kind: Kind, art: Any) -> Any:
    if kind == "sprite":
        return _in_one_ink(art)
    if kind == "shape":
        return *art[:-1], _short_ink(art[-1])
    if kind == "sparks":
        return min(art[0], MOST_FLASH_SPARKS), *art[1:]
    return art


@lru_cache(maxsize=512)
def _in_one_ink(sprite: Sprite) -> Sprite:
    """Give a sprite all in the ink of the middle row of its text drawing."""
    return sprite.tinted(_short_ink(sprite.text[(len(sprite.text) - 1) // 2][1]))


@lru_cache(maxsize=256)
def _short_ink(ink: Ink) -> Ink:
    """Give an ink as one of the first 16 colours, which take half the bytes to name."""
    of16, of8 = ink.shade(Look(16)), ink.shade(Look(8))
    return Ink(of16, of16, of8, ink.glyph)
