"""A recording, and its file. docs/formats.md describes the bytes."""

import re
import zlib
from dataclasses import dataclass
from itertools import pairwise

from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData, canonical, from_data, to_data
from termarcade.engine.daily import is_honest
from termarcade.engine.pad import NOTCHES
from termarcade.engine.replay.snapshot import Snapshot, inflate, parse_json
from termarcade.engine.state import MAX_LEVELS, MAX_SEED, Options, Outcome

FORMAT_VERSION = 1
MAX_FILE_BYTES = 16 << 20
MAX_UNPACKED_BYTES = 48 << 20
MAX_TICKS = ticks(48 * 3600)
MAX_SNAPSHOTS = 256
PAD_BYTES = 2  # the stick, then the buttons
BUTTON_CODES = 4

_HEADER = re.compile(rb"termarcade replay (\d{1,6})\n")
_STICK_CODES = bytes(range((2 * NOTCHES + 1) ** 2))


@dataclass(frozen=True)
class Recording:
    """A run so far. The first snapshot is its start and the last is its end."""

    game: str
    rules: int  # under which it began
    options: Options
    score: int
    outcome: Outcome
    loaded: bool  # whether the player went back to a save
    pads: bytes
    snapshots: tuple[Snapshot, ...]

    @property
    def ticks(self) -> int:
        """Its length."""
        return len(self.pads) // PAD_BYTES

    def pad_code(self, tick: int) -> int:
        """Give the packed pad that leads on from a tick."""
        return self.pads[tick * PAD_BYTES] * BUTTON_CODES + self.pads[tick * PAD_BYTES + 1]


def encode(recording: Recording) -> bytes:
    """Give the bytes of a recording's file."""
    body = zlib.compress(canonical(to_data(recording)))
    return b"termarcade replay %d\n" % FORMAT_VERSION + body


def decode(data: bytes, max_unpacked: int = MAX_UNPACKED_BYTES) -> Recording:
    """Read a recording's file, or raise `BadData`."""
    if len(data) > MAX_FILE_BYTES:
        raise BadData(f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    header = _HEADER.match(data)
    if header is None:
        raise BadData("it is not a termarcade replay")
    if int(header[1]) != FORMAT_VERSION:
        raise BadData(f"it has format {int(header[1])}, which needs a newer termarcade")
    recording = from_data(Recording, parse_json(inflate(data[header.end() :], max_unpacked)))
    _check(recording)
    return recording


def _check(recording: Recording) -> None:
    pads, moments = recording.pads, [snapshot.tick for snapshot in recording.snapshots]
    if recording.ticks > MAX_TICKS or len(moments) > MAX_SNAPSHOTS:
        raise BadData("it is longer than the limit of 48 hours")
    if len(recording.options.levels) > MAX_LEVELS or not 0 <= recording.options.seed <= MAX_SEED:
        raise BadData("its options are out of range")
    if not is_honest(recording.options):
        raise BadData("it names a day whose seed it does not have")
    strays = pads[0::2].translate(None, _STICK_CODES) + pads[1::2].translate(None, b"\0\1\2\3")
    if strays or len(pads) % PAD_BYTES:
        raise BadData("it holds a pad that no joystick gives")
    in_order = all(early < late for early, late in pairwise(moments))
    if not in_order or moments[:1] != [0] or moments[-1] != recording.ticks:
        raise BadData("its snapshots do not match its length")
