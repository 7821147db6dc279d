"""The field as a game draws it: 80 x 44 pixels, whatever the size of the terminal."""

from collections.abc import Callable, Sequence
from math import floor
from typing import TypeVar, TypeVarTuple

from termarcade.engine.clock import TICKS_PER_SECOND
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.frame import CELL_BYTES, Frame
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.stamp import Stamp
from termarcade.engine.graphics.text import width_of

T = TypeVar("T")
Values = TypeVarTuple("Values")

HUD_ROWS = 1


class Canvas:
    """Draws on the part of a frame that lies under the HUD.

    Draw layers first, then boxes and sprites, then text: a cell holds either two pixels or
    one glyph, and boxes and sprites do not stop to wipe a glyph that is under them.
    """

    def __init__(self, frame: Frame, scale: float) -> None:
        self.frame = frame
        self.scale = scale
        self.look = frame.look
        # For what moves on the thinnest link, as the first 16 colours take half the bytes to name.
        self.thin_look = frame.look._replace(colors=min(frame.look.colors, 16))
        self.textual = frame.look.textual
        self.rows = int(HEIGHT * scale) // 2
        self.now = 0  # ticks; unlike the state's, it runs on after the end
        self.scenery = True  # false when the link cannot afford a moving background
        self.sparks = True  # false when it cannot afford debris, animation or shading either
        self.calm = False  # true when the player wants less flashing
        self._ceiling = HUD_ROWS * 2
        self._floor = (HUD_ROWS + self.rows) * 2
        self._field = slice(HUD_ROWS * frame.stride, (HUD_ROWS + self.rows) * frame.stride)
        self._stamp_keys = [(scale, frame.look, frame.stride, shaded) for shaded in (False, True)]
        self._layers: list[tuple[object, bytearray]] = []
        self._depth = 0

    def begin(self, now: int) -> None:
        """Start a new picture."""
        self.now = now
        self._depth = 0

    def cycle(self, frames: Sequence[T], per_second: float, phase: int = 0) -> T:
        """Give the frame of an animation that is due now: the first, on the thinnest link."""
        if not self.sparks:
            return frames[phase % len(frames)]
        return frames[(int(self.now * per_second / TICKS_PER_SECOND) + phase) % len(frames)]

    def snap(self, pixels: float) -> float:
        """Round to the finest step that the screen can show."""
        return floor(pixels * self.scale + 0.5) / self.scale

    def coarse(self, pixels: float, step: float) -> float:
        """Round to a step of so many pixels, but only on the thinnest link."""
        return pixels if self.sparks else floor(pixels / step + 0.5) * step

    def cell(self, x: float, y: float) -> tuple[int, int]:
        """Give the frame's column and row at a place on the field."""
        return floor(x * self.scale), HUD_ROWS + floor(y * self.scale / 2)

    def layer(self, paint: Callable[["Canvas", *Values], None], *values: *Values) -> None:
        """Call `paint(canvas, *values)`, or reuse its last picture if the values are the same.

        The painter must depend on nothing else but `scenery` and `sparks`, and the first one
        must cover the field.
        """
        depth, key = self._depth, (paint, values, self.scenery, self.sparks)
        self._depth += 1
        if depth < len(self._layers) and self._layers[depth][0] == key:
            self.frame.data[self._field] = self._layers[depth][1]
        else:
            paint(self, *values)
            self._layers[depth:] = [(key, self.frame.data[self._field])]

    def clear(self, paper: Ink = BLACK) -> None:
        """Empty the field."""
        self.frame.data[self._field] = self.frame.blank(paper) * (self.frame.columns * self.rows)

    def sprite(self, sprite: Sprite, x: float, y: float, still: bool = False) -> None:
        """Draw a sprite centred on a place: in one ink on the thinnest link, unless `still`."""
        scale, shaded = self.scale, self.sparks or still or sprite.poster
        stamp = sprite.stamps.get(self._stamp_keys[shaded])
        if stamp is None:
            drawing, look = (sprite, self.look) if shaded else (sprite.flattened(), self.thin_look)
            stamp = Stamp(drawing, scale, look, self.frame.stride)
            sprite.stamps[self._stamp_keys[shaded]] = stamp
        left = floor(x * scale - stamp.width / 2 + 0.5)
        if self.textual:
            top = floor((y * scale - stamp.height / 2) / 2 + 0.5) * 2 + self._ceiling
        else:
            top = floor(y * scale - stamp.height / 2 + 0.5) + self._ceiling
        stamp.press(self.frame, left, top, self._ceiling, self._floor)

    def box(self, x: float, y: float, width: float, height: float, ink: Ink) -> None:
        """Fill a rectangle, given by its top left corner and its size."""
        scale, frame = self.scale, self.frame
        left = max(floor(x * scale + 0.5), 0)
        count = min(floor((x + width) * scale + 0.5), frame.columns) - left
        top = max(floor(y * scale + 0.5), 0) + self._ceiling
        bottom = min(floor((y + height) * scale + 0.5) + self._ceiling, self._floor)
        if count <= 0 or bottom <= top:
            return
        if self.textual:
            self._text_box(left, count, range(top // 2, max(bottom // 2, top // 2 + 1)), ink)
            return
        shades = bytearray((ink.shade(self.look),)) * count
        for half_row in range(top, bottom):
            start = (half_row >> 1) * frame.stride + left * CELL_BYTES + (half_row & 1)
            frame.data[start : start + count * CELL_BYTES : CELL_BYTES] = shades

    def dot(self, x: float, y: float, ink: Ink) -> None:
        """Light the smallest pixel that the screen has. It may come after text."""
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
            return
        data, half_row = self.frame.data, int(y * self.scale) + self._ceiling
        start = (half_row >> 1) * self.frame.stride + int(x * self.scale) * CELL_BYTES
        if data[start + 2] or data[start + 3]:
            if self.textual:
                return  # a spark must not hide a piece of a text drawing
            data[start : start + CELL_BYTES] = (data[start + 1], data[start + 1], 0, 0)
        if self.textual:
            data[start], data[start + 2] = ink.shade(self.look), ord(".'"[~half_row & 1])
        else:
            data[start + (half_row & 1)] = ink.shade(self.look)

    def text(self, x: float, y: float, text: str, ink: Ink, paper: Ink | None = None) -> None:
        """Write text centred on a place, moved if need be to stay on the field."""
        column, row = self.cell(x, y)
        width = width_of(text)
        column = max(0, min(column - width // 2, self.frame.columns - width))
        row = max(HUD_ROWS, min(row, HUD_ROWS + self.rows - 1))
        self.frame.write(column, row, text, ink, paper)

    def _text_box(self, left: int, count: int, rows: range, ink: Ink) -> None:
        if ink.glyph == " ":
            self.frame.fill(left, rows.start, count, len(rows), ink)
            return
        for row in rows:
            self.frame.write(left, row, ink.glyph * count, ink)
