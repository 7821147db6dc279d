"""What the picture of Asteroids tells the player."""

from copy import deepcopy
from itertools import product
from math import atan2, degrees, hypot

import pytest

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE, Look
from termarcade.engine.state import Event
from termarcade.games.asteroids import blasts, rock_art, scenery, ship_art, ship_view, tuning, view
from termarcade.games.asteroids.sheet import INKS
from termarcade.games.asteroids.state import Rock
from termarcade.render.palette import brightness
from tools.stills import Still, bot_state

BOTH_DRAWINGS = pytest.mark.parametrize("fine", [False, True])


def pixels_of(sprite):
    """Map each pixel's middle, in field pixels from the centre, to its ink."""
    rows, zoom = (sprite.fine, 2) if sprite.fine else (sprite.pixels, 1)
    return {
        ((x + 0.5 - len(row) / 2) / zoom, (y + 0.5 - len(rows) / 2) / zoom): ink
        for y, row in enumerate(rows)
        for x, ink in enumerate(row)
    }


def drawn(draw, *arguments, **settings):
    """List the pixels of each sprite that a function draws."""
    canvas = Canvas()
    vars(canvas).update(settings)
    draw(canvas, *arguments)
    return [pixels_of(item[-1]) for item in canvas.items if item[0] == "sprite"]


@pytest.fixture(scope="module")
def state():
    state = bot_state("asteroids", "standard", lambda state: state.tick == 200)
    state.events.clear()
    return state


@BOTH_DRAWINGS
@pytest.mark.parametrize("size", range(len(tuning.ROCKS)))
def test_a_rock_is_solid_and_as_large_as_what_collides(size, fine):
    radius = tuning.ROCKS[size].radius
    for cut, step in product(range(tuning.CUTS), range(rock_art.STEPS[size])):
        for place, ink in pixels_of(rock_art.solid(size, cut, step, fine)).items():
            assert hypot(*place) <= 1.15 * radius if ink else hypot(*place) > 0.7 * radius


@BOTH_DRAWINGS
def test_the_white_nose_points_where_the_ship_does(fine):
    for heading in range(0, 360, 15):
        hull = pixels_of(ship_art.HULLS[INKS["ship"]].facing(heading, fine))
        xs, ys = zip(*(place for place, ink in hull.items() if ink is WHITE), strict=True)
        assert len(xs) >= 2
        assert abs((degrees(atan2(sum(ys), sum(xs))) - heading + 180) % 360 - 180) < 10


@BOTH_DRAWINGS
def test_five_waves_have_five_places_all_dimmer_than_a_rocks_shadow(fine):
    places = [drawn(scenery.draw, wave, fine=fine)[0] for wave in range(1, 7)]
    assert [places.index(place) for place in places] == [0, 1, 2, 3, 4, 0]
    shades = {ink.shade(Look()) for place in places for ink in set(place.values()) if ink}
    assert max(map(brightness, shades)) < brightness(INKS["rock-shadow"].shade(Look()))


@pytest.mark.parametrize("calm", [False, True])
def test_a_blast_flashes_white_unless_the_player_wants_less_flashing(calm):
    events = [Event("large", 0, 40, 22, 20)]
    (blast,) = drawn(blasts.draw, events, calm=calm)
    assert any(blast.values())
    assert (WHITE in blast.values()) != calm
    assert drawn(blasts.draw, events, calm=calm, now=30) == []


def test_the_banner_names_the_place_in_the_smallest_window(state):
    state = deepcopy(state)
    state.wave, state.wave_ticks = 5, 1
    booth = Still("asteroids", state, size=(40, 13), glyphs="octants").booth
    assert "THE FAR SPIRAL" in booth.text()


@pytest.mark.parametrize("glyphs", ["octants", "braille", "ascii"])
def test_a_ship_looks_different_while_safe_and_again_when_just_hit(state, glyphs):
    safe = deepcopy(state)
    safe.ship.safe = tuning.SAFE_TICKS
    hit = deepcopy(safe)
    hit.events = [Event("crash", state.tick, state.ship.x, state.ship.y, 0)]
    pictures = []
    for each, age in ((state, 0), (safe, 0), (hit, 0), (hit, ship_view.HURT_TICKS)):
        canvas = Canvas(Look(glyphs=glyphs))
        canvas.calm, canvas.now = True, state.tick + age
        ship_view.draw(each, canvas)
        pictures.append(canvas.items)
    assert [pictures.index(picture) for picture in pictures] == [0, 1, 2, 1]


@pytest.mark.parametrize(("vx", "vy"), [(0.06, 0.05), (-0.06, 0.05), (0.03, -0.06)])
def test_a_rock_in_a_crowd_is_repainted_once_a_fine_pixel_and_keeps_to_its_place(state, vx, vy):
    state, rock, seen = deepcopy(state), Rock(30.1, 20.1, vx, vy, spin=0.7), set()
    state.rocks = [rock, *[Rock(60, 10)] * view.CROWD]
    for _ in range(50):
        rock.move()
        state.tick += 1
        view.draw(state, canvas := Canvas(Look(glyphs="octants"), fine=True))
        item = next(item for item in canvas.items if item[1] == "threat")
        assert abs(item[2] - rock.x) <= 0.5 and abs(item[3] - rock.y) <= 0.5
        seen.add(item)
    assert len(seen) == 7  # for the three pixels that it covers
