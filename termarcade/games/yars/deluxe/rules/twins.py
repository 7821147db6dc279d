"""The Twins: two eyes, one open and one shut, which swap places."""

from termarcade.engine.clock import per_second
from termarcade.engine.deluxe.state import Boss
from termarcade.games.yars.deluxe import grid
from termarcade.games.yars.deluxe.rules import cores, volleys
from termarcade.games.yars.deluxe.state import YarsDeluxe

X = 73.0
ROWS = (2, 8)
SIZE = 8.0
SWAP_SPEED = per_second(22)
PINCER_GAP = 4  # rows from the fly's to the second swirl's
BOTH_OPEN_PHASE = 2


def arrive(state: YarsDeluxe) -> None:
    """Put the two eyes on the field."""
    for row in state.dice.sample(ROWS, len(ROWS)):
        cores.new_core(state, X, grid.middle(row), SIZE).speed = SWAP_SPEED
    state.cores[1].open = False


def act(state: YarsDeluxe, boss: Boss, move: str) -> None:
    """Play one tick. The open eye flies as a swirl, and the shut one shoots."""
    first, second = state.cores
    second.open = boss.phase >= BOTH_OPEN_PHASE
    cores.move(state, first)
    cores.move(state, second)
    if move == "swap":
        first.home_y, second.home_y = second.home_y, first.home_y
        state.emit("swap", first.x, first.y)
    elif move == "pincer":
        row = state.fly.row
        cores.spin(state, first, row)
        cores.spin(state, second, row + (PINCER_GAP if row < grid.ROWS // 2 else -PINCER_GAP))
    elif move:
        volleys.begin(state, first if move == "swirl" else second, move)
