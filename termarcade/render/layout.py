"""Where the picture lies in a window, and how large it is."""

from math import floor

from termarcade.engine.geometry import HEIGHT, WIDTH

HUD_ROWS = 1
FIELD_ROWS = HEIGHT // 2  # at a scale of 1
SMALLEST = (WIDTH, HUD_ROWS + FIELD_ROWS)  # columns and rows
MAX_SCALE = 6
LARGEST = (1000, 400)  # of the window, beyond which the rest of it is left alone


class Layout:
    """The HUD, the field at the largest half-step scale that fits, and a row of hints if it can.

    Where the field does not fit, the picture is the whole window.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        columns, rows = max(1, min(size[0], LARGEST[0])), max(1, min(size[1], LARGEST[1]))
        self.window = columns, rows
        half_steps = min(columns * 2 // WIDTH, (rows - HUD_ROWS) * 2 // FIELD_ROWS)
        self.fits = half_steps >= 2
        self.scale = min(half_steps / 2, MAX_SCALE) if self.fits else 1
        self.field = range(HUD_ROWS, min(rows, HUD_ROWS + int(FIELD_ROWS * self.scale)))  # rows
        self.columns = int(WIDTH * self.scale) if self.fits else columns
        self.rows = min(self.field.stop + 1, rows) if self.fits else rows
        # From a cell's index to that of the one below. No row follows straight on from another.
        self.pitch = self.columns + 1
        self.left = (columns - self.columns) // 2
        self.top = (rows - self.rows) // 2

    def row_at(self, y: float) -> int:
        """Give the picture's row at a height on the field."""
        return HUD_ROWS + floor(y * self.scale / 2)

    def to_picture(self, column: int, row: int) -> tuple[int, int]:
        """Convert a cell of the window to a cell of the picture."""
        return column - self.left, row - self.top

    def to_field(self, column: int, row: int) -> tuple[float, float]:
        """Convert a cell of the window to field pixels."""
        column, row = self.to_picture(column, row)
        return (column + 0.5) / self.scale, (row - HUD_ROWS + 0.5) * 2 / self.scale
