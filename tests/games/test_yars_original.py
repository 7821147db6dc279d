"""Each rule of the mode `original` of Yars' Revenge, measured in ticks and pixels."""

from itertools import pairwise, product

import pytest

from termarcade.engine.geometry import HEIGHT, Body, sign
from termarcade.engine.pad import Pad
from termarcade.games.yars import tuning, weapons
from termarcade.games.yars.shield import GONE
from termarcade.games.yars.state import Cannon, Missile
from tests.playing import bot_plays, new_run, play, ticks_until
from tools.booth import Booth

FIRE = Pad(fire=True)
IN_ZONE = 28


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(tuning, "MAX_MISSILES", 0)  # so that each rule is measured alone
    return new_run("yars", mode="original")


def strip_shield(state):
    state.shield.chunks = [GONE] * len(state.shield.chunks)


@pytest.mark.parametrize(("x", "lives"), [(IN_ZONE, 4), (40, 3)])
def test_the_zone_shelters_from_missiles(run, x, lives):
    run.state.ship.x = x
    run.state.missiles.append(Missile(x + 5, run.state.ship.y))
    play(run, 90)
    assert run.state.lives == lives


def test_swirls_take_four_lives_even_in_the_zone(run):
    deaths = 0
    while not run.over and run.state.tick < 70 * 60:
        run.state.ship.x = IN_ZONE
        deaths += play(run, 1).count("death")
    assert (deaths, run.state.outcome) == (4, "lost")


def test_the_zone_forbids_both_weapons(run):
    both = Pad(fire=True, second=True)
    run.state.ship.x = IN_ZONE
    weapons.arm_cannon(run.state)
    assert not {"shot", "charge"} & set(play(run, 60, both))
    run.state.ship.x = 40
    assert {"shot", "charge"} <= set(play(run, 1, both))


def test_the_zone_shimmers(run):
    booth = Booth("yars", run.options).start()
    pictures = set()
    for _ in range(3):
        booth.wait(0.5)
        rows = booth.screen().buffer
        pictures.add(tuple(rows[y][x].bg for y in range(1, 23) for x in range(23, 33)))
    assert len(pictures) == 3


def test_a_shot_does_not_kill_the_enemy(run):
    strip_shield(run.state)
    run.state.shots.append(Body(70, run.state.enemy.y, tuning.SHOT_SPEED))
    assert play(run, 30) == ["miss"]


@pytest.mark.parametrize("way", sorted(set(product((-1, 0, 1), repeat=2)) - {(0, 0)}))
def test_the_ship_fires_the_way_it_last_flew(run, way):
    play(run, 2, Pad(*way))
    play(run, 10)
    play(run, 1, FIRE)
    shot = run.state.shots[0]
    assert (sign(shot.vx), sign(shot.vy)) == way


@pytest.mark.parametrize("way", [-1, 1])
def test_the_ship_wraps_vertically(run, way):
    play(run, 60, Pad(y=way))
    assert run.state.ship.y == pytest.approx(
        HEIGHT / 2 + way * (60 * tuning.SHIP_SPEED - HEIGHT), abs=1
    )


@pytest.mark.parametrize(("score", "seconds"), [(0, 15), (69_999, 15), (70_000, 5)])
def test_swirls_come_every_15_seconds_and_thrice_as_often_from_70000(run, score, seconds):
    run.state.score, run.state.lives = score, 9
    moments = []
    while len(moments) < 3:
        moments += [e.tick for e in run.step(Pad()) if e.name == "transform"]
    assert [b - a for a, b in pairwise(moments)] == [seconds * 60] * 2


@pytest.mark.parametrize(("score", "turns"), [(149_999, False), (150_000, True)])
def test_swirls_turn_toward_the_ship_from_150000(run, score, turns):
    state = run.state
    state.score, state.swirl_clock = score, 1
    ticks_until(run, lambda: state.enemy.form == "flying")
    before = state.enemy.vy
    play(run, 30, Pad(y=1))
    assert state.enemy.vy > before + 0.05 if turns else state.enemy.vy == before


def test_a_late_sidestep_beats_a_homing_swirl(run):
    state = run.state
    state.score, state.swirl_clock = 150_000, 1
    ticks_until(run, lambda: state.enemy.x < state.ship.x + 24)
    ticks_until(run, lambda: state.enemy.form == "returning", Pad(y=1), limit=120)
    assert state.lives == 4


def test_a_chunk_scores_69_shot_and_169_eaten(run):
    play(run, 1, FIRE)
    play(run, 150)
    assert run.state.score == 69
    ticks_until(run, lambda: run.state.cannon, Pad(x=1))
    assert run.state.score == 69 + 169


@pytest.mark.parametrize(
    ("form", "points", "lives"), [("home", 1000, 4), ("spinning", 2000, 4), ("flying", 6000, 5)]
)
def test_the_cannon_kills_the_enemy_in_every_form(run, form, points, lives):
    state = run.state
    strip_shield(state)
    state.enemy.form, state.enemy.spin = form, 60
    state.cannon = Cannon(68, state.enemy.y, tuning.CANNON_SPEED, stage="flying")
    assert "kill" in play(run, 20)
    assert (state.score, state.lives) == (points, lives)


def test_with_no_chunk_left_touching_the_enemy_arms_the_cannon(run):
    strip_shield(run.state)
    assert "armed" in play(run, 150, Pad(x=1))
    assert run.state.lives == 4


def test_wrapping_round_and_round_loses():
    run = new_run("yars", mode="original")
    assert ticks_until(run, lambda: run.over, Pad(-1, -1)) < 420 * 60


def test_the_bot_clears_several_levels():
    assert bot_plays(new_run("yars", mode="original"), 150).level >= 3
