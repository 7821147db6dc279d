"""What a player of deluxe Asteroids must be able to see, however little detail is kept."""

from copy import deepcopy
from functools import cache
from itertools import combinations

import pytest

from termarcade import Body, ticks
from termarcade.engine.deluxe.state import Pickup
from termarcade.games.asteroids.deluxe import stages, tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, fights, haul, volleys
from termarcade.games.asteroids.deluxe.state import Ship, Station
from tools.screen_text import cells_of
from tools.stills import Still, bot_state

X, Y = 44, 22
LOOKS = [{}, {"glyphs": "octants"}, {"ascii": True}, {"colors": "none", "detail": "low"}]
LOOKS += [{"detail": "low"}]


@cache
def _bare():
    state = bot_state("asteroids", "deluxe", lambda state: state.tick > ticks(2.1))
    state.arrivals, state.events, state.shots, state.hint_ticks = [], [], [], 0
    state.ship = Ship(10, 36, angle=180)
    return state


def made(change):
    change(state := deepcopy(_bare()))
    return state


@cache
def _still(look):
    return Still("asteroids", made(id), **dict(look))


def alike(changes, look, x=X, reach=6):
    """List the pairs of changes, or of one and the bare field, that look the same at a place."""
    still, seen = _still(tuple(look.items())), {}
    for name, change in {**changes, "bare": id}.items():
        rows = cells_of(still.show(made(change)))[1:-1][(Y - reach) // 2 : (Y + reach) // 2]
        seen[name] = [row[x - reach : x + reach] for row in rows]
    return [pair for pair in combinations(seen, 2) if seen[pair[0]] == seen[pair[1]]]


def solid(kind, size=tuning.LARGE):
    return lambda state: state.rocks.append(state.new_solid(kind, X, Y, size))


def pickup(kind):
    return lambda state: state.pickups.append(Pickup(X, Y, kind=kind, life=tuning.PICKUP_TICKS))


def boss(kind):
    def put(state):
        state.ship.x = 70
        fights.bring_on(state, kind)
        state.boss.x, state.boss.age = X, ticks(9)

    return put


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_every_threat_and_prize_is_drawn_and_is_like_no_other(look):
    changes = {key: solid(*key) for key in tuning.ROCKS}
    changes |= {kind: solid(kind) for kind in tuning.FOES}
    changes |= {kind: boss(kind) for kind in stages.BOSSES}
    changes |= {kind: pickup(kind) for kind in ("heart", *tuning.POWER_TICKS)}
    changes["bolt"] = lambda state: state.bolts.append(Body(X, Y))
    changes["ore"] = lambda state: haul.drop(state, X, Y)
    changes["warp"] = lambda state: setattr(arrivals.send(state, "mine", Body(X, Y)), "age", -30)
    changes["well"] = lambda state: setattr(state, "force", "well")
    assert alike(changes, look) == []


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_every_warning_is_drawn_on_the_side_that_it_threatens(look):
    warned = {
        kind: lambda state, kind=kind: volleys.warn(state, kind, Body(X, Y), Body(20, Y))
        for kind in tuning.WARNINGS
    }
    assert [pair for pair in alike(warned, look, X - 9, 8) if "bare" in pair] == []


def test_the_stations_label_is_whole_or_absent_whatever_flies_by():
    def label(*heights):
        def change(state):
            state.station.x, state.station.y = X, Y
            state.chain.add(tuning.CHAIN, 6)
            state.rocks = [state.new_solid("stone", X + 3, y) for y in heights]

        return "".join(cell[0] for row in cells_of(_still(()).show(made(change))) for cell in row)

    assert "BANK 540" in label() and "BANK 540" in label(Y - 6)
    assert "BA" not in label(Y - 6, Y + 6)


@pytest.mark.parametrize(
    ("speed", "last_haul", "words"),
    [(0.4, 0, "DOWN TO BRAKE"), (0, 0, "DOWN TO DOCK"), (0, 9, "BUSY 2")],
)
def test_the_station_says_how_to_dock_or_how_long_to_wait(speed, last_haul, words):
    def change(state):
        state.station = Station(X, Y, haul=last_haul, since=ticks(1.5))
        state.ship = Ship(X - 5, Y, speed)
        state.chain.add(tuning.CHAIN, 6)

    rows = cells_of(_still(()).show(made(change)))
    assert words in "".join(cell[0] for row in rows for cell in row)


@pytest.mark.parametrize("look", LOOKS[:3], ids=str)
def test_every_heading_of_the_ship_looks_different(look):
    changes = {
        angle: lambda state, angle=angle: setattr(state, "ship", Ship(X, Y, angle=angle))
        for angle in range(0, 360, tuning.TURN)
    }
    assert alike(changes, look, reach=10) == []
