"""Each glyph set, and the size of the picture."""

import unicodedata
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.graphics.ink import Ink, Look
from termarcade.engine.graphics.sheet import Sheet
from termarcade.render import glyph_sets
from termarcade.render.layout import Layout
from tests.drawing import Picture

SKY = Ink(17, 4, 4)
BIRD = Sheet("""
[inks]
w white 231 15 7
r red   196  9 1
y gold  220 11 3
[bird]
w.y.
wryy
.r.w
+++ fine
ww..yy..
.w.ryy..
wwrryyyr
.wryryyy
..rr..ww
..r....w
=== w
<o>
""")["bird"][0]
FINE = ("octants", "sextants", "quadrants", "braille")


def test_sextants_and_braille_have_the_pixels_that_unicode_names():
    for pixels, glyph in enumerate(glyph_sets.SEXTANTS):
        if unicodedata.name(glyph).startswith("BLOCK SEXTANT"):
            digits = "".join(str(bit + 1) for bit in range(6) if pixels >> bit & 1)
            assert unicodedata.name(glyph) == f"BLOCK SEXTANT-{digits}"
    assert unicodedata.name(glyph_sets.BRAILLE[0b1000_0110]) == "BRAILLE PATTERN DOTS-248"


def test_octants_fill_their_block_in_order_around_the_older_glyphs():
    block = [glyph for glyph in glyph_sets.OCTANTS if "\U0001cd00" <= glyph <= "\U0001cde5"]
    assert block == list(map(chr, range(0x1CD00, 0x1CDE6))) and len(set(glyph_sets.OCTANTS)) == 256
    assert (glyph_sets.OCTANTS[4], glyph_sets.OCTANTS[0x0F]) == ("\U0001cd00", "▀")


@pytest.mark.parametrize("glyphs", [*FINE, "halves"])
@pytest.mark.parametrize("size", [(80, 24), (120, 35)])
def test_a_sprite_keeps_its_silhouette_at_every_offset_within_a_cell(glyphs, size):
    silhouettes, corners = set(), set()
    for across, down in product(range(8), range(16)):
        picture = Picture(Look(glyphs=glyphs), size).draw(
            lambda canvas: canvas.box(0, 0, 12, 12, SKY, mark="scenery"),
            lambda canvas, x=across, y=down: canvas.sprite(BIRD, 4 + x / 8, 4 + y / 8),
        )
        rows = picture.pixels(columns=12, rows=6)
        solid = {(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s != 17}
        corners.add(corner := tuple(map(min, zip(*solid, strict=True))))
        silhouettes.add(frozenset((x - corner[0], y - corner[1]) for x, y in solid))
    assert len(silhouettes) == 1 and len(corners) >= len(picture.renderer.packer.grid.bits)


@given(st.integers(40, 400), st.integers(13, 120), st.sampled_from(FINE))
def test_the_picture_takes_nine_tenths_of_the_width_or_the_height(columns, rows, glyphs):
    layout = Layout((columns, rows), Look(glyphs=glyphs))
    width, height = len(layout.field_columns), len(layout.field)
    assert layout.fits and width <= layout.columns <= columns and height < layout.rows <= rows
    assert width >= 0.9 * columns or height + 2 >= 0.9 * rows
    assert width / (2 * height) == pytest.approx(80 / 44, rel=0.05)


@pytest.mark.parametrize(
    ("size", "field"),
    [((80, 23), (80, 22)), ((120, 35), (120, 33)), ((190, 50), (160, 44)), ((120, 14), (40, 11))],
)
def test_the_scale_keeps_pixels_even_where_that_fills_enough(size, field):
    layout = Layout(size, Look(glyphs="octants"))
    assert (len(layout.field_columns), len(layout.field)) == field
