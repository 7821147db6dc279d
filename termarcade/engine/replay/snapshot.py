"""A state as it was at one tick, in the shape that it had then."""

import zlib
from dataclasses import dataclass
from typing import Any

from termarcade.engine.codec import BadData, canonical, checksum, from_data, parse_json, to_data
from termarcade.engine.game import Game, S
from termarcade.engine.guard import Guard
from termarcade.engine.replay.container import inflate
from termarcade.engine.replay.limits import check_limits
from termarcade.engine.state import State

MAX_STATE_BYTES = 4 << 20
_REQUIRED = frozenset({"mode", "difficulty", "dice", "tick", "score", "outcome"})  # in every shape


@dataclass(frozen=True)
class Snapshot:
    """A state's compressed JSON, and its checksum. Reading a bad one raises `BadData`."""

    tick: int
    checksum: str
    state: bytes

    @classmethod
    def of(cls, state: State, *, recomputed: bool = False) -> "Snapshot":
        """Take a snapshot, with or without the fields marked `RECOMPUTED`."""
        text = canonical(to_data(state, recomputed=recomputed))
        return cls(state.tick, checksum(text), zlib.compress(text))

    def text(self) -> bytes:
        """Give the JSON, once it has been checked against the checksum."""
        text = inflate(self.state, MAX_STATE_BYTES)
        if checksum(text) != self.checksum:
            raise BadData(f"the snapshot at tick {self.tick} does not match its checksum")
        return text

    def restore(self, game: Game[S]) -> S:
        """Give a new state, migrated, with defaults for the fields that the snapshot lacks."""
        data = self._migrated(game)
        variant = game.variant(str(data["mode"]))
        with Guard(game, "state", passing=BadData):
            state: S = from_data(variant.state, data)
        check_limits(data, variant.limits)
        if state.tick != self.tick or state.mode not in game.modes:
            raise BadData(f"the snapshot at tick {self.tick} is of another moment or mode")
        return state

    def is_complete(self, game: Game[S]) -> bool:
        """Say whether it holds every field of today's state, so that `restore` guesses nothing."""
        with Guard(game, "state", passing=BadData):
            return checksum(canonical(to_data(self.restore(game)))) == self.checksum

    def matches(self, game: Game[S], state: S) -> bool:
        """Say whether a state has the recorded value in every field that the snapshot holds."""
        with Guard(game, "state", passing=BadData):
            if self.text() == canonical(to_data(state, recomputed=False)):
                return True
            return _agree(self._migrated(game), to_data(self.restore(game)), to_data(state))

    def _migrated(self, game: Game[S]) -> dict[str, Any]:
        data = parse_json(self.text())
        if not isinstance(data, dict) or not data.keys() >= _REQUIRED:
            raise BadData(f"the snapshot at tick {self.tick} lacks fields that every state has")
        with Guard(game, "migration"):
            game.variant(str(data["mode"])).migrate(data)
        return data


def _agree(recorded: Any, restored: Any, actual: Any) -> bool:
    """Compare `restored` with `actual`, but only in the fields that `recorded` has."""
    if isinstance(restored, dict) and isinstance(actual, dict):
        # Keys differ only by `SAVED_IF_SET` fields, whose absence is itself a recorded value.
        return restored.keys() == actual.keys() and all(
            _agree(recorded[name], restored[name], actual[name])
            for name in restored.keys() & recorded.keys()
        )
    if isinstance(restored, list) and isinstance(actual, list):
        return len(restored) == len(actual) and all(map(_agree, recorded, restored, actual))
    return bool(restored == actual)
