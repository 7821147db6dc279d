"""Sprites and areas, checked against pictures written as text."""

import pytest

from termarcade.engine.graphics.ink import WHITE, Look
from termarcade.engine.graphics.sheet import Sheet
from termarcade.engine.graphics.sprite import Sprite
from tests.drawing import Picture

ARROW = Sheet("[inks]\nw white 231 15 7\n[arrow]\nw..\nwww\n=== w\n>`>\n")["arrow"][0]
DOUBLE = (160, 46)


def arrow(x, y, **options):
    return Picture(**options).draw(lambda canvas: canvas.sprite(ARROW, x, y))


def test_a_sprite_is_centred_and_moves_by_half_rows():
    assert arrow(2.5, 2).lit(5, 4) == [".....", ".#...", ".###.", "....."]


def test_a_larger_window_doubles_the_sprite_and_halves_its_step():
    assert arrow(2, 1, size=DOUBLE).lit(8, 4) == [".##.....", ".##.....", ".######.", ".######."]


@pytest.mark.parametrize(("x", "y", "lit"), [(0.5, 1, 2), (79.5, 1, 3), (9, 0, 3), (9, 44, 1)])
def test_a_sprite_is_cut_at_the_edge_and_does_not_wrap(x, y, lit):
    assert "".join(arrow(x, y).lit()).count("#") == lit


def test_without_blocks_a_sprite_shows_its_text_drawing():
    assert arrow(1.5, 1, look=Look(0)).text()[0].rstrip() == "> >"


def test_a_broken_sheet_names_the_sprite():
    with pytest.raises(ValueError, match=r"\[ragged\].*differ"):
        Sheet("[inks]\nw white 231 15 7\n[ragged]\nww\nw\n=== w\n#\n")


def test_a_larger_text_drawing_keeps_its_strokes_single():
    sprite = Sprite([[None]], [("<o#>", WHITE)])
    picture = Picture(Look(0), DOUBLE).draw(lambda canvas: canvas.sprite(sprite, 2, 1))
    assert [line[:8] for line in picture.text()[:2]] == ["/ /\\##\\ ", "\\ \\/##/ "]


def test_tiles_repeat_across_the_field_and_slide_left():
    picture = Picture().draw(lambda canvas: canvas.tiles(ARROW, 1, 3001))
    assert picture.lit(rows=2) == [("..#" * 27)[:80], "#" * 80]


def test_a_polygon_and_terrain_fill_up_to_their_edges():
    wedge = Picture().draw(lambda canvas: canvas.polygon(((0, 0), (6, 3), (0, 3)), WHITE))
    assert wedge.lit(6, 4) == ["#.....", "###...", "#####.", "......"]
    slope = Picture().draw(lambda canvas: canvas.terrain(lambda x: x - 0.5, WHITE, WHITE))
    assert slope.lit(4, 3) == ["#...", "##..", "###."]


def test_a_sheet_holds_a_fine_drawing_that_is_used_where_it_shows():
    sheet = "[inks]\nw white 231 15 7\n[dot]\nw\n+++ fine\nw.\n.w\n=== w\n#\n"
    (dot,) = Sheet(sheet)["dot"]

    def lit(sprite, **options):
        return Picture(**options).draw(lambda canvas: canvas.sprite(sprite, 0.5, 0.5)).lit(2, 2)

    assert lit(dot) == ["#.", ".."]
    assert lit(dot, look=Look(glyphs="octants")) == lit(dot, size=DOUBLE) == ["#.", ".#"]
    assert lit(dot.mirrored(), size=DOUBLE) == [".#", "#."]
    with pytest.raises(ValueError, match="twice as wide"):
        Sheet(sheet.replace("\n.w\n", "\n"))


def test_a_caption_grows_with_the_window_and_stays_text_where_it_cannot():
    def caption(text, size):
        return Picture(size=size).draw(
            lambda canvas: canvas.caption(0, 0, text, WHITE, spaced=True)
        )

    assert caption("Hi", (80, 24)).text()[0].startswith(" H i ")
    assert caption("Hi", DOUBLE).lit(9, 6)[1:] == [
        ".#.#.###.",
        ".#.#..#..",
        ".###..#..",
        ".#.#..#..",
        ".#.#.###.",
    ]
    assert caption("Ж" * 100, DOUBLE).text()[0].startswith("ЖЖЖ")
