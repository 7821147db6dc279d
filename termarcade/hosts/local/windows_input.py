"""Makes a Windows console's records look like a terminal that has the kitty keyboard protocol.

The cabinet then asks for key releases, and switches them off, as it does on any terminal.
"""

import re
from collections.abc import Sequence

from termarcade.hosts.local.windows_keys import ARROWS, KeyTranslator
from termarcade.hosts.local.windows_records import FocusRecord, KeyRecord, MouseRecord, Record
from termarcade.terminal.paste import MANY_KINDS

MADE_UP_RELEASES = 3  # arrows in a row that came up as they went down, which no finger does

_KEYBOARD_REQUEST = re.compile(rb"\x1b\[([?<>=])(\d*)[;\d]*u")
_POINTER_REQUEST = re.compile(rb"\x1b\[\?1003([hl])")
_BUTTONS = {1: 0, 4: 1, 2: 2}  # left, middle and right: the record's bit, and the report's number
_MOVED, _WHEEL, _SIDE_WHEEL = 1, 4, 8  # a mouse record's flags
_WHEEL_BACK = 1 << 31
_REPORT_NO_BUTTON, _REPORT_MOVE, _REPORT_WHEEL_UP, _REPORT_WHEEL_DOWN = 3, 32, 64, 65


class InputTranslator:
    """Takes requests out of the output, and turns records into bytes as they asked."""

    def __init__(self) -> None:
        self.replies = b""  # to requests, until the next `translate`
        self._keys = KeyTranslator()
        self._flags = 0  # of the keyboard protocol; any at all mean exact keys
        self._pointer_on = False
        self._buttons = 0
        self._instant_releases = 0

    def take_requests(self, output: bytes) -> bytes:
        """Give the output without its keyboard requests, which the terminal must not also obey."""
        for switch in _POINTER_REQUEST.findall(output):
            self._pointer_on = switch == b"h"
        return _KEYBOARD_REQUEST.sub(self._obey, output)

    def translate(self, records: Sequence[Record]) -> bytes:
        """Give the bytes for the records of one read, behind any replies that are waiting."""
        keys = [record for record in records if isinstance(record, KeyRecord)]
        pasted = _is_paste(keys)
        if not pasted:
            self._watch_releases(keys)
        text = "".join(self._translate(record, pasted=pasted) for record in records)
        replies, self.replies = self.replies, b""
        return replies + text.encode()

    @property
    def _made_up(self) -> bool:
        return self._instant_releases >= MADE_UP_RELEASES

    def _obey(self, request: re.Match[bytes]) -> bytes:
        if request[1] == b"?":
            self._report_flags()
        else:
            self._flags = 0 if request[1] == b"<" or self._made_up else int(request[2] or 0)
        return b""

    def _report_flags(self) -> None:
        self.replies += b"\x1b[?%du" % self._flags

    def _watch_releases(self, keys: list[KeyRecord]) -> None:
        """Give up exact keys behind a terminal that has none, for which Windows makes them up."""
        down = set()
        for key in keys:
            if key.virtual_key not in ARROWS or self._made_up:
                continue
            if key.down:
                down.add(key.virtual_key)
            elif key.virtual_key not in down:
                self._instant_releases = 0
                return
        if any(not key.down and key.virtual_key in down for key in keys):
            self._instant_releases += 1  # once a read, as a stall bunches real taps together
            if self._made_up:
                self._flags = 0
                self._report_flags()

    def _translate(self, record: Record, *, pasted: bool) -> str:
        if isinstance(record, KeyRecord):
            # A paste goes on as text, which is how the paste filter knows it.
            exact = bool(self._flags) and not (pasted and record.down)
            return self._keys.translate(record, exact=exact)
        if isinstance(record, MouseRecord):
            return self._mouse(record)
        if isinstance(record, FocusRecord):
            self._keys.release_all()
            return "\x1b[I" if record.gained else "\x1b[O"
        return ""

    def _mouse(self, record: MouseRecord) -> str:
        place = f"{max(record.column, 0) + 1};{max(record.row, 0) + 1}"
        if record.flags & _SIDE_WHEEL:
            return ""
        if record.flags & _WHEEL:
            code = _REPORT_WHEEL_DOWN if record.buttons & _WHEEL_BACK else _REPORT_WHEEL_UP
            return f"\x1b[<{code};{place}M"
        changed, self._buttons = self._buttons ^ record.buttons, record.buttons
        reports = [
            f"\x1b[<{number};{place}{'M' if record.buttons & bit else 'm'}"
            for bit, number in _BUTTONS.items()
            if changed & bit
        ]
        if record.flags & _MOVED and self._pointer_on:
            held = (number for bit, number in _BUTTONS.items() if record.buttons & bit)
            reports.append(f"\x1b[<{_REPORT_MOVE + next(held, _REPORT_NO_BUTTON)};{place}M")
        return "".join(reports)


def _is_paste(keys: list[KeyRecord]) -> bool:
    return (
        len({key.unit for key in keys if key.down and key.virtual_key and key.unit}) >= MANY_KINDS
    )
