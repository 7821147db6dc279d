"""Sprites and shapes, checked against pictures written as text."""

import pytest

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.frame import Frame
from termarcade.engine.graphics.ink import RED, WHITE, Look
from termarcade.engine.graphics.sheet import Sheet
from termarcade.engine.graphics.sprite import Sprite

ARROW = Sheet("[inks]\nw white 231 15 7\n[arrow]\nw..\nwww\n=== w\n>`>\n")["arrow"][0]


def new_canvas(scale=1, look=None):
    return Canvas(Frame(int(80 * scale), int(22 * scale) + 2, look or Look()), scale)


def pixels(canvas, columns, rows):
    data, stride = canvas.frame.data, canvas.frame.stride
    return [
        "".join(
            ".#"[data[(1 + y // 2) * stride + x * 4 + y % 2] in (15, 231)] for x in range(columns)
        )
        for y in range(rows)
    ]


def test_a_sprite_is_centred_and_moves_by_half_rows():
    canvas = new_canvas()
    canvas.sprite(ARROW, 2.5, 2)
    assert pixels(canvas, 5, 4) == [".....", ".#...", ".###.", "....."]


def test_a_larger_window_doubles_the_sprite_and_halves_its_step():
    canvas = new_canvas(2)
    canvas.sprite(ARROW, 2, 1)
    assert pixels(canvas, 8, 4) == [".##.....", ".##.....", ".######.", ".######."]


@pytest.mark.parametrize(("x", "y", "lit"), [(0.5, 1, 2), (79.5, 1, 3), (9, 0, 3), (9, 44, 1)])
def test_a_sprite_is_cut_at_the_edge_and_does_not_wrap(x, y, lit):
    canvas = new_canvas()
    canvas.sprite(ARROW, x, y)
    assert canvas.frame.data.count(231) == lit


def test_without_blocks_a_sprite_shows_its_text_drawing():
    canvas = new_canvas(look=Look(0))
    canvas.sprite(ARROW, 1.5, 1)
    assert canvas.frame.data[canvas.frame.stride :][2:12:4] == b">\0>"


def test_a_layer_is_painted_again_only_when_its_values_change():
    canvas, calls = new_canvas(), []

    def paint(canvas, x):
        calls.append(x)
        canvas.clear()
        canvas.box(x, 0, 1, 1, WHITE)

    for x in (1, 1, 2, 2):
        canvas.begin(0)
        canvas.layer(paint, x)
        assert pixels(canvas, 4, 1) == ["." * x + "#" + "." * (3 - x)]
        canvas.box(0, 0, 4, 1, WHITE)
    assert calls == [1, 2]


def test_a_broken_sheet_names_the_sprite():
    with pytest.raises(ValueError, match=r"\[ragged\].*differ"):
        Sheet("[inks]\nw white 231 15 7\n[ragged]\nww\nw\n=== w\n#\n")


def test_a_larger_text_drawing_keeps_its_strokes_single():
    canvas = new_canvas(2, Look(0))
    canvas.sprite(Sprite([[None]], [("<o#>", WHITE)]), 2, 1)
    data, stride = canvas.frame.data, canvas.frame.stride
    rows = [data[row * stride :][2:32:4].replace(b"\0", b" ") for row in (1, 2)]
    assert rows == [b"/ /\\##\\ ", b"\\ \\/##/ "]


def test_sprites_and_layers_follow_the_detail_from_frame_to_frame():
    canvas, pair = new_canvas(), Sprite([[RED, WHITE]], [("##", WHITE)])

    def paint(canvas):
        canvas.clear()
        canvas.sprite(pair, 1, 0.5)

    for sparks, row, frame in ((True, ".#", "b"), (False, "##", "a"), (True, ".#", "b")):
        canvas.sparks = sparks
        canvas.begin(60)
        canvas.layer(paint)
        assert pixels(canvas, 2, 1) == [row]
        assert canvas.cycle("ab", 1) == frame
