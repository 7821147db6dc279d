"""A bot for deluxe Yars. It looks, makes one step, and looks again.

A bold one fills the cannon, fetches pickups and stays late in the shot's row. A cautious one eats
only enough for the smallest shot, and leaves its row at once.
"""

from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.dodging import FOR_EVER, Danger, Step, nearby, risk
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import WIDTH, Body, Size, approach, sign
from termarcade.engine.pad import IDLE, Pad
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import feeding, foes, volleys
from termarcade.games.yars.deluxe.state import Core, YarsDeluxe

LEAST_BEAT = 9  # ticks between steps
ATTENTION = 3  # dangers that it can watch at once
HORIZON = ticks(0.75)  # that it looks ahead, beyond its lag
SAMPLE_TICKS = 4
ROOM = 1.5  # pixels that it keeps between its middle and a danger
WATCH = 9.0  # pixels, beyond which a danger's way is of no interest
LAST_COLUMN = 15  # that it will go to, short of the core's chamber
FETCH_CELLS = 7  # that it will go out of its way for a pickup
GUN_CELLS = 7
_STAY = (0, 0)
_MOVES = (_STAY, (0, -1), (0, 1), (-1, 0), (1, 0))
_HARD = (grid.ARMOUR, grid.MIRROR)
_ARRIVALS = {  # the velocity of the foe that each of these attacks brings
    "hornet": (foes.HORNET_SPEED, 0.0),
    "wasps": (-foes.WASP_SPEED, 0.0),
    "dive": (0.0, foes.WASP_SPEED),
}

Move = tuple[int, int]


class Wish(NamedTuple):
    """What it would do if nothing were coming at it."""

    move: Move = _STAY
    cannon: bool = False


def play(state: YarsDeluxe, lag: int = 0, bold: bool = True) -> Pad:
    """Choose the pad for a tick that comes `lag` ticks from now."""
    beat = max(LEAST_BEAT, lag + lag // 4)  # long enough to see its last step begin
    if state.tick % beat >= max(1, lag // 4):
        return IDLE
    wish = _wish(state, bold)
    move = _safest(state, wish.move, _dangers(state, lag, bold), lag, beat)
    fires = wish.cannon and move == _STAY
    return Pad(*move, fire=not move[1] and _wants_gun(state, bold), second=fires)


def _wish(state: YarsDeluxe, bold: bool) -> Wish:
    fly, cannon = state.fly, state.cannon
    if cannon.wind_up or any(not bolt.passed for bolt in state.bolts):
        return Wish()
    targets = [core for core in state.cores if core.open]
    swirl = next((core for core in targets if core.form in ("spinning", "flying")), None)
    if bold and swirl and cannon.size > 1 and swirl.x > fly.x:
        return _line_up(state, [grid.line_at(swirl.lane)], grid.line_at(swirl.x) // 2)
    if (prize := _prize(state, bold)) is not None:
        return Wish(_toward(state, prize))
    resting = [core for core in targets if core.form == "home" and not state.route]
    if resting and cannon.size >= _wanted_size(state, resting[0], bold):
        core = min(resting, key=lambda core: abs(core.home_y - fly.y))
        return _line_up(state, _rows_that_hit(state, core), grid.line_at(core.x - core.size / 2))
    return Wish(_toward(state, _food(state)) if cannon.food < tuning.FULL else _STAY)


def _wanted_size(state: YarsDeluxe, core: Core, bold: bool) -> int:
    if not bold:
        return 1
    enough = (n for n, each in enumerate(tuning.CALIBRES, 1) if each.hot_damage >= core.health)
    return len(tuning.CALIBRES) if state.boss else next(enough, len(tuning.CALIBRES))


def _rows_that_hit(state: YarsDeluxe, core: Core) -> list[int]:
    reach = (core.size + tuning.CALIBRES[state.cannon.size - 1].height) / 2
    rows = [row for row in range(grid.ROWS) if abs(grid.middle(row) - core.home_y) < reach]
    guarded = [foe.y for foe in state.foes if foe.kind == "beetle" and not foe.timer]
    return [row for row in rows if all(abs(grid.middle(row) - y) > 5 for y in guarded)] or rows


def _row(state: YarsDeluxe, row: int, end: int = grid.COLUMNS) -> str:
    return state.tiles[grid.cell(0, row) : grid.cell(end, row)]


def _line_up(state: YarsDeluxe, rows: list[int], end: int) -> Wish:
    """Go to the best of some rows, eat what would stop the shot before column `end`, and fire."""
    fly = state.fly

    def cost(row: int) -> int:
        return abs(row - fly.row) + 4 * sum(_row(state, row, end).count(tile) for tile in _HARD)

    row = min(rows, key=cost)
    tiles = _row(state, row, end)
    solid = [column for column, tile in enumerate(tiles) if tile != grid.EMPTY]
    hard = [column for column in solid if tiles[column] in _HARD]
    if hard or len(solid) > tuning.CALIBRES[state.cannon.size - 1].plough:
        return Wish(_toward(state, grid.cell((hard or solid)[0], row)))
    if state.sheltered or fly.column > LAST_COLUMN:
        return Wish((-1, 0) if fly.column > LAST_COLUMN else (1, 0))
    return Wish((0, sign(row - fly.row)), cannon=row == fly.row and not _is_guarded(state))


def _is_guarded(state: YarsDeluxe) -> bool:
    beetles = (foe for foe in state.foes if foe.kind == "beetle" and not foe.timer)
    return any(abs(foe.y - state.fly.y) < grid.TILE for foe in beetles)


def _cells_to(state: YarsDeluxe, cell: int) -> int:
    row, column = divmod(cell, grid.COLUMNS)
    return abs(column - state.fly.column) + abs(row - state.fly.row)


def _prize(state: YarsDeluxe, bold: bool) -> int | None:
    """Give the cell to make for to take a pickup. A cautious bot takes only crumbs."""
    for pickup in state.pickups:
        if pickup.kind == "crumb" and pickup.x > state.fly.x + grid.TILE:
            return grid.cell(min(state.fly.column + 1, 10), grid.line_at(pickup.y))
        cell = grid.cell_at(pickup.x, pickup.y)
        if bold and not pickup.vx and cell is not None and _cells_to(state, cell) <= FETCH_CELLS:
            return cell
    return None


def _food(state: YarsDeluxe) -> int:
    def cost(cell: int) -> float:
        row, column = divmod(cell, grid.COLUMNS)
        unwise = column > LAST_COLUMN or state.tiles[cell] in (grid.POWDER, grid.LIT_POWDER)
        aside = min(abs(grid.middle(row) - core.home_y) for core in state.cores) / grid.TILE
        worth = grid.MATERIALS[state.tiles[cell]].food
        return _cells_to(state, cell) + 0.3 * aside - 0.4 * worth + (20 if unwise else 0)

    cells = [cell for cell, tile in enumerate(state.tiles) if tile != grid.EMPTY]
    return min(cells, key=cost, default=grid.cell(7, state.fly.row))


def _toward(state: YarsDeluxe, cell: int) -> Move:
    """Give a step toward a cell, round powder if there is a choice."""
    fly = state.fly
    if fly.bite > grid.MATERIALS[grid.PLAIN].bite_ticks:
        return _STAY
    column, row = fly.destination
    to_row, to_column = divmod(cell, grid.COLUMNS)
    moves = [move for move in ((0, sign(to_row - row)), (sign(to_column - column), 0)) if any(move)]
    clear = [m for m in moves if state.tiles[grid.cell(column + m[0], row + m[1])] != grid.POWDER]
    return (clear or moves or [_STAY])[0]


def _wants_gun(state: YarsDeluxe, bold: bool) -> bool:
    """Say whether there is a foe or a turret ahead, or for a cautious bot anything in the way."""
    fly = state.fly
    ahead = _row(state, fly.row)[fly.column + 1 :][:GUN_CELLS]
    first = ahead.lstrip(grid.EMPTY)[:1]
    if first in (grid.MIRROR, grid.POWDER):
        return False
    if any(abs(foe.y - fly.y) < 3 and foe.x > fly.x for foe in state.foes):
        return True
    return first in grid.TURRETS or (not bold and bool(first) and state.cannon.size > 0)


def _safest(state: YarsDeluxe, wish: Move, dangers: list[Danger], lag: int, beat: int) -> Move:
    """Give the wish if some second step makes it safe, and otherwise the least risky step."""
    if not dangers:
        return wish
    best, least = wish, float(FOR_EVER)
    for first in dict.fromkeys((wish, *_MOVES)):
        for second in _MOVES:
            amount = risk(_path(state, ((lag, first), (lag + beat, second)), lag), dangers, ROOM)
            if not amount:
                return first
            if amount < least:
                best, least = first, amount
    return best


def _path(state: YarsDeluxe, steps: tuple[tuple[int, Move], ...], lag: int) -> list[Step]:
    """Foresee where the fly will be, if it makes these steps at these ticks."""
    fly = state.fly
    goals = [(0, fly.column, fly.row), (fly.bite, *fly.destination)]
    for tick, (across, down) in steps:
        if across or down:
            goals = [goal for goal in goals if goal[0] <= tick]
            column, row = goals[-1][1] + across, goals[-1][2] + down
            if grid.on_grid(column, row) and column >= tuning.FLY_FIRST_COLUMN:
                tile = state.tiles[grid.cell(column, row)]
                wait = 0 if tile == grid.EMPTY else feeding.bite_ticks(state, tile)
                goals.append((tick + wait, column, row))
    path, x, y, stride = [], fly.x, fly.y, tuning.FLY_SPEED * SAMPLE_TICKS
    for tick in range(SAMPLE_TICKS, lag + HORIZON, SAMPLE_TICKS):
        _, column, row = [goal for goal in goals if goal[0] <= tick - SAMPLE_TICKS][-1]
        x, y = approach(x, grid.middle(column), stride), approach(y, grid.middle(row), stride)
        path.append((tick, x, y))
    return path[lag // SAMPLE_TICKS :]


def _dangers(state: YarsDeluxe, lag: int, bold: bool) -> list[Danger]:
    """List what it is watching: its own shot, and the nearest few of the rest."""
    fly = state.fly
    if state.safe > lag + HORIZON:
        return []
    seen = [_danger(bullet, tuning.BULLET_SIZE) for bullet in state.bullets]
    seen += [_danger(foe, foes.FOE_SIZE) for foe in state.foes if foes.KINDS[foe.kind].hurts]
    seen += [danger for core in state.cores for danger in _core_dangers(state, core)]
    seen += [danger for attack in state.attacks for danger in _attack_dangers(state, attack)]
    near = nearby(seen, fly.x, fly.y, WATCH, lag + HORIZON)
    near.sort(key=lambda danger: _distance(danger, fly.x, fly.y))
    return near[:ATTENTION] + _own_shots(state, lag, bold)


def _distance(danger: Danger, x: float, y: float) -> float:
    return max(abs(danger.x - x) - danger.half_width, abs(danger.y - y) - danger.half_height)


def _danger(body: Body, size: Size, start: int = 0, end: int = FOR_EVER) -> Danger:
    return Danger(body.x, body.y, body.vx, body.vy, size.width / 2, size.height / 2, start, end)


def _own_shots(state: YarsDeluxe, lag: int, bold: bool) -> list[Danger]:
    cannon, size = state.cannon, Size(2 * SAMPLE_TICKS, tuning.BOLT_HIT_BOX.height)
    shots: list[tuple[Body, int]] = [(bolt, 0) for bolt in state.bolts]
    if cannon.wind_up:
        shots.append((Body(tuning.CANNON_X, cannon.y, tuning.BOLT_SPEED), cannon.wind_up))
    dangers = [_danger(shot, size, start) for shot, start in shots]
    if not bold:  # the whole row, from as soon as it can have left it
        lanes = (Body(WIDTH / 2, shot.y) for shot, _ in shots if shot.x < state.fly.x)
        dangers += [_danger(lane, Size(WIDTH, size.height), lag + LEAST_BEAT) for lane in lanes]
    return dangers


def _core_dangers(state: YarsDeluxe, core: Core) -> list[Danger]:
    side = core.size - tuning.CORE_MERCY
    size = Size(side, side)
    if core.form == "flying":
        return [_danger(Body(core.x, core.y, -tuning.SWIRL_SPEED * state.pace), size)]
    if state.route:
        return [_danger(core, size)]
    return [] if core.form == "returning" else [_danger(Body(core.x, core.y), size)]


def _attack_dangers(state: YarsDeluxe, attack: Attack) -> list[Danger]:
    wait = attack.wait
    if attack.kind == "swirl":
        side = max(core.size for core in state.cores) - tuning.CORE_MERCY
        swirl = Body(attack.x, attack.y, -tuning.SWIRL_SPEED * state.pace)
        return [_danger(swirl, Size(side, side), wait)]
    if attack.kind in _ARRIVALS:
        vx, vy = _ARRIVALS[attack.kind]
        foe = Body(attack.x, attack.y, vx * state.pace, vy * state.pace)
        return [_danger(foe, foes.FOE_SIZE, wait)]
    if attack.lasts:
        return [_danger(*volleys.area(state, attack), max(0, wait - HORIZON), wait + attack.lasts)]
    return [_danger(each, tuning.BULLET_SIZE, wait) for each in volleys.bullets_of(state, attack)]
