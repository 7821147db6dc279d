"""Turn frames into the fewest bytes that bring the terminal's screen up to date."""

import sys
from itertools import compress

from termarcade.engine.graphics.frame import CELL_BYTES, FIRST_SYMBOL, SYMBOL_LIMIT, Frame
from termarcade.engine.graphics.ink import BLACK, MARGIN
from termarcade.terminal.capabilities import Capabilities

_UPPER_HALF, _LOWER_HALF = "▀".encode(), "▄".encode()
_UNSET = 256  # a colour that the terminal has not been given yet
_PEN_BITS = 18  # a pen is the terminal's ink << 9 | its paper
_MAX_REPRINT = 3  # spaces, beyond which moving the cursor is no longer
_MAX_NOTES = 20_000  # remembered ways of painting a cell


class Encoder:
    """Remembers what one terminal shows of one frame, and where its cursor and colours are."""

    def __init__(self, terminal: Capabilities, frame: Frame, window: tuple[int, int]) -> None:
        self._terminal = terminal
        self._frame = frame
        self._window = window
        self.left = (window[0] - frame.columns) // 2
        self.top = (window[1] - frame.rows) // 2
        self._cells = memoryview(frame.data).cast("I")
        self._shown: list[bytes] = []  # by row; empty until the window has been painted
        self._pen = _UNSET << 9 | _UNSET
        self._notes = terminal.painted.setdefault(bool(frame.look.colors), {})

    def encode(self) -> bytes:
        """Give what the terminal lacks of the frame: nothing, if it has it all."""
        parts = [] if self._shown else self._paint_window()
        data, stride = self._frame.data, self._frame.stride
        for row, shown in enumerate(self._shown):
            if not data.startswith(shown, row * stride):
                self._encode_row(row, parts)
        return b"".join(parts)

    def _encode_row(self, row: int, parts: list[bytes]) -> None:
        # This loop runs for every changed cell, so all it does for one is a look-up.
        cells, notes, pen, add = self._cells, self._notes, self._pen, parts.append
        first, cursor = row * self._frame.columns, -1
        for place in self._changed(row):
            if place != cursor:
                add(self._travel(cursor, place, pen, place - first, row))
            cursor = place + 1
            note = notes.get(cells[place] << _PEN_BITS | pen)
            if note is None:
                note, sure_of_width = self._paint(cells[place], pen)
                cursor = cursor if sure_of_width else -1
            output, pen = note
            add(output)
        self._pen = pen

    def _changed(self, row: int) -> "compress[int]":
        """Find the changed cells in C, as the non-zero parts of the two rows' XOR."""
        stride, columns = self._frame.stride, self._frame.columns
        new = bytes(self._frame.data[row * stride : (row + 1) * stride])
        difference = int.from_bytes(new, "little") ^ int.from_bytes(self._shown[row], "little")
        self._shown[row] = new
        marks = memoryview(difference.to_bytes(stride, "little")).cast("I")
        return compress(range(row * columns, (row + 1) * columns), marks)

    def _travel(self, cursor: int, place: int, pen: int, column: int, row: int) -> bytes:
        if cursor >= 0:
            gap, paper = place - cursor, pen & 0xFF
            between = self._frame.data[cursor * CELL_BYTES : place * CELL_BYTES]
            if gap <= _MAX_REPRINT and between == bytes((paper, paper, 0, 0)) * gap:
                return b" " * gap
            if step := self._terminal.forward(gap):
                return step
        return self._terminal.move(self.left + column, self.top + row)

    def _paint(self, cell: int, pen: int) -> tuple[tuple[bytes, int], bool]:
        """Work out the bytes for a cell and the pen after them, and whether the width is sure."""
        upper, lower, low, high = cell.to_bytes(CELL_BYTES, sys.byteorder)
        code = high << 8 | low
        if FIRST_SYMBOL <= code < FIRST_SYMBOL + SYMBOL_LIMIT:
            symbol = self._frame.symbols[code - FIRST_SYMBOL]
            return self._with_pen(pen, upper, lower, symbol.encode()), False
        if code > ord(" "):
            note = self._with_pen(pen, upper, lower, chr(code).encode())
        elif code or upper == lower:
            note = self._with_pen(pen, pen >> 9, lower, b" ")
        else:
            ways = [(upper, lower, _UPPER_HALF), (lower, upper, _LOWER_HALF)]
            ways.sort(
                key=lambda way: way[1]
            )  # in a tie, black paper: the next cell likely wants it
            note = min((self._with_pen(pen, *way) for way in ways), key=lambda way: len(way[0]))
        if len(self._notes) >= _MAX_NOTES:
            self._notes.clear()
        self._notes[cell << _PEN_BITS | pen] = note
        return note, True

    def _with_pen(self, pen: int, ink: int, paper: int, glyph: bytes) -> tuple[bytes, int]:
        terminal, old_ink, old_paper = self._terminal, pen >> 9, pen & 0x1FF
        if not self._frame.look.colors:
            style = terminal.reverse if paper else terminal.normal
            return (style if paper != old_paper else b"") + glyph, _UNSET << 9 | paper
        colors = terminal.color(ink, paper=False) if ink != old_ink else b""
        colors += terminal.color(paper, paper=True) if paper != old_paper else b""
        return colors.replace(b"m\x1b[", b";") + glyph, ink << 9 | paper

    def _paint_window(self) -> list[bytes]:
        """Cover everything in spaces, as not every terminal erases in the paper's colour."""
        frame, parts = self._frame, [self._terminal.normal, self._terminal.clear]
        self._shown = [frame.blank(BLACK) * frame.columns] * frame.rows
        columns, rows = self._window
        for row in range(rows if frame.look.colors else 0):
            inside = frame.columns if 0 <= row - self.top < frame.rows else 0
            stripes = (MARGIN, self.left), (BLACK, inside), (MARGIN, columns - self.left - inside)
            parts.append(self._terminal.move(0, row))
            for paper, width in stripes:
                if width:
                    shade = paper.shade(frame.look)
                    output, self._pen = self._with_pen(self._pen, _UNSET, shade, b" " * width)
                    parts.append(output)
        return parts
