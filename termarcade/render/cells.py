"""A cell as one number, and patches that change some of its fields.

A cell shows a letter if it has one, else braille if it has dots, and else its two pixels. A letter
or braille is in the cell's ink, on the lower pixel's colour.
"""

from functools import cache, lru_cache
from typing import NamedTuple

_UPPER_AT, _LOWER_AT, _INK_AT, _DOTS_AT, _LETTER_AT = 0, 8, 16, 24, 32  # each field's lowest bit
_UPPER, _LOWER, _INK, _DOTS = (0xFF << at for at in (_UPPER_AT, _LOWER_AT, _INK_AT, _DOTS_AT))
_LETTER = 0x1FF_FFFF << _LETTER_AT

# Set on a letter whose width a terminal may judge differently. By itself it is the right half
# of a wide letter.
IRREGULAR = 1 << 24
MAX_CLUSTERS = 4096  # letters with marks; past this, new ones lose their marks
CACHED_PATCHES = 8192
_FIRST_CLUSTER = 0x110000  # past all of Unicode
_clusters: list[str] = []

_BRAILLE = 0x2800
# The braille dot for each bit of a cell's dots: the right column from the top, then the left.
_BRAILLE_DOTS = (8, 16, 32, 128, 1, 2, 4, 64)

# It turns a cell into `cell & keep | put`. Patches are cached, so that equal ones are nearly
# always the same object.
Patch = tuple[int, int]


class Glyph(NamedTuple):
    """One way to show a cell. An `ink` of None means that any will do."""

    text: bytes
    ink: int | None
    paper: int


def blank(shade: int) -> int:
    """Give the cell that is all one colour."""
    return shade << _UPPER_AT | shade << _LOWER_AT


@lru_cache(maxsize=CACHED_PATCHES)
def pixel_patch(upper: int | None, lower: int | None) -> Patch | None:
    """Colour either pixel or both, and wipe any glyph. With neither, there is no patch."""
    if upper is None and lower is None:
        return None
    keep = (_UPPER if upper is None else 0) | (_LOWER if lower is None else 0)
    return keep, (upper or 0) << _UPPER_AT | (lower or 0) << _LOWER_AT


@lru_cache(maxsize=CACHED_PATCHES)
def letter_patch(code: int, ink: int, paper: int | None = None) -> Patch:
    """Write a letter, on the colour that is there unless given a paper."""
    letter = 0 if code == ord(" ") and paper is not None else code << _LETTER_AT | ink << _INK_AT
    return (_UPPER | _LOWER, letter) if paper is None else (0, letter | blank(paper))


@lru_cache(maxsize=64)
def braille_patches(ink: int) -> list[Patch | None]:
    """For each pattern of dots, the patch that adds them to a cell's own, all in one ink."""
    keep = _UPPER | _LOWER | _DOTS
    return [None, *((keep, dots << _DOTS_AT | ink << _INK_AT) for dots in range(1, 256))]


@lru_cache(maxsize=CACHED_PATCHES)
def combined(first: Patch, second: Patch) -> Patch:
    """Give the patch that does both, in order."""
    return first[0] & second[0], first[1] & second[0] | second[1]


def irregular_letter(cluster: str) -> int:
    """Give the code for a letter, with its marks, that is not plainly one cell wide."""
    if len(cluster) > 1 and cluster not in _clusters and len(_clusters) < MAX_CLUSTERS:
        _clusters.append(cluster)
    if len(cluster) > 1 and cluster in _clusters:
        return IRREGULAR | _FIRST_CLUSTER + _clusters.index(cluster)
    return IRREGULAR | ord(cluster[0])


def is_irregular(cell: int) -> bool:
    """Say whether writing a cell leaves the cursor in doubt."""
    return bool(cell >> _LETTER_AT & IRREGULAR)


@lru_cache(maxsize=CACHED_PATCHES)
def glyphs(cell: int) -> tuple[Glyph, ...]:
    """List the ways to show a cell, which all look the same. Of two as cheap, take the first."""
    upper, lower, ink, dots = (cell & ~_LETTER).to_bytes(4, "little")
    letter = cell >> _LETTER_AT
    if letter > ord(" "):
        return (Glyph(_text_of(letter).encode(), ink, lower),)
    if dots:
        return (Glyph(_braille_letter(dots), ink, lower),)
    if letter or upper == lower:
        return (Glyph(b" ", None, lower),)
    # The darker paper comes first, as the next cell is likely to want it.
    ways = Glyph("▀".encode(), upper, lower), Glyph("▄".encode(), lower, upper)
    return ways if lower < upper else ways[::-1]


@cache
def _braille_letter(dots: int) -> bytes:
    pattern = sum(dot for bit, dot in enumerate(_BRAILLE_DOTS) if dots >> bit & 1)
    return chr(_BRAILLE + pattern).encode()


def _text_of(letter: int) -> str:
    code = letter & ~IRREGULAR
    if code >= _FIRST_CLUSTER:
        return _clusters[code - _FIRST_CLUSTER]
    return chr(code) if code else ""
