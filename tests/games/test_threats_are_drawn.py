"""Everything that can hurt the player is drawn where it is, however little detail is kept."""

from copy import deepcopy
from dataclasses import replace
from functools import cache

import pytest

from termarcade import Body, load_game
from termarcade.games.alive.state import Drop
from termarcade.games.asteroids.state import Rock, Visitor
from termarcade.games.invaders.state import Bomb
from termarcade.games.scroller.state import Raider
from termarcade.games.yars.state import Cannon, Enemy, Missile
from tools.screen_text import cells_of
from tools.stills import Still, bot_state

AFTER_THE_BANNERS = 200  # ticks
AWAY = -100.0  # an x off the field, for a thing that cannot be left out
PLACES = ((44, 15), (23, 22))  # clear of the player, whose own picture may cover a threat
LISTS = ("events", "missiles", "shots", "raiders", "orbs", "bolts", "rocks", "visitors")
LISTS += ("bombs", "drops")
REACH = 12  # pixels from its place, within which a threat is looked for
SLACK = {"full": 1, "low": 2}  # pixels between the middle of the picture and the thing itself


def one(name, make):
    return lambda state, x, y: setattr(state, name, make(x, y))


def listed(name, make):
    return one(name, lambda x, y: [make(x, y)])


def enemy(form):
    return one("enemy", lambda x, y: Enemy(x, y, form=form))


def raider(kind):
    return listed("raiders", lambda x, y: Raider(kind, x, y, lane=y))


def rock(size):
    return listed("rocks", lambda x, y: Rock(x, y, size=size))


def saucer(species):
    return listed("visitors", lambda x, y: Visitor(x, y, 0.1, species=species))


def invader(kind):
    def put(state, x, y):
        (rank,) = state.rack.ranks
        rank.enemy = replace(rank.enemy, type=kind)
        rank.x, rank.y, rank.lives = x, y, [1]

    return put


def bomb(damage):
    return listed("bombs", lambda x, y: Bomb(x, y, damage=damage))


def drop(kind):
    return listed("drops", lambda x, y: Drop(kind, x, y))


# For each game, how to put each threat at a place.
THREATS = {
    "yars": {
        "enemy": enemy("home"),
        "returning enemy": enemy("returning"),
        "spinning swirl": enemy("spinning"),
        "flying swirl": enemy("flying"),
        "missile": listed("missiles", Missile),
        "cannon shot": one("cannon", lambda x, y: Cannon(x, y, 0.5, stage="flying")),
    },
    "scroller": {
        **{kind: raider(kind) for kind in ("dart", "hulk", "flagship")},
        "orb": listed("orbs", lambda x, y: Body(x, y, -0.4)),
    },
    "asteroids": {
        **{f"rock of size {size}": rock(size) for size in range(3)},
        **{f"{species} saucer": saucer(species) for species in ("large", "small")},
        "bolt": listed("bolts", Body),
    },
    "invaders": {
        **{f"invader of type {kind}": invader(kind) for kind in (1, 2, 3)},
        **{f"bomb of damage {damage}": bomb(damage) for damage in (1, 2)},
    },
    "alive": {kind: drop(kind) for kind in ("bolt", "cross", "skull")},
}


@cache
def without_threats(game, mode):
    state = bot_state(game, mode, lambda state: state.tick == AFTER_THE_BANNERS)
    for name in LISTS:
        getattr(state, name, []).clear()
    if game == "yars":
        state.enemy.x, state.cannon, state.ship.x, state.ship.y = AWAY, None, 10, 38
    elif game == "asteroids":
        state.ship.x, state.ship.y = 68, 36
    elif game == "invaders":
        del state.rack.ranks[1:]
        state.rack.ranks[0].lives, state.gunner = [0], None
    return state


def changed_pixels(before, after):
    """Give the middle of each field pixel that differs. A glyph covers both of its cell's."""
    return [
        (column + 0.5, 2 * row + half + 0.5)
        for row, lines in enumerate(zip(before[1:-1], after[1:-1], strict=True))
        for column, (old, new) in enumerate(zip(*lines, strict=True))
        for half in (0, 1)
        if old != new and ((old.glyph, new.glyph) != (" ", " ") or old[1 + half] != new[1 + half])
    ]


def distance_from(place, pixels):
    """Measure, along the worse axis, from a place to the middle of a patch of pixels."""
    spans = zip(*pixels, strict=True)
    return max(abs((min(span) + max(span)) / 2 - at) for at, span in zip(place, spans, strict=True))


@pytest.mark.parametrize("detail", SLACK)
@pytest.mark.parametrize("look", [{}, {"ascii": True}, {"colors": "none"}], ids=str)
@pytest.mark.parametrize(
    ("game", "mode"), [(game, mode) for game in THREATS for mode in load_game(game).modes[:2]]
)
def test_every_threat_is_drawn_at_its_place(game, mode, look, detail):
    empty = without_threats(game, mode)
    still = Still(game, empty, detail=detail, **look)
    before, faults = cells_of(still.booth.screen()), []
    for name, put in THREATS[game].items():
        for x, y in PLACES:
            put(state := deepcopy(empty), x, y)
            changed = changed_pixels(before, cells_of(still.show(state)))
            near = [p for p in changed if abs(p[0] - x) < REACH and abs(p[1] - y) < REACH]
            if not near:
                faults.append(f"{name} at {x}, {y} is not drawn")
            elif (off := distance_from((x, y), near)) > SLACK[detail]:
                faults.append(f"{name} at {x}, {y} is drawn {off} pixels off")
            still.show(empty)
    assert faults == []
