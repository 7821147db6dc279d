"""For bots: what will be dangerous where, and how near a path comes to it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

FOR_EVER = 1 << 20  # ticks

Step = tuple[int, float, float]  # ticks from now, x and y


class Danger(NamedTuple):
    """A box that hurts from `start` until `end`, in ticks from now. It sets off at `start`."""

    x: float
    y: float
    vx: float
    vy: float
    half_width: float
    half_height: float
    start: int = 0
    end: int = FOR_EVER


def nearby(
    dangers: Iterable[Danger], x: float, y: float, reach: float, horizon: int
) -> list[Danger]:
    """Keep the dangers that may come within `reach` of a place in the next `horizon` ticks."""
    kept = []
    for danger in dangers:
        left, top, vx, vy, half_width, half_height, start, end = danger
        if (half_time := (min(end, horizon) - start) / 2) >= 0:
            near_x = abs(left + vx * half_time - x) < reach + half_width + abs(vx) * half_time
            if near_x and abs(top + vy * half_time - y) < reach + half_height + abs(vy) * half_time:
                kept.append(danger)
    return kept


def risk(path: Sequence[Step], dangers: Iterable[Danger], room: float) -> float:
    """Rate a path by how far dangers come inside `room` pixels of it. Sooner is worse."""
    total = 0.0
    for left, top, vx, vy, half_width, half_height, start, end in dangers:
        worst = 0.0
        for order, (tick, x, y) in enumerate(path):
            if start <= tick <= end:
                across = abs(left + vx * (tick - start) - x) - half_width
                if across < room:
                    down = abs(top + vy * (tick - start) - y) - half_height
                    if down < room:
                        depth = room - max(across, down, -room)
                        worst = max(worst, depth * (2 - order / len(path)))
        total += worst
    return total
