"""The rules of Stayin' Alive, measured in ticks and pixels."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.engine.geometry import WIDTH
from termarcade.engine.pad import Pad
from termarcade.engine.state import DIFFICULTIES, Options
from termarcade.games.alive import tuning
from termarcade.games.alive.state import Drop
from tests.playing import bot_plays, new_run, pad_scripts, play, ticks_until
from tools.booth import Booth

DRAIN = tuning.CHALLENGES["normal"].drain


def empty_floor(health=50.0):
    run = new_run("alive")
    run.state.drops, run.state.health = [], health
    return run


def hit_with(run, kind, offset=0.0):
    run.state.drops = [Drop(kind, run.state.dancer.x + offset, tuning.DANCER_Y)]
    return play(run, 1)


def test_the_dancer_moves_only_sideways_and_stops_at_the_walls():
    run = empty_floor()
    play(run, 30, Pad(y=-1, fire=True))
    assert run.state.dancer.x == WIDTH / 2
    play(run, 1, Pad(x=1))
    assert run.state.dancer.x == WIDTH / 2 + 1
    for way, wall in ((1, tuning.DANCER_RIGHT), (-1, tuning.DANCER_LEFT)):
        play(run, 150, Pad(x=way))
        assert run.state.dancer.x == wall


def test_health_drains_steadily_and_the_run_is_lost_at_zero():
    run = empty_floor(100.0)
    for second in range(1, 20):
        play(run, 60)
        assert run.state.health == pytest.approx(100 - 60 * second * DRAIN)
    ticks_until(run, lambda: run.over)
    assert (run.state.outcome, run.state.health) == ("lost", 0)
    assert run.state.tick == pytest.approx(100 / DRAIN, abs=1)


@pytest.mark.parametrize("kind", ["note", "skull"])
def test_what_reaches_the_bottom_returns_to_the_top_at_a_random_place(kind):
    run, places = empty_floor(100.0), set()
    run.state.drops = [drop := Drop(kind)]
    for _ in range(40):
        drop.x, drop.y = 5.0, tuning.BOTTOM - 0.01
        play(run, 1)
        assert drop.y < 0 and drop.kind == kind
        places.add(drop.x)
    assert len(places) > 15


@pytest.mark.parametrize("kind", tuning.HEALTH)
def test_a_catch_changes_health_once(kind):
    run = empty_floor()
    hit_with(run, kind)
    change = run.state.health - 50 + DRAIN
    assert change == pytest.approx(tuning.HEALTH[kind])
    assert change < 0 if kind in tuning.BADS else 0 < change < 10
    play(run, 10)
    assert run.state.health == pytest.approx(50 + change, abs=1)


def test_a_near_miss_catches_a_good_thing_and_escapes_a_bad_one():
    assert hit_with(empty_floor(), "heart", 5) == ["heart"]
    assert hit_with(empty_floor(), "skull", 5) == []
    assert hit_with(empty_floor(), "heart", 7) == []


def test_the_run_is_won_at_two_minutes_and_the_pace_has_built():
    run = new_run("alive")
    first_pace = run.state.pace
    state = bot_plays(run, 600)
    assert (state.outcome, state.tick) == ("won", 120 * 60)
    assert (first_pace * 60, state.pace / state.tempo * 60) == pytest.approx((9.5, 14))


def test_a_streak_multiplies_points_until_a_bad_catch():
    run = empty_floor()
    for _ in range(5):
        hit_with(run, "note")
    assert (run.state.score, run.state.multiplier) == (4 * 10 + 20, 2)
    hit_with(run, "bolt")
    assert run.state.multiplier == 1
    assert hit_with(run, "skull") == [], "a wince shields the dancer"


def test_fever_smashes_bad_things_until_it_fades():
    run = empty_floor(100.0)
    hit_with(run, "star")
    assert hit_with(run, "skull") == ["smash"] and run.state.health > 99
    run.state.drops = []
    assert play(run, tuning.POWER_TICKS) == ["fade"]
    assert hit_with(run, "skull") == ["ouch"]


def test_the_hourglass_slows_the_fall():
    run = empty_floor()
    before = run.state.pace
    hit_with(run, "hourglass")
    assert run.state.pace == pytest.approx(before * tuning.SLOW_PACE, rel=0.01)


def test_the_alarm_sounds_each_second_only_at_low_health():
    assert play(empty_floor(50.0), 180) == []
    assert play(empty_floor(20.0), 180) == ["alarm"] * 3


@settings(max_examples=15)
@given(st.integers(0, 2**32), st.sampled_from(DIFFICULTIES), pad_scripts)
def test_all_stays_in_bounds_and_neighbours_leave_room(seed, difficulty, script):
    run = new_run("alive", seed=seed, difficulty=difficulty)
    state = run.state
    sides = [drop.good for drop in state.drops]
    assert sides.count(True) >= 2 and sides.count(False) >= 2
    for pad, ticks in script:
        play(run, ticks, pad)
        assert tuning.DANCER_LEFT <= state.dancer.x <= tuning.DANCER_RIGHT
        assert 0 <= state.health <= tuning.FULL_HEALTH
        assert [drop.good for drop in state.drops] == sides
        assert all(drop.x in tuning.LANES and drop.y < tuning.BOTTOM for drop in state.drops)
        for one, other in combinations(state.drops, 2):
            assert abs(one.y - other.y) > 10 or abs(one.x - other.x) >= tuning.CLEARANCE


@pytest.mark.parametrize("seed", range(3))
def test_doing_nothing_loses_sooner_on_hard_and_the_bot_wins(seed):
    lasted = []
    for difficulty in DIFFICULTIES:
        run = new_run("alive", seed=seed, difficulty=difficulty)
        lasted.append(ticks_until(run, lambda run=run: run.over))
        assert run.state.outcome == "lost"
    assert lasted[0] > lasted[2]
    assert bot_plays(new_run("alive", seed=seed), 600).outcome == "won"


def test_the_meter_and_the_counter_are_in_the_corners_and_a_pause_stops_the_counter():
    booth = Booth("alive").start()
    booth.wait(3.5)
    row = booth.text().splitlines()[1].strip()
    assert row.startswith("HEALTH ■") and row.endswith("TIME 0:03 / 2:00")
    booth.tap("p")
    tick = booth.state.tick
    booth.wait(5)
    assert "Paused" in booth.text() and booth.state.tick == tick


def endless_at(tick):
    run = new_run("alive", mode="endless")
    run.state.drops, run.state.tick = [], tick
    return run


def test_endless_counts_up_past_the_mark():
    run = endless_at(tuning.CHALLENGES["normal"].mark - 360)
    assert play(run, 420) == ["encore"] and not run.over
    booth = Booth("alive", Options("endless", seed=1)).start()
    booth.wait(3.5)
    assert booth.text().splitlines()[1].strip().endswith("SONG 1  TIME 0:03")


def test_a_song_lasts_thirty_seconds_and_pays_for_health_only_in_endless():
    run, standard = endless_at(1798), empty_floor()
    assert play(run, 1) == [] and play(run, 1) == ["encore"]
    assert run.state.score == round(5 * run.state.health)
    standard.state.tick = 1798
    assert play(standard, 2) == []


@pytest.mark.parametrize("songs", [0, 1, 10])
def test_each_song_drains_a_tenth_more(songs):
    run = endless_at(songs * 1800)
    play(run, 60)
    assert 100 - run.state.health == pytest.approx(3.5 * (1 + songs / 10))


def test_the_endless_fall_quickens_up_to_a_limit():
    paces = [endless_at(minutes * 3600).state.pace for minutes in (0, 2, 4, 10, 60)]
    assert paces[0] < paces[1] < paces[2] < paces[3] == paces[4] == tuning.TOP_PACE


def test_endless_beats_the_bot_in_the_end():
    state = bot_plays(new_run("alive", mode="endless"), 1800)
    assert state.outcome == "lost" and state.tick > tuning.CHALLENGES["normal"].mark
