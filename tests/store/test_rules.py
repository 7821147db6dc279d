"""Scores under different rules never share a board, in new stores or migrated ones."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from termarcade.cli import main
from termarcade.engine.codec import BadData
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import encode
from termarcade.engine.state import Options
from termarcade.games import alive, load_game
from termarcade.store import outbox, schema
from termarcade.store.database import StoreError
from termarcade.store.entries import Board, RunRecord
from termarcade.store.report import checked_rows, score_rows
from termarcade.store.schema import SCHEMA_VERSION
from termarcade.store.store import Store
from tests.playing import recording_of
from tests.store.test_store import BOARD, RECORDING, TESTS, writer
from tools.booth import Booth

V1_COLUMNS = "token, owner, game, mode, difficulty, series, name, score, date, ticks, outcome"


@pytest.fixture
def store(home):
    home.mkdir()
    return Store(home / "arcade.db")


@pytest.fixture
def old_store(store):
    """Give a version 1 store with three more scores: under rules 1, rules 3, and damaged."""
    shutil.copy(TESTS / "samples" / "store-v1.db", store.database.path)
    files = {"one": encode(RECORDING), "three": encode(replace(RECORDING, rules=3)), "bad": b"?"}
    insert = f"""INSERT INTO runs ({V1_COLUMNS}, loaded, status, recording) VALUES
        (?, '', 'yars', 'standard', 'normal', '', 'Bo', 5, 1.5, 120, 'lost', 0, 'ranked', ?)"""
    with closing(sqlite3.connect(store.database.path)) as db, db:
        db.executemany(insert, files.items())
    return store


def query(store, sql):
    with closing(sqlite3.connect(store.database.path)) as db:
        return db.execute(sql).fetchall()


def tokens(store, rules):
    return [entry.token for entry in store.board(BOARD._replace(rules=rules))]


def raise_rules(monkeypatch):
    monkeypatch.setattr(alive, "GAME", replace(alive.GAME, mode_rules={"standard": 2}))


def test_one_modes_rules_can_be_raised_alone():
    game = replace(load_game("yars"), rules=2, mode_rules={"original": 5})
    for mode, rules in (("standard", 2), ("original", 5)):
        board, run = Board.of(game, Options(mode)), RecordedRun(game, Options(mode))
        assert (
            board == Board.of_recording(run.recording()) == Board("yars", mode, "normal", "", rules)
        )
        assert board.label(game) == f"{mode} · normal"


def test_an_older_board_stays_listed_and_labelled(store, monkeypatch, capsys):
    old = replace(recording_of("alive"), score=7777)
    assert store.keep(RunRecord("old", "", "Ada", "ranked"), old) == 1
    assert "7777" in Booth(None, Options("standard")).text()
    raise_rules(monkeypatch)
    assert store.keep(RunRecord("new", "", "Bo", "ranked"), recording_of("alive")) == 1
    assert "7777" not in Booth(None).text()
    booth = Booth("alive").start()
    booth.tap("o")
    assert "Bo" in booth.text() and "7777" not in booth.text() and "rules" not in booth.text()
    booth.tap("right")
    assert "7777" in booth.text() and "older rules 1" in booth.text()
    assert main(["scores", "--json"]) == main(["scores"]) == 0
    rows, *table = capsys.readouterr().out.splitlines()
    assert [(row["name"], row["rules"]) for row in json.loads(rows)] == [("Bo", 2), ("Ada", 1)]
    assert table[::3] == ["alive / standard / normal", "alive / standard / normal / older rules 1"]


@pytest.mark.parametrize("raised", [False, True])
def test_a_run_that_spans_two_rules_is_neither_ranked_nor_sent(store, monkeypatch, raised):
    store.save("", recording_of("alive"))
    if raised:
        raise_rules(monkeypatch)
    booth = Booth("alive").start()
    booth.session.settings.server = "localhost"  # a booth has no uploader, so it only queues
    booth.tap("v")
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(0.1)
    assert store.recent("")[0].outcome == "lost"
    assert bool(store.bests()) == bool(outbox.first(store.database, "localhost")) == (not raised)
    assert any("not be ranked" in text for text in booth.session.notices.warnings) == raised


def test_migration_keeps_every_row_and_reads_the_rules_from_the_recordings(old_store):
    runs, saves = (query(old_store, f"SELECT * FROM {table}") for table in ("runs", "saves"))
    assert (tokens(old_store, 1), tokens(old_store, 3)) == (["one", "bad"], ["three"])
    assert [row[:-2] for row in query(old_store, "SELECT * FROM runs")] == runs
    assert query(old_store, "SELECT owner, game, recording FROM saves") == saves
    assert query(old_store, "PRAGMA user_version") == [(SCHEMA_VERSION,)]


def test_a_migration_that_fails_half_way_changes_nothing(old_store, monkeypatch):
    def fail(_recording):
        raise OSError("the disk has gone")

    before = old_store.database.path.read_bytes()
    monkeypatch.setattr(schema, "_rules_of", fail)
    with pytest.raises(StoreError, match="gone"):
        old_store.save("", RECORDING)
    assert old_store.database.path.read_bytes() == before


def test_processes_that_migrate_at_once_lose_no_score(old_store):
    for process in [writer(old_store, f"w{number}", 2) for number in range(4)]:
        process.communicate()
    assert (len(tokens(old_store, 1)), tokens(old_store, 3)) == (10, ["three"])


def test_a_read_only_store_of_version_1_is_read_as_it_is(old_store, monkeypatch):
    connect, path = sqlite3.connect, old_store.database.path
    before = path.read_bytes()

    def read_only(name, **options):  # a file's mode would not stop root
        return connect(f"{path.as_uri()}?mode=ro" if name == path else name, uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert (tokens(old_store, 1), tokens(old_store, 3)) == (["one", "bad"], ["three"])
    assert old_store.last_save("", "yars") and path.read_bytes() == before


@pytest.mark.parametrize("version", [2, 3])
def test_a_store_of_a_later_schema_opens_whole(store, version):
    shutil.copy(TESTS / "samples" / f"store-v{version}.db", store.database.path)
    bests = [(board.game, board.rules, entry.name) for board, entry in store.bests().items()]
    assert bests == [("alive", 2, "Bo"), ("alive", 1, "Ada")]
    assert [store.recording(entry.id).rules for entry in store.bests().values()] == [2, 1]
    assert store.interrupted("") and store.last_save("", "yars")


def test_a_released_servers_scores_are_read_as_rules_1(store):
    store.keep(RunRecord("t", "", "Ada", "ranked"), RECORDING)
    (row,) = score_rows(store, None)
    assert checked_rows([{name: row[name] for name in row.keys() - {"rules"}}]) == [row]
    with pytest.raises(BadData):
        checked_rows([row | {"rules": "1"}])
