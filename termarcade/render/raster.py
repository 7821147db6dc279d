"""From one item of a display list to a stamp in its place."""

from collections.abc import Callable
from functools import lru_cache
from math import floor
from typing import Any, get_args

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH, heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Item, Kind
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import Point, Shape
from termarcade.engine.graphics.sprite import Sprite
from termarcade.render import areas, cells, lines
from termarcade.render.captions import caption_stamp
from termarcade.render.detail import Detail, shed
from termarcade.render.letters import text_stamp
from termarcade.render.resolution import Resolution
from termarcade.render.sprites import ScaledSprite, scaled_sprite
from termarcade.render.stamp import Placed, Region, Stamp, merged

# Most things stay in the same cells from one frame to the next, and are then found in these.
CACHED_SMALL = 256  # sprites; and as many shapes
CACHED_TEXTS = 1024  # most of which are one letter
CACHED_BOXES = 48
CACHED_LARGE = 12  # large sprites and tiles; and as many groups
MANY_PIECES = 16  # in a group, from which they are kept for its next painting
MOST_SPARKS = 2  # times an effect's count, where pixels are small
SPARK_SIZE = 0.5  # field pixels, where the screen's are smaller
_SPECKS = b"'."  # a dot in text: at the top of its cell, or below

Placer = Callable[[Any, Any, Any, Any], Placed]

_Pieces = dict[tuple[float, float], tuple[Item, Placed]]  # by place


class Raster:
    """Places items in a region of a picture, with the field's corner in the cell `origin`.

    `placers` has a function of x, y, phase and art for each kind of item. `front` says whether
    the items are in front of the background, and so keep their silhouettes.
    """

    def __init__(
        self,
        resolution: Resolution,
        region: Region,
        origin: tuple[int, int],
        detail: Detail,
        *,
        front: bool,
    ) -> None:
        self._resolution, self._look, self._grid = resolution, resolution.look, resolution.grid
        self._x, self._y = resolution.x, resolution.y
        self._region, (self._left, self._top) = region, origin
        self._detail = detail
        self._front = front
        self._style = lines.line_style(resolution, front)
        self._place = region.place
        self._text_at = lru_cache(CACHED_TEXTS)(self._place_text)
        self._caption_at = lru_cache(CACHED_LARGE)(self._within_field)
        self._traced = lru_cache(CACHED_SMALL)(self._trace)
        self._small_at = lru_cache(CACHED_SMALL)(self._place_sprite)
        self._large_at = lru_cache(CACHED_LARGE)(self._place_sprite)
        self._box_at = lru_cache(CACHED_BOXES)(self._place_box)
        self._last_pieces: _Pieces = {}
        self._painted = lru_cache(CACHED_LARGE)(self._paint)
        self.placers: dict[Kind, Placer] = {k: getattr(self, f"_{k}") for k in get_args(Kind)}

    def release(self) -> None:
        """Let go of the caches, which refer back to it, and so would wait for the collector."""
        self.placers.clear()
        del self._traced, self._painted, self._small_at, self._large_at
        del self._box_at, self._text_at, self._caption_at

    def _clear(self, _x: float, _y: float, _phase: int, paper: Ink) -> Placed:
        size = self._resolution.columns, self._resolution.rows
        return self._fill(self._left, self._top, 0, (*size, paper))

    def _fill(self, column: int, row: int, _phase: int, art: Any) -> Placed:
        columns, rows, paper = art
        stamp = areas.fill_stamp(columns, rows, paper.shade(self._look), self._grid)
        return self._place(stamp, column, row)

    def _write(self, column: int, row: int, _phase: int, art: Any) -> Placed:
        spans, paper = art
        return self._place(text_stamp(spans, paper, self._look), column, row)

    def _text(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        resolution = self._resolution
        column, row = floor(x * resolution.columns / WIDTH), floor(y * resolution.rows / HEIGHT)
        return self._text_at(art, column, row)

    def _place_text(self, art: Any, column: int, row: int) -> Placed:
        spans, paper = art
        return self._within_field(text_stamp(spans, paper, self._look), column, row)

    def _caption(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        text, spaced, ink, paper = art
        resolution = self._resolution
        if stamp := caption_stamp(text, ink, paper, resolution):
            column, row = floor(x * resolution.columns / WIDTH), floor(y * resolution.rows / HEIGHT)
            return self._caption_at(stamp, column, row)
        shown = spaced if len(spaced) <= self._resolution.columns else text
        return self._text(x, y, 0, (((shown, ink),), paper))

    def _within_field(self, stamp: Stamp, column: int, row: int) -> Placed:
        """Centre a stamp on a cell of the field, or as near to it as keeps it all on the field."""
        column = min(column - stamp.width // 2, self._resolution.columns - stamp.width)
        row = min(row - stamp.height // 2, self._resolution.rows - stamp.height)
        return self._place(stamp, self._left + max(0, column), self._top + max(0, row))

    def _box(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        (width, height, ink), left, top = art, x * self._x, y * self._y
        right, bottom = floor(left + width * self._x + 0.5), floor(top + height * self._y + 0.5)
        return self._box_at(floor(left + 0.5), floor(top + 0.5), right, bottom, ink)

    def _place_box(self, left: int, top: int, right: int, bottom: int, ink: Ink) -> Placed:
        resolution = self._resolution
        column, across = _span(left, right, resolution.width, self._grid.across)
        row, down = _span(top, bottom, resolution.height, self._grid.down)
        if not (across and down):
            return {}
        stamp = areas.box_stamp(across, down, ink, resolution, self._front)
        return self._place(stamp, self._left + column, self._top + row)

    def _polygon(self, _x: float, y: float, _phase: int, art: Any) -> Placed:
        corners, ink = art
        if self._look.textual:
            return merged(self._text_slices(corners, y, ink))
        corners = [(i * self._x, (j + y) * self._y) for i, j in corners]
        patches = cells.mask_patches(self._grid, self._front, ink.shade(self._look))
        pitch, placed = self._region.pitch, {}
        for row, column, masks in areas.polygon_masks(corners, self._resolution):
            if self._top + row in self._region.rows:
                pairs = enumerate(masks, (self._top + row) * pitch + self._left + column)
                placed.update({cell: patch for cell, mask in pairs if (patch := patches[mask])})
        return placed

    def _text_slices(self, corners: Any, y: float, ink: Ink) -> list[Placed]:
        tall, slices = HEIGHT / self._resolution.rows, []
        for row in range(self._resolution.rows):
            left, right = areas.crossing(corners, (row + 0.5) * tall - y)
            slices.append(self._box(left, row * tall, 0, (right - left, tall, ink)))
        return slices

    def _terrain(self, _x: float, y: float, _phase: int, art: Any) -> Placed:
        (surface, *inks), resolution = art, self._resolution
        heights = [(surface((x + 0.5) / self._x) + y) * self._y for x in range(resolution.width)]
        stamp = areas.terrain_stamp(heights, tuple(inks), resolution, self._front)
        return self._place(stamp, self._left, self._top)

    def _sprite(self, x: float, y: float, _phase: int, sprite: Sprite) -> Placed:
        scaled = scaled_sprite(sprite, self._resolution, self._front, False)
        left = floor(x * self._x - scaled.width / 2 + 0.5)
        top = floor((y * self._y - scaled.height / 2) / scaled.step + 0.5) * scaled.step
        return (self._large_at if scaled.large else self._small_at)(scaled, left, top)

    def _place_sprite(self, sprite: ScaledSprite, left: int, top: int) -> Placed:
        column, across = divmod(left, self._grid.across)
        row, down = divmod(top, self._grid.down)
        return self._place(sprite[across, down], self._left + column, self._top + row)

    def _tiles(self, _x: float, y: float, scrolled: float, sprite: Sprite) -> Placed:
        tiles = scaled_sprite(sprite, self._resolution, self._front, True)
        slid = floor(scrolled * self._x + 0.5) % tiles.width
        top = floor((y * self._y - tiles.height / 2) / tiles.step + 0.5) * tiles.step
        return self._large_at(tiles, -slid, top)

    def _shape(self, x: float, y: float, tumble: float, art: Any) -> Placed:
        (shape, degrees, ink), style = art, self._style
        step = floor((degrees + tumble) * shape.steps / 360 + 0.5) % shape.steps
        return self._traced(shape, step, floor(x * style.x), floor(y * style.y), ink)

    def _trace(self, shape: Shape, step: int, x: int, y: int, ink: Ink) -> Placed:
        outline = lines.outline(shape, step, self._style)
        column, across = divmod(x + outline.left, self._style.grid.across)
        row, down = divmod(y + outline.top, self._style.grid.down)
        stamp = lines.stamp_of(outline, across, down, ink.shade(self._look))
        return self._place(stamp, self._left + column, self._top + row)

    def _dot(self, x: float, y: float, _phase: int, ink: Ink) -> Placed:
        return self._dots([(x, y)], ink)

    def _dots(self, places: list[Point], ink: Ink) -> Placed:
        (columns, rows, pitch), grid, shade = self._region, self._grid, ink.shade(self._look)
        patches, textual = cells.mask_patches(grid, self._front, shade), self._look.textual
        masks: dict[int, int] = {}
        for x, y in places:
            column, across = divmod(floor(x * self._x), grid.across)
            row, down = divmod(floor(y * self._y), grid.down)
            if (column := column + self._left) in columns and (row := row + self._top) in rows:
                cell, mask = row * pitch + column, 1 << 4 * across + down
                masks[cell] = mask if textual else masks.get(cell, 0) | mask
        if textual:
            return {cell: cells.letter_patch(_SPECKS[m != 1], shade) for cell, m in masks.items()}
        return {cell: patch for cell, mask in masks.items() if (patch := patches[mask])}

    def _sparks(self, x: float, y: float, _phase: int, art: Any) -> Placed:
        count, pattern, spread, ink = art
        ways = _scatter(int(count * min(max(self._y, 1), MOST_SPARKS)), pattern)
        places = [(x + across * spread, y + down * spread) for across, down in ways]
        if self._y * SPARK_SIZE >= 2 and not self._look.textual:
            return merged([self._box(*at, 0, (SPARK_SIZE, SPARK_SIZE, ink)) for at in places])
        return self._dots(places, ink)

    def _group(self, _x: float, y: float, phase: int | None, art: Any) -> Placed:
        paint, values, _ = art
        lowered = floor(y * self._y + 0.5) / self._y
        return self._painted(paint, values if phase is None else (*values, phase), lowered)

    def _paint(self, paint: Callable[..., None], values: tuple[Any, ...], lowered: float) -> Placed:
        canvas = Canvas(self._look, self._resolution.columns, self._resolution.fine)
        paint(canvas, *values)
        items = shed(canvas.items, self._detail)
        pieces, known = [], self._last_pieces
        latest: _Pieces = {}
        for item in items:
            kind, _, x, y, phase, art = item
            piece = known.get(at := (x, y + lowered))
            if piece is None or piece[0] != item:
                piece = item, self.placers[kind](*at, phase, art)
            latest[at] = piece
            pieces.append(piece[1])
        if len(items) >= MANY_PIECES:  # as in a shield, of which a bite changes one
            self._last_pieces = latest
        return merged(pieces)


def _span(start: int, stop: int, limit: int, per_cell: int) -> tuple[int, range]:
    """Give the first cell of a stretch of screen pixels, and its pixels counted from that cell."""
    first, stop = max(start, 0), min(stop, limit)
    cell, offset = divmod(first, per_cell)
    return cell, range(offset, offset + stop - first)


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
