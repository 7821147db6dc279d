"""Sends the progress of this worker's players to the workers on which they are watched."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from termarcade.cabinet.broadcast import Broadcast, Presence
from termarcade.engine.guard import GameFault
from termarcade.engine.replay.pads import PAD_BYTES
from termarcade.hosts.server.messages import Progress, Relay, Watch
from termarcade.hosts.server.worker.gallery import RENEW_SECONDS
from termarcade.hosts.server.worker.player import RemotePlayer

LEASE_SECONDS = 3 * RENEW_SECONDS


@dataclass
class _Subscription:
    expires: float = 0
    needs_feed: bool = True
    presence: Presence | None = None  # as last sent
    tick: int = 0  # to which the pads have been sent


class Publisher:
    """A subscription lapses by itself, so a worker that was killed leaves nothing behind."""

    def __init__(self, send: Callable[[object], None]) -> None:
        self._send = send
        self._subscriptions: dict[tuple[int, int], _Subscription] = {}  # by visit and worker

    def subscribe(self, watch: Watch) -> None:
        """Begin or renew a subscription."""
        subscription = self._subscriptions.setdefault((watch.visit, watch.worker), _Subscription())
        subscription.expires = time.monotonic() + LEASE_SECONDS
        subscription.needs_feed |= watch.needs_feed

    def publish(self, players: Mapping[int, RemotePlayer], now: float) -> None:
        """Send what each watched player has done since last time. Call it after each frame."""
        for (visit, worker), subscription in list(self._subscriptions.items()):
            player = players.get(visit)
            if player is None or subscription.expires < now:
                del self._subscriptions[visit, worker]
            elif player.busy_since is None and (broadcast := player.cabinet.broadcast):
                try:
                    progress = _progress(visit, broadcast, subscription)
                except GameFault:  # which the player's own cabinet will meet, and report
                    continue
                if progress:
                    self._send(Relay(worker, progress))


def _progress(visit: int, broadcast: Broadcast, sent: _Subscription) -> Progress | None:
    presence, first_tick = broadcast.presence(), sent.tick
    same_run = sent.presence is not None and sent.presence.run_number == presence.run_number
    pads = broadcast.pads_after(first_tick) if same_run else b""
    feed = broadcast.feed() if sent.needs_feed or not same_run else None
    if not (pads or feed) and presence == sent.presence:
        return None
    sent.tick = feed.snapshot.tick if feed else first_tick + len(pads) // PAD_BYTES
    sent.presence, sent.needs_feed = presence, False
    return Progress(visit, presence, first_tick, pads, feed)
