"""The rules of Asteroids' original mode, in ticks and pixels."""

from itertools import pairwise

import pytest

from termarcade.engine.geometry import Body
from termarcade.engine.pad import IDLE, Pad
from termarcade.engine.state import DIFFICULTIES
from termarcade.games.asteroids import tuning
from termarcade.games.asteroids.state import Rock, Visitor
from tests.playing import bot_plays, new_run, play, ticks_until


def quiet_run(**options):
    """The ship faces up from (40, 22); one still rock keeps the wave open."""
    run = new_run("asteroids", **{"mode": "original", **options})
    run.state.rocks = [Rock(5, 5, size=tuning.SMALL)]
    return run


@pytest.fixture
def run():
    return quiet_run()


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("threat", ["rocks", "bolts", "visitors"])
def test_one_hit_kills_and_the_third_ends_the_run(difficulty, threat):
    run = quiet_run(difficulty=difficulty)
    make = {"rocks": lambda x, y: Rock(x, y, size=0), "bolts": Body, "visitors": Visitor}[threat]
    for _ in range(3):
        assert not run.over
        ticks_until(run, lambda: run.state.health and not run.state.ship.safe)
        getattr(run.state, threat).append(make(40, 22))
        assert "wreck" in play(run, 1)
    assert run.state.outcome == "lost"


def test_a_wreck_cannot_act_and_the_next_ship_starts_safe_in_the_middle(run):
    state = run.state
    state.ship.x = 60
    state.bolts.append(Body(60, 22))
    play(run, 1)
    assert play(run, 89, Pad(1, -1, True, True)) == []
    state.rocks.append(Rock(40, 22))
    assert "appear" in play(run, 1) and (state.ship.x, state.ship.y) == (40, 22)
    assert ticks_until(run, lambda: not state.health) == 180


@pytest.mark.parametrize(("mode", "gained"), [("original", [0, 1, 1, 2]), ("standard", [0] * 4)])
def test_each_ten_thousand_earns_a_ship(mode, gained):
    run = quiet_run(mode=mode)
    first = run.state.spares
    for score, ships in zip((9_990, 10_000, 19_990, 20_040), gained, strict=True):
        run.state.score = score
        play(run, 2)
        assert run.state.spares - first == ships


def test_down_neither_reverses_nor_brakes(run):
    idle = quiet_run()
    for each, pad in ((run, Pad(y=1)), (idle, IDLE)):
        play(each, 15, Pad(y=-1))
        play(each, 60, pad)
    assert run.state.ship == idle.state.ship and run.state.ship.y < 22


def test_four_shots_fly_at_most(run):
    counts = set()
    for tick in range(240):
        run.step(Pad(fire=tick % 2 == 0))
        counts.add(len(run.state.shots))
    assert max(counts) == 4


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_a_shot_wraps_and_lasts_a_second(run, angle):
    run.state.ship.angle = angle
    play(run, 1, Pad(fire=True))
    (shot,) = run.state.shots
    play(run, 35)
    assert shot.on_field() and (shot.x - 40) * shot.vx + (shot.y - 22) * shot.vy < 0
    assert ticks_until(run, lambda: not run.state.shots) == 25


def test_a_wrapped_shot_scores(run):
    run.state.rocks.append(Rock(40, 36, size=tuning.SMALL))
    play(run, 29, Pad(fire=True))
    assert run.state.score == 100


def beats(run, ticks):
    found = []
    for _ in range(ticks):
        run.state.ship.safe = 2
        found += [event for event in run.step(IDLE) if event.name.startswith("beat")]
    return found


def test_the_heartbeat_alternates_quickens_and_starts_over_with_each_wave(run):
    heard = beats(run, 45 * 60)
    assert all(one.name != other.name for one, other in pairwise(heard))
    gaps = [later.tick - earlier.tick for earlier, later in pairwise(heard)]
    assert gaps == sorted(gaps, reverse=True) and (gaps[0], gaps[-1]) == (60, 18)
    run.state.rocks.clear()
    first, second = beats(run, 200)
    assert second.tick - first.tick == 60


def test_only_this_mode_has_a_heartbeat_in_place_of_music(run):
    assert run.game.quiet_modes == ("original",)
    assert beats(quiet_run(mode="standard"), 120) == []


@pytest.mark.parametrize("seed", range(2))
def test_idling_loses_and_the_bot_clears_waves(seed):
    idle = new_run("asteroids", mode="original", seed=seed)
    ticks_until(idle, lambda: idle.over)
    assert idle.state.outcome == "lost"
    assert bot_plays(new_run("asteroids", mode="original", seed=seed), 90).wave > 2
