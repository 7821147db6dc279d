"""The real server in a scratch folder, and what it uses."""

import asyncio
import os
import re
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from termarcade.hosts.server.admin_socket import ask_server
from termarcade.store.home import store_path
from termarcade.store.store import Store
from tools.bench.server.boards import fill_daily_boards
from tools.testterm import resident_mb

HOST = "127.0.0.1"


class Arcade:
    """A running server. `errors` are the lines of its log that report one."""

    def __init__(self, process, port):
        self.process, self.port = process, port
        self.store = Store(store_path())
        self.errors = []

    async def workers(self):
        """Give each worker's row of `admin status`."""
        return (await asyncio.to_thread(ask_server, "status", {}))["result"]["workers"]

    async def pids(self):
        """List the supervisor and the workers."""
        return [self.process.pid, *(worker["pid"] for worker in await self.workers())]

    async def memory(self):
        """Give each process's resident megabytes."""
        return " + ".join(f"{resident_mb(pid):.0f}" for pid in await self.pids()) + " MB"

    async def read_log(self):
        """Keep the errors, for ever."""
        async for line in self.process.stderr:
            if line.split()[1:2] == [b"error"]:
                self.errors.append(line.decode().strip())


@asynccontextmanager
async def open_arcade(workers, year_of_boards=False):
    """Start a server. With one worker, it gets one core, and this process another."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["TERMARCADE_HOME"] = home
        if year_of_boards:
            fill_daily_boards(Store(store_path()))
        flags = "--port", "0", "--max-players", "1000", "--workers", str(workers)
        command = sys.executable, "-m", "termarcade", "serve", *flags
        process = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
        arcade = Arcade(process, int(re.search(rb":(\d+),", await process.stderr.readline())[1]))
        reading = asyncio.create_task(arcade.read_log())
        if workers == 1:
            _give_own_core(await arcade.pids())
        try:
            yield arcade
        finally:
            process.terminate()
            await asyncio.gather(process.wait(), reading)
            print(*arcade.errors[:10], sep="\n", end="\n" if arcade.errors else "")


def _give_own_core(pids):
    for pid in pids:
        for thread in Path(f"/proc/{pid}/task").iterdir():
            os.sched_setaffinity(int(thread.name), {0})
    os.sched_setaffinity(0, {os.cpu_count() - 1})
