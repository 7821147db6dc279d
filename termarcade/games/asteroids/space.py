"""Measuring on a field whose edges join."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body

HALF_WIDTH, HALF_HEIGHT = WIDTH / 2, HEIGHT / 2


def drift(body: Body) -> None:
    """Travel for one tick, coming back in at the opposite edge."""
    body.x = (body.x + body.vx) % WIDTH
    body.y = (body.y + body.vy) % HEIGHT


def offset(start: Body, end: Body, wraps: bool) -> tuple[float, float]:
    """Give the shortest way from one body to another."""
    across, down = end.x - start.x, end.y - start.y
    if not wraps:
        return across, down
    return (across + HALF_WIDTH) % WIDTH - HALF_WIDTH, (down + HALF_HEIGHT) % HEIGHT - HALF_HEIGHT


def within(one: Body, other: Body, reach: float, wraps: bool = False) -> bool:
    """Say whether two centres are nearer than `reach`."""
    if reach <= abs(one.x - other.x) <= WIDTH - reach:
        return False  # most pairs end here, cheaply
    across, down = offset(one, other, wraps)
    return across * across + down * down < reach * reach
