"""The worker processes: starting them, handing them connections, and replacing those that end."""

import asyncio
import itertools
import os
import socket
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Health, Stop
from termarcade.hosts.server.pipe import MessagePipe
from termarcade.hosts.server.supervisor.log import Log

BUSY_SECONDS = 3.0  # of silence, after which a worker gets new connections only if all are so
RESTART_SECONDS = 1.0  # at least, from one start to the next in its place
STOP_SECONDS = 35.0  # for a worker to keep its runs
_COMMAND = (sys.executable, "-P", "-m", "termarcade.hosts.server.worker")
# Otherwise glibc gives each player's thread a heap of its own, and memory creeps.
_ENVIRONMENT = {"MALLOC_ARENA_MAX": "2"}


class Worker:
    """One process, as the supervisor sees it."""

    def __init__(
        self,
        number: int,
        process: asyncio.subprocess.Process,
        pipe: MessagePipe,
        sockets: socket.socket,
    ) -> None:
        self.number = number  # never used again
        self.process = process
        self.pipe = pipe
        self.sockets = sockets  # on which connections are handed over
        self.health: Health | None = None  # None until it is ready
        self.heard_at = time.monotonic()

    @property
    def responsive(self) -> bool:
        """Whether it is ready, and has been heard from lately."""
        return self.health is not None and time.monotonic() - self.heard_at < BUSY_SECONDS

    def hand_over(self, visit: int, descriptor: int) -> None:
        """Give it a copy of a connection's socket, or raise `OSError`."""
        socket.send_fds(self.sockets, [b"%d" % visit], [descriptor])

    def kill(self) -> None:
        """End it at once."""
        with suppress(ProcessLookupError):
            self.process.kill()


class WorkerListener(Protocol):
    """Is told what the workers do."""

    def started(self, worker: Worker) -> None:
        """Send a new worker its first messages."""

    def received(self, worker: Worker, message: object) -> None:
        """Act on a message."""

    def ended(self, worker: Worker) -> None:
        """Forget what was on a worker."""


class WorkerPool:
    """Keeps a number of workers running."""

    def __init__(self, log: Log) -> None:
        self.replaced = 0
        self._log = log
        self._workers: dict[int, Worker] = {}
        self._numbers = itertools.count(1)
        self._keepers: list[asyncio.Task[None]] = []
        self._stopping = False

    def __iter__(self) -> Iterator[Worker]:
        return iter(list(self._workers.values()))

    def send(self, number: int, message: object) -> None:
        """Send a message to one worker, if it is still there."""
        if worker := self._workers.get(number):
            worker.pipe.send(message)

    def send_all(self, message: object) -> None:
        """Send a message to every worker."""
        for worker in self:
            worker.pipe.send(message)

    async def start(self, count: int, listener: WorkerListener) -> None:
        """Start the workers, and wait until all are ready. Raise `OSError` if one ends first."""
        self._keepers = [asyncio.create_task(self._keep(listener)) for _ in range(count)]
        while sum(worker.health is not None for worker in self) < count:
            if self.replaced:
                raise OSError("a worker process could not start")
            await asyncio.sleep(0.01)

    def kill_hung(self) -> None:
        """Kill each worker that has been silent for too long, so that it is replaced."""
        for worker in self:
            if time.monotonic() - worker.heard_at > limits.SILENT_WORKER_SECONDS:
                self._log.write("error", cause="a worker has hung", worker=worker.number)
                worker.kill()

    async def stop(self) -> None:
        """Have every worker keep its players' runs and exit."""
        self._stopping = True
        self.send_all(Stop())
        if self._keepers:
            await asyncio.wait(self._keepers, timeout=STOP_SECONDS)
        for worker in self:
            worker.kill()

    async def _keep(self, listener: WorkerListener) -> None:
        """Keep one place filled."""
        while not self._stopping:
            began = time.monotonic()
            try:
                cause = f"a worker ended with status {await self._run_one(listener)}"
            except OSError as error:
                cause = f"a worker could not start: {error}"
            if not self._stopping:
                self.replaced += 1
                self._log.write("error", cause=cause, remedy="starting another")
                await asyncio.sleep(began + RESTART_SECONDS - time.monotonic())

    async def _run_one(self, listener: WorkerListener) -> int:
        worker = await _spawn(next(self._numbers))
        self._workers[worker.number] = worker
        listener.started(worker)
        if self._stopping:
            worker.pipe.send(Stop())
        async for message in worker.pipe.messages():
            worker.heard_at = time.monotonic()
            try:
                listener.received(worker, message)
            except Exception:  # a bug of ours must not leave the worker unheard
                self._log.write("error", cause=traceback.format_exc())
        del self._workers[worker.number]
        worker.sockets.close()
        listener.ended(worker)
        return await worker.process.wait()


async def _spawn(number: int) -> Worker:
    ours, theirs = socket.socketpair()
    our_sockets, their_sockets = socket.socketpair(type=socket.SOCK_DGRAM)
    our_sockets.setblocking(False)
    with theirs, their_sockets:
        ends = theirs.fileno(), their_sockets.fileno()
        process = await asyncio.create_subprocess_exec(
            *_COMMAND,
            *map(str, ends),
            pass_fds=ends,
            stdin=asyncio.subprocess.DEVNULL,
            env={**_ENVIRONMENT, **os.environ},
            process_group=0,  # Ctrl-C and a hang-up are for the supervisor alone
        )
    return Worker(number, process, await MessagePipe.on(ours), our_sockets)
