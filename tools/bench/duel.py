"""A whole duel between two real `ssh` clients on different workers, one of them on a slow link."""

import argparse
import itertools
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from termarcade.engine.deluxe.duel import DUEL_TICKS
from termarcade.engine.replay.simulation import verify
from termarcade.games import BUILT_IN, load_game
from termarcade.store.store import Store
from tests.e2e.arcade import SLOW_LINK, code_on, open_arcade, places, shows
from tools.bench.measures import p95

PLAY_SECONDS = 182
WAYS = ("right", "up", "right", "down", "left")


def _play(terminal):
    """Play blind until the end. Give the writes a second, and the p95 ms that they queued."""
    terminal.tap("enter")
    start = terminal.now()
    for way in itertools.cycle(WAYS):
        if terminal.now() > start + PLAY_SECONDS:
            break
        terminal.hold(way, 0.7)
        terminal.tap("space")
    lags = [lag - terminal.rtt / 2 for sent, lag in terminal.lags if sent >= start]
    terminal.wait(6)
    return len(lags) / PLAY_SECONDS, p95(lags) * 1000


def _report(arcade, name, terminal, figures):
    store = Store(arcade.home / "arcade.db")
    recording = store.recording(store.recent(f"name:{name}")[0].id)
    side = verify(load_game(recording.game), recording).state.duel
    print(
        f"{recording.game} {name}: {recording.ticks} of {DUEL_TICKS} ticks, verified, "
        f"sent {side.sent}, received {side.received}; "
        "{:.0f} writes/s, {:.0f} ms queued; sees {}".format(*figures, places(terminal)),
        flush=True,
    )


def duel(arcade, game):
    """Play one, and print what each client saw."""
    with (
        arcade.play("quick", "duel", game, key="quick") as quick,
        arcade.play("slow", "duel", code_on(quick), key="slow", **SLOW_LINK) as slow,
        ThreadPoolExecutor() as threads,
    ):
        shows(slow, "Press Enter when ready")
        assert len({row["worker"] for row in arcade.query("who")}) == 2
        figures = list(threads.map(_play, (quick, slow)))
        for row in zip(("quick", "slow"), (quick, slow), figures, strict=True):
            _report(arcade, *row)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(BUILT_IN))
    for game in parser.parse_args().games:
        with (
            tempfile.TemporaryDirectory() as folder,
            open_arcade(Path(folder), "--workers", 2) as arcade,
        ):
            while not all(worker["ready"] for worker in arcade.query("status")["workers"]):
                time.sleep(0.2)
            duel(arcade, game)
            arcade.stop()
