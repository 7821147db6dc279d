"""A state, frozen at one tick."""

import zlib
from dataclasses import dataclass

from termarcade.engine.codec import BadData, canonical, checksum, from_data, parse_json, to_data
from termarcade.engine.game import Game, S
from termarcade.engine.replay.container import inflate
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

    def restore(self, game: Game[S]) -> S:
        """Give a new state equal to the frozen one."""
        state = from_data(game.state, parse_json(self.text()))
        if state.tick != self.tick or state.mode not in game.modes:
            raise BadData(f"the snapshot at tick {self.tick} is of another moment or mode")
        return state
