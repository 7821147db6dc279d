"""Deluxe Yars: its feats, its side of a duel, its ghost and its ending."""

import pytest

from termarcade.engine.deluxe.state import Duel
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.twists import TWISTS
from termarcade.games.yars.deluxe import GAME, grid
from termarcade.games.yars.deluxe.goals import FEATS
from termarcade.games.yars.deluxe.rules import cores, duel, foes, fortress
from tests.games.deluxe.test_yars import CANNON, DOWN, GUN, RIGHT, UP, Range
from tests.playing import bot_plays, new_run


def feats(field):
    state = field.state
    names = {feat.name for feat in FEATS if feat.event in field.names}
    assert state.hearts == state.most_hearts
    return names


@pytest.mark.parametrize(("late", "earned"), [(True, {"hot"}), (False, set())])
def test_a_hot_shot_takes_a_late_dodge(late, earned):
    field = Range(food=3)
    field.shoot(late)
    assert feats(field) == earned


@pytest.mark.parametrize(
    ("tile", "pad", "earned"), [("T", RIGHT, {"turret"}), ("T", GUN, set()), ("h", RIGHT, set())]
)
def test_a_turret_must_be_eaten_and_not_shot(tile, pad, earned):
    field = Range(tile)
    field.names = field.tap(pad, rest=1)
    assert (field.row(), feats(field)) == ("", earned)


@pytest.mark.parametrize(("swirling", "earned"), [(True, {"jackpot"}), (False, set())])
def test_the_jackpot_takes_a_swirl_in_flight(swirling, earned):
    field = Range(food=3)
    if swirling:
        cores.spin(field.state, field.core, 5)
    field.wait(0.2)
    assert field.shoot()
    assert feats(field) == earned


@pytest.mark.parametrize(("tile", "earned"), [("A", {"missile"}), ("#", set())])
def test_a_missile_must_break_armour(tile, earned):
    field = Range(".." + tile)
    foes.release(field.state, "missile", *grid.centre(grid.cell(15, 5)))
    field.names = field.wait(2)
    assert (field.row(), feats(field)) == ("", earned)


def in_a_duel(scene):
    field = Range()
    state = field.state
    state.duel = Duel()
    if scene != "fight":
        cores.clear_field(state)
        state.script.number = len(state.script.waves) - 2  # the breather
    if scene == "building":
        fortress.found(state, "gate")
        state.fort.temper = state.fort.turrets = 1e9
        field.put(2, 5)
    duel.land_hazard(state)
    return field


@pytest.mark.parametrize("scene", ["fight", "building", "breather"])
def test_a_rivals_wall_hits_a_fly_that_stays_and_one_step_escapes_it_for_no_gain(scene):
    still, dodger = in_a_duel(scene), in_a_duel(scene)
    (wall,) = dodger.state.attacks
    assert "hurt" not in still.wait(1)
    assert "hurt" in still.wait(5)
    dodger.tap(UP if wall.to_y < wall.y else DOWN, rest=6)
    state = dodger.state
    assert (state.tally.hits_taken, state.score, state.chain.links, state.bullets) == (0, 0, 0, [])


def test_a_fly_that_is_knocked_out_of_a_duel_can_fire_again():
    field = in_a_duel("fight")
    field.state.hearts, field.state.cannon.food = 1, 3
    assert "duel-knockout" in field.wait(4)
    assert "core-hit" in field.tap(CANNON, UP, rest=2)
    assert field.state.hearts == field.state.most_hearts


def test_the_ghost_is_where_the_fly_is_drawn():
    field, canvas, rival = Range("A"), Canvas(), Canvas()
    field.wait(0.1, RIGHT)
    GAME.draw(field.state, canvas)
    GAME.draw_ghost(rival, GAME.ghost(field.state))
    assert canvas.items[-1][2:4] == rival.items[-1][2:4] == (43, 22)


@pytest.mark.parametrize("twist", TWISTS)
def test_each_twist_opens_on_a_fortress_that_can_be_eaten(twist):
    run = new_run("yars", mode="deluxe", twist=twist)
    assert bot_plays(run, 8).total.best_chain
