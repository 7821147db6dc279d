"""The bytes around a recording or a feed: a line with its kind and version, then zipped JSON."""

import re
import zlib
from typing import Any

from termarcade.engine.codec import BadData, canonical, parse_json, to_data

MAX_FILE_BYTES = 16 << 20
MAX_UNPACKED_BYTES = 48 << 20


def wrap(kind: str, version: int, value: object) -> bytes:
    """Give a dataclass as bytes."""
    return f"termarcade {kind} {version}\n".encode() + zlib.compress(canonical(to_data(value)))


def unwrap(kind: str, version: int, data: bytes, max_unpacked: int = MAX_UNPACKED_BYTES) -> Any:
    """Give the plain data that `wrap` was given, in a version up to this, or raise `BadData`."""
    if len(data) > MAX_FILE_BYTES:
        raise BadData(f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    header = re.match(rb"termarcade %b (\d{1,6})\n" % kind.encode(), data)
    if header is None:
        raise BadData(f"it is not a termarcade {kind}")
    if not 1 <= int(header[1]) <= version:
        raise BadData(f"it has format {int(header[1])}, which needs a newer termarcade")
    return parse_json(inflate(data[header.end() :], max_unpacked))


def inflate(data: bytes, limit: int) -> bytes:
    """Decompress, but never to more than `limit` bytes. Raise `BadData` if that fails."""
    inflater = zlib.decompressobj()
    try:
        whole = inflater.decompress(data, limit + 1)
    except zlib.error:
        raise BadData("its contents are damaged") from None
    if len(whole) > limit:
        raise BadData(f"it unpacks to more than the limit of {limit >> 20} MiB")
    if not inflater.eof or inflater.unused_data:
        raise BadData("it has been cut short or added to")
    return whole
