"""The two things that a client can ask for without playing: the scores, and to add one."""

import asyncio
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from termarcade.engine.codec import BadData
from termarcade.engine.graphics.text import printable
from termarcade.hosts.protocol import FAILED, NOT_ALLOWED, OK, VERDICT
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Reply, ScoresChanged
from termarcade.hosts.server.supervisor.admission import Admission
from termarcade.hosts.server.supervisor.state import ServerState
from termarcade.hosts.server.supervisor.visits import Visit
from termarcade.store import moderation
from termarcade.store.entries import RunRecord, Status

_JOB_COMMAND = (sys.executable, "-P", "-m", "termarcade.hosts.server.jobs")


class Busy(Exception):
    """Too many requests are in progress."""


class Requests:
    """Runs one job of each kind at a time. Calls raise `Busy`, `OSError` or `StoreError`."""

    def __init__(self, server: ServerState, admission: Admission) -> None:
        self._server = server
        self._admission = admission
        self._in_progress = 0
        self._scores_lock, self._submit_lock = asyncio.Lock(), asyncio.Lock()

    async def scores(self, game: str) -> Reply:
        """Give the boards of one game, or of all, as JSON."""
        with self._slot():
            async with self._scores_lock:
                return Reply(OK, output=await _run_job("scores", game))

    async def submit(self, visit: Visit, data: bytes) -> Reply:
        """Verify an uploaded run by playing it again, store it, and give its rank."""
        if not self._server.flags.uploads:
            return Reply(NOT_ALLOWED, "This arcade takes no uploads. Play on it over ssh.")
        with self._slot():
            async with self._submit_lock:
                try:
                    return await self._rank(visit, data)
                except BadData as error:
                    return Reply(FAILED, printable(f"{VERDICT}: {error}"))

    async def _rank(self, visit: Visit, data: bytes) -> Reply:
        server, admission = self._server, self._admission
        recording, origin = await _run_job("submit", data)
        if refusal := admission.refusal(visit) or admission.name_refusal(visit):  # by now
            return refusal
        token, owner = f"sent-{moderation.mark_of(recording)}", admission.owner_of(visit.identity)
        status: Status = "ranked" if recording.score else "unranked"
        record = RunRecord(token, owner, visit.identity.name, status, origin=origin)
        rank = await server.storage.run(lambda s: moderation.keep_upload(s, record, recording))
        server.pool.send_all(ScoresChanged())
        facts = {"game": recording.game, "score": recording.score, "rank": rank, "origin": origin}
        server.log.write("upload", **visit.who, **facts)
        answer = f"rank {rank}" if rank else "not among the best"
        if origin == "bot":
            answer += " on the bots' board, as the bot played it"
        return Reply(OK, output=f"{answer}\n".encode())

    @contextmanager
    def _slot(self) -> Iterator[None]:
        if self._in_progress >= limits.REQUESTS_AT_ONCE:
            raise Busy
        self._in_progress += 1
        try:
            yield
        finally:
            self._in_progress -= 1


async def _run_job(command: str, argument: object) -> Any:
    """Give the result of a job in a process that can be killed. Raise `BadData` for a verdict."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *_JOB_COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, process_group=0
    )
    try:
        output, errors = await process.communicate(pickle.dumps((command, argument)))
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        raise OSError(f"a job ended with {process.returncode}: {errors.decode(errors='replace')}")
    if isinstance(result := pickle.loads(output), BadData):
        raise result
    return result
