"""What a player of deluxe Duskwing must be able to see, however little detail is kept."""

from copy import deepcopy
from functools import cache
from itertools import combinations

import pytest

from termarcade.engine.deluxe.state import Attack, Pickup, Power
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.rules import roster
from termarcade.games.scroller.deluxe.state import Crag, Lance, Shot
from termarcade.games.scroller.deluxe.tuning import SHIP_X
from tools.screen_text import cells_of
from tools.stills import Still, bot_state

LANE = 1
X, Y = 50, lanes.middle(LANE)
LOOKS = [{}, {"glyphs": "octants"}, {"ascii": True}, {"colors": "none"}]
EVERYWHERE = [{**look, "detail": detail} for look in LOOKS for detail in ("full", "low")]
AT_THE_SOURCE = ("stream", "aimed", "fan")  # the others are marked at the ship
PARTS = ("sac", "maw", "cannon", "engine", "thruster", "reactor")


@cache
def _bare():
    state = bot_state("scroller", "deluxe", lambda state: state.phase == "play")
    state.shots, state.bolts, state.events, state.hint_ticks = [], [], [], 0
    state.ship.lane, state.ship.y = 6, lanes.middle(6)
    return state


def having(**fields):
    state = deepcopy(_bare())
    for name, value in fields.items():
        setattr(state, name, value)
    return state


def with_foe(kind):
    roster.add(state := having(), kind, X, LANE)
    return state


def near(still, state, x=X, y=Y, reach=4):
    """Give the cells of the screen about a place on the field."""
    rows = cells_of(still.show(state))[1:-1]
    return [row[int(x - reach) : int(x + reach)] for row in rows[int(y - 2) // 2 : int(y + 2) // 2]]


def alike(look, states, *place):
    """List the pairs of states, or of one and the bare field, that look the same at a place."""
    still = Still("scroller", having(), **look)
    seen = {name: near(still, each, *place) for name, each in {**states, "bare": having()}.items()}
    return [(one, other) for one, other in combinations(seen, 2) if seen[one] == seen[other]]


@pytest.mark.parametrize("look", EVERYWHERE, ids=str)
def test_every_threat_and_pickup_is_drawn_and_is_like_no_other(look):
    states = {kind: with_foe(kind) for kind in tuning.BREEDS if kind not in PARTS}
    states |= {"shot": having(shots=[Shot(X, Y, -1)]), "crag": having(crags=[Crag(X, LANE, LANE)])}
    for kind in (*tuning.PRIZES, "heart", "star"):
        states[kind] = having(pickups=[Pickup(X, Y, kind=kind, life=tuning.PICKUP_TICKS)])
    assert alike(look, states) == []


@pytest.mark.parametrize("look", EVERYWHERE, ids=str)
def test_every_warning_marks_its_lane(look):
    still, unmarked = Still("scroller", having(), **look), []
    for kind in tuning.ATTACKS:
        attack = Attack(kind, X, Y, SHIP_X, -1 if kind == "gust" else Y, warning=60, wait=20)
        place = (X, Y) if kind in AT_THE_SOURCE else (SHIP_X, Y, SHIP_X)
        if near(still, having(attacks=[attack]), *place) == near(still, having(), *place):
            unmarked.append(kind)
    assert unmarked == []


@pytest.mark.parametrize("look", EVERYWHERE, ids=str)
def test_each_strike_at_the_ship_has_a_warning_of_its_own(look):
    states = {
        kind: having(attacks=[Attack(kind, X, Y, SHIP_X, Y, warning=60, wait=20)])
        for kind in ("lightning", "geyser", "blast", "lunge", "snipe", "beam")
    }
    in_its_lane, above = (alike(look, states, SHIP_X, y, SHIP_X) for y in (Y, Y - lanes.PITCH))
    assert not set(in_its_lane) & set(above)


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_a_slanting_shot_marks_the_lane_that_it_is_bound_for(look):
    shot = Shot(X, Y + 18, -1, -0.5, aimed=True)
    assert alike(look, {"bound": having(shots=[shot])}, SHIP_X + 12, Y) == []


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_a_shield_and_a_halo_show_and_leave_the_lanes_ahead_clear(look):
    states = {kind: having(powers=[Power(kind, 600)]) for kind in ("shield", "halo")}
    assert alike(look, states, SHIP_X, lanes.middle(6), SHIP_X) == [("halo", "bare")]
    assert ("halo", "bare") not in alike(look, states, SHIP_X, lanes.middle(4), SHIP_X)
    assert len(alike(look, states, SHIP_X + 14, lanes.middle(5), 8)) == 3


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_the_ships_nose_shows_how_many_lances_are_ready(look):
    cost = tuning.LANCE_COST
    states = {charge: having(lance=Lance(charge)) for charge in (cost, 2 * cost)}
    assert alike(look, states, SHIP_X + 7, lanes.middle(6)) == []
