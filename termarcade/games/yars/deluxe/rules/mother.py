"""The Hive Mother: a great eye inside two rings of shield, which turn opposite ways."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.state import Boss
from termarcade.games.yars.deluxe import grid
from termarcade.games.yars.deluxe.rules import cores, foes, volleys
from termarcade.games.yars.deluxe.state import YarsDeluxe

COLUMN, ROW = 14, 5
SIZE = 10.0
TURN_TICKS = ticks(0.8)  # for each ring to move on by a cell
BROODS = ("wasps", "dive", "missile", "hornet")


def _ring(radius: int, corner: int) -> list[int]:
    """List a ring's cells clockwise from its back, with its corners cut off by so many."""
    side = [(radius, down) for down in range(corner - radius, radius - corner + 1)]
    side += [(radius - step, radius - corner + step) for step in range(1, corner)]
    places = []
    for _ in range(4):
        places += side
        side = [(-down, across) for across, down in side]
    return [grid.cell(COLUMN + across, ROW + down) for across, down in places]


# Each ring's cells, in the order of its turning, and what it is made of. Long runs of one tile
# make the gaps easy to time, and change few cells of the screen.
RINGS = (
    (_ring(5, 3), "AAAA###h####T####h#####AAA##T####h###"),
    (_ring(3, 1)[::-1], "AA#h######M####h#####h###"),
)


def arrive(state: YarsDeluxe) -> None:
    """Put her on the field, and draw up her rings to be built."""
    cores.new_core(state, grid.middle(COLUMN), grid.middle(ROW), SIZE)
    state.turns, tiles = 0, list(grid.NO_TILES)
    for cells, pattern in RINGS:
        for number, cell in enumerate(cells):
            tiles[cell] = pattern[-number % len(pattern)]
    state.fort.blueprint = "".join(tiles)


def act(state: YarsDeluxe, boss: Boss, move: str) -> None:
    """Play one tick."""
    core = state.cores[0]
    cores.move(state, core)
    if not boss.age % TURN_TICKS:
        _turn(state)
    if move == "brood":
        foes.summon(state, state.dice.pick(BROODS))
    elif move:
        volleys.begin(state, core, move)


def _turn(state: YarsDeluxe) -> None:
    """Move each ring on by a cell. It is made new as it passes behind her."""
    state.turns += 1
    tiles = list(state.tiles)
    for cells, pattern in RINGS:
        moved = [pattern[state.turns % len(pattern)], *(tiles[cell] for cell in cells[:-1])]
        for cell, tile in zip(cells, moved, strict=True):
            tiles[cell] = tile
    state.tiles = "".join(tiles)
