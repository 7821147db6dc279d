"""Holding a state to its annotations, which are all that a save goes by."""

import dataclasses
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import repeat
from types import UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from termarcade.authoring.portrait import saved_fields, stray_attributes
from termarcade.engine.codec import MAX_ITEMS, MAX_MAGNITUDE, is_named_tuple

_ACCEPTED: dict[Any, tuple[type, ...]] = {int: (int, bool), float: (float, int, bool)}
_RETYPE = "Store a value of that type, or change the annotation if it is yours."

Fields = tuple[tuple[type, str], ...]  # that lead to a value, from the innermost outwards


class Misfit(NamedTuple):
    """A value that a save would lose or change."""

    kind: str
    fields: Fields
    what: str
    remedy: str


class _Part(NamedTuple):
    value: Any
    hint: Any
    path: str
    fields: Fields


def misfits(state: object) -> Iterator[Misfit]:
    """Find all that would not come back from a save as it is."""
    seen: dict[int, str] = {}  # the path of each object that can change
    waiting = [_Part(state, type(state), "state", ())]
    for part in waiting:
        if (part := _without_none(part)).value is None and part.hint is None:
            continue
        if misfit := _wrong_type(part) or _too_large(part) or _shared(part, seen):
            yield misfit
        else:
            yield from _strays(part)
            waiting.extend(_parts(part))


def _without_none(part: _Part) -> _Part:
    if get_origin(part.hint) in (Union, UnionType):
        return part._replace(hint=None if part.value is None else get_args(part.hint)[0])
    return part


def _wrong_type(part: _Part) -> Misfit | None:
    if _fits(part.value, part.hint):
        return None
    hint = part.hint.__name__ if isinstance(part.hint, type) else str(part.hint)
    found = f"{type(part.value).__name__} {part.value!r:.30}"
    what = f"{part.path} is annotated {hint.replace('typing.', '')}, but holds the {found}"
    return Misfit("type", part.fields, what, _RETYPE)


def _fits(value: Any, hint: Any) -> bool:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return value in arguments
    if origin is tuple and arguments[1:] != (...,):
        return isinstance(value, tuple) and len(value) == len(arguments)
    if origin is tuple:
        return isinstance(value, tuple)
    return type(value) in _ACCEPTED.get(hint, (origin or hint,))


def _too_large(part: _Part) -> Misfit | None:
    value = part.value
    if isinstance(value, int | float) and not abs(value) <= MAX_MAGNITUDE:
        what = f"{part.path} is too large to save, or is not a number"
        return Misfit("size", part.fields, what, "Keep it within 2**64 of zero.")
    if isinstance(value, list | tuple | dict) and len(value) > MAX_ITEMS:
        what = f"{part.path} has more than the {MAX_ITEMS:,} items that can be saved"
        return Misfit("size", part.fields, what, "Remove what is no longer needed.")
    return None


def _shared(part: _Part, seen: dict[int, str]) -> Misfit | None:
    parameters = getattr(part.value, "__dataclass_params__", None)
    if not (isinstance(part.value, list | dict) or (parameters and not parameters.frozen)):
        return None
    if (first := seen.setdefault(id(part.value), part.path)) == part.path:
        return None
    what = f"{part.path} is the same object as {first}, and a load makes two of it"
    return Misfit("shared", part.fields, what, "Keep an index or an id there, or a copy.")


def _strays(part: _Part) -> Iterator[Misfit]:
    kind: Any = type(part.value)
    for name in stray_attributes(part.value) if dataclasses.is_dataclass(part.value) else ():
        remedy = f"Declare it in {kind.__name__}, with a type and a default."
        if name in _hints(kind):
            remedy = f"Put @dataclass on {kind.__name__}."
        what = f"{part.path}.{name} is not an annotated field, so a save loses it"
        yield Misfit("stray", ((kind, name),), what, remedy)


def _parts(part: _Part) -> Iterator[_Part]:
    value, hint, path, fields = part
    arguments = get_args(hint)
    if names := _field_names(hint):
        for name in names:
            inner = ((hint, name), *fields)
            yield _Part(getattr(value, name), _hints(hint)[name], f"{path}.{name}", inner)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield _Part(key, str, f"a key of {path}", fields)
            yield _Part(item, arguments[1], f"{path}[{key!r}]", fields)
    elif isinstance(value, list | tuple) and arguments:
        uniform = isinstance(value, list) or arguments[1:] == (...,)
        hints: Iterable[Any] = repeat(arguments[0]) if uniform else arguments
        for index, (item, own) in enumerate(zip(value, hints, strict=False)):
            yield _Part(item, own, f"{path}[{index}]", fields)


@cache
def _field_names(hint: Any) -> list[str]:
    if hasattr(hint, "__dataclass_fields__"):
        return saved_fields(hint)
    return list(hint._fields) if is_named_tuple(hint) else []


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)
