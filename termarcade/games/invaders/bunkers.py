"""The bunkers: a height for each block across the field, and what wears it down."""

from termarcade.engine.geometry import WIDTH
from termarcade.games.invaders import tuning
from termarcade.games.invaders.state import Invaders

_HALF_WIDTH, _HALF_HEIGHT = (int(side / 2) for side in tuning.INVADER_SIZE)


def whole() -> list[int]:
    """Give the blocks before any wear."""
    blocks = [0] * (WIDTH // tuning.BUNKER_BLOCK)
    for left in tuning.BUNKER_LEFTS:
        first = left // tuning.BUNKER_BLOCK
        blocks[first : first + len(tuning.BUNKER_SHAPE)] = tuning.BUNKER_SHAPE
    return blocks


def stops(state: Invaders, x: float, y: float, wear: int) -> bool:
    """Say whether a block stands at a place, and if so wear it down."""
    block, base = int(x // tuning.BUNKER_BLOCK), state.style.bunker_base
    height = state.bunkers[block] if 0 <= block < len(state.bunkers) else 0
    if not (height and base - height <= y + 1 <= base + 1):
        return False
    state.bunkers[block] = max(0, height - wear)
    state.emit("chip", x, y)
    return True


def trample(state: Invaders) -> None:
    """Shave the blocks down to the feet of the invaders that march over them."""
    for rank in state.rack.ranks:
        room = max(0, state.style.bunker_base - rank.y - _HALF_HEIGHT)
        if room >= max(tuning.BUNKER_SHAPE):
            return
        for x in map(rank.column_x, rank.living()):
            for pixel in range(max(0, x - _HALF_WIDTH), min(WIDTH, x + _HALF_WIDTH)):
                block = pixel // tuning.BUNKER_BLOCK
                state.bunkers[block] = min(state.bunkers[block], room)
