"""The dance floor: one row of tiles, numbered from 0 at the left."""

from termarcade.engine.geometry import WIDTH

COUNT = 9
LAST = COUNT - 1
CENTRE = COUNT // 2
PITCH = 8  # pixels
LEFT = (WIDTH - COUNT * PITCH) / 2
CATCH_Y = 25  # where a falling thing is on its beat: just over the dancer's head
DANCER_Y = 33
FLOOR_Y = 38  # on which feet stand


def middle(tile: float) -> float:
    """Give the x of a tile's middle."""
    return LEFT + (tile + 0.5) * PITCH


def nearest(tile: float) -> int:
    """Give the tile that is nearest to a number, which may be off the floor."""
    return max(0, min(LAST, round(tile)))


def under(x: float) -> int:
    """Give the tile that is nearest to an x."""
    return nearest((x - LEFT) // PITCH)


def inward(tile: int) -> int:
    """Give the way from a tile to the middle of the floor: 1 for right, or -1."""
    return 1 if tile <= CENTRE else -1
