"""Where the picture lies in a window, and how large it is."""

from math import floor

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.ink import Look

HUD_ROWS = 1
FIELD_ROWS = HEIGHT // 2  # at a scale of 1
SMALLEST = (WIDTH // 2, FIELD_ROWS // 2 + 2)  # columns and rows
SMALLEST_COARSE = (WIDTH, FIELD_ROWS + HUD_ROWS)  # for half blocks and text
LARGEST = (1000, 400)  # of the window, beyond which the rest of it is left alone
FILL = 0.9  # of the window's width or height, that a scale which keeps pixels even must take
TEXT_COLUMNS = 120  # that text may use beside a narrower field
SPARE_ROWS = 8  # that pages may use above and below a shorter one


def smallest_window(look: Look) -> tuple[int, int]:
    """Give the columns and rows below which the field cannot be read."""
    return SMALLEST_COARSE if look.textual or look.glyphs == "halves" else SMALLEST


class Layout:
    """A picture of `columns` by `rows`, at `left` and `top` in the window.

    Its first row is the HUD, then comes the `body`, and then a row of hints if there is room. The
    field lies in the middle of the body, in the rows `field` and the columns `field_columns`.
    """

    def __init__(self, size: tuple[int, int], look: Look) -> None:
        self.size = size
        self.window = columns, rows = (
            max(1, min(size[0], LARGEST[0])),
            max(1, min(size[1], LARGEST[1])),
        )
        self.needs = smallest_window(look)
        self.fits = columns >= self.needs[0] and rows >= self.needs[1]
        width, height = _field_size(columns, rows) if self.fits else (columns, rows - HUD_ROWS)
        self.scale = width / WIDTH  # columns to a field pixel
        self.columns = min(columns, max(width, TEXT_COLUMNS))
        self.rows = min(rows, HUD_ROWS + height + SPARE_ROWS + 1)
        # From a cell's index to that of the one below. No row follows straight on from another.
        self.pitch = self.columns + 1
        self.body = range(HUD_ROWS, max(self.rows - 1, HUD_ROWS + height))
        top, left = HUD_ROWS + (len(self.body) - height) // 2, (self.columns - width) // 2
        self.field, self.field_columns = range(top, top + height), range(left, left + width)
        self.left, self.top = (columns - self.columns) // 2, (rows - self.rows) // 2

    def row_at(self, y: float) -> int:
        """Give the picture's row at a height on the field."""
        return self.field.start + floor(y * len(self.field) / HEIGHT)

    def y_at(self, row: float) -> float:
        """Give the height on the field of the top of a row, which may lie outside it."""
        return (row - self.field.start) * HEIGHT / max(1, len(self.field))

    def to_picture(self, column: int, row: int) -> tuple[int, int]:
        """Convert a cell of the window to a cell of the picture."""
        return column - self.left, row - self.top

    def to_field(self, column: int, row: int) -> tuple[float, float]:
        """Convert a cell of the window to field pixels."""
        column, row = self.to_picture(column, row)
        x = (column - self.field_columns.start + 0.5) / self.scale
        return x, self.y_at(row + 0.5)


def _field_size(columns: int, rows: int) -> tuple[int, int]:
    """Give the field's columns and rows: at a half-step scale if that fills enough of a window."""
    with_hints = (rows - HUD_ROWS - 1) / FIELD_ROWS
    scale = min(columns / WIDTH, max(with_hints, min(1, (rows - HUD_ROWS) // FIELD_ROWS)))
    even = floor(scale * 2) / 2
    if even * WIDTH >= columns * FILL or even * FIELD_ROWS + HUD_ROWS + 1 >= rows * FILL:
        scale = even
    return round(scale * WIDTH), round(scale * FIELD_ROWS)
