"""Turn annotated dataclasses into JSON data and back, checking every value on the way in."""

import base64
import dataclasses
import hashlib
import json
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")

MAX_ITEMS = 10_000  # in one list or dict
MAX_MAGNITUDE = 1 << 64  # of one number

# Marks for `field(metadata=...)`, which add a field and keep the checksums of existing runs.
# docs/formats.md says which to choose.
SAVED_IF_SET = {"saved": "if set"}  # left out while it has its default
RECOMPUTED = {"saved": "recomputed"}  # left out of recordings, and found again from the pads


class BadData(ValueError):
    """Stored data that cannot be used. The message says why."""


class _Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def to_data(value: object, *, recomputed: bool = True) -> Any:
    """Give a dataclass as plain data, with or without its `RECOMPUTED` fields.

    Fields with `compare=False`, and `SAVED_IF_SET` fields at their defaults, are left out.
    """
    kind: Any = type(value)
    return _codec(kind, recomputed).write(value)


def from_data(kind: type[T], data: object) -> T:
    """Rebuild a dataclass, or raise `BadData`. A field that the data lacks takes its default."""
    hashable: Any = kind
    value: T = _codec(hashable, True).read(data)
    return value


def canonical(data: object) -> bytes:
    """Give plain data as JSON that is the same, byte for byte, on every machine."""
    return json.dumps(data, sort_keys=True, separators=(",", ":")).encode()


def parse_json(text: bytes) -> Any:
    """Read JSON from outside, or raise `BadData`."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadData("its contents are not valid JSON") from None


def checksum(text: bytes) -> str:
    """Give a short fingerprint."""
    return hashlib.sha256(text).hexdigest()[:16]


def field_at_fault(error: BaseException) -> list[tuple[type, str]]:
    """Give the class and field at which the codec raised an error, then those that hold it."""
    return list(vars(error).get("at_fields", ()))


def is_named_tuple(kind: Any) -> bool:
    """Say whether a type is a `NamedTuple`, whose fields have annotations."""
    named = isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")
    return named and bool(get_type_hints(kind))


@cache
def _codec(kind: Any, recomputed: bool) -> _Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in (int, float, bool, str):
        return _Codec(kind, lambda data: _read_scalar(kind, data))
    if kind is bytes:
        return _Codec(lambda value: base64.b64encode(value).decode(), _read_bytes)
    if origin is Literal:
        return _Codec(lambda value: value, lambda data: _read_choice(arguments, data))
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        return _optional(_codec(arguments[0], recomputed))
    if isinstance(kind, type) and issubclass(kind, Enum):
        names = tuple(kind.__members__)
        return _Codec(lambda value: value.name, lambda data: kind[_read_choice(names, data)])
    if dataclasses.is_dataclass(kind):
        return _dataclass(kind, recomputed)
    if is_named_tuple(kind):
        return _record(kind, _field_codecs(kind, list(kind._fields), recomputed), {})
    return _collection(kind, recomputed)


def _collection(kind: Any, recomputed: bool) -> _Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is list or (origin is tuple and arguments[1:] == (...,)):
        return _sequence(origin, _codec(arguments[0], recomputed))
    if origin is tuple and arguments:
        return _fixed_tuple([_codec(argument, recomputed) for argument in arguments])
    if origin is dict and len(arguments) == 2 and arguments[0] is str:
        return _mapping(_codec(arguments[1], recomputed))
    raise TypeError(
        f"cannot save a {kind}: use int, float, bool, str, bytes, Literal, Enum, a dataclass, "
        "a NamedTuple, list[X], tuple[X, ...], tuple[X, Y], dict[str, X] or X | None"
    )


def _read_scalar(kind: type, data: Any) -> Any:
    if type(data) is not kind and (kind, type(data)) != (float, int):
        raise BadData(f"expected {kind.__name__}, found {type(data).__name__}")
    if kind in (int, float) and not -MAX_MAGNITUDE <= data <= MAX_MAGNITUDE:
        raise BadData("a number is out of range")
    return kind(data)


def _read_bytes(data: Any) -> bytes:
    try:
        return base64.b64decode(_read_scalar(str, data), validate=True)
    except ValueError:
        raise BadData("expected base64") from None


def _read_choice(choices: tuple[Any, ...], data: Any) -> Any:
    if data not in choices:
        raise BadData(f"expected one of {', '.join(map(str, choices))}")
    return choices[choices.index(data)]


def _optional(inner: _Codec) -> _Codec:
    return _Codec(
        lambda value: None if value is None else inner.write(value),
        lambda data: None if data is None else inner.read(data),
    )


def _sequence(container: Any, item: _Codec) -> _Codec:
    def read(data: Any) -> Any:
        if not isinstance(data, list) or len(data) > MAX_ITEMS:
            raise BadData(f"expected a list of at most {MAX_ITEMS} items")
        return container(map(item.read, data))

    return _Codec(lambda values: list(map(item.write, values)), read)


def _fixed_tuple(items: list[_Codec]) -> _Codec:
    def write(values: Any) -> list[Any]:
        return [item.write(value) for item, value in zip(items, values, strict=True)]

    def read(data: Any) -> tuple[Any, ...]:
        if not isinstance(data, list) or len(data) != len(items):
            raise BadData(f"expected a list of {len(items)} items")
        return tuple(item.read(value) for item, value in zip(items, data, strict=True))

    return _Codec(write, read)


def _mapping(item: _Codec) -> _Codec:
    """Keep a dict as a list of pairs: play may depend on its order, and `canonical` sorts keys."""
    key = _Codec(lambda text: text, lambda data: _read_scalar(str, data))
    pairs = _sequence(list, _fixed_tuple([key, item]))

    def read(data: Any) -> dict[str, Any]:
        mapping = dict(pairs.read(data))
        if len(mapping) < len(data):
            raise BadData("a key is repeated")
        return mapping

    return _Codec(lambda mapping: pairs.write(mapping.items()), read)


def _dataclass(kind: Any, recomputed: bool) -> _Codec:
    saved = [f for f in dataclasses.fields(kind) if f.compare]
    saved = [f for f in saved if recomputed or not _is_marked(f, RECOMPUTED)]
    unset = {f.name: _default(f) for f in saved if _is_marked(f, SAVED_IF_SET)}
    return _record(kind, _field_codecs(kind, [f.name for f in saved], recomputed), unset)


def _field_codecs(kind: type, names: list[str], recomputed: bool) -> dict[str, _Codec]:
    hints, codecs = get_type_hints(kind), {}
    for name in names:
        try:
            codecs[name] = _codec(hints[name], recomputed)
        except TypeError as error:
            _note_field(error, kind, name)
            raise
    return codecs


def _record(kind: Any, fields: Mapping[str, _Codec], unset: Mapping[str, Any]) -> _Codec:
    def write(value: Any) -> dict[str, Any]:
        data = {}
        for name, codec in fields.items():
            try:
                data[name] = codec.write(getattr(value, name))
            except Exception as error:
                _note_field(error, kind, name)
                raise
        for name, default in unset.items():
            if getattr(value, name) == default:
                del data[name]
        return data

    def read(data: Any) -> Any:
        if not isinstance(data, dict) or not data.keys() <= fields.keys():
            raise BadData(f"expected the fields of {kind.__name__}")
        values = {name: _read_field(kind, name, fields[name], item) for name, item in data.items()}
        try:
            return kind(**values)
        except TypeError:
            raise BadData(f"a field of {kind.__name__} is missing") from None

    return _Codec(write, read)


def _is_marked(field: dataclasses.Field[Any], mark: dict[str, str]) -> bool:
    return field.metadata.get("saved") == mark["saved"]


def _default(field: dataclasses.Field[Any]) -> Any:
    factory = field.default_factory
    return field.default if factory is dataclasses.MISSING else factory()


def _read_field(kind: type, name: str, codec: _Codec, data: Any) -> Any:
    try:
        return codec.read(data)
    except BadData as error:
        error.args = (f"{name}: {error}",)
        _note_field(error, kind, name)
        raise


def _note_field(error: BaseException, kind: type, name: str) -> None:
    vars(error).setdefault("at_fields", []).append((kind, name))
