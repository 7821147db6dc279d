"""The picture in a window: how large it is, and where."""

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.frame import Frame
from termarcade.engine.graphics.ink import Look
from termarcade.terminal.capabilities import Capabilities
from termarcade.terminal.encoder import Encoder

FIELD_ROWS = HEIGHT // 2
SMALLEST = (WIDTH, HUD_ROWS + FIELD_ROWS)  # columns and rows
MAX_SCALE = 6
LARGEST = (1000, 400)  # of the window, beyond which the rest of it is left alone


class Display:
    """A canvas at the largest half-step scale that fits a window, and its encoder."""

    def __init__(self, terminal: Capabilities, look: Look, size: tuple[int, int]) -> None:
        self.size = size
        columns, rows = min(size[0], LARGEST[0]), min(size[1], LARGEST[1])
        half_steps = min(columns * 2 // WIDTH, (rows - HUD_ROWS) * 2 // FIELD_ROWS)
        self.fits = half_steps >= 2
        scale = min(half_steps / 2, MAX_SCALE) if self.fits else 1
        if self.fits:
            with_hints = HUD_ROWS + int(FIELD_ROWS * scale) + 1
            self.frame = Frame(int(WIDTH * scale), min(with_hints, rows), look)
        else:
            self.frame = Frame(max(columns, 1), max(rows, 1), look)
        self.canvas = Canvas(self.frame, scale)
        self._encoder = Encoder(terminal, self.frame, (max(columns, 1), max(rows, 1)))
        self.encode = self._encoder.encode

    def to_field(self, column: int, row: int) -> tuple[float, float]:
        """Convert a cell of the window to field pixels."""
        column, row = self.to_frame(column, row)
        return (column + 0.5) / self.canvas.scale, (row - HUD_ROWS + 0.5) * 2 / self.canvas.scale

    def to_frame(self, column: int, row: int) -> tuple[int, int]:
        """Convert a cell of the window to a cell of the frame."""
        return column - self._encoder.left, row - self._encoder.top
