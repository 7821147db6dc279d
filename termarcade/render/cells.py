"""A cell as one number, and patches that change some of its fields.

A cell has up to eight pixels, each a colour. A *mask* picks some of them: bit `4 * x + y` is the
pixel in column x and row y of the cell. Over its pixels it may have a letter or braille dots.
"""

from functools import lru_cache

from termarcade.render.palette import is_black

# The lowest bit of each field. `front` masks the pixels of all that is in front of the background,
# and `top` those of the last such thing: the silhouettes that a packer must keep.
_FRONT_AT, _TOP_AT, _INK_AT, _DOTS_AT, _LETTER_AT = 64, 72, 80, 88, 96
FRONT, TOP, INK, DOTS = (bit // 8 for bit in (_FRONT_AT, _TOP_AT, _INK_AT, _DOTS_AT))  # as bytes
_CELL_BYTES = 16
_LEAST_WITH_GLYPH = 1 << _DOTS_AT
_PIXELS = (1 << _FRONT_AT) - 1
_UNDER_GLYPH = (1 << _INK_AT) - 1

# Set on a letter whose width a terminal may judge differently. By itself it is the right half
# of a wide letter.
IRREGULAR = 1 << 24
MAX_CLUSTERS = 4096  # letters with marks; past this, new ones lose their marks
CACHED_PATCHES = 8192
_FIRST_CLUSTER = 0x110000  # past all of Unicode
_clusters: list[str] = []

# It turns a cell into `cell & keep | put`. Patches are cached, so that equal ones are nearly
# always the same object.
Patch = tuple[int, int]


class Grid:
    """How many pixels a cell has. `bits` lists their places in a mask, in reading order."""

    def __init__(self, across: int, down: int) -> None:
        self.across = across
        self.down = down
        self.bits = tuple(4 * x + y for y in range(down) for x in range(across))
        self.full = sum(1 << bit for bit in self.bits)
        self._ones = sum(1 << 8 * bit for bit in self.bits)

    def blank(self, shade: int) -> int:
        """Give the cell that is all one colour."""
        return self._ones * shade


def fields_of(cell: int) -> bytes:
    """Take a cell apart. Index it by a mask's bit for a pixel, or by FRONT, TOP, INK or DOTS."""
    return cell.to_bytes(_CELL_BYTES, "little")


def has_glyph(cell: int) -> bool:
    """Say whether a cell has a letter or dots over its pixels."""
    return cell >= _LEAST_WITH_GLYPH


def letter_of(cell: int) -> str | None:
    """Give a cell's letter with its marks, or None. The right half of a wide letter is empty."""
    letter = cell >> _LETTER_AT
    return _text_of(letter) if letter else None


@lru_cache(maxsize=CACHED_PATCHES)
def pixel_patch(grid: Grid, front: bool, *shades: int | None) -> Patch | None:
    """Colour the pixels whose shades, in reading order, are not None; and wipe any glyph."""
    covered = colors = mask = silhouette = 0
    for bit, shade in zip(grid.bits, shades, strict=True):
        if shade is not None:
            covered |= 0xFF << 8 * bit
            colors |= shade << 8 * bit
            mask |= 1 << bit
            # Black is for outlines and holes, which may give way to the background.
            silhouette |= 0 if is_black(shade) else 1 << bit
    if not mask:
        return None
    if front and len(grid.bits) > 2:  # two pixels can always be shown as they are
        colors |= silhouette << _FRONT_AT | silhouette << _TOP_AT
    return _PIXELS ^ covered | (0xFF ^ mask) << _FRONT_AT, colors


class MaskPatches(dict[int, Patch | None]):
    """For each mask, the patch that gives those pixels one colour."""

    def __init__(self, grid: Grid, front: bool, shade: int) -> None:
        self._grid, self._front, self._shade = grid, front, shade

    def __missing__(self, mask: int) -> Patch | None:
        shades = [self._shade if mask >> bit & 1 else None for bit in self._grid.bits]
        patch = self[mask] = pixel_patch(self._grid, self._front, *shades)
        return patch


mask_patches = lru_cache(maxsize=512)(MaskPatches)


@lru_cache(maxsize=64)
def braille_patches(ink: int) -> dict[int, Patch | None]:
    """For each mask, the patch that adds those braille dots to a cell's own, all in one ink."""
    keep = _UNDER_GLYPH | 0xFF << _DOTS_AT
    return {0: None, **{dots: (keep, dots << _DOTS_AT | ink << _INK_AT) for dots in range(1, 256)}}


@lru_cache(maxsize=CACHED_PATCHES)
def letter_patch(code: int, ink: int, paper: int | None = None) -> Patch:
    """Write a letter on the pixels that are there, or on `paper`, which is a blank cell."""
    letter = 0 if code == ord(" ") and paper is not None else code << _LETTER_AT | ink << _INK_AT
    return (_UNDER_GLYPH, letter) if paper is None else (0, letter | paper)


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


def _text_of(letter: int) -> str:
    code = letter & ~IRREGULAR
    if code >= _FIRST_CLUSTER:
        return _clusters[code - _FIRST_CLUSTER]
    return chr(code) if code else ""
