"""Deluxe Duskwing: its feats, its side of a duel, its ghost and its ending."""

import pytest

from termarcade import Pad, ticks
from termarcade.engine.deluxe.state import Duel
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.twists import TWISTS
from termarcade.games.scroller.deluxe import GAME
from termarcade.games.scroller.deluxe.goals import FEATS
from termarcade.games.scroller.deluxe.rules import duel, volleys
from tests.games.deluxe.test_scroller import DOWN, FIRE, HERE, IDLE, UP, Sky
from tests.playing import bot_plays, new_run, play


class Watched(Sky):
    """A sky that notes the feats that are done in it."""

    def __init__(self, **how):
        super().__init__(**how)
        self.feats = set()

    def wait(self, seconds, pad=IDLE):
        for _ in range(ticks(seconds)):
            super().wait(1 / 60, pad)
            new = [event for event in self.state.events if event.tick == self.state.tick]
            for feat in FEATS:
                if any(each.name == feat.event and feat.test(self.state, each) for each in new):
                    self.feats.add(feat.name)
        return self


@pytest.mark.parametrize(("sides", "earned"), [((-1, 1), {"thread"}), ((-1, 2), set())])
def test_a_thread_takes_a_graze_on_each_side(sides, earned):
    assert Watched().stream(*sides).wait(1).feats == earned


def test_a_chaser_must_be_let_by_before_it_is_shot():
    dodger, rammed = Watched(), Watched()
    for sky in dodger, rammed:
        volleys.threaten(sky.state, "ambush", HERE)
    dodger.tap(UP).until("graze").wait(0.2).tap(DOWN).until("kill")
    assert (dodger.feats, rammed.until("kill").feats) == ({"chaser"}, set())


def test_wading_in_takes_a_lance_that_is_lit_beside_a_stream():
    wader = Watched(lances=1).stream(-1, shots=8).wait(0.5).tap(FIRE, UP).wait(1)
    early = Watched(lances=1).stream(0, x=30).tap(FIRE).wait(1)
    unlit = Watched().stream(-1, shots=8).wait(0.5).tap(UP).wait(1)
    assert all("burn" in sky.names for sky in (wader, early, unlit))
    assert (wader.feats, wader.hits, early.feats, unlit.feats) == ({"wade"}, 0, set(), set())


@pytest.mark.parametrize(("sides", "earned"), [((-1, 1), {"thread", "strike"}), ((1,), set())])
def test_a_strike_must_be_threaded_and_not_only_grazed(sides, earned):
    sky = Watched()
    for side in sides:
        volleys.threaten(sky.state, "beam", HERE + side)
    assert sky.wait(2).feats == earned


def sniped(sky):
    sky.state.duel = Duel()
    duel.land_hazard(sky.state)
    return sky


def test_a_step_escapes_each_shot_of_a_rivals_sniper_for_no_gain():
    sky = sniped(Sky())
    for number in range(duel.SNIPES):
        sky.names = []
        sky.until("snipe-warning").wait(0.3).tap(UP if number % 2 else DOWN)
    assert sky.wait(3).names.count("snipe-warning") == 1
    assert (sky.hits, sky.state.score, sky.charge) == (0, 0, 0)


def test_a_rivals_sniper_holds_its_fire_until_there_is_a_way_out():
    sky = sniped(Sky().stream(-1, 1, shots=12))
    assert "snipe-warning" not in sky.wait(2).names
    assert sky.until("snipe").hits == 1


def test_a_ship_that_is_knocked_out_of_a_duel_flies_and_grazes_again():
    sky = sniped(Sky())
    sky.state.hearts = 1
    sky.until("duel-knockout").state.snipes = 0
    assert sky.wait(3).tap(UP).stream(0).wait(1).state.chain.links
    assert sky.state.hearts == sky.state.most_hearts


def test_the_ghost_is_where_the_ship_is_drawn():
    state, canvas = Sky().tap(UP).state, Canvas()
    GAME.draw(state, canvas)
    assert GAME.ghost(state) in [item[2:4] for item in canvas.items if item[5] is GAME.cast[0][0]]


def test_a_gun_that_fires_by_itself_has_no_accuracy():
    figures = GAME.figures(Sky().stream(1).wait(2).state)
    assert (figures.accuracy, figures.best_chain) == (None, 4)


def test_accuracy_is_the_share_of_lances_that_reach_an_enemy():
    run = new_run("scroller", mode="deluxe")
    run.state.lance.charge = run.state.lance_cost
    play(run, ticks(2.1))
    run.state.script.ticks, run.state.foes = -ticks(5), []  # an empty sky for a while
    assert "lance" in play(run, ticks(1.5), Pad(fire=True)) and GAME.figures(run.state)[:2] == (
        1,
        0,
    )
    shots, hits, _ = GAME.figures(bot_plays(run, 40))
    assert 0 < hits < shots


@pytest.mark.parametrize("twist", TWISTS)
def test_each_twist_opens_on_something_to_graze(twist):
    assert bot_plays(new_run("scroller", mode="deluxe", twist=twist), 8).total.best_chain


def test_a_chain_speeds_up_the_first_boss_of_a_boss_rush():
    state = bot_plays(new_run("scroller", mode="deluxe", twist="boss rush"), 6)
    state.chain.multiplier = 8
    GAME.step(state, IDLE)
    assert state.pace > state.stage_pace
