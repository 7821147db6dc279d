"""What a player of deluxe Pit Invaders must be able to see, however little detail is kept."""

from copy import deepcopy
from functools import cache
from typing import get_args

import pytest

from termarcade.engine.deluxe.state import Attack, Pickup
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, GREY, WHITE
from termarcade.games.invaders.deluxe import ground, threats, tuning
from termarcade.games.invaders.deluxe.look import cart, effects
from termarcade.games.invaders.deluxe.look.places import PLACES
from termarcade.games.invaders.deluxe.rules import loose
from termarcade.games.invaders.deluxe.state import Bomb, BombKind, Flight, Spike
from termarcade.levels.v2.model import BREEDS, Gift, PlaceName
from tools.screen_text import cells_of
from tools.stills import Still, bot_state

LOOKS = [{}, {"glyphs": "octants", "detail": "low"}, {"ascii": True}]
X, Y, STATION = 22, 20, 3


@cache
def _opening():
    return bot_state("invaders", "deluxe", lambda s: s.invaders and not s.rack.entering)


def bare():
    state = deepcopy(_opening())
    state.invaders, state.shots, state.attacks, state.events, state.hint_ticks = [], [], [], [], 0
    state.cart.station, state.cart.x, state.cart.run_up = 8, ground.station_x(8), 0
    return state


def near(still, state, x=X, y=Y):
    rows = cells_of(still.show(state))[1:-1]
    return repr([row[x - 4 : x + 4] for row in rows[y // 2 - 2 : y // 2 + 2]])


@pytest.mark.parametrize("look", LOOKS)
def test_every_invader_bomb_and_pickup_has_a_look_of_its_own(look):
    still, states = Still("invaders", bare(), **look), [bare()]
    for breed in (*BREEDS.values(), loose.MITE):
        states.append(bare())
        loose.make(states[-1], breed, X, Y)
    for kind in get_args(BombKind):
        states.append(bare())
        states[-1].bombs = [Bomb(X, Y, kind, Flight(X, Y, 12, 60))]
    for gift in effects.GIFTS:
        states.append(bare())
        states[-1].pickups = [Pickup(X, Y, kind=gift, life=999)]
    assert len({near(still, state) for state in states}) == len(states)


@pytest.mark.parametrize("look", LOOKS)
def test_every_attack_marks_its_station(look):
    still = Still("invaders", bare(), **look)
    unmarked = near(still, bare(), y=32)
    for kind in dict.fromkeys((*threats.WIDE, *threats.BOMBING, "snap", "bolt")):
        state = bare()
        state.attacks = [Attack(kind, 70, 8, 8 if kind == "wall" else STATION, 0, 40, 30)]
        assert near(still, state, y=32) != unmarked, kind


@pytest.mark.parametrize("look", LOOKS)
def test_a_spike_shows_and_so_does_the_gap_in_a_wall(look):
    still, spiked, walled = Still("invaders", bare(), **look), bare(), bare()
    spiked.pit.spike = Spike(STATION, 99)
    walled.attacks = [Attack("wall", 70, 8, STATION, 0, 40, 30)]
    assert len({near(still, state, y=34) for state in (bare(), spiked, walled)}) == 3


def test_the_arc_is_grey_for_a_miss_white_for_a_hit_and_gold_for_a_trick():
    def ink(state, station):
        state.cart.station = station
        cart.draw_arc(state, canvas := Canvas())
        return canvas.items[0][-1][1][-1]

    state = deepcopy(_opening())
    assert [ink(bare(), 6), ink(state, 6), ink(state, 11)] == [GREY, WHITE, GOLD]
    state.pit.streak = tuning.FRESH_TRICKS
    assert [ink(state, 11), ink(state, 1)] == [WHITE, GOLD]


def test_a_stale_side_is_named_while_the_cart_is_there():
    state = bare()
    for side, named in ((1, True), (-1, False)):
        state.pit.streak = side * tuning.FRESH_TRICKS
        effects.draw_call(state, canvas := Canvas())
        assert ("STALE" in repr(canvas.items)) == named


def test_the_safe_station_is_pointed_out_when_a_spike_leaves_few():
    still, state = Still("invaders", bare()), bare()
    state.cart.station, state.cart.x = 0, ground.station_x(0)
    state.attacks = [Attack("dive", 70, 8, 1, 0, 40, 30)]
    roomy = near(still, state, y=28)
    state.pit.spike = Spike(STATION + 1, 99)
    assert near(still, state, y=28) != roomy


def test_every_place_and_pickup_that_a_level_can_name_is_drawn():
    assert set(get_args(PlaceName)) == PLACES.keys()
    assert set(get_args(Gift)) == {"none", *effects.GIFTS}
