"""What one player shows to the others on a server: plain data only, never a live object."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from termarcade.engine.replay.feed import Feed
    from termarcade.engine.replay.recorder import RecordedRun


Activity = Literal["browsing", "playing", "paused", "left"]


class Presence(NamedTuple):
    """What a player is doing. `run_number` changes with each run, and is 0 between runs."""

    name: str
    activity: Activity
    run_number: int = 0
    game: str = ""
    score: int = 0
    duel: str = ""  # its clock and standings, if they are in one


class Watchable(Protocol):
    """Another player: their `Broadcast`, or a server's copy of it."""

    def presence(self) -> Presence:
        """Describe the player."""

    def feed(self) -> Feed | None:
        """Give a feed that starts about now, if there is one yet."""

    def pads_after(self, tick: int) -> bytes:
        """Give the pads that have been played since a tick of the present run."""


class Broadcast:
    """Offers a player's run as a feed, which a spectator plays for itself."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._activity: Activity = "browsing"
        self._run: RecordedRun[Any] | None = None
        self._runs = 0
        self.duel = ""  # set by the screen of one

    def publish(self, activity: Activity, run: RecordedRun[Any] | None) -> None:
        """Say what the player is doing now."""
        if run is not None and run is not self._run:
            self._runs += 1
        self._activity, self._run, self.duel = activity, run, ""

    def presence(self) -> Presence:
        """Describe the player as they are now."""
        if (run := self._run) is None:
            return Presence(self._name, self._activity)
        return Presence(
            self._name, self._activity, self._runs, run.game.id, run.state.score, self.duel
        )

    def feed(self) -> Feed | None:
        """Give a feed that starts now, if there is a run."""
        return self._run.feed() if self._run else None

    def pads_after(self, tick: int) -> bytes:
        """Give the pads that have been played since a tick of the present run."""
        return self._run.pads_after(tick) if self._run else b""
