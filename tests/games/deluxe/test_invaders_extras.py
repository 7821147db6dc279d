"""Deluxe Pit Invaders' feats, duel, ghost and ending."""

import pytest

from termarcade.engine.deluxe.state import Duel
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import ghostly
from termarcade.engine.graphics.ink import Look
from termarcade.engine.pad import Signal
from termarcade.games.invaders.deluxe import GAME, tuning
from termarcade.games.invaders.deluxe.rules import duel, harm
from tests.games.deluxe.test_invaders import BALL, FIRE, LEFT, LIP, MIDDLE, RIGHT, SLOPE, Range


def feats(names):
    return {feat.name for feat in GAME.goals.feats if feat.event in names}


def under_rocks(game):
    game.state.duel = Duel()
    GAME.signal(game.state, Signal.HAZARD)
    game.until("duel-landed")
    return game


@pytest.mark.parametrize(("station", "done"), [(SLOPE, {"bank-lob"}), (MIDDLE, set())])
def test_a_kill_must_be_both_a_bank_and_a_lob_for_its_feat(station, done):
    game = Range(at=station)
    assert feats(game.shoot()) == done and game.left < 7


@pytest.mark.parametrize("fires", [True, False])
def test_a_flight_must_hit_something_for_its_feat(fires):
    game = Range("jjjjjjj jjjjjjj")
    names = game.fly() + (game.wait(1.2, FIRE) if fires else game.wait(1.6) + game.shoot())
    assert ("air" in feats(names)) == fires


@pytest.mark.parametrize(("bombs", "done"), [(3, {"sweep"}), (2, set())])
def test_the_big_ball_must_sweep_three_bombs_for_its_feat(bombs, done):
    game = Range()
    game.state.pit.lamps[: tuning.LAMPS] = [True] * tuning.LAMPS
    for station in range(bombs):
        harm.announce(game.state, "bomb", game.state.invaders[0], station)
    game.until("bomb")
    assert feats(game.tap(BALL)) == done and not game.state.bombs


@pytest.mark.parametrize(("way", "done"), [(RIGHT, {"squash"}), (LEFT, set())])
def test_a_borer_must_be_run_over_for_its_feat(way, done):
    game = Range("b.....l")
    game.provoke()
    game.until("snap-warning")
    game.tap(LEFT)
    game.until("snap")
    assert feats(game.tap(way)) == done


@pytest.mark.parametrize("steps", [0, 1, 2])
def test_a_rivals_rocks_spare_no_station(steps):
    game = under_rocks(Range())
    game.tap(LEFT, steps)
    game.wait(4)
    assert (game.hits, game.state.score) == (1, 0)


@pytest.mark.parametrize(("station", "way"), [(0, RIGHT), (MIDDLE, LEFT), (LIP, LEFT)])
def test_a_step_downhill_before_each_fall_dodges_the_rocks(station, way):
    game = under_rocks(Range(at=station))
    game.tap(way)
    game.until("thud")
    game.wait(0.3)
    assert "thud" in game.tap(way) + game.wait(3) and not game.hits


def test_the_rocks_wait_for_a_beam_that_would_leave_no_way_out():
    game = Range(at=0)
    harm.announce(game.state, "beam", game.state.invaders[0], 2)
    duel.land_hazard(game.state)
    game.until("beam")
    assert "thud" not in game.wait(tuning.BEAM_TICKS / 60 + 0.4) and not game.hits


def test_the_cart_rolls_and_fires_after_a_knockout():
    game = Range()
    game.state.hearts = 1
    under_rocks(game).until("duel-knockout")
    game.tap(LEFT)
    assert "pop" in game.shoot() and game.state.hearts == game.state.most_hearts


@pytest.mark.parametrize("station", [0, MIDDLE, LIP])
def test_a_ghost_has_the_place_and_the_shape_of_the_cart(station):
    def sprites(canvas):
        return [(item[2:4], item[-1]) for item in canvas.items if item[0] == "sprite"]

    state, field, ghost = Range(at=station).state, Canvas(), Canvas()
    GAME.draw(state, field)
    GAME.draw_ghost(ghost, GAME.ghost(state))
    place, sprite = sprites(ghost)[0]
    assert any(at == place and ghostly(each).pixels == sprite.pixels for at, each in sprites(field))


@pytest.mark.parametrize("look", [Look(), Look(glyphs="ascii")])
def test_the_ending_moves_throughout(look):
    pictures = []
    for now in range(0, GAME.finale.ticks + 1, 20):
        canvas = Canvas(look)
        canvas.now = now
        GAME.finale.draw(canvas)
        assert canvas.items not in pictures
        pictures.append(canvas.items)
