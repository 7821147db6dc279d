"""A worker's life: taking connections, and doing what the supervisor says."""

import asyncio
import logging
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module

import asyncssh

from termarcade.cabinet.arcade import Arcade
from termarcade.games import game_ids, load_game, skipped_games
from termarcade.hosts.server import files, limits, messages
from termarcade.hosts.server.pipe import MessagePipe
from termarcade.hosts.server.worker.login import Login
from termarcade.hosts.server.worker.state import WorkerState
from termarcade.hosts.server.worker.uplink import Uplink
from termarcade.hosts.server.worker.wire import skip_packet_log
from termarcade.store.home import data_folder

# How long one thread keeps the interpreter from another. The loop gives it up at each read and
# write, so with Python's 5 ms one busy thread would hold up a frame for a second.
SWITCH_SECONDS = 0.0001
# The client's order of preference wins, so offering only these is the way to get AES-GCM,
# which costs under half as much as OpenSSH's first choice. CTR is for clients that lack it.
_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes256-ctr")
# Not the large Diffie-Hellman groups: one such handshake would hold up everyone's frame.
_KEY_EXCHANGES = "mlkem*,curve*,ecdh-sha2-nistp*,diffie-hellman-group14-sha256"


class Worker:
    """Joins a `WorkerState` to the supervisor."""

    def __init__(self, uplink: Uplink, start: messages.Start, sockets: socket.socket) -> None:
        self._uplink = uplink
        self._sockets = sockets
        self._state = WorkerState(uplink, start)
        self._logins: set[asyncio.Task[None]] = set()
        self._stopped = asyncio.Event()
        self._options = _ssh_options()

    async def run(self) -> None:
        """Serve until told to stop, or until the supervisor has gone; then keep every run."""
        loop, state = asyncio.get_running_loop(), self._state
        loop.add_signal_handler(signal.SIGTERM, self._stopped.set)
        self._sockets.setblocking(False)
        loop.add_reader(self._sockets, self._take_connection)
        work = self._listen(), state.run_clock(), state.run_reports()
        tasks = [asyncio.create_task(each) for each in work]
        for task in tasks:  # none of which ends while all is well
            task.add_done_callback(self._stop_after)
        await self._stopped.wait()
        loop.remove_reader(self._sockets)
        await state.close()

    def _stop_after(self, task: "asyncio.Task[None]") -> None:
        if not task.cancelled() and (error := task.exception()):
            self._uplink.report(0, error)
        self._stopped.set()

    async def _listen(self) -> None:
        async for message in self._uplink.messages():
            self._handle(message)

    def _handle(self, message: object) -> None:
        state = self._state
        match message:
            case messages.Progress():
                state.gallery.take_progress(message)
            case messages.Watch():
                state.publisher.subscribe(message)
            case messages.Roster():
                state.gallery.take_roster(message)
            case messages.DuelNews():
                state.pass_on(message)
            case messages.Duels(listings):
                state.sessions.duels = listings
            case messages.ScoresChanged():
                state.scores_changed = True
            case messages.Dismiss(visit, reply) if visit in state.connections:
                state.connections[visit](reply)
            case messages.Announcement(text):
                state.announce(text)
            case Arcade():
                state.sessions.arcade = message
            case messages.Stop():
                self._stopped.set()

    def _take_connection(self) -> None:
        with suppress(BlockingIOError):
            number, descriptors, _flags, _address = socket.recv_fds(self._sockets, 32, 1)
            if not descriptors:  # as when this process may open no more files
                self._uplink.send(messages.Closed(int(number), refusal="its worker had no room"))
                return
            task = asyncio.create_task(self._log_in(int(number), descriptors[0]))
            self._logins.add(task)
            task.add_done_callback(self._logins.discard)

    async def _log_in(self, visit: int, descriptor: int) -> None:
        self._state.garbage.note_start(visit)
        login = Login(self._state, visit)
        try:
            await asyncssh.run_server(
                socket.socket(fileno=descriptor),
                config=None,
                options=self._options,
                server_factory=lambda: login,
            )
        except (OSError, asyncssh.Error):  # it ended before it had logged in
            login.connection_lost(None)


async def work(messages_end: socket.socket, sockets_end: socket.socket) -> None:
    """Be a worker, until it is time to exit."""
    sys.setswitchinterval(SWITCH_SECONDS)
    skip_packet_log()
    uplink = Uplink(await MessagePipe.on(messages_end))
    logging.basicConfig(level=logging.WARNING, handlers=[uplink.log_handler()])
    start = await anext(uplink.messages(), None)
    if isinstance(start, messages.Start):
        _load_games(report=start.number == 1)
        await Worker(uplink, start, sockets_end).run()


def _load_games(*, report: bool) -> None:
    """Import them all now, and every screen, so that no import holds up the players later."""
    import_module("termarcade.cabinet.router")
    for game in map(load_game, game_ids()):
        for mode in game.modes:
            game.variant(mode)
    for problem in skipped_games() if report else ():
        logging.warning(problem)


def _ssh_options() -> asyncssh.SSHServerConnectionOptions:
    return asyncssh.SSHServerConnectionOptions(
        server_host_keys=[asyncssh.read_private_key(data_folder() / files.HOST_KEY)],
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        kex_algs=_KEY_EXCHANGES,
        encryption_algs=_CIPHERS,
        compression_algs=None,
        keepalive_interval=limits.KEEPALIVE_SECONDS,
    )
