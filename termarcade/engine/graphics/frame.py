"""The framebuffer: a grid of character cells, laid out so that C does the per-pixel work."""

from collections.abc import Iterable
from functools import lru_cache

from termarcade.engine.graphics.ink import BLACK, Ink, Look
from termarcade.engine.graphics.text import ASCII_STAND_INS, Span, clusters

# A cell is four bytes: upper colour, lower colour, and a glyph's low and high byte.
# With glyph 0 it shows two pixels. Otherwise it shows the glyph, upper colour on lower.
CELL_BYTES = 4

# Letters that are not plainly one cell wide get a code in the surrogate range, which
# no real letter has. The code stands for an entry of `Frame.symbols`.
FIRST_SYMBOL = 0xD800
SYMBOL_LIMIT = 0x800
_PLAIN = frozenset(map(chr, range(32, 127))) | frozenset(ASCII_STAND_INS)
_TO_ASCII = str.maketrans(ASCII_STAND_INS)


class Frame:
    """One picture, in cells. Whatever is drawn past its edges is cut off."""

    def __init__(self, columns: int, rows: int, look: Look) -> None:
        self.columns = columns
        self.rows = rows
        self.look = look
        self.stride = columns * CELL_BYTES
        self.data = bytearray(self.blank(BLACK) * (columns * rows))
        self.cells = memoryview(self.data).cast("I")  # the same, a number a cell
        self.symbols = [""]  # the first is the right half of a wide letter

    def blank(self, paper: Ink) -> bytes:
        """Give an empty cell."""
        shade = paper.shade(self.look)
        return bytes((shade, shade, 0, 0))

    def fill(self, column: int, row: int, width: int, height: int, paper: Ink) -> None:
        """Empty a rectangle of cells."""
        left, right = max(column, 0), min(column + width, self.columns)
        line = self.blank(paper) * (right - left)
        for each in range(max(row, 0), min(row + height, self.rows)):
            start = each * self.stride + left * CELL_BYTES
            self.data[start : start + len(line)] = line

    def write(self, column: int, row: int, text: str, ink: Ink, paper: Ink | None = None) -> int:
        """Write text, on what is there unless given a paper, and give the column after it."""
        codes = _plain_codes(text, self.look.glyphs == "ascii") or self._symbol_codes(text)
        end = column + len(codes) // 2
        left, right = max(column, 0), min(end, self.columns)
        if left < right and 0 <= row < self.rows:
            data, count = self.data, right - left
            start = row * self.stride + left * CELL_BYTES
            stop = start + count * CELL_BYTES
            codes = codes[(left - column) * 2 : (right - column) * 2]
            data[start:stop:CELL_BYTES] = bytes((ink.shade(self.look),)) * count
            if paper is not None:
                data[start + 1 : stop : CELL_BYTES] = bytes((paper.shade(self.look),)) * count
            data[start + 2 : stop : CELL_BYTES] = codes[0::2]
            data[start + 3 : stop : CELL_BYTES] = codes[1::2]
        return end

    def write_spans(self, column: int, row: int, spans: Iterable[Span]) -> int:
        """Write spans one after another, and give the column after them."""
        for text, ink in spans:
            column = self.write(column, row, text, ink)
        return column

    def _symbol_codes(self, text: str) -> bytes:
        only_ascii = self.look.glyphs == "ascii"
        letters = ""
        for cluster, width in clusters(text):
            if cluster in _PLAIN:
                letters += cluster.translate(_TO_ASCII) if only_ascii else cluster
            elif only_ascii or len(self.symbols) >= SYMBOL_LIMIT:
                letters += "?" * width
            else:
                letters += self._symbol(cluster) + chr(FIRST_SYMBOL) * (width - 1)
        return letters.encode("utf-16-le", "surrogatepass")

    def _symbol(self, cluster: str) -> str:
        if cluster not in self.symbols:
            self.symbols.append(cluster)
        return chr(FIRST_SYMBOL + self.symbols.index(cluster))


@lru_cache(maxsize=1024)
def _plain_codes(text: str, only_ascii: bool) -> bytes:
    if not _PLAIN.issuperset(text):
        return b""
    return (text.translate(_TO_ASCII) if only_ascii else text).encode("utf-16-le")
