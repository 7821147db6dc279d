"""Line drawings in each medium."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.graphics.ink import WHITE, Look
from termarcade.engine.graphics.shape import Shape, wrapped
from tests.drawing import Picture

BAR = Shape([(0, 0), (4, 0)], steps=8)
CROSS = Shape([(-2, -3), (3, 2)], [(2, -3), (-1, 3)])
LOOKS = {
    Look(): "braille",
    Look(0): "braille",
    Look(8, braille_lines=False): "blocks",
    Look(0, braille_lines=False): "ascii",
    Look(16, "ascii"): "ascii",
}
BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


def drawn(look, *places, shape=BAR, degrees=0):
    return Picture(look).draw(lambda c: [c.shape(shape, at, degrees, WHITE) for at in places])


def glyphs(picture):
    return "".join(picture.text()).replace(" ", "")


def dots(picture):
    return {
        (column * 2 + x, row * 4 + y)
        for row, line in enumerate(picture.text())
        for column, letter in enumerate(line)
        for bit, (x, y) in enumerate(BRAILLE_DOTS)
        if letter != " " and ord(letter) >> bit & 1
    }


def test_each_look_has_its_medium():
    kinds = {"braille": "⠉⠁", "blocks": "▀▄", "ascii": "-"}
    assert all(set(glyphs(drawn(look, (10, 10)))) <= set(kinds[LOOKS[look]]) for look in LOOKS)


def test_braille_lines_merge():
    assert glyphs(drawn(Look(), (10, 10), (10, 11.5))) == "⣉⣉⣉⣉⡁"


@pytest.mark.parametrize("across", range(2))
@pytest.mark.parametrize("down", range(4))
def test_a_shape_keeps_its_dots_at_every_offset_within_a_cell(across, down):
    moved = dots(drawn(Look(), (10 + across / 2, 10 + down / 2), shape=CROSS))
    assert moved == {(x + across, y + down) for x, y in dots(drawn(Look(), (10, 10), shape=CROSS))}


@pytest.mark.parametrize(("degrees", "letter"), [(0, "-"), (45, "\\"), (90, "|"), (135, "/")])
def test_ascii_letters_follow_the_slope(degrees, letter):
    assert set(glyphs(drawn(Look(16, "ascii"), (10, 10), degrees=degrees))) == {letter}


def test_half_blocks_are_the_pixels_of_a_box():
    box = Picture(Look(8, braille_lines=False)).draw(lambda canvas: canvas.box(10, 11, 5, 1, WHITE))
    assert drawn(Look(8, braille_lines=False), (10, 11)).rows() == box.rows()


def test_an_edge_cuts_or_wraps():
    assert len(glyphs(drawn(Look(), (78, 10)))) == 2
    assert len(glyphs(drawn(Look(), *wrapped(78, 10, BAR.radius)))) == 5


@given(st.sampled_from(list(LOOKS)), st.floats(-20, 100), st.floats(-20, 60), st.floats(0, 360))
def test_nothing_is_drawn_outside_the_field(look, x, y, degrees):
    picture = drawn(look, *wrapped(x, y, BAR.radius), degrees=degrees)
    assert picture.rows((0, 23)) == drawn(look).rows((0, 23))
    assert all(index % picture.renderer.layout.pitch < 80 for index, _ in picture.changes)


def test_a_stroke_needs_two_points():
    with pytest.raises(ValueError, match="two points"):
        Shape([(0, 0)])
