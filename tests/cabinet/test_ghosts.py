"""Racing a recorded run, or the bot."""

import re
from dataclasses import replace
from datetime import date

import pytest

from termarcade import Canvas, Options, load_game
from termarcade.cli import main
from termarcade.cli.arguments import parse
from termarcade.cli.play import first_route
from termarcade.engine import daily
from termarcade.engine.graphics.display_list import background_length
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.recording import encode
from termarcade.games import BUILT_IN
from termarcade.store import dates
from termarcade.store.entries import RunRecord
from termarcade.store.store import Store
from tests.playing import bot_plays, new_run, recording_of
from tools.booth import Booth
from tools.stills import booth_for

MODES = [(game, mode) for game in BUILT_IN for mode in load_game(game).modes]


def launch(*flags):
    booth = Booth(None, fps=4)
    booth.cabinet.go(first_route(parse(list(map(str, flags))), booth.session, booth.worker.store))
    booth.wait(0.3)
    return booth


def lead(booth):
    booth.press("p")
    return int(re.search(r"SCORE \d+ +([-+]\d+)", booth.text())[1])


@pytest.fixture
def store(home):
    return Store(home / "arcade.db")


def rank(store, name, owner="", seconds=8, **options):
    recording = recording_of("yars", seconds, **options)
    store.keep(RunRecord(name, owner, name, "ranked"), recording)
    return recording


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_file_is_raced_on_its_own_run_and_the_hud_has_the_lead(game, mode, tmp_path):
    options = {"mode": mode, "difficulty": "easy", "seed": 77}
    (tmp_path / "ada.replay").write_bytes(encode(recording_of(game, 9, **options)))
    booth = launch("--ghost", tmp_path / "ada.replay")
    assert "You race ada" in booth.text()
    booth.start().wait(7)
    shown, theirs = lead(booth), new_run(game, **options)
    bot_plays(theirs, (booth.state.tick - 0.5) / 60)
    assert (booth.run.game.id, booth.run.options) == (game, Options(**options))
    assert shown == booth.state.score - theirs.state.score


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_ghost_is_behind_all_that_matters_and_is_no_threat(game, mode):
    run = GuardedRun(load_game(game), Options(mode, seed=1))
    bot_plays(run, 4)
    run.draw(canvas := Canvas())
    before, behind = list(canvas.items), background_length(canvas.items)
    run.draw_ghosts(canvas, [run.pose()])
    ghost = canvas.items[behind : behind + len(canvas.items) - len(before)]
    assert ghost and all(mark == "actor" for _, mark, *_ in ghost)
    assert canvas.items == [*before[:behind], *ghost, *before[behind:]]


def test_a_ghost_is_seen_and_changes_nothing_in_the_run():
    alone, raced = Booth("alive").start(), Booth("alive")
    raced.press("b")
    raced.start()
    for booth in (alone, raced):
        booth.wait_until(lambda booth=booth: booth.state.tick == 200)
    assert alone.state == raced.state

    def ghostly_cells(booth):
        cells = (cell for row in booth.screen().buffer.values() for cell in row.values())
        return sum("afafd7" in (cell.fg, cell.bg) for cell in cells)

    assert ghostly_cells(raced) > ghostly_cells(alone) + 3


def test_with_an_empty_board_the_rival_is_the_bot_and_is_called_one():
    booth = launch("--game", "yars", "--ghost", "best")
    assert "You race the bot" in booth.text()
    booth.start().wait(8)
    assert "vs the bot" in booth.text() and lead(booth) < 0


def test_best_is_ones_own_before_anyone_elses_and_keeps_to_a_chosen_seed(store):
    rank(store, "Top", "name:top", seconds=20, seed=5)
    assert "You race Top" in launch("--game", "yars", "--ghost", "best").text()
    rank(store, "Worse", seconds=4, seed=6)
    rank(store, "user", seed=7)
    assert "You race your best" in launch("--game", "yars", "--ghost", "best").text()
    assert launch("--game", "yars", "--ghost", "best").start().run.options.seed == 7
    assert "race Worse" in launch("--game", "yars", "--ghost", "best", "--seed", 6).text()
    assert "race the bot" in launch("--game", "yars", "--ghost", "best", "--seed", 8).text()


def test_any_entry_is_raced_from_the_board_and_again_after_a_restart(store):
    rank(store, "Ada", seconds=20, seed=5)
    rank(store, "Bo", seed=6)
    booth = Booth("yars", fps=4).start()
    assert "You race Bo" in booth.press("o", "down", "b")
    booth.start().wait(6)
    assert lead(booth) < 0
    booth.press("r")
    assert booth.run.options.seed == 6 and lead(booth) == 0 and "vs Bo" in booth.text()
    assert booth.press("q") and booth.cabinet.closed


def test_the_end_says_how_the_race_went(store):
    theirs = rank(store, "Ada")
    booth = launch("--ghost", 1).start()
    booth.wait_until(lambda: booth.run.over)
    booth.wait(2)
    assert f"{theirs.score} behind Ada" in booth.text()


def test_a_daily_run_races_the_days_best_unless_asked_not_to(store):
    assert "vs the bot" in launch("--daily", "--game", "yars").press("enter")
    rank(store, "Ada", **vars(daily.on_day(Options(), dates.today())))
    assert "vs Ada" in launch("--daily", "--game", "yars").press("enter")
    assert "vs " not in launch("--daily", "--game", "yars", "--ghost", "none").press("enter")


def test_another_days_run_is_raced_off_that_days_board(store):
    theirs = rank(store, "Ada", **vars(daily.on_day(Options(), date(2020, 2, 2))))
    booth = launch("--ghost", 1).start()
    assert booth.run.options == replace(theirs.options, daily="")


def test_a_game_with_no_ghost_of_its_own_is_raced_by_its_score():
    booth = booth_for(replace(load_game("yars"), ghost=lambda _state: None), fps=4)
    booth.press("b")
    booth.start().wait(8)
    assert lead(booth) < 0


def test_a_ghost_that_fails_does_not_end_the_run():
    def bot(state):
        return 1 / 0 if state.tick > 100 else load_game("yars").bot(state)

    booth = booth_for(replace(load_game("yars"), bot=bot), fps=4)
    booth.press("b")
    booth.start().wait(4)
    assert booth.state.tick > 200 and not booth.session.notices.warnings


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--ghost", "best"], "with --game"),
        (["--ghost", "99"], "no run 99"),
        (["--ghost", "nowhere.replay"], "No such file"),
        (["--ghost", "1", "--game", "alive"], "ghost's game is yars"),
        (["--ghost", "1", "--seed", "2"], "leave out --seed"),
        (["--ghost", "1", "--daily"], "leave out --daily"),
        (["--ghost", "1", "--resume"], "leave out --resume"),
        (["--ghost", "2"], "altered"),
    ],
)
def test_a_ghost_that_cannot_be_raced_is_refused_by_its_cause(store, flags, cause, capsys):
    forged = replace(rank(store, "Ada"), score=99_999)
    store.keep(RunRecord("forged", "", "Mal", "ranked"), forged)
    assert main(flags) == 2
    assert cause in capsys.readouterr().err


def test_a_daily_run_gets_its_ghost_back_on_resuming_and_a_race_on_loading(store):
    launch("--daily", "--game", "yars").start().press("p", "q")
    assert "vs the bot" in Booth(None).press("c")
    rank(store, "Ada", seconds=20)
    booth = launch("--game", "yars", "--ghost", "best").start()
    booth.wait(5)
    before = lead(booth)
    booth.press("s", "p")
    booth.wait(5)
    booth.press("p", "v")
    assert f"{before:+}" in booth.text() and "vs Ada" in booth.press("r")
