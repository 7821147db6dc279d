"""Asteroids' rules, in ticks and pixels."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.engine.geometry import Body
from termarcade.engine.pad import Pad
from termarcade.games.asteroids import tuning
from termarcade.games.asteroids.state import Rock, Visitor
from tests.playing import bot_plays, new_run, pad_scripts, play, ticks_until


@pytest.fixture
def run():
    """The ship faces up from (40, 22); one still rock keeps the wave open."""
    run = new_run("asteroids")
    run.state.rocks = [Rock(5, 5, size=tuning.SMALL)]
    return run


def test_a_tap_turns_fifteen_degrees(run):
    play(run, run.game.controls.turn_ticks, Pad(x=1))
    assert run.state.ship.angle == 285


def test_the_ship_coasts_to_rest_and_reverses(run):
    ship = run.state.ship
    play(run, 15, Pad(y=-1))
    assert 60 < ticks_until(run, lambda: ship.vy == 0) < 240 and ship.y < 12
    play(run, 15, Pad(y=1))
    assert ship.vy > 0


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_the_ship_wraps(run, angle):
    ship = run.state.ship
    ship.angle = angle
    play(run, 105 if angle in (0, 180) else 70, Pad(y=-1))
    assert (ship.x - 40) * ship.vx + (ship.y - 22) * ship.vy < 0


def test_held_fire_is_twice_a_second_and_tapping_is_faster(run):
    assert play(run, 120, Pad(fire=True)).count("shot") == 4
    assert sum(play(run, 6, Pad(fire=n % 2)).count("shot") for n in range(20)) >= 9
    play(run, 35)
    assert run.state.shots == []


def test_large_rocks_enter_from_all_four_sides():
    sides = {(i.x < 0, i.x > 80, i.y < 0, i.y > 44) for i in new_run("asteroids").state.rocks}
    assert len(sides) == 4 and all(sum(side) == 1 for side in sides)


@pytest.mark.parametrize(("size", "points", "pieces"), [(2, 20, 2), (1, 50, 2), (0, 100, 0)])
def test_a_hit_breaks_a_rock_on_the_spot(run, size, points, pieces):
    run.state.rocks.append(Rock(40, 8, size=size))
    ticks_until(run, lambda: run.state.score, Pad(fire=True))
    assert run.state.score == points
    assert [(i.x, i.y, i.size) for i in run.state.rocks[1:]] == [(40, 8, size - 1)] * pieces


def test_a_crash_drains_health_once_and_an_empty_bar_loses(run):
    run.state.rocks.append(Rock(40, 22))
    assert play(run, 90).count("crash") == 1 and run.state.health == 80
    run.state.health = 1
    run.state.bolts.append(Body(40, 22))
    assert "wreck" in play(run, 2) and run.state.outcome == "lost"


@pytest.mark.parametrize(("species", "points"), [("large", 200), ("small", 1000), ("comet", 500)])
def test_visitors_have_their_own_worth(run, species, points):
    run.state.visitors.append(Visitor(40, 8, species=species))
    play(run, 20, Pad(fire=True))
    assert run.state.score == points


@pytest.mark.parametrize(("species", "hits"), [("small", {True}), ("large", {False, True})])
def test_the_small_saucer_aims_and_the_large_one_fires_at_random(species, hits):
    outcomes = set()
    for seed in range(40):
        run = new_run("asteroids", seed=seed)
        run.state.visitors = [Visitor(31, 22, species=species, attack=1)]
        outcomes.add("crash" in play(run, 40))
    assert outcomes == hits


def test_a_comet_mends(run):
    run.state.health = 50
    run.state.visitors = [Visitor(40, 22, species="comet")]
    assert play(run, 1) == ["comet"] and run.state.health == 75


def test_hyperspace_moves_the_ship_and_must_recharge(run):
    assert play(run, 60, Pad(second=True)) == ["vanish", "appear"]
    assert (run.state.ship.x, run.state.ship.y) != (40, 22)


@settings(max_examples=15)
@given(pad_scripts, st.sampled_from(list(tuning.MODES)))
def test_nothing_strays_or_piles_up(script, mode):
    run = new_run("asteroids", mode=mode, difficulty="hard")
    state = run.state
    for pad, ticks in script:
        play(run, ticks, pad)
        assert state.ship.on_field() and all(rock.on_field(5) for rock in state.rocks)
        assert len(state.rocks) <= 24 and len(state.shots) <= 8 and len(state.bolts) <= 30
        assert 0 <= state.health <= tuning.HEALTH


@pytest.mark.parametrize("seed", range(3))
def test_idling_loses_and_the_bot_clears_waves(seed):
    idle = new_run("asteroids", seed=seed)
    ticks_until(idle, lambda: idle.over)
    assert idle.state.outcome == "lost"
    assert bot_plays(new_run("asteroids", seed=seed), 120).wave > 3
