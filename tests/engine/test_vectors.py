"""Line drawings in each medium."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.frame import Frame
from termarcade.engine.graphics.ink import RED, WHITE, Look
from termarcade.engine.graphics.vectors import Shape, draw_shape, draw_wrapped, medium_of, plot

BAR = Shape([(0, 0), (4, 0)], steps=8)
LOOKS = {
    Look(): "braille",
    Look(0): "braille",
    Look(8, "blocks"): "blocks",
    Look(0, "blocks"): "ascii",
    Look(16, "ascii"): "ascii",
}


def blank(*look):
    return Canvas(Frame(80, 24, Look(*look)), 1)


def glyphs(canvas):
    data = canvas.frame.data
    return "".join(chr(a + 256 * b) for a, b in zip(data[2::4], data[3::4], strict=True) if a or b)


def test_each_look_has_its_medium():
    assert {look: medium_of(look) for look in LOOKS} == LOOKS


def test_braille_lines_and_dots_merge():
    canvas = blank()
    draw_shape(canvas, BAR, (10, 10), 0, WHITE)
    draw_shape(canvas, BAR, (10, 11.5), 0, WHITE)
    plot(canvas, 10, 10.5, RED)
    assert glyphs(canvas) == "⣋⣉⣉⣉⡁"


@pytest.mark.parametrize(("degrees", "letter"), [(0, "-"), (45, "\\"), (90, "|"), (135, "/")])
def test_ascii_letters_follow_the_slope(degrees, letter):
    canvas = blank(16, "ascii")
    draw_shape(canvas, BAR, (10, 10), degrees, WHITE)
    assert set(glyphs(canvas)) == {letter}


def test_half_blocks_are_the_pixels_of_a_box():
    line, box = blank(8, "blocks"), blank(8, "blocks")
    draw_shape(line, BAR, (10, 11), 0, RED)
    box.box(10, 11, 5, 1, RED)
    assert line.frame.data == box.frame.data


@pytest.mark.parametrize(("draw", "cells"), [(draw_shape, 2), (draw_wrapped, 5)])
def test_an_edge_cuts_or_wraps(draw, cells):
    canvas = blank()
    draw(canvas, BAR, (78, 10), 0, WHITE)
    assert len(glyphs(canvas)) == cells


@given(st.sampled_from(list(LOOKS)), st.floats(-20, 100), st.floats(-20, 60), st.floats(0, 360))
def test_nothing_is_drawn_outside_the_field(look, x, y, degrees):
    canvas, empty = blank(*look), blank(*look).frame.data
    draw_wrapped(canvas, BAR, (x, y), degrees, WHITE)
    plot(canvas, x, y, WHITE)
    data, row = canvas.frame.data, canvas.frame.stride
    assert data[:row] == empty[:row] and data[23 * row :] == empty[23 * row :]


def test_a_stroke_needs_two_points():
    with pytest.raises(ValueError, match="two points"):
        Shape([(0, 0)])
