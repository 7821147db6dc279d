"""What happens to tiles: they are broken, lit and blown up, and some grow back."""

from termarcade.engine.deluxe.attacks import announce
from termarcade.engine.deluxe.state import Attack
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.state import Sprout, YarsDeluxe


def remove(state: YarsDeluxe, cell: int) -> None:
    """Empty a cell. A vine will grow there again."""
    if state.tiles[cell] == grid.VINE:
        state.sprouts.append(Sprout(cell, tuning.REGROW_TICKS))
    state.set_tile(cell, grid.EMPTY)


def smash(state: YarsDeluxe, cell: int, fuse: int = tuning.FUSE_TICKS) -> None:
    """Break whatever is in a cell, for points. Powder is lit instead."""
    tile = state.tiles[cell]
    if tile == grid.POWDER:
        light(state, cell, fuse)
    elif tile in grid.TURRETS:
        remove(state, cell)
        state.earn("kill", *grid.centre(cell), tuning.FOE_POINTS)
    elif tile not in (grid.EMPTY, grid.LIT_POWDER):
        remove(state, cell)
        state.earn("chunk", *grid.centre(cell), tuning.TILE_POINTS)


def light(state: YarsDeluxe, cell: int, fuse: int = tuning.FUSE_TICKS) -> None:
    """Light the powder in a cell."""
    state.set_tile(cell, grid.LIT_POWDER)
    x, y = grid.centre(cell)
    announce(state, Attack("blast", x, y, warning=fuse, lasts=tuning.BLAST_TICKS))


def blow_hole(state: YarsDeluxe, cell: int) -> None:
    """Break a cell and all about it, armour too. Powder there goes off soon after."""
    if state.tiles[cell] == grid.LIT_POWDER:
        remove(state, cell)
    for each in grid.around(cell):
        smash(state, each, tuning.CHAIN_FUSE_TICKS)


def regrow(state: YarsDeluxe) -> None:
    """Let one tick pass for the vines. None grows onto the fly."""
    for sprout in state.sprouts[:]:
        sprout.ticks = max(0, sprout.ticks - 1)
        if not sprout.ticks and sprout.cell != grid.cell(state.fly.column, state.fly.row):
            state.sprouts.remove(sprout)
            state.set_tile(sprout.cell, grid.VINE)


def roof(state: YarsDeluxe, x: float) -> float:
    """Give the y at which a beam from above meets a tile, or the bottom of the field."""
    column = state.tiles[grid.line_at(x) % grid.COLUMNS :: grid.COLUMNS]
    return (len(column) - len(column.lstrip(grid.EMPTY))) * grid.TILE
