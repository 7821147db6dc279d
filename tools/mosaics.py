"""The shape of each glyph that splits a cell into pixels."""

from termarcade.render.glyph_sets import BRAILLE, HALVES, OCTANTS, QUADRANTS, SEXTANTS

# A glyph's rows of two pixels, and those that are inked as bits in reading order.
SHAPES = {
    glyph: (rows, pixels)
    for rows, table in ((4, BRAILLE), (4, OCTANTS), (3, SEXTANTS), (2, QUADRANTS))
    for pixels, glyph in enumerate(table)
}
# The glyph that looks the same with ink and paper swapped, for those finer than half blocks.
INVERSES = {
    glyph: table[~pixels]
    for table in (OCTANTS, SEXTANTS)
    for pixels, glyph in enumerate(table)
    if glyph not in HALVES
}


def is_inked(glyph, across, down):
    """Say whether a glyph has ink at a place, given as shares of its cell. A letter has none."""
    rows, pixels = SHAPES.get(glyph, (1, 0))
    return bool(pixels >> int(down * rows + 1e-6) * 2 + int(across * 2) & 1)
