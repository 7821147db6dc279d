"""A recording, and its file. docs/formats.md describes the bytes."""

from dataclasses import dataclass
from itertools import pairwise

from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData, from_data
from termarcade.engine.replay.container import MAX_FILE_BYTES as MAX_FILE_BYTES
from termarcade.engine.replay.container import MAX_UNPACKED_BYTES, unwrap, wrap
from termarcade.engine.replay.feed import Feed, check_options
from termarcade.engine.replay.pads import PAD_BYTES, check_pads
from termarcade.engine.replay.snapshot import Snapshot
from termarcade.engine.state import Options, Outcome

FORMAT_VERSION = 2
SOLO_FORMAT_VERSION = 1  # which has no signals, and which a 0.1.0 server can still take
MAX_TICKS = ticks(48 * 3600)
MAX_SNAPSHOTS = 256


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
        """Its length in ticks."""
        return len(self.pads) // PAD_BYTES

    def feed(self, index: int) -> Feed:
        """Give the snapshot at an index, with the pads that lead from it to the next."""
        snapshot = self.snapshots[index]
        end = self.snapshots[min(index + 1, len(self.snapshots) - 1)].tick
        pads = self.pads[snapshot.tick * PAD_BYTES : end * PAD_BYTES]
        return Feed(self.game, self.rules, self.options, snapshot, pads)


def encode(recording: Recording) -> bytes:
    """Give the bytes of a recording's file."""
    version = FORMAT_VERSION if recording.options.duel else SOLO_FORMAT_VERSION
    return wrap("replay", version, recording)


def decode(data: bytes, max_unpacked: int = MAX_UNPACKED_BYTES) -> Recording:
    """Read a recording's file, or raise `BadData`."""
    recording = from_data(Recording, unwrap("replay", FORMAT_VERSION, data, max_unpacked))
    _check(recording)
    return recording


def _check(recording: Recording) -> None:
    moments = [snapshot.tick for snapshot in recording.snapshots]
    if recording.ticks > MAX_TICKS or len(moments) > MAX_SNAPSHOTS:
        raise BadData("it is longer than the limit of 48 hours")
    check_options(recording.options)
    check_pads(recording.pads, signals=recording.options.duel)
    in_order = all(early < late for early, late in pairwise(moments))
    if not in_order or moments[:1] != [0] or moments[-1] != recording.ticks:
        raise BadData("its snapshots do not match its length")
