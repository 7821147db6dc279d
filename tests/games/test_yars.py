"""Each rule of Yars' Revenge, measured in ticks and pixels."""

from itertools import pairwise

import pytest
from hypothesis import given

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, direction, length
from termarcade.engine.pad import Pad
from termarcade.games.yars import enemy, tuning
from termarcade.games.yars.shield import GONE, SHAPES, layout, whole_shield
from termarcade.games.yars.state import Cannon
from tests.playing import bot_plays, new_run, pad_scripts, play, ticks_until
from tools.booth import Booth

FIRE = Pad(fire=True)


@pytest.fixture
def run():
    return new_run("yars")


def chunks_left(state):
    return sum(map(bool, state.shield.chunks))


def strip_shield(state):
    state.shield.chunks = [GONE] * len(state.shield.chunks)


def make_swirl(run):
    run.state.swirl_clock = 1
    play(run, 1)


def launch_cannon(state, x, y):
    state.cannon = Cannon(x, y, tuning.CANNON_SPEED, stage="flying")


def test_the_ship_starts_left_and_the_enemy_right_inside_its_shield(run):
    state = run.state
    assert state.ship.x < WIDTH / 4 and state.enemy.x > WIDTH * 3 / 4
    centres = [state.shield.centre_of(n) for n in range(len(state.shield.chunks))]
    assert any(x < state.enemy.x and abs(y - state.enemy.y) < 2 for x, y in centres)
    assert any(abs(x - state.enemy.x) < 2 and y < state.enemy.y for x, y in centres)
    assert any(abs(x - state.enemy.x) < 2 and y > state.enemy.y for x, y in centres)


@pytest.mark.parametrize("shape", range(SHAPES))
def test_every_shield_has_50_to_100_chunks(shape):
    assert 50 <= sum(map(bool, whole_shield(shape, 1).chunks)) <= 100


@pytest.mark.parametrize(("x", "y"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_the_first_tick_moves_a_whole_pixel_and_the_edge_stops_the_ship(run, x, y):
    ship, before = run.state.ship, tuning.SHIP_START
    strip_shield(run.state)
    play(run, 1, Pad(x, y))
    assert (ship.x - before[0], ship.y - before[1]) == (x, y)
    play(run, 300, Pad(x, y))
    assert 3.5 <= ship.x <= WIDTH - 3.5 and 2.5 <= ship.y <= HEIGHT - 2.5
    assert run.state.lives == 3


@given(pad_scripts)
def test_the_ship_is_never_inside_the_shield(script):
    run = new_run("yars")
    state = run.state
    state.ship.x = 55
    for pad, ticks in script:
        for _ in range(ticks):
            run.step(Pad(abs(pad.x), pad.y))
            assert state.shield.chunk_at(state.ship.x, state.ship.y, tuning.SHIP_SIZE) is None


def test_the_swirl_comes_every_30_seconds_even_across_levels(run):
    moments = []
    while len(moments) < 3:
        moments += [e.tick for e in run.step(Pad()) if e.name == "transform"]
        if run.state.tick == 600:
            run.state.shots.append(Body(run.state.enemy.x, run.state.enemy.y))
        run.state.missiles.clear()
    assert moments == [1800, 3600, 5400] and run.state.level == 2


def test_the_swirl_spins_for_a_second_then_flies_straight_at_where_the_ship_was(run):
    state = run.state
    make_swirl(run)
    assert ticks_until(run, lambda: state.enemy.form == "flying") >= 60
    assert state.enemy.x == tuning.ENEMY_X
    aim = direction(state.ship.x - state.enemy.x, state.ship.y - state.enemy.y)
    path = []
    while state.enemy.form == "flying":
        path.append((state.enemy.x, state.enemy.y))
        run.step(Pad(y=1))
    for (x0, y0), (x1, y1) in pairwise(path):
        assert direction(x1 - x0, y1 - y0) == pytest.approx(aim)
        assert WIDTH / length(x1 - x0, y1 - y0) == pytest.approx(120, abs=6)
    assert state.enemy.x < 0 and not state.enemy.is_swirl
    assert ticks_until(run, lambda: state.enemy.form == "home") < 180
    assert state.lives == 3


def test_the_swirl_kills_and_three_deaths_end_the_game(run):
    assert play(run, 60 * 100).count("death") == 3
    assert run.state.outcome == "lost"


def test_shots_fly_right_and_need_two_seconds_for_the_width(run):
    play(run, 1, Pad(x=-1, y=-1, fire=True))
    shot = run.state.shots[0]
    x, y = shot.x, shot.y
    play(run, 30)
    assert shot.y == y and 0 < (shot.x - x) * 4 <= WIDTH


@pytest.mark.parametrize("pads", [[FIRE], [FIRE, Pad()]])
def test_the_gun_fires_one_to_five_times_a_second(run, pads):
    names = [name for tick in range(240) for name in play(run, 1, pads[tick % len(pads)])]
    assert 4 <= names.count("shot") <= 20
    assert len(run.state.shots) >= 3


def test_a_shot_removes_one_chunk_for_five_points(run):
    before = chunks_left(run.state)
    play(run, 1, FIRE)
    play(run, 150)
    assert (chunks_left(run.state), run.state.score, run.state.shots) == (before - 1, 5, [])


def test_chunks_that_are_gone_are_not_drawn():
    booth = Booth().start()
    column = int(layout(0).left) + 4

    def papers():
        return {booth.screen().buffer[row][column].bg for row in range(1, 23)}

    def lit():
        return {paper for paper in papers() if max(bytes.fromhex(paper)) > 0x80}

    assert lit()
    strip_shield(booth.state)
    booth.wait(0.1)
    assert not lit()


def test_a_shot_kills_the_enemy_for_200_and_the_next_level_begins(run):
    strip_shield(run.state)
    run.state.ship.x = 66
    assert "kill" in play(run, 20, FIRE)
    assert run.state.score == 200
    ticks_until(run, lambda: run.state.level == 2)
    assert run.state.shield.shape != 0 and chunks_left(run.state) >= 50


def test_a_shot_does_nothing_to_the_swirl(run):
    make_swirl(run)
    run.state.shots.append(Body(run.state.enemy.x - 3, run.state.enemy.y, tuning.SHOT_SPEED))
    assert play(run, 20) == ["miss"]
    assert run.state.enemy.form == "spinning"


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_holes_travel_round_the_shield_on_odd_levels_only(run, level):
    state = run.state
    state.level, state.shield = level, whole_shield((level - 1) % SHAPES, 1)
    state.shield.chunks[3] = GONE
    holes = set()
    for _ in range(300):
        play(run, 1)
        state.missiles.clear()
        holes.add(state.shield.chunks.index(GONE))
    assert len(holes) > 5 if level % 2 else holes == {3}


def test_only_eating_arms_the_cannon_and_it_does_no_harm(run):
    state = run.state
    play(run, 120, FIRE)
    play(run, 150, Pad(second=True))
    assert state.score > 0 and state.cannon is None
    ticks_until(run, lambda: state.ship.bite, Pad(x=1))
    score, chunks = state.score, chunks_left(state)
    assert 15 <= ticks_until(run, lambda: state.cannon, Pad(x=1)) <= 24
    assert (state.score, chunks_left(state), state.lives) == (score + 5, chunks - 1, 3)


def test_the_cannon_follows_the_ship_and_leaves_on_its_own_key_slower_than_a_shot(run):
    state = run.state
    ticks_until(run, lambda: state.cannon, Pad(x=1))
    play(run, 20, Pad(x=-1, y=-1, fire=True))
    assert state.cannon.x < 3 and state.cannon.y == state.ship.y
    play(run, 1, Pad(second=True))
    assert ticks_until(run, lambda: state.cannon.x > 3, Pad(y=1)) > 15
    x = state.cannon.x
    play(run, 10)
    assert 0 < state.cannon.x - x < 10 * tuning.SHOT_SPEED


def test_the_cannon_kills_the_player(run):
    launch_cannon(run.state, 2, run.state.ship.y)
    assert "death" in play(run, 30)
    assert run.state.lives == 2


def test_the_cannon_destroys_a_chunk(run):
    before = chunks_left(run.state)
    launch_cannon(run.state, 50, run.state.shield.y)
    play(run, 90)
    assert (chunks_left(run.state), run.state.cannon) == (before - 1, None)


def test_the_cannon_kills_the_enemy(run):
    strip_shield(run.state)
    launch_cannon(run.state, 66, run.state.enemy.y)
    assert "kill" in play(run, 20)
    assert run.state.score == 200


def test_the_cannon_resets_the_swirl_and_gives_a_life(run):
    state = run.state
    make_swirl(run)
    ticks_until(run, lambda: state.enemy.x < 50)
    launch_cannon(state, state.enemy.x - 8, state.enemy.y)
    play(run, 10)
    assert (state.lives, state.enemy.form, state.enemy.x) == (4, "home", tuning.ENEMY_X)


def test_five_events_have_five_sounds(run):
    names = ("shot", "death", "kill", "chunk", "transform")
    assert len({run.game.effects[name].sound for name in names} - {""}) == 5


def test_from_level_two_a_missile_catches_a_ship_that_stands_still(run):
    play(run, 300)
    assert run.state.missiles == []
    run.state.level = 2
    assert "death" in play(run, 900)


def test_missiles_gain_speed_up_to_70_percent_of_the_ship(run):
    speeds = []
    for run.state.level in range(2, 40):
        speeds.append(enemy.missile_speed(run.state) / tuning.SHIP_SPEED)
    assert speeds == sorted(speeds) and speeds[0] < 0.4 and speeds[-1] == pytest.approx(0.7)


def test_the_bot_clears_several_levels(run):
    assert bot_plays(run, 120).level >= 5
