"""Holding a stored state to its game's limits, so that it cannot make one tick take for ever."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from termarcade.engine.codec import BadData


def check_limits(data: dict[str, Any], limits: Mapping[str, int]) -> None:
    """Raise `BadData` if a list or a text is longer, or a number further from 0, than its limit.

    `data` is a well-typed state. A key of `limits` is a path of fields, such as `rack.ranks.lives`.
    A dict is stored as a list of pairs, so a path goes on through its values.
    """
    for path, limit in limits.items():
        for value in _values_at(data, path.split(".")):
            size = len(value) if isinstance(value, (list, str)) else abs(value)
            if size > limit:
                raise BadData(f"its state is impossible: {path} is past the limit of {limit}")


def _values_at(data: Any, names: Sequence[str]) -> Iterator[Any]:
    if not names:
        yield data
    elif isinstance(data, list):
        for item in data:
            yield from _values_at(item, names)
    elif isinstance(data, dict) and names[0] in data:
        yield from _values_at(data[names[0]], names[1:])
