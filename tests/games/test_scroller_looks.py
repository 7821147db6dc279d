"""What a player of Duskwing must be able to see, in every place and kind of drawing."""

import pytest

from termarcade.engine.geometry import Body
from termarcade.engine.graphics.ink import Look
from termarcade.engine.pad import Pad
from termarcade.games.scroller import scenery, tuning
from termarcade.games.scroller.places import PLACES
from termarcade.games.scroller.state import Raider
from termarcade.render.palette import brightness
from tests.drawing import Picture, picture_of
from tests.playing import new_run, play

LATER = 10**6  # ticks
WHITE, BLACK, NIGHT = 231, 16, 232
SHIP_COLUMNS = 16
each_place = pytest.mark.parametrize("place", range(len(PLACES)))


def flying_low(place=0, scrolled=0):
    run = new_run("scroller")
    state = run.state
    state.lull, state.stage_ticks, state.stage_number = LATER, LATER, place
    state.ship.y, state.scrolled = 35, scrolled
    return run


def scenery_shades(place):
    picture = Picture(Look(glyphs="octants")).draw(lambda c: scenery.draw(c, place, LATER, 0))
    return {shade for row in picture.pixels() for shade in row}


@each_place
@pytest.mark.parametrize("size", [(80, 24), (160, 46)], ids=["coarse", "fine"])
def test_the_ships_hull_never_touches_the_scenery(place, size):
    pixels = picture_of(flying_low(place, 600), size=size).pixels()
    hull = [(x, y) for y, row in enumerate(pixels) for x, s in enumerate(row) if s == WHITE]
    beside = {pixels[y + j][x + i] for x, y in hull for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    assert beside & scenery_shades(place) == {BLACK}


@each_place
def test_no_line_of_scenery_comes_near_the_ship_in_text(place):
    seen = set()
    for scrolled in range(0, 4000, 400):
        rows = picture_of(flying_low(place, scrolled), look=Look(glyphs="ascii")).text()
        seen.add(tuple(row[2:14] for row in rows[16:19]))
    (ship,) = seen
    assert "[####O#=>" in ship[1]


@each_place
def test_raiders_and_their_shots_are_brighter_than_all_scenery(place):
    run = flying_low(place)
    bare, brightest = picture_of(run).pixels(), max(map(brightness, scenery_shades(place)))
    threats = [([Raider(kind, 50, 20)], []) for kind in tuning.BREEDS] + [([], [Body(50, 20)])]
    for run.state.raiders, run.state.orbs in threats:
        rows = zip(picture_of(run).pixels(), bare, strict=True)
        shades = [new for pair in rows for new, old in zip(*pair, strict=True) if new != old]
        assert brightness(max(set(shades) - {BLACK}, key=shades.count)) > brightest


@pytest.mark.parametrize("glyphs", ["octants", "halves", "ascii"])
def test_the_ship_banks_as_it_is_steered(glyphs):
    pictures = set()
    for way in (-1, 0, 1):
        run = flying_low()
        play(run, 1, Pad(y=way))
        run.state.ship.y = 21
        rows = picture_of(run, look=Look(glyphs=glyphs)).rows()
        pictures.add(str([row[:SHIP_COLUMNS] for row in rows]))
    assert len(pictures) == 3


@pytest.mark.parametrize("glyphs", ["octants", "halves", "ascii"])
def test_the_flagship_shows_its_damage(glyphs):
    run, pictures = flying_low(), set()
    for damage in (0, 1, 3, 5, 7):
        run.state.raiders = [Raider("flagship", 60, 20, damage=damage)]
        pictures.add(str(picture_of(run, look=Look(glyphs=glyphs)).rows()))
    assert len(pictures) == 5


@each_place
def test_in_braille_the_ship_flies_over_plain_night(place):
    picture = Picture(Look(glyphs="braille")).draw(lambda c: scenery.draw(c, place, LATER, 0))
    rows = picture.pixels()
    flown = [shade for row in rows[: len(rows) * 3 // 4] for shade in row]
    assert sum(shade == NIGHT for shade in flown) > 0.97 * len(flown)


@pytest.mark.parametrize("size", [(40, 13), (80, 24)])
def test_the_points_for_a_hit_float_clear_of_the_flagship(size):
    run, look = flying_low(), Look(glyphs="ascii")
    run.state.raiders = [Raider("flagship", 60, 20, damage=1)]
    run.state.emit("dent", 60, 20, 100)
    run.afterglow = 20
    (row,) = (row for row in picture_of(run, size=size, look=look).text() if "+100" in row)
    nose = 60 - tuning.BREEDS["flagship"].size.width / 2
    assert row.index("+100") + len("+100") <= nose * size[0] / 80
