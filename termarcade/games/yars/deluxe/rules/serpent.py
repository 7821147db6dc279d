"""Old Coil: a serpent whose body is shield. Its head lays tiles, and its tail takes them up."""

from termarcade.engine.clock import per_second
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import approach, sign
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import cores, volleys
from termarcade.games.yars.deluxe.state import Core, YarsDeluxe

LAIR = 17  # the column from which it lunges
LUNGE_END = 3
HEAD_SIZE = 6.0
LENGTH = 36  # tiles
CRAWL_SPEED = per_second(26)
SKINS = ("####h###A", "##T##h#A##h#", "#h#T#AA#hM#")  # repeated along its body, by phase
COIL_COLUMNS = (11, 14)
COIL_ROWS = (1, 9)


def arrive(state: YarsDeluxe) -> None:
    """Put its head on the field."""
    cores.new_core(state, grid.middle(LAIR), grid.middle(2), HEAD_SIZE)
    state.route, state.trail, state.turns = [], [], 0


def act(state: YarsDeluxe, boss: Boss, move: str) -> None:
    """Play one tick."""
    head = state.cores[0]
    if move == "coil":
        _coil(state, head)
    elif move == "lunge":
        _go(state, head, (LAIR, _end(state, head)[1]), (LAIR, state.fly.row))
    elif move:
        volleys.begin(state, head, move)
    _follow_form(state, boss, head)
    if state.route:
        _crawl(state, boss, head)


def _coil(state: YarsDeluxe, head: Core) -> None:
    """Wind two walls across the field, and rest behind them."""
    near, far = sorted(COIL_ROWS, key=lambda row: abs(grid.middle(row) - head.y))
    (outer, inner), rest = COIL_COLUMNS, 2 + state.dice.below(grid.ROWS - 4)
    corners = (outer, near), (outer, far), (inner, far), (inner, near), (LAIR, near), (LAIR, rest)
    _go(state, head, (_end(state, head)[0], near), *corners)


def _follow_form(state: YarsDeluxe, boss: Boss, head: Core) -> None:
    """Take a lunge through its steps: line up, warn, dash, and go back round by an edge."""
    column, row = grid.line_at(head.home_x), grid.line_at(head.home_y)
    if head.form == "home" and boss.move_name == "lunge" and not state.route:
        boss.move_name = "lunging"
        cores.spin(state, head, row)
    elif head.form == "flying" and not state.route and column > LUNGE_END:
        _go(state, head, (LUNGE_END, row))
    elif head.form == "returning" or (head.form == "flying" and not state.route):
        head.form, state.route = "home", state.route[:1]
        edge = 0 if state.fly.row > row else grid.ROWS - 1
        _go(state, head, (_end(state, head)[0], edge), (LAIR, edge), (LAIR, abs(edge - 3)))


def _end(state: YarsDeluxe, head: Core) -> tuple[int, int]:
    """Give the column and row at which its route ends."""
    x, y = grid.centre(state.route[-1]) if state.route else (head.home_x, head.home_y)
    return grid.line_at(x), grid.line_at(y)


def _go(state: YarsDeluxe, head: Core, *corners: tuple[int, int]) -> None:
    """Add to its route, cell by cell. Each corner is in line with the last."""
    column, row = _end(state, head)
    for to_column, to_row in corners:
        for _ in range(max(abs(to_column - column), abs(to_row - row))):
            column, row = column + sign(to_column - column), row + sign(to_row - row)
            state.route.append(grid.cell(column, row))


def _crawl(state: YarsDeluxe, boss: Boss, head: Core) -> None:
    speed = (tuning.SWIRL_SPEED if head.form == "flying" else CRAWL_SPEED) * state.pace
    x, y = grid.centre(state.route[0])
    head.vx, head.vy = sign(x - head.x) * speed, sign(y - head.y) * speed
    head.x, head.y = approach(head.x, x, speed), approach(head.y, y, speed)
    if (head.x, head.y) == (x, y):
        _lay(state, boss, grid.cell(grid.line_at(head.home_x), grid.line_at(head.home_y)))
        state.set_tile(state.route.pop(0), grid.EMPTY)
        head.home_x, head.home_y = x, y


def _lay(state: YarsDeluxe, boss: Boss, cell: int) -> None:
    skin = SKINS[boss.phase]
    state.turns += 1
    state.set_tile(cell, skin[state.turns % len(skin)])
    state.trail.append(cell)
    if len(state.trail) > LENGTH and (tail := state.trail.pop(0)) not in state.trail:
        state.set_tile(tail, grid.EMPTY)
