"""Each player's totals, medals, feats and dailies."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from termarcade import Options
from termarcade.engine import daily
from termarcade.store import players
from termarcade.store.entries import RunRecord
from termarcade.store.progress import Gain, Streak
from termarcade.store.store import Store
from tests.playing import recording_of

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def store(home):
    return Store(home / "arcade.db")


def sql(store, *statements):
    with closing(sqlite3.connect(store.database.path)) as db, db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


def test_totals_add_up_bests_only_rise_and_owners_are_apart(store):
    for amount in (3, 1):
        store.add_progress("a", [Gain("yars", "runs", amount), Gain("yars", "medal 1", amount)])
    progress = store.progress("a")
    assert (progress.get("yars", "runs"), progress.get("yars", "medal", 1)) == (4, 3)
    assert store.progress("b").as_gains() == []


@pytest.mark.parametrize(
    "sample", ["release-0.1.0/home/arcade.db", "release-0.1.0/server/arcade.db"]
)
def test_a_released_store_gains_each_players_totals_from_their_runs(sample, tmp_path):
    store = Store(Path(shutil.copy(SAMPLES / sample, tmp_path)))
    finished = "outcome != 'playing' AND token NOT GLOB 'sent-*'"
    totals = sql(store, f"SELECT owner, count(*), sum(ticks) FROM runs WHERE {finished} GROUP BY 1")
    assert totals
    for _ in range(2):  # the second time, it has been migrated
        for owner, runs, ticks in totals:
            progress = store.progress(owner)
            assert (progress.total("runs"), progress.total("ticks")) == (runs, ticks)
            assert progress.choice() == ("", "standard")
    assert sql(store, "PRAGMA user_version") == [(5,)]


def test_daily_runs_from_before_count_toward_the_streak(store):
    for day in (date(2030, 1, 1), date(2030, 1, 2)):
        recording = recording_of("scroller", 200, **vars(daily.on_day(Options(), day)))
        store.keep(RunRecord(str(day), "", "a", "ranked"), recording)
    sql(store, "DROP TABLE progress", "PRAGMA user_version = 4")
    assert store.progress("").streak(date(2030, 1, 3)) == Streak(2, 2)
    assert store.progress("").streak(date(2030, 1, 4)) == Streak(0, 2)


def test_a_store_of_schema_5_opens_whole(tmp_path):
    progress = Store(Path(shutil.copy(SAMPLES / "store-v5.db", tmp_path))).progress("name:ada")
    assert (progress.get("yars", "medal", 1), progress.get("yars", "points", 1)) == (2, 61_000)
    assert progress.get("yars", "feat", "hot-shot") and progress.total("duel wins") == 3
    assert progress.choice() == ("alive", "endless")
    assert progress.daily_days() == {date(2026, 12, 30)}


def test_a_bad_row_is_named_and_hides_no_other(store):
    store.add_progress("", [Gain("yars", "runs"), Gain("yars", "wins"), Gain("yars", "daily soon")])
    sql(store, "UPDATE progress SET amount = 'many' WHERE name = 'wins'")
    progress = store.progress("")
    assert (progress.total("runs"), progress.total("wins"), progress.daily_days()) == (1, 0, set())
    assert "Skipped progress 2: the amount" in store.database.warnings[0]


def test_a_renamed_player_keeps_theirs(store):
    store.add_progress("name:old", [Gain("yars", "runs", 2)])
    store.add_progress("name:new", [Gain("yars", "runs", 1)])
    players.rename(store.database, "old", "new", "New")
    assert [store.progress(f"name:{name}").total("runs") for name in ("old", "new")] == [0, 3]


def test_only_guests_progress_is_pruned(store, monkeypatch):
    monkeypatch.setattr(players, "GUESTS_WITH_PROGRESS", 1)
    for owner in ("name:a", "guest:b", "guest:c"):
        store.add_progress(owner, [Gain("yars", "runs"), Gain("yars", "wins")])
    players.prune_guests(store.database)
    assert sql(store, "SELECT DISTINCT owner FROM progress ORDER BY 1") == [
        ("guest:c",),
        ("name:a",),
    ]
