"""The glyphs that split a cell into pixels.

Each table is indexed by a number whose bits are the pixels in reading order.
"""

HALVES = " ▀▄█"
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"

# Unicode leaves out of each block the shapes that it already had elsewhere.
_OLDER_SEXTANTS = {0: " ", 21: "▌", 42: "▐", 63: "█"}
_OLDER_OCTANTS = {
    0x01: "\U0001cea8",
    0x02: "\U0001ceab",
    0x03: "\U0001fb82",
    0x14: "\U0001fbe6",
    0x28: "\U0001fbe7",
    0x3F: "\U0001fb85",
    0x40: "\U0001cea3",
    0x80: "\U0001cea0",
    0xC0: "▂",
    0xFC: "▆",
} | {(n & 3) * 0x05 | (n >> 2) * 0x50: glyph for n, glyph in enumerate(QUADRANTS)}
_FIRST_BRAILLE = 0x2800
_BRAILLE_DOTS = (1, 8, 2, 16, 4, 32, 64, 128)  # in reading order


def _table(size: int, first: int, older: dict[int, str]) -> str:
    codes = iter(range(first, first + size))
    return "".join(older.get(pixels) or chr(next(codes)) for pixels in range(size))


def _braille_table() -> str:
    codes = [_FIRST_BRAILLE]
    for dot in _BRAILLE_DOTS:
        codes += [code + dot for code in codes]
    return "".join(map(chr, codes))


SEXTANTS = _table(64, 0x1FB00, _OLDER_SEXTANTS)
OCTANTS = _table(256, 0x1CD00, _OLDER_OCTANTS)
BRAILLE = _braille_table()
