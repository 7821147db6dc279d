"""A value as plain data that can be kept and compared, including what a save would leave out."""

import dataclasses
import zlib
from collections import deque
from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import count, islice
from typing import Any

from termarcade.engine.blame import place_of_definition

MAX_DEPTH = 12  # which also ends a circle of references
NAMED_DIFFERENCES = 3
MAX_SHOWN = 24  # letters of a value
_PLAIN = frozenset({int, str, bool, bytes, type(None)})
_ABSENT = "nothing"

Portrait = dict[str, Any]  # by the step from a value to its part, such as `.x` or `[2]`


def portrait(value: Any, depth: int = 0) -> Any:
    """Give a value as nested dicts, lists and scalars, which are the same in any process."""
    kind = type(value)
    if kind in _PLAIN or kind is float:
        return value if value == value else "nan"
    if depth >= MAX_DEPTH:
        return kind.__name__
    if isinstance(value, list | tuple | deque):
        return [portrait(item, depth + 1) for item in value]
    if isinstance(value, dict):
        parts = {f"[{_label(key)}]": portrait(item, depth + 1) for key, item in value.items()}
        return {**parts, "'s order": " ".join(parts)}
    if isinstance(value, set | frozenset):
        return sorted(map(_label, value))
    if isinstance(value, Enum | bytearray | count):
        return repr(value)
    if (names := _attributes(value)) is None:
        return kind.__name__
    return {f".{name}": portrait(getattr(value, name, _ABSENT), depth + 1) for name in names}


def fingerprints(state: Portrait) -> dict[str, int]:
    """Reduce each field to a number, to pass to another process."""
    return {name: zlib.crc32(ascii(part).encode()) for name, part in state.items()}


def differences(one: Any, other: Any, path: str = "state") -> Iterator[tuple[str, Any, Any]]:
    """Give the path, and both values, wherever two portraits differ."""
    if one == other:
        return
    if isinstance(one, dict) and isinstance(other, dict):
        for step in one | other:
            yield from differences(one.get(step, _ABSENT), other.get(step, _ABSENT), path + step)
    elif not (isinstance(one, list) and isinstance(other, list)):
        yield path, one, other
    elif len(one) != len(other):
        yield f"len({path})", len(one), len(other)
    else:
        for index, (mine, theirs) in enumerate(zip(one, other, strict=True)):
            yield from differences(mine, theirs, f"{path}[{index}]")


def contrast(one: Portrait, other: Portrait) -> str:
    """Name the first few fields in which two states differ, with their values."""
    found = islice(differences(one, other), NAMED_DIFFERENCES)
    return ", ".join(f"{path} ({_shown(mine)}, then {_shown(its)})" for path, mine, its in found)


def stray_attributes(value: object) -> list[str]:
    """Name the attributes of a dataclass that are not its fields, cached properties aside."""
    kind: Any = type(value)
    strays = (name for name in getattr(value, "__dict__", ()) if name not in _declared(kind))
    return [name for name in strays if not hasattr(getattr(kind, name, None), "attrname")]


@cache
def saved_fields(kind: Any) -> list[str]:
    """Name the fields of a dataclass that a save holds."""
    return [field.name for field in dataclasses.fields(kind) if field.compare]


def _attributes(value: Any) -> list[str] | None:
    kind: Any = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        return saved_fields(kind) + stray_attributes(value)
    return list(getattr(value, "__dict__", ())) if _is_the_games(kind) else None


@cache
def _declared(kind: Any) -> frozenset[str]:
    return frozenset(field.name for field in dataclasses.fields(kind))


@cache
def _is_the_games(kind: type) -> bool:
    return place_of_definition(kind) is not None


def _label(key: object) -> str:
    return repr(portrait(key, MAX_DEPTH - 2))


def _shown(value: object) -> str:
    text = _ABSENT if value == _ABSENT else f"{value:.6g}" if type(value) is float else repr(value)
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}..."
