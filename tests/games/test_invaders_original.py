"""The rules of Pit Invaders in mode `original`."""

from collections import deque

import pytest
from hypothesis import given, settings

from termarcade.engine.graphics.text import spans_width
from termarcade.engine.pad import IDLE, Pad
from termarcade.games.invaders import GAME, bot, tuning, view
from tests.games.test_invaders import FIRE, NEVER, RIGHT, level, strike
from tests.playing import bot_plays, new_run, pad_scripts, play, ticks_until


def begin(peaceful=True, **options):
    run = new_run("invaders", mode="original", **options)
    if peaceful:
        run.state.bomb_clock = NEVER
    return run, run.state


def clear(run):
    while run.state.rack.ranks:
        strike(run, column=run.state.rack.ranks[0].living()[0])


def test_the_floor_is_flat_and_the_cart_stays_where_it_is_left():
    run, state = begin()
    y = state.cart.y
    play(run, 60, RIGHT)
    x = state.cart.x
    play(run, 120)
    assert (state.cart.x, state.cart.y) == (x, y) and x == pytest.approx(68, abs=1)


@pytest.mark.parametrize("weight", [1, 10, 15])
@pytest.mark.parametrize("pointer", [5, 33.3, 75])
def test_the_cart_follows_the_mouse_and_rests_under_it(weight, pointer):
    run, state = begin(levels=(level(weight_cart=weight),))
    for _ in range(120):
        run.step(Pad(*GAME.follow(state, pointer, 20)))
    assert abs(state.cart.x - pointer) <= 1 and state.cart.vx == 0


def test_shots_fly_straight_and_one_at_a_time():
    run, state = begin()
    state.cart.x, state.rack.rest = 4.0, NEVER
    run.step(Pad(1, fire=True))
    shot, path = state.shots[0], []
    while shot in state.shots:
        assert state.shots == [shot]
        path.append((shot.x, shot.y))
        run.step(FIRE)
    assert path == [(5.0, 36.5 - age) for age in range(37)]
    assert ticks_until(run, lambda: state.shots, FIRE) == 1


def test_rows_are_worth_10_20_and_30():
    run, state = begin()
    points = []
    for row in range(4):
        before = state.score
        strike(run, row)
        points.append(state.score - before)
    assert points == [10, 10, 20, 30]


def test_the_rack_descends_at_each_wall_flattens_the_bunkers_and_ends_the_game_on_landing():
    run, state = begin()
    for y in range(26, 40, 2):
        assert not run.over and state.lives == 3
        ticks_until(run, lambda way=state.rack.way: state.rack.way != way)
        assert state.rack.ranks[0].y == y
    assert state.outcome == "lost" and not any(state.bunkers)


def test_later_waves_start_lower_and_faster_and_bring_no_lives():
    run, state = begin()
    state.lives, starts, beats = 2, [], []
    for wave in range(2, 6):
        starts.append(state.rack.ranks[0].y)
        beats.append(state.rack.beat)
        clear(run)
        ticks_until(run, lambda wave=wave: state.number == wave)
    assert starts == [24, 26, 28, 28] and beats == sorted(set(beats), reverse=True)
    assert state.lives == 2 and not run.over


def test_a_bunker_stops_the_carts_shot_and_is_holed():
    run, state = begin()
    assert "chip" in play(run, 10, FIRE)
    assert not state.shots and state.bunkers[20] == 0


def test_bombs_fall_straight_from_the_lowest_row():
    run, state = begin(peaceful=False)
    for _ in range(10):
        ticks_until(run, lambda: state.bombs)
        bomb = state.bombs.pop()
        assert bomb.vx == 0 and 0 < bomb.y - state.rack.ranks[0].y < 1


def test_a_fallen_gunners_bomb_passes_up_its_column():
    run, state = begin(peaceful=False)
    ticks_until(run, lambda: state.gunner)
    column = state.gunner.column
    strike(run, 0, column)
    assert (state.gunner.row, state.gunner.column) == (1, column)


def test_level_files_play_in_order_on_the_flat_floor_and_the_last_one_wins():
    first = level((3, 2), lives=2, kind=2, fire_score=7, lives_cart=8)
    run, state = begin(levels=(first, level((1,), lives_cart=2)))
    assert [rank.lives for rank in state.rack.ranks] == [[2, 2], [2, 2, 2]] and state.lives == 8
    clear(run)
    assert state.score == 5 * (2 * 7 + 20)
    ticks_until(run, lambda: state.number == 2)
    clear(run)
    assert (state.lives, state.outcome) == (2, "won")


def test_the_bot_clears_a_level_file_with_waiting_rows():
    run, _ = begin(levels=(level((8, 3, 5) * 3, interval_cart=500),))
    assert bot_plays(run, 300).outcome == "won"


@pytest.mark.parametrize("lag", [0, 12])
def test_the_bot_clears_waves_and_loses_in_the_end(lag):
    run, state = begin(peaceful=False, seed=1)
    pads = deque([IDLE] * lag)
    while not run.over and state.tick < 60 * 900:
        pads.append(bot.play(state, lag))
        run.step(pads.popleft())
    assert state.outcome == "lost" and state.number >= (3 if lag else 6)


def test_doing_nothing_loses_and_sooner_on_hard():
    def lasts(difficulty):
        run, _ = begin(peaceful=False, difficulty=difficulty)
        return ticks_until(run, lambda: run.over)

    assert lasts("easy") > lasts("hard")


@settings(max_examples=10)
@given(pad_scripts)
def test_nothing_leaves_its_bounds_or_piles_up(script):
    run, state = begin(levels=(level((8, 2) * 50, weight_cart=1, interval_cart=0),))
    for pad, ticks in script:
        play(run, ticks, pad)
        assert 4 <= state.cart.x <= 76 and len(state.shots) <= 1
        assert all(rank.y <= tuning.LANDING_Y for rank in state.rack.ranks)
        assert spans_width(view.status(state)) <= 46
