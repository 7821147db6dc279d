"""The grid of tiles that shields are made of, and on which the fly steps."""

from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, length

TILE = 4  # pixels each way
COLUMNS, ROWS = WIDTH // TILE, HEIGHT // TILE

EMPTY = "."
PLAIN, CRACKED = "#", "%"
HONEY = "h"
EGG = "E"  # which hatches a wasp
ARMOUR = "A"
POWDER, LIT_POWDER = "*", "!"
MIRROR = "M"
VINE = "R"  # which grows back
TURRET, DENTED_TURRET, FAILING_TURRET = "T", "t", "f"
TURRETS = (TURRET, DENTED_TURRET, FAILING_TURRET)
NO_TILES = EMPTY * (COLUMNS * ROWS)


class Material(NamedTuple):
    """What a kind of tile does."""

    name: str
    bite_ticks: int
    food: int  # for the cannon, and links for the chain
    when_shot: str  # what the gun leaves of it


_SOFT = ticks(0.2)
MATERIALS = {
    PLAIN: Material("shield", _SOFT, 1, CRACKED),
    CRACKED: Material("shield", _SOFT, 1, EMPTY),
    HONEY: Material("honey", _SOFT, 3, EMPTY),
    EGG: Material("egg", _SOFT, 3, EMPTY),
    ARMOUR: Material("armour", ticks(0.45), 2, ARMOUR),
    POWDER: Material("powder", _SOFT, 3, POWDER),
    LIT_POWDER: Material("powder", _SOFT, 0, LIT_POWDER),
    MIRROR: Material("mirror", ticks(0.3), 1, MIRROR),
    VINE: Material("vine", _SOFT, 1, EMPTY),
    TURRET: Material("turret", ticks(0.4), 3, DENTED_TURRET),
    DENTED_TURRET: Material("turret", ticks(0.3), 3, FAILING_TURRET),
    FAILING_TURRET: Material("turret", _SOFT, 3, EMPTY),
}


def cell(column: int, row: int) -> int:
    """Number a cell, in reading order."""
    return row * COLUMNS + column


def on_grid(column: int, row: int) -> bool:
    """Say whether there is such a cell."""
    return 0 <= column < COLUMNS and 0 <= row < ROWS


def middle(line: int) -> float:
    """Give the middle of a column or a row, in pixels."""
    return (line + 0.5) * TILE


def line_at(pixels: float) -> int:
    """Give the column or the row at a place."""
    return int(pixels // TILE)


def centre(number: int) -> tuple[float, float]:
    """Give the middle of a cell."""
    row, column = divmod(number, COLUMNS)
    return middle(column), middle(row)


def cell_at(x: float, y: float) -> int | None:
    """Give the cell at a place, unless that is off the field."""
    return cell(line_at(x), line_at(y)) if 0 <= x < WIDTH and 0 <= y < HEIGHT else None


def around(number: int) -> list[int]:
    """List a cell and the eight about it, as far as they are on the grid."""
    row, column = divmod(number, COLUMNS)
    places = ((column + across, row + down) for down in (-1, 0, 1) for across in (-1, 0, 1))
    return [cell(*place) for place in places if on_grid(*place)]


def cells_of(tiles: str, letters: str | tuple[str, ...]) -> list[int]:
    """List the cells that hold any of some letters."""
    return [number for number, tile in enumerate(tiles) if tile in letters]


def gap(number: int, x: float, y: float) -> float:
    """Measure from the middle of a cell to a place."""
    cell_x, cell_y = centre(number)
    return length(cell_x - x, cell_y - y)
