"""One function for each figure."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

from termarcade.engine.replay.recording import encode
from termarcade.engine.state import Options
from termarcade.store.store import Store
from tools.bench.subjects import TERMARCADE, play, playing
from tools.booth import Booth
from tools.testterm import Terminal, resident_mb

KEY_TRIALS = 60
KEY_GAP = 0.12  # seconds
STARTS = 15
BUSY_LOOP = [sys.executable, "-c", "while True: pass"]


def p95(values):
    """Give the 95th percentile."""
    return sorted(values)[len(values) * 95 // 100]


def cost(subject, seconds, **terminal):
    """Give CPU in ms/s, kB/s, writes a second, p95 queueing in ms, and peak MB."""
    with playing(subject, **terminal) as screen:
        play(screen, subject, 1)
        start, cpu = screen.now(), screen.cpu()
        play(screen, subject, seconds)
        elapsed, used = screen.now() - start, screen.cpu() - cpu
        lags = [lag - screen.rtt / 2 for sent, lag in screen.lags if sent >= start]
        sent = len(screen.output(start)) / 1000
        figures = used * 1000 / elapsed, sent / elapsed, len(lags) / elapsed
        return (*figures, p95(lags) * 1000, screen.peak_mb())


def paused(subject, seconds=4):
    """Give CPU in ms/s and bytes sent, while paused."""
    with playing(subject) as screen:
        screen.tap(subject.pause)
        screen.wait(1)
        start, cpu = screen.now(), screen.cpu()
        screen.wait(seconds)
        return (screen.cpu() - cpu) * 1000 / seconds, len(screen.output(start))


def key_to_movement(subject):
    """Give the p95, in ms, from a key to a write that moves the ship, and how many keys did."""
    dice, presses = random.Random(1), []
    with playing(subject) as screen:
        for trial in range(KEY_TRIALS):
            screen.wait(KEY_GAP + dice.uniform(0, 0.04))
            presses.append(screen.now())
            screen.key(("right", "left")[trial % 2])
        screen.wait(0.2)
        places = [(shown, subject.ship(picture)) for shown, picture in screen.frames()]
    delays = []
    for pressed in presses:
        before = [x for shown, x in places if shown < pressed][-1]
        after = [(shown, x) for shown, x in places if pressed <= shown < pressed + KEY_GAP]
        moved = [shown for shown, x in after if x not in (before, None)]
        if before is not None and moved:
            delays.append(moved[0] - pressed)
    return p95(delays) * 1000 if delays else float("nan"), len(delays)


def first_frame(*flags):
    """Give the median ms to the first frame, and to `python -c "import blessed"` having run."""
    ours, floor = [], []
    for _ in range(STARTS):
        with tempfile.TemporaryDirectory() as home:
            env = {"HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
            with Terminal([TERMARCADE, *flags], env={**env, "TERMARCADE_HOME": None}) as screen:
                while b"Enter" not in screen.output():
                    screen.wait(0.005)
                ours.append(screen.log[-1][0])
        start = time.monotonic()
        subprocess.run([sys.executable, "-c", "import blessed"], check=True)
        floor.append(time.monotonic() - start)
    return median(ours) * 1000, median(floor) * 1000


def sim_speed(game):
    """Give how many times faster than real time `sim` runs, start-up included."""
    start = time.monotonic()
    command = [TERMARCADE, "sim", "--game", game, "--seed", "1", "--seconds", "300"]
    result = subprocess.run(command, check=True, capture_output=True)
    return json.loads(result.stdout)["ticks"] / 60 / (time.monotonic() - start)


def peak_memory(recording, **terminal):
    """Give the peak MB of a process that shows all of a replay, at its own speed."""
    with tempfile.TemporaryDirectory() as home:
        (path := Path(home) / "run.replay").write_bytes(encode(recording))
        command, env = [TERMARCADE, "replay", str(path), "--mute"], {"TERMARCADE_HOME": home}
        with Terminal(command, env=env, **terminal) as screen:
            screen.wait(recording.ticks / 60)
            return screen.peak_mb()


def memory_over_an_hour(game):
    """Give this process's growth in MB from minute 10 to minute 60 of a bot's deluxe play."""
    booth, sizes = Booth(game, Options("deluxe", "easy", seed=1), glyphs="octants"), []
    booth.start().autopilot()
    booth._show = lambda _data: None  # nobody looks, and nothing answers
    booth.connection._link.round_trip = None
    for _ in range(360):
        booth.wait(10)
        booth.tap("enter")
        booth.lags.clear()
        booth.heard.clear()
        sizes.append(resident_mb(os.getpid()))
    return sizes[-1] - sizes[59]


def starved(subject, seconds, niceness, **terminal):
    """Give ticks and writes a second, for a game that shares one core with a busy loop."""
    # A boss's fight is resumed. Any other run starts afresh, to outlive the scripted player.
    resumed = subject.recording.ticks if subject.recording else 0
    with playing(subject._replace(start=()), **terminal) as screen:
        subject = subject._replace(again="z")  # so that the run that is timed stays the last one
        start = screen.now()
        screen.tap("p" if resumed else "r")
        with _crowded_out(screen.process.pid, niceness):
            play(screen, subject, seconds)
        elapsed, writes = screen.now() - start, sum(sent >= start for sent, _ in screen.lags)
        home = Path(f"/proc/{screen.process.pid}/environ").read_text().split("TERMARCADE_HOME=")[1]
        screen.tap("q")
        screen.wait_exit(30)
        last = Store(Path(home.split("\0")[0]) / "arcade.db").recent("")[0]
        return (last.ticks - resumed) / elapsed, writes / elapsed


def share_of_core(niceness, seconds=2):
    """Give the most that a process can get where `starved` puts the game."""
    with Terminal(BUSY_LOOP) as screen, _crowded_out(screen.process.pid, niceness):
        start, cpu = screen.now(), screen.cpu()
        screen.wait(seconds)
        return (screen.cpu() - cpu) / (screen.now() - start)


@contextmanager
def _crowded_out(pid, niceness):
    """Put a process on one core with a busy loop that outranks it. That needs no privilege."""
    core = {min(os.sched_getaffinity(0))}
    with subprocess.Popen(BUSY_LOOP) as rival:
        try:
            os.sched_setaffinity(rival.pid, core)
            for thread in Path(f"/proc/{pid}/task").iterdir():
                os.sched_setaffinity(int(thread.name), core)
                os.setpriority(os.PRIO_PROCESS, int(thread.name), niceness)
            with suppress(FileNotFoundError):  # where sessions, not processes, share the CPU
                Path(f"/proc/{pid}/autogroup").write_text(str(niceness))
            yield
        finally:
            rival.kill()
