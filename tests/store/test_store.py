"""The store, on good days and bad."""

import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from termarcade.engine.state import LevelText, Options
from termarcade.games import load_game
from termarcade.store import database
from termarcade.store.entries import Board, RunRecord
from termarcade.store.store import BOARD_SIZE, KEPT_UNRANKED, Store
from tests.playing import recording_of
from tools.booth import Booth

RECORDING = recording_of()
YARS = load_game("yars")
BOARD = Board("yars", "standard", "normal")
WRITER = """
import sys
from pathlib import Path
from termarcade.engine.replay.recording import decode
from termarcade.store.entries import RunRecord
from termarcade.store.store import Store
store, recording = Store(Path(sys.argv[1])), decode(Path(sys.argv[2]).read_bytes())
for number in range(int(sys.argv[4])):
    store.keep(RunRecord(token := f"{sys.argv[3]}-{number}", "", "ada", "ranked"), recording)
    print(token, flush=True)
"""
TESTS = Path(__file__).parents[1]


@pytest.fixture
def store(home):
    return Store(home / "arcade.db")


def writer(store, name, count):
    golden = TESTS / "golden" / "yars-standard-rules1.replay"
    command = [sys.executable, "-c", WRITER, store.database.path, golden, name, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def save_and_play_on():
    booth = Booth().start()
    booth.tap("s")
    shown, tick = " ".join(booth.text().split()), booth.state.tick
    booth.wait(1)
    assert booth.state.tick > tick
    return booth, shown


def test_a_process_killed_in_mid_write_loses_nothing_that_it_confirmed(store):
    confirmed = set()
    for attempt in range(10):
        with writer(store, f"w{attempt}", 9) as process:
            confirmed.add(process.stdout.readline().strip())
            time.sleep(attempt * 0.0011)
            process.kill()
            confirmed.update(process.stdout.read().split())
        entries = store.board(BOARD)
        assert confirmed <= {entry.token for entry in entries} and store.database.warnings == []
    assert all(store.recording(entry.id).ticks for entry in entries)


def test_eight_processes_at_once_lose_no_score(store):
    for process in [writer(store, f"w{number}", 10) for number in range(8)]:
        process.communicate()
    assert len(store.board(BOARD)) == 80


def test_boards_are_ranked_and_what_falls_off_them_is_pruned(store):
    for score in range(BOARD_SIZE + KEPT_UNRANKED + 2):
        rank = store.keep(
            RunRecord(f"t{score}", "", "'; --", "ranked"), replace(RECORDING, score=score)
        )
    scores = [entry.score for entry in store.board(BOARD)]
    assert rank == 1 and scores == list(range(121, 21, -1))
    assert [bool(store.recording(run_id)) for run_id in (1, 2, 3)] == [False, False, True]


def test_custom_levels_have_a_board_of_their_own_however_they_are_spaced():
    one, same, other = (Options(levels=(LevelText("a", t),)) for t in ("a=1", "A = 1\n", "a=2"))
    assert Board.of(YARS, one) == Board.of(YARS, same) != Board.of(YARS, other)
    assert Board.of(YARS, one) != Board.of(YARS, Options())


def test_a_store_of_schema_1_opens_whole(store, home):
    home.mkdir()
    shutil.copy(TESTS / "samples" / "store-v1.db", store.database.path)
    (best,), (waiting,) = store.bests().values(), store.interrupted("")
    assert (best.name, best.board.game, best.outcome) == ("Ada", "alive", "lost")
    assert store.recording(best.id).score == best.score
    assert store.recording(waiting.id).ticks > store.last_save("", "yars").ticks > 0


@pytest.mark.parametrize("kept", [0, 100, 5000])
def test_a_damaged_store_is_set_aside_and_play_goes_on(store, home, kept):
    store.save("", RECORDING)
    damaged = store.database.path.read_bytes()[:kept] + b"junk" * 9000
    store.database.path.write_bytes(damaged)
    booth, _ = save_and_play_on()
    assert "set aside" in booth.session.notices.warnings[0]
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [damaged]
    assert store.last_save("", "yars")


def test_a_store_from_a_newer_version_is_left_untouched(store):
    store.save("", RECORDING)
    with closing(sqlite3.connect(store.database.path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = store.database.path.read_bytes()
    assert "a newer termarcade" in save_and_play_on()[1]
    assert store.database.path.read_bytes() == before


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = 1", "readonly"), ("max_page_count = 1", "full")]
)
def test_a_read_only_or_full_disk_is_reported_and_the_save_is_tried_again(
    store, monkeypatch, pragma, cause
):
    connect = sqlite3.connect

    def hobbled(path, *arguments, **options):
        db = connect(path, *arguments, **options)
        if path != ":memory:":
            db.execute(f"PRAGMA {pragma}")
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", hobbled)
        booth, shown = save_and_play_on()
    assert "Not keeping saves" in shown and cause in shown
    booth.tap("q")
    assert store.last_save("", "yars")


def test_a_home_that_cannot_be_made_is_reported(home):
    home.write_text("a file is in the way")
    assert "Not keeping saves" in save_and_play_on()[1]


def test_a_locked_store_is_reported(store, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    store.save("", RECORDING)
    with closing(sqlite3.connect(store.database.path)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert "locked" in save_and_play_on()[1]
