"""Load an SSH arcade on loopback with scripted players: `python -m tools.bench.server --help`."""

import argparse
import asyncio
import contextlib
import itertools
import json
import os
import random
import re
import statistics
import sys
import tempfile
import time
import warnings

from termarcade.games import BUILT_IN
from tools.testterm import process_cpu, resident_mb

HOST = "127.0.0.1"
KEYS = (b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D", b" ", b" ")
KEY_SECONDS = 0.2  # between a player's keys
SETTLE_SECONDS = 8
# The real server, on one core, which also reports each time that it has run 30 frames.
SERVER = """
import json, os, sys, time
os.sched_setaffinity(0, {0})
import warnings; warnings.simplefilter("ignore")
from termarcade.hosts.server.state import ServerState
from termarcade.cli import main
each_second, before = ServerState._each_second, {}
def report(server, now):
    global before
    each_second(server, now)
    runs = [b._run for b in server.sessions.online if b.presence().activity == "playing"]
    ticks = {id(run): run.state.tick for run in runs if run}
    played = [tick - before[run] for run, tick in ticks.items() if tick > before.get(run, tick)]
    before = ticks
    print(json.dumps([now, played]), flush=True)
ServerState._each_second = report
main(sys.argv[1:])
"""


async def play_once(port, name, game, seconds):
    """Play for a while, answering status queries as a terminal does."""
    import asyncssh

    class Terminal(asyncssh.SSHClientSession):
        def connection_made(self, chan):
            self.channel = chan

        def data_received(self, data, datatype):
            if count := data.count(b"\x1b[5n"):
                self.channel.write(b"\x1b[0n" * count)

    login = {"username": name, "known_hosts": None, "client_keys": None, "agent_path": None}
    async with asyncssh.connect(HOST, port, config=None, password="", **login) as connection:
        channel, _ = await connection.create_session(
            Terminal, game, term_type="xterm-256color", term_size=(80, 24), encoding=None
        )
        for step in range(int(seconds / KEY_SECONDS)):
            await asyncio.sleep(KEY_SECONDS)
            channel.write(b"\r" if step % 3 == 0 else random.choice(KEYS))  # Enter starts again


async def play_repeatedly(port, number, stay):
    """Keep one player connected, leaving and coming back every `stay` seconds or so."""
    await asyncio.sleep(number * 0.06)
    for game in itertools.islice(itertools.cycle(BUILT_IN), number, None):
        with contextlib.suppress(OSError):
            await play_once(port, f"bot{number}", game, stay * random.uniform(0.5, 1.5))


async def watch(server, seconds):
    """Print a line about the server for about so many seconds of its reports."""
    reports = [json.loads(await server.stdout.readline())]
    cpu = process_cpu(server.pid)
    while reports[-1][0] - reports[0][0] < seconds:
        reports.append(json.loads(await server.stdout.readline()))
    elapsed, intervals = reports[-1][0] - reports[0][0], len(reports) - 1
    counts = [played for _, played in reports[1:] if played]
    speed = statistics.mean(map(statistics.median, counts)) * intervals / elapsed
    return (
        f"{30 * intervals / elapsed:.1f} frames/s, {speed:.1f} ticks/s, "
        f"{statistics.mean(map(len, counts)):.0f} in mid-run, "
        f"CPU {(process_cpu(server.pid) - cpu) / elapsed:.0%}, {resident_mb(server.pid):.1f} MB"
    )


async def bench(options, home):
    """Start a server, fill it, and report."""
    pipe, flags = asyncio.subprocess.PIPE, ("serve", "--port", "0", "--max-players", "1000")
    env = {**os.environ, "TERMARCADE_HOME": home}
    command = (sys.executable, "-c", SERVER, *flags)
    server = await asyncio.create_subprocess_exec(*command, env=env, stdout=pipe, stderr=pipe)
    port = int(re.search(rb":(\d+),", await server.stderr.readline())[1])
    print(f"empty: {resident_mb(server.pid):.1f} MB")
    os.sched_setaffinity(0, {os.cpu_count() - 1})
    players = [
        asyncio.create_task(play_repeatedly(port, n, options.stay)) for n in range(options.players)
    ]
    try:
        await watch(server, SETTLE_SECONDS + options.players * 0.06)
        start = time.monotonic()
        while time.monotonic() - start < options.seconds:
            line = await watch(server, min(options.seconds, 60))
            print(
                f"{options.players} players, {time.monotonic() - start:.0f} s: {line}", flush=True
            )
    finally:
        for player in players:
            player.cancel()
        server.kill()
        await server.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument(
        "--stay", type=float, default=60, help="seconds of a connection, on average"
    )
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(bench(parser.parse_args(), folder))
