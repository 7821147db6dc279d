"""The run that everyone shares on one day."""

import json
from dataclasses import replace
from datetime import date

import pytest

from termarcade.cli import main
from termarcade.engine import daily
from termarcade.engine.codec import BadData
from termarcade.engine.replay.recording import decode, encode
from termarcade.engine.state import Options
from termarcade.games import BUILT_IN
from termarcade.store import dates
from tests.playing import recording_of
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
    booth.click("today")
    booth.tap("enter")
    assert booth.run.options == daily.on_day(Options(), DAY)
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
