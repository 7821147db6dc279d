"""A worker's players, and the one clock that drives them."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from termarcade.cabinet.cabinet import Cabinet
from termarcade.hosts.protocol import OK
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import (
    DuelNews,
    Health,
    Reply,
    Request,
    Roster,
    ScoresChanged,
    Seat,
    Start,
)
from termarcade.hosts.server.worker.frames import FrameRunner
from termarcade.hosts.server.worker.gallery import Gallery
from termarcade.hosts.server.worker.garbage import GarbageCollector
from termarcade.hosts.server.worker.player import RemotePlayer
from termarcade.hosts.server.worker.player_store import PlayerStore
from termarcade.hosts.server.worker.publisher import Publisher
from termarcade.hosts.server.worker.sessions import SessionLoader, Sessions
from termarcade.hosts.server.worker.uplink import Uplink
from termarcade.hosts.server.worker.writer import ChannelWriter

STORE_WAIT = 30.0  # seconds, at closing
_PAST_THE_TICK = 0.001  # seconds, so that a timer that is a little early misses no tick
_POLL_SECONDS = 0.02


class WorkerState:
    """The state that all the connections of one worker share."""

    def __init__(self, uplink: Uplink, start: Start) -> None:
        self.uplink = uplink
        self.private = start.private
        self.gallery = Gallery(start.number, uplink.send)
        self.publisher = Publisher(uplink.send)
        self.sessions = Sessions(start.arcade, self.gallery, uplink.report)
        self.garbage = GarbageCollector()
        self.scores_changed = False  # on any worker, since the last second
        self.closing = False
        self.connections: dict[int, Callable[[Reply], None]] = {}  # how to dismiss each visit
        self._number = start.number
        self._players: dict[int, RemotePlayer] = {}
        self._stores: list[PlayerStore] = []  # also of those who have left, until they are done
        self._has_players = asyncio.Event()
        self._rankings = self._frames = 0
        self._lag = self._left_at = 0.0

    def add_player(
        self, writer: ChannelWriter, visit: int, name: str, seat: Seat, request: Request
    ) -> RemotePlayer:
        """Create a player, who is advanced every frame until they leave."""
        loader = SessionLoader(self.sessions, visit, name, seat, request)
        player = self._players[visit] = RemotePlayer(self.uplink, writer, loader, self._remove)
        self._stores.append(player.store)
        self._has_players.set()
        self._send_roster()
        return player

    def pass_on(self, news: DuelNews) -> None:
        """Give a player the referee's news, if they are still here."""
        if player := self._players.get(news.visit):
            player.duels.take_news(news)

    def announce(self, text: str) -> None:
        """Show the operator's words to every player."""
        for player in self._players.values():
            player.cabinet.queue_news(partial(Cabinet.proclaim, text=f"Operator: {text}"))

    async def run_clock(self) -> None:
        """Advance every player once a frame, for ever. Sleep while there are none."""
        runner, due = FrameRunner(), 0.0
        while True:
            if not self._players:
                self._has_players.clear()
                await self._has_players.wait()
                due = time.monotonic() * limits.FPS // 1
            planned = (due + 1) / limits.FPS
            # A frame that ran long is made up for at once, but no more than one.
            due = max(due + 1, time.monotonic() * limits.FPS // 1)
            await asyncio.sleep(max(0, due / limits.FPS + _PAST_THE_TICK - time.monotonic()))
            now = time.monotonic()
            runner.run(self._players.values(), now)
            self.publisher.publish(self._players, now)
            self.gallery.renew(now)
            self._frames, self._lag = self._frames + 1, max(self._lag, time.monotonic() - planned)

    async def run_reports(self) -> None:
        """Once a second, look the players over and report. End if a frame has hung."""
        before = time.monotonic() - 1
        while not self._has_hung(now := time.monotonic()):
            self._refresh(now)
            self.garbage.step(idle=not self._players)
            self._stores = [store for store in self._stores if not store.finished]
            queue = sum(store.client.pending for store in self._stores)
            self.uplink.send(
                Health(round(self._frames / (now - before), 1), round(self._lag, 4), queue)
            )
            self._frames, self._lag, before = 0, 0, now
            await asyncio.sleep(1)

    async def close(self) -> None:
        """Disconnect every player, saving their runs and restoring their terminals."""
        self.closing, deadline = True, time.monotonic() + STORE_WAIT
        for player in list(self._players.values()):
            player.leave(Reply(OK, "The arcade is closing."))
        while not all(store.finished for store in self._stores) and time.monotonic() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
        if not all(store.finished for store in self._stores):
            self.uplink.report(0, "the store did not answer in time, so some runs are not kept")
        last_goodbye = self._left_at + limits.GOODBYE_SECONDS + 10 * _POLL_SECONDS
        while self.connections and time.monotonic() < last_goodbye:
            await asyncio.sleep(_POLL_SECONDS)
        await asyncio.sleep(_POLL_SECONDS)  # for the last messages

    def _remove(self, player: RemotePlayer) -> None:
        del self._players[player.visit]
        self._left_at = time.monotonic()
        self._send_roster()

    def _send_roster(self) -> None:
        players = {visit: player.presence for visit, player in self._players.items()}
        self.uplink.send(Roster(self._number, players))

    def _refresh(self, now: float) -> None:
        if (rankings := self.sessions.store.rankings) != self._rankings:
            self._rankings = rankings
            self.uplink.send(ScoresChanged())
        changed, self.scores_changed = self.scores_changed, False
        for player in list(self._players.values()):
            player.refresh(now, scores_changed=changed)
        if self._players:
            self._send_roster()

    def _has_hung(self, now: float) -> bool:
        for player in self._players.values():
            if now - (player.busy_since or now) > limits.SILENT_WORKER_SECONDS:
                self.uplink.report(player.visit, "a frame has hung, so its worker is replaced")
                self._stores.remove(player.store)
                return True
        return False
