"""The run that everyone shares on one day."""

import json
import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from termarcade.cli import main
from termarcade.engine import daily
from termarcade.engine.codec import BadData
from termarcade.engine.replay.recording import decode, encode
from termarcade.engine.replay.simulation import verify
from termarcade.engine.state import Options
from termarcade.engine.twists import TWISTS
from termarcade.games import BUILT_IN
from termarcade.store import dates
from tests.playing import new_run, recording_of
from tools.booth import Booth

DAY = date(2030, 1, 4)
SEED = 2350390786  # fixed for good: stored daily runs are checked against it


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    monkeypatch.setattr(dates, "today", lambda: DAY)


def test_a_day_has_one_seed_and_the_games_take_turns(capsys):
    assert main(["sim", "--daily", "--seconds", "1"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["seed"] == daily.on_day(Options(), DAY).seed == SEED
    days = [date(2030, 1, number) for number in range(1, 6)]
    assert {daily.game_of_the_day(list(BUILT_IN), day) for day in days} == set(BUILT_IN)
    assert len({daily.on_day(Options(), day).seed for day in days}) == 5


def test_the_menus_challenge_restarts_on_the_same_seed_and_has_its_own_board():
    booth = Booth(None, difficulty="easy")
    booth.click("daily")
    booth.tap("enter")
    assert booth.run.options == daily.on_day(Options(), DAY)
    booth.state.score += 1  # or it would have no rank
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(2)
    booth.tap("r")
    assert booth.run.options.seed == SEED
    booth.tap("o")
    assert "daily 2030-01-04" in booth.text() and "1 user" in booth.text()
    assert "best" not in Booth(None).text()


def test_a_run_cannot_claim_a_day_whose_seed_it_lacks():
    recording = recording_of()
    with pytest.raises(BadData, match="day"):
        decode(encode(replace(recording, options=Options(seed=1, daily="2030-01-04"))))


def finish(booth):
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(2)
    return booth.text()


def play_daily(monkeypatch, days_on):
    monkeypatch.setattr(dates, "today", lambda: DAY + timedelta(days_on))
    booth = Booth("alive", daily.on_day(Options(), dates.today()), fps=2)
    card = booth.text()
    return card, finish(booth.start()), booth


def test_a_streak_grows_by_the_day_and_ends_with_a_missed_one(monkeypatch, capsys):
    cards, endings, _ = zip(*(play_daily(monkeypatch, day) for day in (0, 1, 1, 3)), strict=True)
    assert all("DAILY RUN" in card for card in cards)
    assert "make it 2" in cards[1] and "today's done" in cards[2] and "start a streak" in cards[3]
    assert [re.search(r"streak (\d)", ending)[1] for ending in endings] == ["1", "2", "2", "1"]
    assert main(["stats", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["daily"] == {
        "streak": 1,
        "best_streak": 2,
        "days": 3,
    }


def test_it_ends_in_one_line_to_share_which_is_left_on_the_terminal(monkeypatch):
    _, ending, booth = play_daily(monkeypatch, 0)
    line = f"termarcade daily 2030-01-04 Stayin' Alive: {booth.state.score}, grade E, streak 1"
    booth.press("q")
    assert line in ending and booth.session.farewell == line


def test_tab_gives_the_deluxe_daily_with_the_days_twist_and_a_board_of_its_own():
    booth = Booth(None, fps=2)
    assert "Twist! Boss rush" in booth.press("t", "tab")
    options = booth.start().run.options
    assert (options.mode, options.twist, options.seed) == ("deluxe", "boss rush", SEED)
    assert booth.live.board.series == "daily 2030-01-04 boss rush"
    assert len({booking.act for booking in booth.state.script.waves}) == 1


def test_a_run_cannot_claim_another_days_twist():
    options = daily.on_day(Options("deluxe"), DAY)
    recording = recording_of(**vars(options))
    assert decode(encode(recording)) == recording
    with pytest.raises(BadData, match="twist"):
        decode(encode(replace(recording, options=replace(options, twist="one tank"))))


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_twist_changes_the_start_of_every_game_and_verifies(game):
    def start(twist):
        state = (run := new_run(game, mode="deluxe", twist=twist)).state
        facts = (
            state.hearts,
            state.pace,
            state.stage,
            tuple(state.upgrades),
            len(state.script.waves),
        )
        assert verify(run.game, recording_of(game, 4, mode="deluxe", twist=twist)).state.hearts
        return facts

    assert len({start(twist) for twist in ("", *TWISTS)}) == len(TWISTS) + 1 == 8
