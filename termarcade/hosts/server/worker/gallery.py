"""Every player in the arcade, on whichever worker, as a spectator can see them."""

from collections.abc import Callable
from typing import NamedTuple

from termarcade.cabinet.broadcast import Presence
from termarcade.engine.clock import ticks
from termarcade.engine.replay.feed import Feed
from termarcade.engine.replay.pads import PAD_BYTES
from termarcade.hosts.server.messages import Progress, Relay, Roster, Watch

RENEW_SECONDS = 1.0  # between requests for a watched player's progress
FRESH_TICKS = ticks(0.5)  # that a feed may be behind, and still be worth starting from


class _Stream(NamedTuple):
    """An unbroken stretch of one run: the pads from a tick on, and the latest feed among them."""

    number: int
    source_run: int = 0
    first_tick: int = 0
    pads: bytes = b""
    feed: Feed | None = None

    @property
    def end(self) -> int:
        return self.first_tick + len(self.pads) // PAD_BYTES


class Mirror:
    """A copy of one player's broadcast. Cabinets read it on their own threads.

    Asking for a feed or for pads is what keeps them coming.
    """

    def __init__(self, worker: int, presence: Presence) -> None:
        self.worker = worker
        self.wanted = self.needs_feed = False  # since these were last cleared
        self.renewed_at: float | None = None  # None while nobody watches
        self._shown = presence, _Stream(0)  # replaced whole, so that it is never seen half changed

    def presence(self) -> Presence:
        """Describe the player. The run's number also changes after any gap in its pads."""
        presence, stream = self._shown
        return presence._replace(run_number=stream.number)

    def feed(self) -> Feed | None:
        """Give a feed that starts about now, or None until one has come."""
        (presence, stream), self.wanted = self._shown, True
        if stream.feed and stream.end - stream.feed.snapshot.tick <= FRESH_TICKS:
            return stream.feed
        self.needs_feed = bool(presence.game)
        return None

    def pads_after(self, tick: int) -> bytes:
        """Give the pads that have come since a tick."""
        (_, stream), self.wanted = self._shown, True
        start = (tick - stream.first_tick) * PAD_BYTES
        return stream.pads[start:] if start >= 0 else b""

    def take_presence(self, presence: Presence) -> None:
        """Follow the player, and drop the stream of a run that is no longer theirs."""
        stream = self._shown[1]
        if stream.feed and presence.run_number != stream.source_run:
            stream = _Stream(stream.number + 1)
        self._shown = presence, stream

    def take_progress(self, progress: Progress) -> None:
        """Add to the stream, or begin another at a feed."""
        _, presence, first_tick, pads, feed = progress
        stream, run = self._shown[1], presence.run_number
        if stream.feed and (run, first_tick) == (stream.source_run, stream.end):
            stream = stream._replace(pads=stream.pads + pads, feed=feed or stream.feed)
        elif feed:
            stream = _Stream(stream.number + 1, run, feed.snapshot.tick, b"", feed)
        elif stream.feed:
            stream = _Stream(stream.number + 1)
        self._shown = presence, stream

    def drop_stream(self) -> None:
        """Forget the pads, which are no longer coming."""
        presence, stream = self._shown
        self._shown, self.renewed_at = (presence, _Stream(stream.number + 1)), None

    def mark_left(self) -> None:
        """Note that the player has gone."""
        self.take_presence(Presence(self._shown[0].name, "left"))


class Gallery:
    """The mirrors, by visit. Even a player on this worker is watched through one."""

    def __init__(self, worker: int, send: Callable[[object], None]) -> None:
        self._worker = worker
        self._send = send
        self._mirrors: dict[int, Mirror] = {}  # replaced whole, as cabinets may be reading it

    def others(self, visit: int) -> list[Mirror]:
        """List everyone but one, in the order of their coming."""
        return [mirror for number, mirror in self._mirrors.items() if number != visit]

    def take_roster(self, roster: Roster) -> None:
        """Follow who plays on one worker."""
        mirrors = dict(self._mirrors)
        for visit, mirror in self._mirrors.items():
            if mirror.worker == roster.worker and visit not in roster.players:
                mirrors.pop(visit).mark_left()
        for visit, presence in roster.players.items():
            if visit not in mirrors:
                mirrors[visit] = Mirror(roster.worker, presence)
            elif mirrors[visit].renewed_at is None:  # otherwise its progress is newer
                mirrors[visit].take_presence(presence)
        self._mirrors = dict(sorted(mirrors.items()))

    def take_progress(self, progress: Progress) -> None:
        """Follow a watched player."""
        if (mirror := self._mirrors.get(progress.visit)) and mirror.renewed_at is not None:
            mirror.take_progress(progress)

    def renew(self, now: float) -> None:
        """Ask for the players whom somebody here is watching. Call it once a frame."""
        for visit, mirror in self._mirrors.items():
            idle = mirror.renewed_at is None
            if idle and not mirror.wanted:
                continue
            due = idle or now - (mirror.renewed_at or 0) >= RENEW_SECONDS
            if due and not mirror.wanted:
                mirror.drop_stream()
            elif due or mirror.needs_feed:
                watch = Watch(visit, self._worker, mirror.needs_feed or idle)
                self._send(Relay(mirror.worker, watch))
                mirror.wanted = mirror.needs_feed = False
                mirror.renewed_at = now
