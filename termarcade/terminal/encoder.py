"""Turn frames into the fewest bytes that bring the terminal's screen up to date."""

import sys
from itertools import compress

from termarcade.engine.graphics.frame import CELL_BYTES, FIRST_SYMBOL, Frame
from termarcade.engine.graphics.ink import BLACK, MARGIN
from termarcade.terminal.capabilities import Capabilities
from termarcade.terminal.pens import UNSET, Pen, Stroke, pen_box

_MAX_REPRINT = 3  # spaces, beyond which moving the cursor is no longer
_SPACES = [b" " * count for count in range(_MAX_REPRINT + 1)]
_LOST = -1  # as a column: the cursor could be anywhere


class Encoder:
    """Remembers what one terminal shows of one frame, and where its cursor and colours are."""

    def __init__(self, terminal: Capabilities, frame: Frame, window: tuple[int, int]) -> None:
        self._terminal = terminal
        self._frame = frame
        self._window = window
        self.left = (window[0] - frame.columns) // 2
        self.top = (window[1] - frame.rows) // 2
        self._pen = pen_box(terminal, bool(frame.look.colors)).pen(UNSET, UNSET)
        self._columns = tuple(range(frame.columns))
        data, starts = memoryview(frame.data), range(0, len(frame.data), frame.stride)
        self._rows = [data[start : start + frame.stride].cast("I") for start in starts]
        # What the terminal shows of each row, as bytes and as one number. Empty at first.
        self._shown: list[bytes] = []
        self._numbers: list[int] = []

    def encode(self) -> bytes:
        """Give what the terminal lacks of the frame: nothing, if it has it all."""
        parts = [] if self._shown else self._paint_window()
        same, stride = self._frame.data.startswith, self._frame.stride
        for row, shown in enumerate(self._shown):
            if not same(shown, row * stride):
                self._encode_row(row, parts)
        return b"".join(parts)

    def _encode_row(self, row: int, parts: list[bytes]) -> None:
        # The program's hottest loop: a changed cell costs one look-up, and a gap no call of ours.
        cells, pen, add, cursor = self._rows[row], self._pen, parts.append, _LOST
        move, forward = self._terminal.move, self._terminal.forward
        for column in self._changed(row):
            if column != cursor:
                gap = column - cursor
                if cursor == _LOST:
                    add(move(self.left + column, self.top + row))
                elif gap <= _MAX_REPRINT and cells[cursor:column].tolist().count(pen.blank) == gap:
                    add(_SPACES[gap])
                else:
                    add(forward(gap) or move(self.left + column, self.top + row))
            try:
                output, pen = pen[cells[column]]
                cursor = column + 1
            except KeyError:
                (output, pen), cursor = self._symbol(cells[column], pen), _LOST
            add(output)
        self._pen = pen

    def _changed(self, row: int) -> "compress[int]":
        """Find the changed columns in C, as the non-zero parts of the two rows' XOR."""
        self._shown[row] = new = self._rows[row].tobytes()
        number = int.from_bytes(new, "little")
        difference, self._numbers[row] = number ^ self._numbers[row], number
        # Only the span from the first change to the last is worth walking.
        marks = difference.to_bytes((difference.bit_length() + 31) // 32 * CELL_BYTES, "little")
        first = (len(marks) - len(marks.lstrip(b"\0"))) // CELL_BYTES
        return compress(self._columns[first:], memoryview(marks).cast("I")[first:])

    def _symbol(self, cell: int, pen: Pen) -> Stroke:
        """Paint a letter whose width the terminal may judge differently."""
        upper, lower, low, high = cell.to_bytes(CELL_BYTES, sys.byteorder)
        return pen.stroke(
            upper, lower, self._frame.symbols[(high << 8 | low) - FIRST_SYMBOL].encode()
        )

    def _paint_window(self) -> list[bytes]:
        """Cover everything in spaces, as not every terminal erases in the paper's colour."""
        frame, parts = self._frame, [self._terminal.normal, self._terminal.clear]
        self._shown = [frame.blank(BLACK) * frame.columns] * frame.rows
        self._numbers = [int.from_bytes(self._shown[0], "little")] * frame.rows
        columns, rows = self._window
        for row in range(rows if frame.look.colors else 0):
            inside = frame.columns if 0 <= row - self.top < frame.rows else 0
            stripes = (MARGIN, self.left), (BLACK, inside), (MARGIN, columns - self.left - inside)
            parts.append(self._terminal.move(0, row))
            for paper, width in stripes:
                if width:
                    shade = paper.shade(frame.look)
                    output, self._pen = self._pen.stroke(UNSET, shade, b" " * width)
                    parts.append(output)
        return parts
