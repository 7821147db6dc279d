"""Which edits to a level file keep its scoreboard."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from termarcade.engine.state import LevelText, Options
from termarcade.games.invaders import GAME
from termarcade.store.entries import Board, RunRecord
from termarcade.store.store import Store

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "level-v1.txt").read_text()
RELEASED_RUN = 2  # on a level file, with 50 points


def board(text, name="my.txt"):
    return Board.of(GAME, Options(levels=(LevelText(name, text),)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[level]", "# a note\n[level] ; another"),
        ("[level]", "[level]\ntitle = Better\nversion = 1"),
        ("moth", "bat"),
        ("15000", "15 000 ms"),
        ("ox = 10", "ox = 8\nox = 2"),
        ("[level]", "[enemy.unused]\n[level]"),
    ],
)
def test_an_edit_that_changes_nothing_in_play_keeps_the_board(old, new):
    assert old in SAMPLE and board(SAMPLE.replace(old, new)) == board(SAMPLE)


def test_an_edit_to_any_number_in_play_makes_a_new_board():
    used = [part for part in SAMPLE.split("\n\n") if "spare" not in part]
    lines = "\n".join(used).splitlines()
    boards = [board("\n".join(lines))]
    for index, line in enumerate(lines):
        key, _, value = line.partition(" = ")
        if value.isdecimal():
            edited = f"{key} = {int(value) - 1 or 2}"
            boards.append(board("\n".join([*lines[:index], edited, *lines[index + 1 :]])))
    assert len(set(boards)) == len(boards) > 18


@pytest.fixture
def released(tmp_path):
    return Path(shutil.copy(SAMPLES / "release-0.1.0" / "home" / "arcade.db", tmp_path))


def test_a_released_score_is_seen_and_competed_with_on_the_same_file_commented_or_not(released):
    store = Store(released)
    old = store.recording(RELEASED_RUN)
    (level,) = old.options.levels
    commented = replace(level, text=f"# mine\n{level.text}")
    for file in (level, commented):
        assert [entry.score for entry in store.board(board(file.text, file.name))] == [50]
    new = replace(old, score=40, options=replace(old.options, levels=(commented,)))
    assert store.keep(RunRecord("new", "", "Ada", "ranked"), new) == 2


def test_a_released_score_with_a_damaged_replay_moves_with_its_board(released):
    with closing(sqlite3.connect(released)) as db, db:
        db.execute("UPDATE runs SET recording = x'00' WHERE id = ?", (RELEASED_RUN,))
    store = Store(released)
    (level,) = store.recording(1).options.levels
    assert [entry.score for entry in store.board(board(level.text, level.name))] == [50]


def test_a_store_of_schema_3_opens_with_its_level_board_under_the_same_mark(tmp_path):
    store = Store(Path(shutil.copy(SAMPLES / "store-v3-levels.db", tmp_path)))
    (level,) = store.recording(RELEASED_RUN).options.levels
    assert [entry.score for entry in store.board(board(level.text, level.name))] == [50]
