"""Deluxe Asteroids' feats, duel, ghost and ending."""

import pytest

from termarcade import ticks
from termarcade.engine.deluxe.duel import FUSE_TICKS
from termarcade.engine.deluxe.state import Duel
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Look
from termarcade.engine.pad import Signal
from termarcade.games.asteroids.deluxe import GAME, tuning
from termarcade.games.asteroids.deluxe.rules import haul
from tests.games.deluxe.test_asteroids import FIRE, UP, Field


class Trial(Field):
    """A field that notes the feats that are done on it."""

    def __init__(self, **field):
        self.feats = set()
        super().__init__(**field)

    def wait(self, seconds, *pad):
        for _ in range(ticks(seconds)):
            super().wait(1 / 60, *pad)
            fresh = [event for event in self.state.events if event.tick >= self.state.tick - 1]
            for feat in GAME.goals.feats:
                if any(each.name == feat.event and feat.test(self.state, each) for each in fresh):
                    self.feats.add(feat.name)
        return self

    def shelled(self):
        self.state.duel = Duel()
        GAME.signal(self.state, Signal.HAZARD)
        return self.until("duel-landed")


@pytest.mark.parametrize(("y", "feats"), [(30, {"powder"}), (40, set())])
def test_a_powder_blast_must_break_something_for_its_feat(y, feats):
    field = Trial()
    field.put("powder")
    field.put("stone", y=y, size=tuning.SMALL)
    assert field.tap(FIRE).until("blast").feats == feats


@pytest.mark.parametrize(("ore", "dazed", "done"), [(12, 9, True), (11, 9, False), (12, 0, False)])
def test_a_clean_lance_takes_a_big_haul_and_an_open_guard(ore, dazed, done):
    field = Trial(ore=ore)
    field.fight("pirate")
    field.state.safe = ticks(9)
    field.wait(2.5).state.dazed = dazed
    assert field.dock() and ("lance" in field.feats) == done


@pytest.mark.parametrize("ore", [6, 0])
def test_a_thief_must_have_stolen_for_its_feat(ore):
    field = Trial(ore=ore)
    thief = field.put("thief")
    if ore:
        field.until("theft")
    thief.x, thief.y, thief.vx, thief.vy = 42, 22, 0, 0
    assert "kill" in field.tap(FIRE).heard and field.feats == ({"thief"} if ore else set())


@pytest.mark.parametrize(("kind", "feats"), [("mine", {"bowling"}), ("stone", set())])
def test_iron_must_be_bowled_into_a_foe_for_its_feat(kind, feats):
    field = Trial()
    field.put("iron", x=40)
    pin = field.put(kind, x=60)
    assert field.tap(FIRE, 1.5).feats == feats and pin.health <= 0


def test_a_rivals_shells_hit_a_ship_that_stays_and_break_nothing_for_it():
    field = Trial()
    rock = field.put("stone", y=28, x=30, size=tuning.SMALL)
    field.shelled().wait(2)
    assert (field.hits, field.state.score, field.ore) == (1, 0, 0) and rock.health


@pytest.mark.parametrize("ore", [0, tuning.HOLD])
def test_even_a_full_ship_can_fly_clear_of_the_shells(ore):
    field = Trial(ore=ore).shelled()
    assert "mortar" in field.wait(0.4).wait(1.6, UP).heard and not field.hits


def test_scooping_ore_cancels_the_shells():
    field = Trial()
    field.state.duel = Duel()
    GAME.signal(field.state, Signal.HAZARD)
    haul.shed(field.state, field.ship, GAME.duel.cancel_links)
    field.wait(FUSE_TICKS / 60 + 0.1)
    assert "duel-cancelled" in field.heard and "mortar-warning" not in field.heard


def test_the_ship_flies_on_after_a_knockout():
    field = Trial()
    field.state.hearts = 1
    field.shelled().until("duel-knockout").tap(UP)
    assert field.state.hearts == field.state.most_hearts and field.ship.x > 32


def test_a_ghost_faces_as_its_ship_does():
    field, canvas = Field(), Canvas()
    for field.ship.angle in range(0, 360, tuning.TURN):
        GAME.draw_ghost(canvas, GAME.ghost(field.state))
    assert len({item[-1] for item in canvas.items}) == tuning.HEADINGS
    assert {item[2:4] for item in canvas.items} == {(30, 22)}


@pytest.mark.parametrize("look", [Look(), Look(glyphs="ascii")])
def test_the_ending_moves_throughout_and_a_calm_one_comes_to_rest(look):
    def picture(now):
        canvas = Canvas(look)
        canvas.now, canvas.calm = now, True
        GAME.finale.draw(canvas)
        return [item for item in canvas.items if item[1] != "scenery"]

    end = GAME.finale.ticks
    pictures = [picture(now) for now in range(0, end - ticks(2), 20)]
    assert all(pictures.count(each) == 1 for each in pictures)
    assert picture(end - 2) == picture(end - 30)
