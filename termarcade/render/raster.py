"""From one item of a display list to a stamp in its place."""

from collections.abc import Callable
from functools import lru_cache
from math import floor
from typing import Any, get_args

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Item, Kind
from termarcade.engine.graphics.ink import Ink, Look
from termarcade.engine.graphics.shape import Shape
from termarcade.engine.graphics.sprite import Sprite
from termarcade.render import areas, cells, lines
from termarcade.render.detail import Detail, shed
from termarcade.render.layout import Layout
from termarcade.render.letters import text_stamp
from termarcade.render.sprites import ScaledSprite, repeated, scaled_sprite
from termarcade.render.stamp import Placed, Region, merged

# Most things stay in the same cells from one frame to the next, and are then found in these.
CACHED_SMALL = 48  # sprites and texts; and as many shapes
CACHED_LARGE = 4  # tiles; and as many groups
MOST_SPARKS = 2  # times an effect's count, in a large window

Placer = Callable[[Any, Any, Any, Any], Placed]


class Raster:
    """Places items in some rows of a picture, with the top of the field in row `top`.

    `placers` has a function of x, y, phase and art for each kind of item.
    """

    def __init__(self, layout: Layout, look: Look, detail: Detail, rows: range, top: int) -> None:
        self._look = look
        self._detail = detail
        self._scale = layout.scale
        self._columns = layout.columns
        self._field_rows = len(layout.field)
        self._top = top
        self._region = Region(layout.columns, rows, layout.pitch)
        self._lines = look.lines
        self._fineness = lines.DOTS_PER_COLUMN[look.lines]
        self._zoom = layout.scale * self._fineness  # a shape's dots to a pixel
        self._place = self._region.place
        self._place_small = lru_cache(CACHED_SMALL)(self._place)
        self._place_large = lru_cache(CACHED_LARGE)(self._place)
        self._traced = lru_cache(CACHED_SMALL)(self._trace)
        self._painted = lru_cache(CACHED_LARGE)(self._paint)
        self.placers: dict[Kind, Placer] = {k: getattr(self, f"_{k}") for k in get_args(Kind)}

    def _clear(self, _x: float, _y: float, _phase: int, paper: Ink) -> Placed:
        return self._fill(0, self._top, 0, (self._columns, self._field_rows, paper))

    def _fill(self, column: int, row: int, _phase: int, art: Any) -> Placed:
        columns, rows, paper = art
        return self._place(areas.fill_stamp(columns, rows, paper.shade(self._look)), column, row)

    def _write(self, column: int, row: int, _phase: int, art: Any) -> Placed:
        spans, paper = art
        return self._place(text_stamp(spans, paper, self._look), column, row)

    def _text(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        spans, paper = art
        stamp = text_stamp(spans, paper, self._look)
        column = min(floor(x * self._scale) - stamp.width // 2, self._columns - stamp.width)
        row = min(floor(y * self._scale / 2), self._field_rows - 1)
        return self._place_small(stamp, max(0, column), self._top + max(0, row))

    def _box(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        width, height, ink = art
        scale = self._scale
        left, top = max(floor(x * scale + 0.5), 0), max(floor(y * scale + 0.5), 0)
        right = min(floor((x + width) * scale + 0.5), self._columns)
        bottom = min(floor((y + height) * scale + 0.5), self._field_rows * 2)
        if right <= left or bottom <= top:
            return {}
        stamp = areas.box_stamp(right - left, top % 2, bottom - top, ink, self._look)
        return self._place(stamp, left, self._top + top // 2)

    def _polygon(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        (corners, ink), step, slices = art, 1 / self._scale, []
        for half_row in range(self._field_rows * 2):
            left, right = areas.crossing(corners, (half_row + 0.5) * step - y)
            slices.append(self._box(x + left, half_row * step, 0, (right - left, step, ink)))
        return merged(slices)

    def _terrain(self, _x: float, y: float, _phase: int, art: Any) -> Placed:
        (surface, ink, fill), scale = art, self._scale
        heights = [(surface((column + 0.5) / scale) + y) * scale for column in range(self._columns)]
        stamp = areas.terrain_stamp(heights, self._field_rows, ink, fill, self._look)
        return self._place(stamp, 0, self._top)

    def _sprite(self, x: float, y: float, _phase: int, sprite: Sprite) -> Placed:
        scaled = scaled_sprite(sprite, self._scale, self._look)
        row, half = self._top_of(scaled, y)
        left = floor(x * self._scale - scaled.width / 2 + 0.5)
        return self._place_small(scaled.stamps[half], left, row)

    def _tiles(self, _x: float, y: float, scrolled: float, sprite: Sprite) -> Placed:
        scaled = scaled_sprite(sprite, self._scale, self._look)
        row, half = self._top_of(scaled, y)
        stamp = repeated(scaled.stamps[half], self._columns // scaled.width + 2)
        return self._place_large(stamp, -(floor(scrolled * self._scale + 0.5) % scaled.width), row)

    def _top_of(self, sprite: ScaledSprite, y: float) -> tuple[int, int]:
        """Give the row, and the half of it, in which a sprite centred on `y` starts."""
        steps = floor((y * self._scale - sprite.height / 2) / sprite.step + 0.5)
        return divmod(self._top * 2 + steps * sprite.step, 2)

    def _shape(self, x: float, y: float, tumble: float, art: Any) -> Placed:
        shape, degrees, ink = art
        step = floor((degrees + tumble) * shape.steps / 360 + 0.5) % shape.steps
        return self._traced(shape, step, floor(x * self._zoom), floor(y * self._zoom), ink)

    def _trace(self, shape: Shape, step: int, x: int, y: int, ink: Ink) -> Placed:
        outline = lines.outline(shape, step, self._scale, self._lines)
        column, across = divmod(x + outline.left, self._fineness)
        row, down = divmod(y + outline.top, self._fineness * 2)
        stamp = lines.stamp_of(outline, across, down, ink.shade(self._look))
        return self._place(stamp, column, self._top + row)

    def _dot(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        (ink, fine), x, y = art, x * self._scale, y * self._scale
        column, row, shade = floor(x), self._top + floor(y / 2), ink.shade(self._look)
        if not (0 <= column < self._columns and row in self._region.rows):
            return {}
        if fine and self._lines == "braille":
            patch = cells.braille_patches(shade)[(1 if x % 1 >= 0.5 else 16) << floor(y * 2) % 4]
        elif self._look.textual:
            patch = cells.letter_patch(ord("." if y % 2 >= 1 else "'"), shade)
        else:
            patch = cells.pixel_patch(None, shade) if y % 2 >= 1 else cells.pixel_patch(shade, None)
        return {row * self._region.pitch + column: patch} if patch else {}

    def _sparks(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        count, pattern, spread, ink, fine = art
        ways, dot = _scatter(int(count * min(self._scale, MOST_SPARKS)), pattern), (ink, fine)
        return merged([self._dot(x + i * spread, y + j * spread, 0, dot) for i, j in ways])

    def _group(self, _x: float, y: float, phase: int | None, art: Any) -> Placed:
        paint, values, _ = art
        lowered = floor(y * self._scale + 0.5) / self._scale
        return self._painted(paint, values if phase is None else (*values, phase), lowered)

    def _paint(self, paint: Callable[..., None], values: tuple[Any, ...], lowered: float) -> Placed:
        canvas = Canvas(self._look, self._columns)
        paint(canvas, *values)
        items: list[Item] = shed(canvas.items, self._detail)
        return merged(
            self.placers[k](x, y + lowered, phase, art) for k, _, x, y, phase, art in items
        )


@lru_cache(maxsize=256)
def _scatter(count: int, pattern: int) -> list[tuple[float, float]]:
    """Give where each spark flies to, as a share of the spread."""
    dice = Dice(pattern)
    sparks = []
    for spark in range(count):
        across, down = heading(360 * (spark + dice.fraction()) / count)
        speed = dice.between(0.35, 1)
        sparks.append((across * speed, down * speed))
    return sparks
