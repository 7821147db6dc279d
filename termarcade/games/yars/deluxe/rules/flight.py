"""How the fly moves: from cell to cell, eating any tile that it steps into."""

from termarcade.engine.geometry import approach, sign
from termarcade.engine.pad import Pad
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import feeding
from termarcade.games.yars.deluxe.state import Stepper, YarsDeluxe

_NOT_FOOD = (grid.EMPTY, grid.LIT_POWDER)
_AT_REST = ("home", "spinning")  # forms of a core
_READY = grid.TILE / 2  # pixels from its cell, within which it can set out for the next


def fly(state: YarsDeluxe, pad: Pad) -> None:
    """Steer, bite and move for one tick."""
    me = state.fly
    _read(me.across, pad.x)
    _read(me.down, pad.y)
    if me.bite:
        _chew(state)
    if me.down.wish and abs(grid.middle(me.row) - me.y) <= _READY:
        _step(state, me.down, 0, me.down.wish)
    if me.across.wish and abs(grid.middle(me.column) - me.x) <= _READY:
        _step(state, me.across, me.across.wish, 0)
    if not me.bite and state.tiles[grid.cell(me.column, me.row)] not in _NOT_FOOD:
        _begin_bite(state, 0, 0)  # a tile has moved onto it
    me.x = approach(me.x, grid.middle(me.column), tuning.FLY_SPEED)
    me.y = approach(me.y, grid.middle(me.row), tuning.FLY_SPEED)


def sweep_back(state: YarsDeluxe, column: int) -> None:
    """Keep the fly at or left of a column, as a fortress goes up."""
    me = state.fly
    if me.column >= column:
        me.column, me.bite = column, 0
        me.x = min(me.x, grid.middle(column + 1))


def _read(axis: Stepper, tilt: float) -> None:
    """Turn the stick into a wish: one for a press, and then one for each tile's worth of hold."""
    way = sign(tilt) if abs(tilt) > tuning.FIRM_TILT else 0
    if way and way != axis.way:
        axis.wish, axis.tapped, axis.push = way, True, 0
    elif way:
        axis.push += abs(tilt) * tuning.FLY_SPEED
        if axis.push >= tuning.RUN_AFTER:
            axis.push -= grid.TILE
            axis.wish = way
    elif not axis.tapped:
        axis.wish = 0
    axis.way = way


def _step(state: YarsDeluxe, axis: Stepper, across: int, down: int) -> None:
    """Carry out a wish. A new press another way gives up a bite; anything else waits for it."""
    me = state.fly
    if me.bite and not (axis.tapped and (across, down) != (me.bite_x, me.bite_y)):
        return
    axis.wish, axis.tapped, me.bite = 0, False, 0
    column, row = me.column + across, me.row + down
    if column < tuning.FLY_FIRST_COLUMN or not grid.on_grid(column, row):
        return
    if across > 0 and _core_in(state, column, row):
        state.emit("clank", grid.middle(column), me.y)
        state.teach("gun")
    elif state.tiles[grid.cell(column, row)] in _NOT_FOOD:
        me.column, me.row = column, row
    else:
        _begin_bite(state, across, down)


def _core_in(state: YarsDeluxe, column: int, row: int) -> bool:
    """Say whether a core at rest fills a cell. The fly bumps into it, and is not hurt."""
    x, y = grid.middle(column), grid.middle(row)
    resting = (core for core in state.cores if core.form in _AT_REST and not state.route)
    return any(x <= c.x < x + c.size and abs(c.y - y) < c.size / 2 for c in resting)


def _begin_bite(state: YarsDeluxe, across: int, down: int) -> None:
    me = state.fly
    me.bite_x, me.bite_y = across, down
    me.bite = feeding.bite_ticks(state, state.tiles[me.bitten])
    state.emit("nibble", *grid.centre(me.bitten))


def _chew(state: YarsDeluxe) -> None:
    """Go on with a bite, and move into its cell when that is clear."""
    me = state.fly
    me.bite -= 1
    if state.tiles[me.bitten] == grid.EMPTY:
        me.bite = 0
    elif not me.bite:
        feeding.eat_tile(state, me.bitten)
    if state.tiles[me.bitten] == grid.EMPTY:
        me.column, me.row = me.column + me.bite_x, me.row + me.bite_y
