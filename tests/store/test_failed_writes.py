"""What the player is told about a write is true."""

import signal
import sqlite3
import time
from dataclasses import replace

import pytest

from termarcade.store.database import Database, StoreError
from termarcade.store.store import Store
from tests.e2e.command import PATIENCE, launch, play_until, score, start_game
from tests.store.test_store import RECORDING
from tools.booth import Booth


@pytest.fixture
def store(home):
    return Store(home / "arcade.db")


@pytest.fixture
def disk(monkeypatch):
    """Give a disk that is full until it is told otherwise."""
    disk, write = {"full": True}, Database._write

    def write_unless_full(database, work):
        if disk["full"]:
            raise sqlite3.OperationalError("database or disk is full")
        return write(database, work)

    monkeypatch.setattr(Database, "_write", write_unless_full)
    return disk


def playing(game="yars"):
    booth = Booth(game).start()
    booth.wait(0.2)
    return booth


@pytest.mark.parametrize("paused", [False, True])
def test_each_failed_save_is_shown(disk, paused):
    booth = playing()
    if paused:
        booth.tap("p")
    for _ in range(2):
        booth.tap("s")
        booth.wait(0.1)
        assert "Not keeping saves" in booth.text() and "Saving" not in booth.text()


def test_the_newest_failed_save_is_written_at_exit_and_that_is_the_last_word(disk, store):
    booth = playing()
    booth.tap("s")
    booth.wait(0.5)
    booth.tap("p")
    booth.tap("s")
    tick, disk["full"] = booth.state.tick, False
    booth.cabinet.close()
    booth.wait(0)
    assert store.last_save("", "yars").ticks == tick
    assert booth.session.notices.warnings[-1].startswith("Keeping saves again")


def test_a_failed_save_does_not_overwrite_a_newer_one_from_another_window(disk, store):
    booth = playing()
    booth.tap("s")
    disk["full"] = False
    store.save("", RECORDING)
    booth.tap("q")
    assert store.last_save("", "yars") == RECORDING
    assert "a newer save" in booth.session.notices.warnings[-1]


def test_a_save_from_the_future_can_be_replaced(store):
    store.save("", replace(RECORDING, score=1), time.time() + 1000)
    store.save("", RECORDING, time.time())
    assert store.last_save("", "yars") == RECORDING


def test_a_write_that_keeps_failing_blocks_no_other(disk, store):
    def fail(_store):
        raise StoreError("read-only")

    booth = playing()
    booth.session.store.write("settings", "volume", fail)
    booth.tap("s")
    disk["full"] = False
    booth.tap("q")
    assert store.last_save("", "yars")


def test_a_refused_save_is_shown_and_the_next_is_kept(store):
    booth = playing()
    booth.tap("p")
    booth.state.score = 2.5
    booth.tap("s")
    assert "2.5 is not a whole number" in booth.text()
    booth.state.score = 3
    booth.tap("s")
    assert "Saved" in booth.text() and store.last_save("", "yars").score == 3


def test_a_save_that_would_not_load_is_refused(store):
    booth = playing()
    booth.tap("p")
    booth.run.game = replace(booth.run.game, step=lambda *_: 1 / 0)
    booth.tap("s")
    assert "Not keeping saves" in booth.text() and store.last_save("", "yars") is None


def test_sigterm_ends_with_the_news_that_the_run_is_not_kept(home):
    home.write_text("a file is in the way")
    with launch("--game", "yars", "--mute") as terminal:
        start_game(terminal)
        play_until(terminal, lambda: score(terminal) > 0, "space")
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.wait_exit(PATIENCE) == 128 + signal.SIGTERM
        assert b"Not keeping scores and runs" in terminal.output().split(b"\x1b[?1049l")[-1]


def test_a_rank_and_a_name_are_shown_only_once_they_are_kept(disk):
    booth = playing("alive")
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(3)
    assert "for user" not in booth.text()
    disk["full"] = False
    booth.session.store.retry()
    booth.wait(5)
    assert "for user" in booth.text()
    disk["full"] = True
    for key in ("n", "z", "enter"):
        booth.tap(key)
    assert "for user" in booth.text() and "Not keeping the name" in booth.text()
