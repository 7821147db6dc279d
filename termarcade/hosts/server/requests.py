"""The two things that a client can ask for without playing: the scores, and to add one."""

import asyncio
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import TypeVar

from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData, canonical, checksum
from termarcade.engine.graphics.text import printable
from termarcade.engine.replay.recording import Recording, decode
from termarcade.games import find_game
from termarcade.hosts.protocol import FAILED, OK, TRY_LATER
from termarcade.hosts.server import limits
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.state import ServerState
from termarcade.hosts.server.writer import ChannelWriter
from termarcade.store import dates
from termarcade.store.database import StoreError
from termarcade.store.entries import RunRecord
from termarcade.store.report import score_rows

T = TypeVar("T")

_VERIFY_COMMAND = (sys.executable, "-P", "-m", "termarcade", "replay", "/dev/stdin", "--verify")
_NICENESS = 19


async def send_scores(server: ServerState, writer: ChannelWriter, game: str | None) -> None:
    """Send the boards of one game, or of all, as JSON, and end the channel."""
    with _request_slot(server):
        rows = await _in_thread(lambda: score_rows(server.worker.store, game))
    writer.write(json.dumps(rows).encode() + b"\n")
    writer.end(OK)


async def submit_run(
    server: ServerState, writer: ChannelWriter, identity: Identity, upload: "asyncio.Future[bytes]"
) -> None:
    """Verify an uploaded run by replaying it, store it, and send its rank."""
    data = await upload
    with _request_slot(server):  # only now, so that a slow upload keeps nobody waiting
        async with server.verify_lock:
            recording = await _in_thread(lambda: decode(data, limits.UPLOAD_UNPACKED_BYTES))
            _require_rankable(recording)
            final_checksum = await _verify(data)
    # The same run, sent twice, has the same token and so is ranked once. The checksum is our
    # own, as the sender's varies with the shape of the state.
    run = canonical([recording.game, final_checksum]) + recording.pads
    record = RunRecord(
        f"sent-{checksum(run)}", server.names.owner_of(identity), identity.name, "ranked"
    )
    rank = await _in_thread(lambda: server.worker.store.keep(record, recording))
    writer.write(f"rank {rank}\n".encode() if rank else b"not among the best\n")
    writer.end(OK)


async def supervise(writer: ChannelWriter, request: "asyncio.Task[None]") -> None:
    """Await a request within its time limit; on failure, end the channel with the reason."""
    try:
        await asyncio.wait_for(request, limits.REQUEST_SECONDS)
    except BadData as error:
        writer.end(FAILED, printable(f"This run cannot be ranked: {error}"))
    except (TimeoutError, StoreError, OSError):
        writer.end(TRY_LATER, "The arcade cannot do that just now. Please try again later.")
    finally:
        writer.end(TRY_LATER, "The request was cut short. Please try again later.")


@contextmanager
def _request_slot(server: ServerState) -> Iterator[None]:
    if server.active_requests >= limits.REQUESTS_AT_ONCE:
        raise TimeoutError
    server.active_requests += 1
    try:
        yield
    finally:
        server.active_requests -= 1


def _require_rankable(recording: Recording) -> None:
    if recording.outcome == "playing":
        raise BadData("it is not finished")
    game = find_game(recording.game)
    if game and recording.rules < game.rules_in(recording.options.mode):
        raise BadData("it began under older rules")
    if recording.options.stage:
        raise BadData("practice is not ranked")
    if recording.options.levels:
        raise BadData("the shared boards are for the built-in levels")
    day = date.fromisoformat(recording.options.daily) if recording.options.daily else dates.today()
    if not 0 <= (dates.today() - day).days <= limits.DAILY_GRACE_DAYS:
        raise BadData("that day's board is not open")
    if recording.ticks > ticks(limits.UPLOAD_GAME_SECONDS):
        raise BadData(f"it is longer than {limits.UPLOAD_GAME_SECONDS // 3600} hours")


async def _verify(data: bytes) -> str:
    """Play it again in a low-priority process that can be killed, and give its last checksum."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *_VERIFY_COMMAND, stdin=pipe, stdout=pipe, stderr=pipe
    )
    try:
        os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        output, errors = await process.communicate(data)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    last_error = errors.decode(errors="replace").strip().rpartition("\n")[2]
    if last_error.startswith("termarcade: ") and process.returncode:
        raise BadData(last_error.split(": ", 2)[-1])
    if process.returncode:  # it was killed, or failed to start: no verdict on the run
        raise OSError(last_error)
    return str(json.loads(output.splitlines()[-1])["checksum"])


async def _in_thread(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(None, work)
