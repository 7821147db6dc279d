"""Bad values are refused on the way in. Bad rows and missing parts spoil nothing else."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

from termarcade import Options
from termarcade.cli import main
from termarcade.cli import play as play_command
from termarcade.engine.codec import BadData
from termarcade.store import outbox, players
from termarcade.store.entries import RunRecord
from termarcade.store.store import KEPT_UNRANKED, Store
from tests.store.test_store import BOARD, RECORDING, TESTS
from tools.booth import Booth

VALUES = (
    *("NULL", "-1", "0", "2.5", "1e300", "-1e300", "9e999", "9e999 - 9e999", "1e15"),
    *("9223372036854775807", "-9223372036854775808", "''", "'draw'", "'ranked'", "x''", "x'ff'"),
    *("CAST(x'4a6f73e9' AS TEXT)", "char(27, 91, 50, 74, 0, 10, 8238)", "hex(zeroblob(500000))"),
    "hex(zeroblob(450))",
)


@pytest.fixture
def store(home):
    """Give a store with two scores, two runs to continue, a save, two names and an outbox."""
    store = Store(home / "arcade.db")
    for name, score in (("Ada", 7777), ("Bo", 6666)):
        recording = replace(RECORDING, score=score)
        store.keep(RunRecord(name, "", name, "ranked"), recording)
        outbox.add(store.database, name, "server")
        players.set_keys(store.database, name, [f"key of {name}"])
    for owner in ("x", ""):
        store.keep(RunRecord(f"cut{owner}", owner, "Cy", "interrupted"), RECORDING)
    store.save("", RECORDING)
    return store


def sql(store, statement):
    with closing(sqlite3.connect(store.database.path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("Di", {"score": 2.5}, "score 2.5 is not a whole number"),
        ("Di", {"score": 1 << 63}, "score 9223372036854775808 is out of range"),
        ("Di", {"score": 10**5000}, "out of range"),
        ("Di", {"score": float("nan")}, "score nan is out of range"),
        ("Di", {"score": "7"}, "not a number"),
        ("Di", {"outcome": "draw"}, "outcome is not one of"),
        ("Jos\udce9", {}, "name .* is not valid Unicode"),
    ],
)
def test_a_bad_value_is_refused(store, name, changes, message):
    before = store.database.path.read_bytes()
    with pytest.raises(BadData, match=message):
        store.keep(RunRecord("new", "", name, "ranked"), replace(RECORDING, **changes))
    with pytest.raises(BadData):
        store.save(name, replace(RECORDING, **changes))
    assert store.database.path.read_bytes() == before


def test_a_whole_score_may_be_a_float(store):
    assert store.keep(RunRecord("new", "", "Di", "ranked"), replace(RECORDING, score=9000.0)) == 1


@pytest.mark.parametrize("damage", ["score = 9999.5", "name = CAST(x'e9' AS TEXT)"])
def test_a_bad_row_is_named_and_hides_no_other(store, capsys, damage):
    sql(store, f"UPDATE runs SET {damage}, owner = '' WHERE id IN (1, 3)")
    assert main(["scores", "--json"]) == 0
    output, errors = capsys.readouterr()
    assert [(row["name"], row["rank"]) for row in json.loads(output)] == [("Bo", 1)]
    assert errors.count("Skipped run 1: the ") == 1
    booth = Booth(None, Options("standard"))
    assert "6666" in booth.text() and "C continue" in booth.text()
    assert "Skipped run 3" in " ".join(booth.session.notices.warnings)
    booth.tap("o")
    assert "Bo" in booth.text()
    assert outbox.first(store.database, "server").name == "Bo"


def test_a_bad_row_takes_no_rank_and_is_never_pruned(store):
    sql(store, "UPDATE runs SET score = 9999.5 WHERE id IN (1, 2)")
    sql(store, "UPDATE runs SET status = 'unranked' WHERE id = 2")
    for number in range(KEPT_UNRANKED + 1):
        store.keep(RunRecord(f"t{number}", "", "Di", "unranked"), RECORDING)
    assert store.keep(RunRecord("new", "", "Di", "ranked"), RECORDING) == 1
    assert sql(store, "SELECT id FROM runs WHERE score = 9999.5") == [(1,), (2,)]


def test_a_name_with_a_bad_key_is_free_for_nobody(store):
    sql(store, "UPDATE players SET fingerprint = CAST(x'ff' AS TEXT) WHERE name = 'Ada'")
    assert players.owned_names(store.database) == {"Ada": [], "Bo": ["key of Bo"]}
    assert "Skipped player 1" in store.database.warnings[0]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "loss",
    [
        "DROP TABLE saves",
        "DROP TABLE outbox",
        "DROP INDEX runs_by_owner",
        "ALTER TABLE runs DROP COLUMN ticks",
        "ALTER TABLE players DROP COLUMN settings",
    ],
)
def test_a_store_that_lacks_a_part_is_repaired(home, tmp_path, version, loss):
    home.mkdir()
    whole, store = Store(tmp_path / "whole.db"), Store(home / "arcade.db")
    for each in (whole, store):
        shutil.copy(TESTS / "samples" / f"store-v{version}.db", each.database.path)
    sql(store, loss)
    assert (store.bests(), store.interrupted("")) == (whole.bests(), whole.interrupted(""))
    store.save("", RECORDING)
    assert store.last_save("", "yars") == RECORDING
    names = "SELECT name FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY name"
    assert sql(store, names) == sql(whole, names)


@pytest.mark.parametrize("seed", range(12))
def test_any_values_in_any_columns_give_a_result_or_a_message(store, seed, capsys, monkeypatch):
    dice = Random(seed)
    for table in ("runs", "saves", "outbox", "players"):
        columns = [row[1] for row in sql(store, f"PRAGMA table_info({table})")]
        for _ in range(4):
            change = f"{dice.choice(columns)} = {dice.choice(VALUES)}"
            with suppress(sqlite3.IntegrityError):
                sql(store, f"UPDATE {table} SET {change} WHERE rowid = {dice.choice((1, 3, 4))}")
    assert main(["scores"]) == 0
    monkeypatch.setattr(play_command, "play", lambda *_: 0)
    assert main(["--resume"]) in (0, 1, 2)
    output, errors = capsys.readouterr()
    assert "6666" in output and (output + errors).replace("\n", "").isprintable()
    assert players.owned_names(store.database)["Bo"] == ["key of Bo"]
    assert outbox.first(store.database, "server")
    booth = Booth(None)
    for key in ("o", "right", "right", "left", "enter", "esc", "esc", "c", "v"):
        booth.tap(key)
    assert not any("Error(" in warning for warning in booth.session.notices.warnings)
    assert "Bo" in [entry.name for entry in store.board(BOARD)]
