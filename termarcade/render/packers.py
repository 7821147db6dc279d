"""From a cell, which may have eight colours, to a glyph in two."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import combinations, compress
from operator import itemgetter
from typing import NamedTuple

from termarcade.engine.graphics.ink import Glyphs, Look
from termarcade.render import cells, glyph_sets
from termarcade.render.cells import Grid
from termarcade.render.palette import black_beside, brightness, difference

CACHED_CELLS = 16_384
CACHED_MIXTURES = 4096
BRAILLE_GRID = Grid(2, 4)

Flags = bytes  # for each pixel in reading order, 1 if it is picked and 0 if not
_BYTES = [bytes((shade,)) for shade in range(256)]
_INVERT = bytes.maketrans(b"\0\1", b"\1\0")


class Glyph(NamedTuple):
    """How to show a cell."""

    ink: int | None  # None if any will do
    paper: int
    text: bytes
    swapped: bytes = b""  # text that looks the same with the colours swapped, if there is any
    regular: bool = True  # whether it surely moves the cursor by one cell


class Packer(dict[int, Glyph]):
    """One glyph set. As a dict, it maps a cell to its glyph.

    `solid` says that its pixels fill the cell. Where they do not, as in braille, only what is in
    front is drawn with them.
    """

    def __init__(self, grid: Grid, table: str, *, solid: bool = True) -> None:
        self.grid = grid
        self._table = table
        self._solid = solid
        self._in_reading_order = itemgetter(*grid.bits)
        self._texts = cache(self._texts_of)

    def __missing__(self, cell: int) -> Glyph:
        if len(self) >= CACHED_CELLS:
            self.clear()
        fields = cells.fields_of(cell)
        shades = bytes(self._in_reading_order(fields))
        if cells.has_glyph(cell):
            glyph = self._written(cell, fields, shades)
        elif self._solid:
            glyph = self._in_blocks(fields, shades)
        else:
            glyph = self._in_dots(fields, shades)
        self[cell] = glyph
        return glyph

    def glyph_of(self, pixels: Iterable[int]) -> str:
        """Give the glyph that inks these pixels, given in reading order."""
        return self._table[sum(inked << place for place, inked in enumerate(pixels))]

    def _texts_of(self, inked: Flags) -> tuple[bytes, bytes]:
        return self.glyph_of(inked).encode(), self.glyph_of(inked.translate(_INVERT)).encode()

    def _written(self, cell: int, fields: bytes, shades: bytes) -> Glyph:
        """Show a cell's letter, or its braille dots, on the commonest of its pixels."""
        text, dots = cells.letter_of(cell), fields[cells.DOTS]
        if text == " " and not dots:
            return _blank(_commonest(shades))
        if text is None:
            text = PACKERS["braille"].glyph_of(_flags(dots, BRAILLE_GRID))
        regular = not cells.is_irregular(cell)
        return Glyph(fields[cells.INK], _commonest(shades), text.encode(), regular=regular)

    def _in_blocks(self, fields: bytes, shades: bytes) -> Glyph:
        kinds = set(shades)
        if len(kinds) == 1:
            return _blank(shades[0])
        if len(kinds) == 2:
            paper, ink = kinds
            inked = shades.translate(_only(ink))
        elif outline := self._outline(fields):
            inked, ink, paper = _keeping_silhouette(shades, outline)
        else:
            ink, paper, nearer_ink = _best_pair(bytes(sorted(shades)))
            inked = shades.translate(nearer_ink)
        text, swapped = self._texts(inked)
        # The darker paper comes first, as the next cell is likely to want it.
        return Glyph(paper, ink, swapped, text) if paper > ink else Glyph(ink, paper, text, swapped)

    def _in_dots(self, fields: bytes, shades: bytes) -> Glyph:
        if fields[cells.FRONT] == self.grid.full:  # as paper it would be a solid patch among dots
            ink = _commonest(shades)
            return Glyph(ink, black_beside(ink), self._table[-1].encode())
        if len(set(shades)) == 1 or not fields[cells.FRONT]:
            return _blank(_commonest(shades))
        inked, ink, paper = _keeping_silhouette(shades, self._outline(fields))
        return Glyph(ink, paper, self._texts(inked)[0])

    def _outline(self, fields: bytes) -> Flags:
        """Pick all that is in front, or if that fills the cell, the last thing; or give nothing."""
        return self._outlines[fields[cells.FRONT]] or self._outlines[fields[cells.TOP]]

    @cached_property
    def _outlines(self) -> list[Flags]:
        grid = self.grid
        return [_flags(mask, grid) if 0 < mask < grid.full else b"" for mask in range(256)]


@cache
def _blank(shade: int) -> Glyph:
    return Glyph(None, shade, b" ")


@cache
def _flags(mask: int, grid: Grid) -> Flags:
    return bytes(mask >> bit & 1 for bit in grid.bits)


@cache
def _only(shade: int) -> bytes:
    """Give the table that translates shades to flags for one of them."""
    return bytes(shade) + b"\1" + bytes(255 - shade)


@lru_cache(maxsize=CACHED_MIXTURES)
def _commonest(shades: bytes) -> int:
    """Give the shade that most pixels have: in a tie, that of the lowest."""
    return max(shades[::-1], key=shades.count)


def _keeping_silhouette(shades: bytes, outline: Flags) -> tuple[Flags, int, int]:
    """Give the pixels that take the ink, the ink and the paper."""
    inside = bytes(compress(shades, outline))
    paper = _commonest(bytes(compress(shades, outline.translate(_INVERT))))
    return outline, _commonest(inside.replace(_BYTES[paper], b"") or inside), paper


@lru_cache(maxsize=CACHED_MIXTURES)
def _best_pair(shades: bytes) -> tuple[int, int, bytes]:
    """Give the ink and paper of least error, and the table from shades to flags for the ink."""
    kinds = sorted(set(shades), key=lambda shade: (brightness(shade), shade))
    paper, ink = min(
        combinations(kinds, 2),
        key=lambda pair: sum(min(difference(s, pair[0]), difference(s, pair[1])) for s in shades),
    )
    nearer_ink = bytearray(256)
    for shade in kinds:
        nearer_ink[shade] = difference(shade, ink) <= difference(shade, paper)
    return ink, paper, bytes(nearer_ink)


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
