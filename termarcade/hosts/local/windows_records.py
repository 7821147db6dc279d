"""The input records of a Windows console, and their layout in memory."""

import struct
from typing import NamedTuple

RECORD_BYTES = 20  # of an INPUT_RECORD
KEY_LAYOUT = struct.Struct("<H2xiHHHHI")
MOUSE_LAYOUT = struct.Struct("<H2xhhI4xI")
FOCUS_LAYOUT = struct.Struct("<H2xi12x")
KEY_EVENT, MOUSE_EVENT, RESIZE_EVENT, FOCUS_EVENT = 1, 2, 4, 16

# The bits of `KeyRecord.state`.
RIGHT_ALT, LEFT_ALT, RIGHT_CTRL, LEFT_CTRL, SHIFT = 1, 2, 4, 8, 16


class KeyRecord(NamedTuple):
    """A key going down or up. Text that no key typed, such as a reply, has virtual key 0."""

    down: bool
    repeats: int
    virtual_key: int
    scan_code: int
    unit: int  # the UTF-16 code unit that it typed, or 0
    state: int


class MouseRecord(NamedTuple):
    """The pointer, in cells from 0, with a bit for each button that is down."""

    column: int
    row: int
    buttons: int  # for the wheel, the upper half is its signed movement
    flags: int


class FocusRecord(NamedTuple):
    """The window gained or lost the keyboard."""

    gained: bool


class ResizeRecord:
    """The window may have a new size."""


Record = KeyRecord | MouseRecord | FocusRecord | ResizeRecord


def unpack_records(data: bytes) -> list[Record]:
    """Read what ReadConsoleInputW wrote, leaving out the kinds that mean nothing to us."""
    records: list[Record] = []
    for start in range(0, len(data), RECORD_BYTES):
        kind = int.from_bytes(data[start : start + 2], "little")
        if kind == KEY_EVENT:
            _, down, *rest = KEY_LAYOUT.unpack_from(data, start)
            records.append(KeyRecord(bool(down), *rest))
        elif kind == MOUSE_EVENT:
            records.append(MouseRecord(*MOUSE_LAYOUT.unpack_from(data, start)[1:]))
        elif kind == FOCUS_EVENT:
            records.append(FocusRecord(bool(FOCUS_LAYOUT.unpack_from(data, start)[1])))
        elif kind == RESIZE_EVENT:
            records.append(ResizeRecord())
    return records
