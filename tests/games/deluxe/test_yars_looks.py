"""What a player of deluxe Yars must be able to see, however little detail is kept."""

from copy import deepcopy
from functools import cache
from itertools import combinations

import pytest

from termarcade import Body, ticks
from termarcade.engine.deluxe.state import Attack, Pickup
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import cores, foes
from termarcade.games.yars.deluxe.state import Bolt, Zone
from tools.screen_text import cells_of
from tools.stills import Still, bot_state

X, Y = grid.middle(10), grid.middle(5)
TARGET = grid.middle(6), Y
LOOKS = [{}, {"glyphs": "octants"}, {"ascii": True}, {"colors": "none"}]
EVERYWHERE = [{**look, "detail": detail} for look in LOOKS for detail in ("full", "low")]
# For each attack from X, Y at TARGET, a place that it threatens and how near its mark must be.
THREATENED = {
    **dict.fromkeys(("turret", "snap"), (*TARGET, 4)),
    **dict.fromkeys(("fan", "ring", "mine", "swirl", "row-beam"), (X - 8, Y, 2)),
    **dict.fromkeys(("blast", "mortar"), (X + 5, Y + 5, 2)),
    **dict.fromkeys(("missile", "hatch"), (X, Y, 2)),
    "hornet": (*TARGET, 4),
    "bar": (X, grid.middle(2), 2),
    "wasps": (*TARGET, 4),
    "dive": (X, grid.middle(2), 4),
    "beam": (X - 8, 38, 3),
    "wall": (X, grid.middle(9), 2),
}


@cache
def _bare():
    state = bot_state("yars", "deluxe", lambda state: state.tick > ticks(3) and state.cores)
    state.tiles, state.hint_ticks, state.cannon.food = grid.NO_TILES, 0, 0
    state.foes, state.shots, state.bolts, state.attacks, state.events = [], [], [], [], []
    state.fly.x, state.fly.y, state.fly.bite, state.cannon.y = 10, 6, 0, 6
    return state


def bare():
    return deepcopy(_bare())


def near(still, state, x=X, y=Y, reach=2):
    """Give the cells of the screen about a place on the field."""
    rows = cells_of(still.show(state))[1:-1]
    lines = rows[int(y - reach) // 2 : int(y + reach + 1) // 2]
    return [line[int(x - reach) : int(x + reach)] for line in lines]


def having(**fields):
    state = bare()
    for name, value in fields.items():
        setattr(state, name, value)
    return state


def with_foe(kind):
    foes.release(state := bare(), kind, X, Y)
    return state


def with_tile(tile):
    (state := bare()).set_tile(grid.cell_at(X, Y), tile)
    return state


def with_core(**fields):
    core = cores.new_core(state := bare(), X, Y)
    for name, value in fields.items():
        setattr(core, name, value)
    return state


def alike(still, states, *place):
    """List the pairs of states, or of one and the bare field, that look the same at a place."""
    seen = {name: near(still, state, *place) for name, state in {**states, "bare": bare()}.items()}
    return [(one, other) for one, other in combinations(seen, 2) if seen[one] == seen[other]]


@pytest.mark.parametrize("look", EVERYWHERE, ids=str)
def test_every_threat_is_drawn_and_is_like_no_other(look):
    states = {kind: with_foe(kind) for kind in foes.KINDS}
    states |= {form: with_core(form=form) for form in ("home", "flying", "returning")}
    states |= {f"bolt {size}": having(bolts=[Bolt(X, Y, 1, size=size)]) for size in (1, 2, 3)}
    states |= {"shut": with_core(open=False), "bullet": having(bullets=[Body(X, Y)])}
    states["zone"] = having(zone=Zone(X))
    assert alike(Still("yars", bare(), **look), states, X, Y, 5) == []


@pytest.mark.parametrize("look", EVERYWHERE, ids=str)
def test_every_tile_and_pickup_is_drawn_and_is_like_no_other(look):
    states = {tile: with_tile(tile) for tile in grid.MATERIALS}
    for kind in (*tuning.PRIZES, "crumb"):
        states[kind] = having(pickups=[Pickup(X, Y, kind=kind, life=tuning.PICKUP_TICKS)])
    assert alike(Still("yars", bare(), **look), states) == []


@pytest.mark.parametrize("look", EVERYWHERE, ids=str)
def test_every_warning_marks_a_place_that_it_threatens(look):
    still, unmarked = Still("yars", bare(), **look), []
    for kind, place in THREATENED.items():
        before = with_tile(grid.EGG if kind == "hatch" else grid.TURRET)
        after = deepcopy(before)
        after.attacks = [Attack(kind, X, Y, *TARGET, warning=60, wait=20)]
        if near(still, before, *place) == near(still, after, *place):
            unmarked.append(kind)
    assert unmarked == []


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_the_fly_and_the_cannon_both_show_the_size_of_the_next_shot(look):
    states = {calibre.food: bare() for calibre in tuning.CALIBRES}
    for food, state in states.items():
        state.cannon.food = food
    still = Still("yars", bare(), **look)
    assert alike(still, states, 10, 6, 4) == []
    assert alike(still, states, 3, 6, 3) == []


def test_the_line_of_fire_ends_at_armour():
    clear, blocked = bare(), with_tile(grid.ARMOUR)
    for state in (clear, blocked):
        state.cannon.food, state.cannon.y = tuning.FULL, Y
    still, before, beyond = Still("yars", bare()), (X - 10, Y), (X + 10, Y)
    assert near(still, clear, *beyond) != near(still, bare(), *beyond)
    assert near(still, blocked, *before) != near(still, bare(), *before)
    assert near(still, blocked, *beyond) == near(still, bare(), *beyond)
