"""The two things that a client can ask for without playing: the scores, and to add one."""

import asyncio
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import TypeVar

from termarcade.engine import daily
from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData, canonical, checksum
from termarcade.engine.graphics.text import printable
from termarcade.engine.replay.recording import Recording, decode
from termarcade.hosts.client.server_client import TRY_LATER
from termarcade.hosts.server import limits
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.state import ServerState
from termarcade.hosts.server.writer import ChannelWriter
from termarcade.store.database import StoreError
from termarcade.store.entries import RunRecord
from termarcade.store.report import score_rows

T = TypeVar("T")

_REFEREE = (sys.executable, "-P", "-m", "termarcade", "replay", "/dev/stdin", "--verify")
_NICENESS = 19


async def send_scores(hall: ServerState, line: ChannelWriter, game: str | None) -> None:
    """Answer with the boards, as JSON."""
    with _turn(hall):
        rows = await _off_the_clock(lambda: score_rows(hall.worker.store, game))
    line.write(json.dumps(rows).encode() + b"\n")
    line.end(0)


async def take_run(
    hall: ServerState, line: ChannelWriter, visitor: Identity, upload: "asyncio.Future[bytes]"
) -> None:
    """Rank a run, once it has been played again from its seed."""
    data = await upload
    with _turn(hall):  # only now, so that a slow upload keeps nobody waiting
        async with hall.referee:
            recording = await _off_the_clock(lambda: decode(data, limits.UPLOAD_UNPACKED_BYTES))
            _require_rankable(recording)
            await _verify(data)
    # The same run, sent twice, has the same token and so is ranked once.
    run = canonical([recording.game, recording.snapshots[-1].checksum]) + recording.pads
    record = RunRecord(
        f"sent-{checksum(run)}", hall.names.owner_of(visitor), visitor.name, "ranked"
    )
    rank = await _off_the_clock(lambda: hall.worker.store.keep(record, recording))
    line.write(f"rank {rank}\n".encode() if rank else b"not among the best\n")
    line.end(0)


async def answer(line: ChannelWriter, request: "asyncio.Task[None]") -> None:
    """See a request through, and turn its failure into a polite last word."""
    try:
        await asyncio.wait_for(request, limits.REQUEST_SECONDS)
    except BadData as error:
        line.end(1, printable(f"This run cannot be ranked: {error}"))
    except (TimeoutError, StoreError, OSError):
        line.end(TRY_LATER, "The arcade cannot do that just now. Please try again later.")
    finally:
        line.end(TRY_LATER, "The request was cut short. Please try again later.")


@contextmanager
def _turn(hall: ServerState) -> Iterator[None]:
    if hall.requests >= limits.REQUESTS_AT_ONCE:
        raise TimeoutError
    hall.requests += 1
    try:
        yield
    finally:
        hall.requests -= 1


def _require_rankable(recording: Recording) -> None:
    if recording.outcome == "playing":
        raise BadData("it is not finished")
    if recording.options.levels:
        raise BadData("the shared boards are for the built-in levels")
    day = date.fromisoformat(recording.options.daily) if recording.options.daily else daily.today()
    if not 0 <= (daily.today() - day).days <= limits.DAILY_GRACE_DAYS:
        raise BadData("that day's board is not open")
    if recording.ticks > ticks(limits.UPLOAD_GAME_SECONDS):
        raise BadData(f"it is longer than {limits.UPLOAD_GAME_SECONDS // 3600} hours")


async def _verify(data: bytes) -> None:
    """Play it again in a process that yields to the players and can be killed."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*_REFEREE, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        _, errors = await process.communicate(data)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    complaint = errors.decode(errors="replace").strip().rpartition("\n")[2]
    if complaint.startswith("termarcade: ") and process.returncode:
        raise BadData(complaint.split(": ", 2)[-1])
    if process.returncode:  # it was killed, or failed to start: no verdict on the run
        raise OSError(complaint)


async def _off_the_clock(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(None, work)
