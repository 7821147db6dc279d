"""The field as a game draws it: 80 x 44 pixels, whatever the size of the terminal."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from termarcade.engine.clock import TICKS_PER_SECOND
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.display_list import Item, Mark, background_length
from termarcade.engine.graphics.ink import BLACK, Ink, Look
from termarcade.engine.graphics.shape import Point, Shape
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span, spans_width

T = TypeVar("T")
LARGE_CAPTION_COLUMNS = 120  # of the field, from which a caption is drawn in pixels
_BEST_LOOK = Look()
_NOTHING_KEPT = None, ()


class Canvas:
    """Records drawing calls in `items`. Later calls cover earlier ones.

    Draw the best picture and mark what each thing is: the renderer decides what to leave out.
    """

    def __init__(
        self, look: Look = _BEST_LOOK, line_length: int = WIDTH, fine: bool = False
    ) -> None:
        self.items: list[Item] = []
        self.look = look
        self.line_length = line_length  # letters that fit across the field
        self.fine = fine  # whether half a pixel shows, and sprites use their fine drawings
        self.now = 0  # ticks; unlike the state's, it runs on after the end
        self.calm = False  # true when the player wants less flashing
        self.scenery = True  # false when a background that a game moves by itself should stop
        self.animated = True  # false when `cycle` holds its first frame
        self._kept: dict[Callable[..., None], tuple[object, Sequence[Item]]] = {}

    def cycle(self, frames: Sequence[T], per_second: float, phase: int = 0) -> T:
        """Give the frame of an animation that is due now."""
        if self.animated:
            phase += int(self.now * per_second / TICKS_PER_SECOND)
        return frames[phase % len(frames)]

    def clear(self, paper: Ink = BLACK) -> None:
        """Cover the field with one colour."""
        self.items.append(("clear", "scenery", 0, 0, 0, paper))

    def box(
        self, x: float, y: float, width: float, height: float, ink: Ink, *, mark: Mark = "actor"
    ) -> None:
        """Fill a rectangle, given by its top left corner and its size."""
        self.items.append(("box", mark, x, y, 0, (width, height, ink)))

    def polygon(self, corners: tuple[Point, ...], ink: Ink, *, mark: Mark = "actor") -> None:
        """Fill a convex polygon."""
        self.items.append(("polygon", mark, 0, 0, 0, (corners, ink)))

    def terrain(
        self, surface: Callable[[float], float], ink: Ink, fill: Ink, *, mark: Mark = "scenery"
    ) -> None:
        """Fill all that is below a curve. In text, the curve is in `ink` and the rest in `fill`."""
        self.items.append(("terrain", mark, 0, 0, 0, (surface, ink, fill)))

    def sprite(
        self, sprite: Sprite, x: float, y: float, still: bool = False, *, mark: Mark = "actor"
    ) -> None:
        """Draw a sprite centred on a place. `still` marks it as scenery."""
        self.items.append(("sprite", "scenery" if still else mark, x, y, 0, sprite))

    def tiles(self, sprite: Sprite, y: float, scrolled: float) -> None:
        """Repeat a sprite across the field as scenery, centred on `y` and slid to the left."""
        self.items.append(("tiles", "scenery", 0, y, scrolled, sprite))

    def shape(
        self,
        shape: Shape,
        at: Point,
        degrees: float,
        ink: Ink,
        *,
        mark: Mark = "actor",
        tumble: float = 0,
    ) -> None:
        """Draw a shape turned clockwise by `degrees`, and by `tumble` more just for show."""
        self.items.append(("shape", mark, *at, tumble, (shape, degrees, ink)))

    def dot(self, x: float, y: float, ink: Ink) -> None:
        """Light the smallest pixel that the screen has."""
        self.items.append(("dot", "actor", x, y, 0, ink))

    def sparks(
        self, at: Point, count: int, pattern: int, spread: float, ink: Ink, mark: Mark
    ) -> None:
        """Scatter dots up to `spread` from a place."""
        item: Item = ("sparks", mark, *at, 0, (count, pattern, spread, ink))
        if self.look.textual:  # there a spark would spoil whatever it fell on
            self.items.insert(background_length(self.items), item)
            return
        place = len(self.items)
        while place and self.items[place - 1][0] in ("text", "caption"):
            place -= 1  # under the writing that was drawn last, whose letters it would erase
        self.items.insert(place, item)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        ink: Ink,
        paper: Ink | None = None,
        *,
        mark: Mark = "actor",
    ) -> None:
        """Write text centred on a place, moved if need be to stay on the field."""
        self.items.append(("text", mark, x, y, 0, (((text, ink),), paper)))

    def caption(
        self,
        x: float,
        y: float,
        text: str,
        ink: Ink,
        paper: Ink | None = None,
        *,
        spaced: bool = False,
        mark: Mark = "actor",
    ) -> None:
        """Write as `text` does, but larger in a large window. `spaced` spreads it if it fits."""
        wide = f" {' '.join(text.strip())} " if spaced else text
        self.items.append(("caption", mark, x, y, 0, (text, wide, ink, paper)))

    def status_line(self, left: Sequence[Span], right: Sequence[Span], paper: Ink) -> None:
        """Cover the top of the field with one line of text, set against its two ends."""
        gap = self.line_length - 2 - spans_width(left) - spans_width(right)
        spans = Span(" "), *left, Span(" " * gap), *right, Span(" ")
        self.items.append(("text", "actor", WIDTH / 2, 0, 0, (spans, paper)))

    def keep(self, draw: Callable[..., None], *values: object) -> None:
        """Call `draw(canvas, *values)`, or if nothing is different, repeat what it last drew.

        So it must depend on nothing else: not on `now`, and not on what has been drawn before it.
        """
        key = values, self.calm, self.scenery, self.animated
        last_key, items = self._kept.get(draw, _NOTHING_KEPT)
        if key == last_key:
            self.items += items
            return
        start = len(self.items)
        draw(self, *values)
        self._kept[draw] = key, self.items[start:]

    def group(
        self,
        paint: Callable[..., None],
        *values: Hashable,
        mark: Mark = "actor",
        y: float = 0,
        phase: int | None = None,
        main_ink: Ink | None = None,
    ) -> None:
        """Draw what `paint(canvas, *values)` draws, `y` lower. It is called only on a change.

        So the painter must depend on nothing else but `canvas.look`. A `phase` is passed as its
        last value, and is for motion that is only for show: it may be replaced by 0. `main_ink`
        is the one that stands for all its boxes where things are drawn in one ink.
        """
        self.items.append(("group", mark, 0, y, phase, (paint, values, main_ink)))
