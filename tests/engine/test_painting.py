"""Pictures that are painted through stencils."""

from termarcade.engine.graphics.ink import GOLD, RED
from termarcade.engine.graphics.painting import Painting, painted


def letters(pixels):
    return ["".join(ink.glyph if ink else "." for ink in row) for row in pixels]


def test_later_paint_covers_earlier_and_none_rubs_out():
    picture = Painting(4, 3)
    picture.paint(picture.below(lambda x: 3 - x), RED)
    picture.paint(picture.box(2, 1, 2, 1), GOLD)
    picture.paint(picture.box(3, 2, 1, 1), None)
    assert letters(picture.pixels()) == ["...x", "..**", ".xx."]


def test_what_falls_outside_is_cut_off_and_does_not_wrap():
    picture = Painting(6, 3)
    picture.paint(picture.disc(0, 0, 2) | picture.disc(20, 1, 2) | picture.disc(3, 20, 2), RED)
    picture.paint(picture.polygon([(5, 2), (9, 2), (9, 9), (5, 9)]), GOLD)
    assert letters(picture.pixels()) == ["xx....", "x.....", ".....*"]


def test_a_polygon_may_be_concave():
    picture = Painting(5, 2)
    picture.paint(picture.polygon([(0, 0), (2.5, 1), (5, 0), (5, 2), (0, 2)]), RED)
    assert letters(picture.pixels()) == ["x...x", "xxxxx"]


def test_a_sprite_is_painted_from_its_centre_at_either_resolution():
    def paint(picture):
        picture.paint(picture.box(0, -1, 1, 1), RED)

    coarse, fine = (painted(paint, (2, 2), fine) for fine in (False, True))
    assert letters(coarse.pixels) == letters(fine.pixels) == [".x", ".."]
    assert letters(fine.fine) == ["..xx", "..xx", "....", "...."]
