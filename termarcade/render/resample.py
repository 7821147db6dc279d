"""Making a drawing larger or smaller, without blending its colours."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_LEAST_SHARE = 0.4  # of a smaller drawing's pixel, that a solid one must cover to fill a gap


def stretched(items: Sequence[T], count: int) -> list[T]:
    """Repeat or drop items to make so many. What was symmetric stays so."""
    return [items[sources[0]] for sources in _sources(len(items), count)]


def resampled(
    rows: Sequence[Sequence[T | None]], width: int, height: int
) -> Sequence[Sequence[T | None]]:
    """Resize rows of pixels, in which None is clear. Shrinking keeps thin parts."""
    if width != len(rows[0]):
        rows = [_resized(row, width) for row in rows]
    if height >= len(rows):
        return stretched(rows, height)
    return list(zip(*(_resized(column, height) for column in zip(*rows, strict=True)), strict=True))


def _resized(line: Sequence[T | None], count: int) -> list[T | None]:
    if count >= len(line):
        return stretched(line, count)
    return [
        next((line[source] for source in sources if line[source] is not None), None)
        for sources in _sources(len(line), count)
    ]


@lru_cache(maxsize=256)
def _sources(length: int, count: int) -> list[list[int]]:
    """For each new place, list the old ones that cover much of it, the most central first."""
    step, half = length / count, []
    for place in range((count + 1) // 2):
        start, middle = place * step, int((place + 0.5) * step)
        beside = [
            source
            for source in (middle - 1, middle + 1)
            if min(source + 1, start + step) - max(source, start) >= _LEAST_SHARE * step
        ]
        half.append([middle, *beside])
    return half + [[length - 1 - source for source in each] for each in half[: count // 2]][::-1]
