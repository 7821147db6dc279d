"""Measure an arcade on loopback. docs/performance.md says what each part means."""

import argparse
import asyncio
import itertools
import os
import random
import signal
import time
import warnings
from collections import Counter
from contextlib import suppress
from statistics import fmean

import asyncssh

from termarcade.games import BUILT_IN
from termarcade.hosts.server.admin_socket import ask_server
from tools.bench.server import nuisances
from tools.bench.server.arcade import open_arcade
from tools.bench.server.visitor import visit
from tools.testterm import process_cpu

ARRIVAL_SECONDS = 0.1  # between players
SETTLE_SECONDS = 8


class Crowd:
    """Players who hold keys, and who leave and come back every `stay` seconds or so."""

    def __init__(self, arcade, count, choices, stay=60):
        self.counts = Counter()
        self._arcade, self._choices, self._stay = arcade, choices, stay
        self._tasks = [asyncio.create_task(self._come_again(n)) for n in range(count)]

    async def settle(self):
        """Wait until all are playing."""
        await asyncio.sleep(len(self._tasks) * ARRIVAL_SECONDS + SETTLE_SECONDS)

    async def leave(self):
        """Disconnect them all."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _come_again(self, number):
        await asyncio.sleep(number * ARRIVAL_SECONDS)
        for round_ in itertools.count():
            game, mode = self._choices[(number + round_) % len(self._choices)]
            with suppress(OSError, asyncssh.Error):
                await self._play(f"bot{number}x{round_}", game, mode)

    async def _play(self, name, game, mode):
        async with visit(self._arcade.port, name) as terminal:
            try:
                await terminal.start(game, mode)
                await terminal.hold_keys(self._stay * random.uniform(0.5, 1.5))
            except BrokenPipeError:
                self.counts["cut off"] += 1
            finally:
                self.counts.update(visits=1, pauses=terminal.pauses, endings=terminal.endings)
        await asyncio.sleep(1)
        runs = await asyncio.to_thread(self._arcade.store.recent, f"guest:{name}")
        finished = sum(run.outcome != "playing" for run in runs)
        self.counts["endings not stored"] += max(0, terminal.endings - finished)


async def _sample(arcade, seconds):
    """Give the workers' rows for so many seconds."""
    rows = []
    for _ in range(round(seconds)):
        await asyncio.sleep(1)
        rows += [row for row in await arcade.workers() if row["players"]]
    return rows


async def _summary(arcade, seconds):
    began, cpu = time.monotonic(), process_cpu(arcade.process.pid)
    rows = await _sample(arcade, seconds)
    share = (process_cpu(arcade.process.pid) - cpu) / (time.monotonic() - began)
    rate, lag = fmean(r["frames_per_second"] for r in rows), max(r["lag_seconds"] for r in rows)
    figures = f"{rate:.1f} frames/s, worst lag {lag * 1000:.0f} ms, CPU {share:.0%}"
    return f"{figures}, {await arcade.memory()}"


async def capacity(asked):
    """Fill one core."""
    async with open_arcade(1) as arcade:
        print(f"empty: {await arcade.memory()}")
        crowd = Crowd(
            arcade, asked.players, [(game, asked.mode) for game in asked.games], asked.stay
        )
        await crowd.settle()
        print(f"{asked.players} players: {await _summary(arcade, asked.seconds)}")
        await crowd.leave()
        print(dict(crowd.counts))


async def fairness(asked):
    """Have one visitor do their worst beside some players, on one worker and one core."""
    async with open_arcade(1, year_of_boards=True) as arcade:
        crowd = Crowd(arcade, asked.players, [("yars", "standard")], stay=3600)
        await crowd.settle()
        for nuisance in (each for each in nuisances.ALL if each.__name__ in asked.only):
            task = asyncio.create_task(nuisance(arcade.port))
            print(f"{nuisance.__name__}: {await _summary(arcade, asked.seconds)}", flush=True)
            if task.done():
                task.result()
            task.cancel()
            await asyncio.sleep(3)
        await crowd.leave()
        print(dict(crowd.counts))


async def logins(asked):
    """Time first frames, with visitors in the menu, a year of boards, and each just changed."""
    async with open_arcade(1, year_of_boards=True) as arcade:

        async def browse(number):
            async with visit(arcade.port, f"idle{number}"):
                await asyncio.Event().wait()

        browsing = [asyncio.create_task(browse(n)) for n in range(asked.players)]
        await asyncio.sleep(SETTLE_SECONDS)
        times = [await _time_login(arcade, n) for n in range(10)]
        print(f"first frame: mean {fmean(times):.2f} s, worst {max(times):.2f} s")
        for task in browsing:
            task.cancel()


async def _time_login(arcade, number):
    await asyncio.to_thread(ask_server, "remove-score", {"id": number + 1})
    await asyncio.sleep(random.random())
    began = time.monotonic()
    async with visit(arcade.port, f"new{number}") as terminal:
        while not terminal.arrivals:
            await asyncio.sleep(0.005)
        return terminal.arrivals[0] - began


async def soak(asked):
    """Mix every game on two workers, with a year of boards, a flood, and a killed worker."""
    async with open_arcade(2, year_of_boards=True) as arcade:
        choices = [*itertools.product(BUILT_IN, ("standard", "deluxe"))]
        crowd = Crowd(arcade, asked.players, choices, asked.stay)
        noise = [asyncio.create_task(_again(each, arcade.port)) for each in _SOAK_NUISANCES]
        await crowd.settle()
        for minute in range(1, round(asked.seconds / 60) + 1):
            if minute == _KILL_MINUTE:
                os.kill((await arcade.pids())[1], signal.SIGKILL)
                await asyncio.sleep(3)
            print(f"minute {minute}: {await _summary(arcade, 60)}", flush=True)
        for task in noise:
            task.cancel()
        await crowd.leave()
        print(dict(crowd.counts))


async def _again(nuisance, port):
    while True:
        with suppress(OSError, asyncssh.Error, TimeoutError):
            await asyncio.wait_for(nuisance(port), 60)


_SOAK_NUISANCES = (nuisances.key_flood, nuisances.board_turning)
_KILL_MINUTE = 3
_PARTS = {"capacity": (50, 30), "fairness": (15, 15), "logins": (30, 0), "soak": (30, 600)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.bench.server", description=__doc__)
    parser.add_argument("part", nargs="?", choices=_PARTS, default="capacity")
    parser.add_argument("--players", type=int)
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--games", nargs="+", choices=BUILT_IN, default=["yars"])
    names = [each.__name__ for each in nuisances.ALL]
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="of fairness")
    parser.add_argument("--stay", type=float, default=60, help="seconds of a visit, on average")
    parser.add_argument("--mode", choices=("standard", "deluxe"), default="standard")
    options = parser.parse_args()
    players, seconds = _PARTS[options.part]
    options.players, options.seconds = options.players or players, options.seconds or seconds
    warnings.simplefilter("ignore")
    asyncio.run(globals()[options.part](options))
