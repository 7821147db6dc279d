"""On a fast link, things are seen to move many times a second. Time here is the booth's own."""

from copy import deepcopy
from dataclasses import replace
from itertools import pairwise

import pytest

from termarcade import Options, Pad, load_game
from termarcade.games.asteroids import tuning as asteroids
from termarcade.games.asteroids.state import Rock
from termarcade.games.scroller.state import Raider
from tools.booth import Booth
from tools.screen_text import cell_of
from tools.stills import booth_for

# The least that must be seen each second: different pictures of the field, or places of a mover.
FLOORS = {
    "yars": 50,
    "scroller": 36,
    "asteroids": 55,
    "invaders": 48,
    "alive": 36,
    "asteroids, with the ship at rest": 40,
    "a rock": 13,
    "a raider": 13,  # which flies 14 columns a second
    "the running dancer": 33,  # who runs 34
}
FIELD_ROWS = range(2, 23)  # below the HUD, and the dancer's meter
WARM_UP_SECONDS = 4  # for banners to go, and for the link to be found fast
SECONDS = 3
MOVER_SECONDS = 1  # short enough for the dancer to keep running one way
ENTRY_TICK = 160  # at which a mover is let go, the banners having gone
LOOKS_A_SECOND = 60


def pictures(booth, seconds):
    """Look at the field once a tick."""
    for _ in range(seconds * LOOKS_A_SECOND):
        booth.wait(1 / LOOKS_A_SECOND)
        buffer = booth.screen().buffer
        yield [dict(buffer[row]) for row in FIELD_ROWS]


def differences(one, other):
    """Give the row, column and look of each cell in which `one` differs, from the top left."""
    return tuple(
        (row, column, cell_of(char))
        for row, (line, twin) in enumerate(zip(one, other, strict=True))
        if line != twin
        for column, char in sorted(line.items())
        if char != twin[column] and cell_of(char) != cell_of(twin[column])
    )


def pictures_a_second(booth):
    booth.wait(WARM_UP_SECONDS)
    seen = list(pictures(booth, SECONDS))
    assert not booth.run.over
    return sum(bool(differences(*pair)) for pair in pairwise(seen)) / SECONDS


@pytest.mark.parametrize("game", ["yars", "scroller", "asteroids", "invaders", "alive"])
def test_the_field_changes_often_in_play(game):
    assert pictures_a_second(Booth(game).start().autopilot()) >= FLOORS[game]


@pytest.mark.parametrize("mode", ["standard", "original"])
def test_the_field_changes_often_with_the_ship_at_rest(mode):
    booth = Booth("asteroids", Options(mode, seed=3)).start()
    assert pictures_a_second(booth) >= FLOORS["asteroids, with the ship at rest"]


def staged(game_id, direct):
    """Play a game by its rules, but with `direct(state)` arranging each tick and giving its pad."""
    game = load_game(game_id)
    directed = replace(game, step=lambda state, _pad: game.step(state, direct(state)))
    booth = booth_for(directed, Options(seed=1)).start()
    booth.wait_until(lambda: booth.state.tick >= ENTRY_TICK + 2)
    return pictures(booth, MOVER_SECONDS)


def sightings(game, with_it, without_it):
    """Give the mover's cells in each picture: what a twin run without it lacks."""
    twins = zip(staged(game, with_it), staged(game, without_it), strict=True)
    seen = [differences(*pair) for pair in twins]
    assert all(seen)
    return seen


def flying(name, *things):
    """Let only these things be in one of the state's lists."""

    def direct(state):
        if state.tick <= ENTRY_TICK:
            setattr(state, name, deepcopy(list(things)))
        del getattr(state, name)[len(things) :]
        return Pad()

    return direct


def test_a_rock_is_seen_at_many_places():
    speed = asteroids.ROCKS[asteroids.MEDIUM].speed
    parked = Rock(70, 36, size=asteroids.SMALL)  # so that the wave does not end
    rock = Rock(12, 12, 0.8 * speed, 0.6 * speed, size=asteroids.MEDIUM)  # which does not spin
    seen = sightings("asteroids", flying("rocks", parked, rock), flying("rocks", parked))
    assert len(set(seen)) / MOVER_SECONDS >= FLOORS["a rock"]


def test_a_raider_is_seen_at_many_places():
    raider = Raider("dart", 60, 10, lane=10, reload=999)
    seen = sightings("scroller", flying("raiders", raider), flying("raiders"))
    noses = {min(column for _, column, _ in cells) for cells in seen}
    assert len(noses) / MOVER_SECONDS >= FLOORS["a raider"]


def dancing(start, way):
    def direct(state):
        state.drops.clear()
        if state.tick <= ENTRY_TICK:
            state.dancer.x = start
        return Pad(x=way)

    return direct


def test_the_running_dancer_is_seen_at_many_places():
    seen = sightings("alive", dancing(8, 1), dancing(75, 0))
    # The top left of the hair, which stays put from pose to pose. The twin stands past column 68.
    heads = {next(column for _, column, _ in cells if column < 68) for cells in seen}
    assert len(heads) / MOVER_SECONDS >= FLOORS["the running dancer"]
