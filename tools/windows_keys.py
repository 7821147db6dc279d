"""Key records as a Windows console makes them, for the tests and the checks under wine."""

from termarcade.hosts.local import windows_records as records
from termarcade.hosts.local.windows_records import FocusRecord, KeyRecord, MouseRecord

# A key's virtual key, its scan code, and what it types in the US layout.
KEYS = {
    "left": (0x25, 0x4B, ""),
    "up": (0x26, 0x48, ""),
    "right": (0x27, 0x4D, ""),
    "down": (0x28, 0x50, ""),
    "shift": (0x10, 0x2A, ""),
    "ctrl": (0x11, 0x1D, ""),
    "alt": (0x12, 0x38, ""),
    "f1": (0x70, 0x3B, ""),
    "enter": (0x0D, 0x1C, "\r"),
    "esc": (0x1B, 0x01, "\x1b"),
    "backspace": (0x08, 0x0E, "\b"),
    "space": (0x20, 0x39, " "),
    "/": (0xBF, 0x35, "/"),
}
for first, row in {
    0x02: "1234567890",
    0x10: "qwertyuiop",
    0x1E: "asdfghjkl",
    0x2C: "zxcvbnm",
}.items():
    KEYS |= {key: (ord(key.upper()), scan, key) for scan, key in enumerate(row, first)}


def down(name, typed=None, state=0):
    """Give a key going down. `typed` is what it types, if not what it does in the US layout."""
    virtual_key, scan_code, usual = KEYS[name]
    text = usual if typed is None else typed
    return KeyRecord(True, 1, virtual_key, scan_code, ord(text) if text else 0, state)


def up(name, typed=None, state=0):
    """Give a key coming up."""
    return down(name, typed, state)._replace(down=False)


def tap(name, typed=None, state=0):
    """Give a key going down and coming up."""
    return [down(name, typed, state), up(name, typed, state)]


def keyless(text):
    """Give text that no key typed, as a terminal's replies arrive."""
    units = memoryview(text.encode("utf-16-le")).cast("H")
    return [KeyRecord(is_down, 1, 0, 0, unit, 0) for unit in units for is_down in (True, False)]


def pack(record):
    """Give a record as WriteConsoleInputW takes it."""
    if isinstance(record, KeyRecord):
        return records.KEY_LAYOUT.pack(records.KEY_EVENT, *record)
    if isinstance(record, MouseRecord):
        return records.MOUSE_LAYOUT.pack(records.MOUSE_EVENT, *record)
    if isinstance(record, FocusRecord):
        return records.FOCUS_LAYOUT.pack(records.FOCUS_EVENT, *record)
    return records.RESIZE_EVENT.to_bytes(records.RECORD_BYTES, "little")
