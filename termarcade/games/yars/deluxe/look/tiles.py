"""A fortress's tiles, joined into walls, and the neutral zone behind them."""

from functools import cache
from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.sprite import Pixels, Sprite
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.look.art import INKS, SHEET, lean
from termarcade.games.yars.deluxe.look.places import SCALES, Stone, place_of
from termarcade.games.yars.deluxe.state import YarsDeluxe

# The tiles that are not of a place's stone.
FITTINGS = {
    grid.HONEY: SHEET["honey"][0],
    grid.EGG: SHEET["egg"][0],
    grid.ARMOUR: SHEET["armour"][0],
    grid.POWDER: SHEET["powder"][0],
    grid.LIT_POWDER: SHEET["powder"][1],
    grid.MIRROR: SHEET["mirror"][0],
    grid.VINE: SHEET["vine"][0],
    **dict(zip(grid.TURRETS, SHEET["turret"], strict=True)),
}
SPROUT_TICKS = ticks(2)  # before a vine grows back, from which its shoot shows
ZONE, ZONE_EDGE = Ink(18, 4, 4, " "), Ink(27, 12, 6, ":")
ZONE_RIPPLE_TICKS = ticks(0.4)
ZONE_RIPPLE_GAP = 8  # pixels


class Exposed(NamedTuple):
    """The sides of a tile that have no neighbour."""

    top: bool
    bottom: bool
    left: bool
    right: bool


def stone_of(state: YarsDeluxe) -> Stone:
    """Give what plain tiles are made of now."""
    return SCALES if state.fort.name == "serpent" else place_of(state).stone


def draw_tiles(tiles: str, stone: Stone, canvas: Canvas) -> None:
    """Draw a grid, in rows that are painted again only when they or their neighbours change."""
    blank = grid.EMPTY * grid.COLUMNS
    rows = [blank, *(tiles[at : at + grid.COLUMNS] for at in range(0, len(tiles), grid.COLUMNS))]
    rows.append(blank)
    for row in range(grid.ROWS):
        if lean(canvas):
            canvas.group(_paint_flat_row, row, stone, rows[row + 1], mark="scenery")
        else:
            canvas.group(_paint_row, row, stone, *rows[row : row + 3], mark="scenery")


def draw_sprouts(state: YarsDeluxe, canvas: Canvas) -> None:
    """Show where vines are about to grow back."""
    for sprout in state.sprouts:
        if sprout.ticks < SPROUT_TICKS:
            canvas.sprite(SHEET["sprout"][0], *grid.centre(sprout.cell))


def draw_zone(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw the neutral zone, as a curtain of deep blue."""
    ripple = canvas.now // ZONE_RIPPLE_TICKS % ZONE_RIPPLE_GAP if state.zone else 0
    canvas.group(_paint_zone, state.zone.x if state.zone else None, mark="scenery", phase=ripple)


def _paint_zone(canvas: Canvas, x: float | None, ripple: int) -> None:
    if x is None:
        return
    left = x - tuning.ZONE_WIDTH / 2
    if not canvas.look.dotted:
        canvas.box(left, 0, tuning.ZONE_WIDTH, HEIGHT, ZONE)
    for edge in (left, left + tuning.ZONE_WIDTH - 1):
        canvas.box(edge, 0, 1, HEIGHT, ZONE_EDGE)
    for number, y in enumerate(range(-ripple, HEIGHT, ZONE_RIPPLE_GAP)):
        canvas.box(left + 2 + number % 2 * 2, y, 2, 0.5 if canvas.fine else 1, ZONE_EDGE)


def _paint_row(canvas: Canvas, row: int, stone: Stone, above: str, line: str, below: str) -> None:
    padded = grid.EMPTY + line + grid.PLAIN
    for column, tile in enumerate(line):
        if tile in FITTINGS:
            sprite = _in_stone(FITTINGS[tile], stone)
        elif tile != grid.EMPTY:
            beside = above[column], below[column], padded[column], padded[column + 2]
            exposed = Exposed(*(each == grid.EMPTY for each in beside))
            sprite = _masonry(stone, row % 2, tile == grid.CRACKED, exposed)
        else:
            continue
        canvas.sprite(sprite, grid.middle(column), grid.middle(row), still=True)


def _paint_flat_row(canvas: Canvas, row: int, stone: Stone, line: str) -> None:
    for column, tile in enumerate(line):
        if tile != grid.EMPTY:
            canvas.sprite(_flat(tile, stone), grid.middle(column), grid.middle(row), still=True)


@cache
def _flat(tile: str, stone: Stone) -> Sprite:
    """Give a tile in one ink and with no fine drawing, which takes few bytes to send."""
    plain = SHEET["cracks" if tile == grid.CRACKED else stone.pattern][0]
    sprite = _in_stone(FITTINGS.get(tile, plain), stone)
    ink, hole = sprite.text[0][1], INKS["black"]
    pixels: Pixels = [[ink] * grid.TILE] * grid.TILE
    if tile == grid.CRACKED:
        pixels = _split(pixels, sprite.pixels)
    elif tile == grid.LIT_POWDER:
        pixels = sprite.pixels
    elif tile in FITTINGS:
        pixels = [[None if each is hole else ink for each in row] for row in sprite.pixels]
    return Sprite(pixels, sprite.text)


@cache
def _in_stone(sprite: Sprite, stone: Stone) -> Sprite:
    swaps = {INKS["light"]: stone.light, INKS["stone"]: stone.body, INKS["seam"]: stone.seam}
    return sprite.recolored(swaps)


@cache
def _masonry(stone: Stone, course: int, cracked: bool, exposed: Exposed) -> Sprite:
    plain = _in_stone(SHEET[stone.pattern][course], stone)
    cracks = _in_stone(SHEET["cracks"][0], stone)
    coarse, fine = _dressed(plain.pixels, stone, exposed), _dressed(plain.fine, stone, exposed)
    if cracked:
        return Sprite(_split(coarse, cracks.pixels), cracks.text, fine=_split(fine, cracks.fine))
    return Sprite(coarse, plain.text, fine=fine)


def _dressed(pixels: Pixels, stone: Stone, exposed: Exposed) -> Pixels:
    """Light a wall's top and left faces, shade its underside, and round its corners."""
    rows, last = [list(row) for row in pixels], len(pixels) - 1
    if exposed.left:
        for row in rows:
            row[0] = stone.light
    if exposed.bottom:
        rows[last] = [stone.seam] * len(rows)
    if exposed.top:
        rows[0] = [stone.light] * len(rows)
    for y, level in ((0, exposed.top), (last, exposed.bottom)):
        for x, upright in ((0, exposed.left), (last, exposed.right)):
            if level and upright:
                rows[y][x] = None
    return rows


def _split(pixels: Pixels, cracks: Pixels) -> Pixels:
    return [
        [BLACK if crack else ink for ink, crack in zip(row, line, strict=True)]
        for row, line in zip(pixels, cracks, strict=True)
    ]
