"""Duskwing's rules, measured in ticks and pixels."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.engine.geometry import WIDTH, Body
from termarcade.engine.pad import IDLE, Pad
from termarcade.engine.state import DIFFICULTIES
from termarcade.games.scroller import GAME, art, scenery, tuning
from termarcade.games.scroller.state import Raider
from termarcade.render.detail import Detail
from tests.drawing import Picture, picture_of
from tests.playing import bot_plays, new_run, pad_scripts, play, ticks_until
from tools.model_player import play_run

FIRE = Pad(fire=True)
NEVER = 10**6


def empty_sky(**options):
    run = new_run("scroller", **options)
    run.state.lull = NEVER
    return run


def target(run, kind="dart", x=60.0, y=tuning.MIDDLE):
    run.state.raiders.append(Raider(kind, x, y, lane=y, reload=NEVER))
    return run.state.raiders[-1]


def shoot(run):
    return play(run, 1, FIRE) + play(run, 59)


def watch(run, seconds):
    """Let raiders come, with the ship out of harm's way; give each with its arrival's tick."""
    seen = []
    for _ in range(seconds * 60):
        run.state.orbs.clear()
        run.state.raiders = [raider for raider in run.state.raiders if raider.x > 20]
        before = len(run.state.raiders)
        run.step(IDLE)
        seen += [(run.state.tick, raider) for raider in run.state.raiders[before:]]
    return seen


@pytest.mark.parametrize("detail", Detail)
def test_the_ground_scrolls_unless_the_link_is_thin(detail):
    run, pictures = empty_sky(), []
    for _ in range(2):
        play(run, 60)
        pictures.append(picture_of(run, detail=detail).rows()[16:])
    assert (pictures[0] != pictures[1]) == (detail is Detail.FULL)


def test_the_ship_moves_only_up_and_down():
    run = empty_sky()
    ship = run.state.ship
    play(run, 1, Pad(1, -1))
    assert (ship.x, ship.y) == (tuning.SHIP_X, tuning.MIDDLE - 1)
    play(run, 90, Pad(-1, 1))
    assert (ship.x, ship.y) == (tuning.SHIP_X, tuning.SHIP_BOTTOM)


@pytest.mark.parametrize("every", [1, 2, 7])
def test_the_gun_fires_once_a_second_however_it_is_pressed(every):
    run = empty_sky()
    events = [event for tick in range(600) for event in run.step(Pad(fire=tick % every == 0))]
    assert {b.tick - a.tick for a, b in pairwise(events)} == {60}


def test_darts_arrive_about_every_two_seconds_at_first():
    seen = watch(new_run("scroller"), 60)
    assert len(seen) >= 28 and {raider.kind for _, raider in seen} == {"dart"}
    assert all(108 <= b - a <= 132 for (a, _), (b, _) in pairwise(seen))


def test_a_raider_gives_half_a_second_of_warning_and_fires_at_the_ship():
    run = new_run("scroller", difficulty="hard")
    state = run.state
    state.tick, state.lull = 1000, NEVER
    raider = target(run, x=75, y=5)
    raider.reload = 1
    play(run, 1)
    assert ticks_until(run, lambda: state.orbs) == 30
    assert play(run, 240) == ["struck", "lost"]


def test_no_raider_fires_at_point_blank_range():
    run = new_run("scroller", difficulty="hard")
    run.state.tick, run.state.lull = 1000, NEVER
    target(run, x=tuning.POINT_BLANK_X + 2, y=5).reload = 1
    assert play(run, 200) == []


def test_being_rammed_loses():
    run = empty_sky()
    target(run, x=20)
    assert play(run, 120) == ["struck", "lost"] and run.state.outcome == "lost"


def test_a_dart_dies_to_one_shot_and_a_hulk_to_two_for_more():
    run = empty_sky()
    target(run)
    assert "dart-down" in shoot(run) and (run.state.kills, run.state.score) == (1, 100)
    run = empty_sky()
    target(run, "hulk")
    assert "dent" in shoot(run) and run.state.kills == 0
    assert "hulk-down" in shoot(run) and (run.state.kills, run.state.score) == (1, 270)


def test_a_hulk_looks_unlike_a_dart_and_unlike_itself_once_damaged():
    looks = [frames[0] for frames in art.RAIDERS["dart"] + art.RAIDERS["hulk"]]
    assert len({str([[bool(ink) for ink in row] for row in look.pixels]) for look in looks}) == 3
    assert len({look.text[1][0] for look in looks}) == 3


def test_a_bolt_of_any_speed_hits_the_first_raider_in_its_way():
    run = empty_sky()
    far, _near = target(run, x=50), target(run, x=30)
    run.state.bolts.append(Body(12, tuning.MIDDLE, vx=60))
    play(run, 1)
    assert run.state.raiders == [far]


def test_hits_in_a_row_multiply_points_until_a_miss():
    run = empty_sky()
    for _ in range(4):
        target(run)
        shoot(run)
    assert run.state.score == 3 * 100 + 200
    assert "streak-lost" in shoot(run) and run.state.multiplier == 1


def test_twenty_kills_bring_speed_and_hulks():
    run = empty_sky()
    run.state.kills = 19
    before, slow = target(run, y=5), tuning.BREEDS["dart"].speed
    target(run)
    assert "escalate" in shoot(run)
    x = before.x
    play(run, 1)
    assert x - before.x > slow * 1.15
    assert watch(run, 4)[0][1].kind == "hulk"


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_wins_on_the_sixtieth_kill_which_is_the_flagship(seed):
    state = bot_plays(new_run("scroller", seed=seed), 300)
    assert (state.outcome, state.kills) == ("won", 60)
    assert [e.name for e in state.events if e.name.endswith("-down")] == ["flagship-down"]


@pytest.mark.parametrize("pad", [IDLE, FIRE, Pad(0, -1, True)])
@pytest.mark.parametrize("seed", range(3))
def test_standing_still_loses(pad, seed):
    run = new_run("scroller", seed=seed)
    ticks_until(run, lambda: run.over, pad)
    assert run.state.outcome == "lost"


def test_the_six_events_have_six_sounds():
    events = ("shot", "volley", "struck", "dart-down", "lost", "won")
    assert len({GAME.effects[event].sound for event in events} - {""}) == 6


@settings(max_examples=25)
@given(st.integers(0, 2**32), st.sampled_from(DIFFICULTIES), st.integers(0, 59), pad_scripts)
def test_nothing_leaves_its_bounds_or_piles_up(seed, difficulty, kills, script):
    run = new_run("scroller", seed=seed, difficulty=difficulty)
    state = run.state
    state.kills = kills
    for pad, ticks in script:
        play(run, ticks, pad)
        for each in (state.ship, *state.raiders):
            assert tuning.SHIP_TOP <= each.y <= tuning.SHIP_BOTTOM
        assert all(bolt.x <= WIDTH for bolt in state.bolts)
        assert len(state.bolts) <= 1 and len(state.raiders) <= 9 and len(state.orbs) <= 12
        assert state.kills + len(state.raiders) <= 60


@pytest.mark.parametrize("kills", [19, 39, 59, 119])
def test_in_endless_each_twentieth_kill_is_a_flagship_and_brings_a_faster_stage(kills):
    run = new_run("scroller", mode="endless")
    state = run.state
    state.kills, state.stage_number = kills, kills // 20
    pace = state.pace
    assert [raider.kind for _, raider in watch(run, 8)] == ["flagship"]
    (flagship,) = state.raiders
    flagship.damage = flagship.breed.hits - 1
    state.bolts.append(Body(flagship.x, flagship.y))
    state.orbs.append(Body(30, 5, vx=-1))
    assert {"flagship-down", "escalate"} <= set(play(run, 1))
    assert state.pace >= pace + 0.15 and not state.orbs
    assert watch(run, 4) and not run.over


def test_endless_outlasts_sixty_kills_but_beats_the_bot_in_the_end():
    state = bot_plays(new_run("scroller", mode="endless"), 1800)
    assert state.outcome == "lost" and state.kills > 60


def test_the_model_player_wins_a_fair_share_on_normal():
    runs = [play_run("scroller", "standard", "normal", seed, "glide", 300) for seed in range(8)]
    assert sum(state.outcome == "won" for state in runs) >= 3


def test_one_place_gives_way_to_the_next_a_few_rows_at_a_time():
    picture = Picture()

    def rows(stage_number, stage_ticks):
        return picture.draw(lambda c: scenery.draw(c, stage_number, stage_ticks, 0)).rows()

    pictures = [rows(0, NEVER), *(rows(1, tick) for tick in range(180)), rows(1, NEVER)]
    changed = [sum(a != b for a, b in zip(*pair, strict=True)) for pair in pairwise(pictures)]
    assert max(changed) <= 3 and pictures[0] != pictures[-1]
