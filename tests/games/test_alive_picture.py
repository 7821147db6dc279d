"""What Stayin' Alive shows: the dancer's poses, and falling things that can be told apart."""

from copy import deepcopy
from itertools import product

import pytest

from termarcade import Options, Run, load_game
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Look
from termarcade.games.alive import art, tuning, view
from tools.screen_text import cells_of
from tools.stills import Still

GOOD = [kind for kind, health in tuning.HEALTH.items() if health > 0]
MOST_SHARED = 0.7  # of the pixels that either of two shapes covers
HOLES = (None, art.INKS["shades"])


@pytest.fixture
def state():
    state = Run(load_game("alive"), Options(seed=1)).state
    state.tick = 200
    state.drops.clear()
    return state


def silhouette(pixels):
    """Give the places of a drawing's pixels, from its middle."""
    left, top = len(pixels[0]) // 2, len(pixels) // 2
    rows = enumerate(pixels)
    return {(x - left, y - top) for y, row in rows for x, ink in enumerate(row) if ink not in HOLES}


@pytest.mark.parametrize("drawing", ["pixels", "fine"])
def test_no_bad_thing_has_the_shape_of_a_good_one(drawing):
    for good, bad in product(GOOD, tuning.BADS):
        for pair in product(art.DROPS[good], art.DROPS[bad]):
            one, other = (silhouette(getattr(sprite, drawing)) for sprite in pair)
            assert len(one & other) / len(one | other) < MOST_SHARED, (good, bad)


@pytest.mark.parametrize("colors", [256, 16, 8])
def test_no_bad_thing_has_a_colour_of_a_good_one(colors):
    def shades(kinds):
        rows = (row for kind in kinds for frame in art.DROPS[kind] for row in frame.fine)
        inks = {ink for row in rows for ink in row if ink not in HOLES}
        return {ink.shade(Look(colors)) for ink in inks}

    assert not shades(GOOD) & shades(tuning.BADS)


@pytest.mark.parametrize("glyphs", ["octants", "halves", "ascii"])
def test_each_thing_that_the_dancer_does_looks_different(state, glyphs):
    states = [deepcopy(state) for _ in range(6)]
    _, left, right, cheering, reeling, sagging = (each.dancer for each in states)
    left.stride.way, right.stride.way, cheering.cheer = -1, 1, 1
    reeling.wince, sagging.wince = tuning.WINCE_TICKS, 1
    still = Still("alive", state, glyphs=glyphs, fps=10)
    assert len({str(cells_of(still.show(each))) for each in states}) == len(states)


def test_reduced_flashing_slows_the_room(state):
    def changes(calm):
        rooms = set()
        for now in range(120):
            canvas = Canvas()
            canvas.now, canvas.calm = now, calm
            view.draw(state, canvas)
            rooms.add(tuple(item for item in canvas.items if item[1] in ("scenery", "decor")))
        return len(rooms)

    assert changes(calm=True) < changes(calm=False) * 0.6
