"""A state, frozen at one tick."""

import json
import zlib
from dataclasses import dataclass
from typing import Any

from termarcade.engine.codec import BadData, canonical, checksum, from_data, to_data
from termarcade.engine.game import Game, S
from termarcade.engine.state import State

MAX_STATE_BYTES = 4 << 20


@dataclass(frozen=True)
class Snapshot:
    """A state's compressed JSON, and its checksum."""

    tick: int
    checksum: str
    state: bytes

    @classmethod
    def of(cls, state: State) -> "Snapshot":
        """Freeze a state."""
        text = canonical(to_data(state))
        return cls(state.tick, checksum(text), zlib.compress(text))

    def text(self) -> bytes:
        """Give the JSON, or raise `BadData` if it has been altered."""
        text = inflate(self.state, MAX_STATE_BYTES)
        if checksum(text) != self.checksum:
            raise BadData(f"the snapshot at tick {self.tick} does not match its checksum")
        return text

    def thaw(self, game: Game[S]) -> S:
        """Give a new state equal to the frozen one."""
        state = from_data(game.state, parse_json(self.text()))
        if state.tick != self.tick or state.mode not in game.modes:
            raise BadData(f"the snapshot at tick {self.tick} is of another moment or mode")
        return state


def inflate(data: bytes, limit: int) -> bytes:
    """Decompress, but never to more than `limit` bytes."""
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


def parse_json(text: bytes) -> Any:
    """Read JSON from outside."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadData("its contents are not valid JSON") from None
