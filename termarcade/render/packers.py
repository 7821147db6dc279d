"""From a cell, which may have eight colours, to a glyph in two."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from termarcade.engine.graphics.ink import Glyphs, Look
from termarcade.render import glyph_sets
from termarcade.render.cells import Fields, Grid, fields_of
from termarcade.render.palette import black_beside, brightness, difference

CACHED_CELLS = 8192
BRAILLE_GRID = Grid(2, 4)


class Glyph(NamedTuple):
    """One way to show a cell. An `ink` of None means that any will do."""

    text: bytes
    ink: int | None
    paper: int


class Packer:
    """One glyph set. `solid` says that its pixels fill the cell, so ink and paper can swap.

    Where they do not, as in braille, only what is in front is drawn with them.
    """

    def __init__(self, grid: Grid, table: str, *, solid: bool = True) -> None:
        self.grid = grid
        self._table = table
        self._solid = solid
        self.glyphs = lru_cache(CACHED_CELLS)(self._glyphs)

    def glyph_of(self, pixels: Sequence[bool]) -> str:
        """Give the glyph that inks these pixels, given in reading order."""
        return self._table[sum(inked << place for place, inked in enumerate(pixels))]

    def _glyphs(self, cell: int) -> tuple[Glyph, ...]:
        """List the ways to show a cell, which look the same. Of two as cheap, take the first."""
        fields = fields_of(cell)
        shades = [fields.pixels[bit] for bit in self.grid.bits]
        if fields.letter not in (None, " ") or fields.dots:
            text = fields.letter
            if text is None:
                text = glyph_sets.BRAILLE[_in_reading_order(fields.dots, BRAILLE_GRID)]
            return (Glyph(text.encode(), fields.ink, _commonest(shades)),)
        if not (self._solid or fields.letter) and fields.front == self.grid.full:
            ink = _commonest(shades)  # as paper it would be a solid patch among dots
            return (Glyph(self._table[-1].encode(), ink, black_beside(ink)),)
        if fields.letter or len(set(shades)) == 1 or not (self._solid or fields.front):
            return (Glyph(b" ", None, _commonest(shades)),)
        pixels, ink, paper = self._two_colors(fields, shades)
        ways = [Glyph(self._table[pixels].encode(), ink, paper)]
        if self._solid:
            ways.append(Glyph(self._table[~pixels].encode(), paper, ink))
        # The darker paper comes first, as the next cell is likely to want it.
        return tuple(sorted(ways, key=lambda way: way.paper))

    def _two_colors(self, fields: Fields, shades: list[int]) -> tuple[int, int, int]:
        """Give the pixels that take the ink, the ink and the paper. A silhouette comes first."""
        outline = next((m for m in (fields.front, fields.top) if 0 < m < self.grid.full), 0)
        if outline and (len(set(shades)) > 2 or not self._solid):
            pixels = _in_reading_order(outline, self.grid)
            inside = [shade for place, shade in enumerate(shades) if pixels >> place & 1]
            outside = [shade for place, shade in enumerate(shades) if not pixels >> place & 1]
            paper = _commonest(outside)
            return pixels, _commonest([s for s in inside if s != paper] or inside), paper
        paper, ink = _best_pair(shades)
        nearer = [difference(shade, ink) <= difference(shade, paper) for shade in shades]
        return sum(inked << place for place, inked in enumerate(nearer)), ink, paper


def _in_reading_order(mask: int, grid: Grid) -> int:
    return sum((mask >> bit & 1) << place for place, bit in enumerate(grid.bits))


def _commonest(shades: Sequence[int]) -> int:
    """Give the shade that most pixels have: in a tie, that of the lowest."""
    return max(reversed(shades), key=shades.count)


def _best_pair(shades: list[int]) -> tuple[int, int]:
    """Give the two shades that stand for all with the least error, the darker first."""
    pairs = combinations(sorted(set(shades), key=lambda shade: (brightness(shade), shade)), 2)
    return min(
        pairs,
        key=lambda pair: sum(min(difference(s, pair[0]), difference(s, pair[1])) for s in shades),
    )


_HALVES = Packer(Grid(1, 2), glyph_sets.HALVES)
PACKERS: dict[Glyphs, Packer] = {
    "octants": Packer(Grid(2, 4), glyph_sets.OCTANTS),
    "sextants": Packer(Grid(2, 3), glyph_sets.SEXTANTS),
    "quadrants": Packer(Grid(2, 2), glyph_sets.QUADRANTS),
    "halves": _HALVES,
    "braille": Packer(BRAILLE_GRID, glyph_sets.BRAILLE, solid=False),
    "ascii": _HALVES,  # whose two pixels are never drawn apart, as text drawings have only letters
}


def packer_for(look: Look) -> Packer:
    """Give the packer that a look draws with."""
    return PACKERS["ascii" if look.textual else look.glyphs]
