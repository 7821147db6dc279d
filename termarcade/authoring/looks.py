"""Drawing a run as the arcade would, in each look in turn."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, product
from typing import Any, NamedTuple, get_args

from termarcade.authoring.faults import Fault
from termarcade.authoring.tracing import line_that_causes
from termarcade.engine import blame
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Item
from termarcade.engine.graphics.ink import Glyphs, Look
from termarcade.engine.run import Run
from termarcade.render.detail import Detail
from termarcade.render.layout import Layout, smallest_window
from termarcade.render.renderer import Renderer

_COLORS = (256, 16, 8, 0)
_SIZES = ((80, 24), None, (132, 43))  # None is the smallest that a look allows
_DETAILS = (Detail.FULL, Detail.FULL, Detail.STILL_SCENERY, Detail.FULL, Detail.PLAIN)
_REMEDY = "Places and sizes are finite numbers, an ink is `sheet.inks[name]`, a sprite is one frame"
_REMEDY += " such as `sheet[name][0]`, and text is a str."


class Window(NamedTuple):
    """One way in which a player may see the game."""

    look: Look
    size: tuple[int, int]
    detail: Detail
    calm: bool

    def __str__(self) -> str:
        return "{} in {} colours at {}x{}".format(self.look.glyphs, self.look.colors, *self.size)

    def renderer(self) -> Renderer:
        """Make a renderer for it."""
        return Renderer(Layout(self.size, self.look), self.look)

    def canvas(self, renderer: Renderer) -> Canvas:
        """Begin a frame."""
        canvas = renderer.begin(self.detail).field
        canvas.calm = self.calm
        return canvas


def _windows() -> Iterator[Window]:
    looks = product(_COLORS, get_args(Glyphs))
    for number, (colors, glyphs) in enumerate(looks):
        look = Look(colors, glyphs, colorblind=number % 7 == 6)
        size = _SIZES[(number + _COLORS.index(colors)) % len(_SIZES)] or smallest_window(look)
        yield Window(look, size, _DETAILS[number % len(_DETAILS)], calm=number % 4 == 3)


WINDOWS = tuple(_windows())


class Looks:
    """Renders each frame in the next window."""

    def __init__(self) -> None:
        self._turns = cycle(WINDOWS)
        self._renderers: dict[Window, Renderer] = {}

    def render(self, run: Run[Any]) -> Fault | None:
        """Give a fault if a picture cannot be shown. What `draw` raises goes through."""
        window = next(self._turns)
        renderer = self._renderers.pop(window, None) or window.renderer()
        run.draw(window.canvas(renderer))
        try:
            _finish(renderer)
        except Exception as error:
            place = blame.place_of_error(error) or _line_of_bad_item(run.draw, window)
            what = f"what is drawn here cannot be shown, in {window}: {blame.cause_of(error)}"
            return Fault("picture", place, what, _REMEDY)
        self._renderers[window] = renderer  # only now, as a failure spoils it
        return None


def _finish(renderer: Renderer) -> None:
    for _, cell in renderer.finish():
        renderer.packer[cell]


def _line_of_bad_item(draw: Callable[[Canvas], None], window: Window) -> blame.Place | None:
    """Items are used only after `draw` has returned, so draw again, trying each as it comes."""
    canvas, sound = window.canvas(window.renderer()), 0

    def has_bad_item() -> bool:
        nonlocal sound
        if len(canvas.items) > sound and not _shows(canvas.items[sound:], window):
            return True
        sound = len(canvas.items)
        return False

    return line_that_causes(partial(draw, canvas), has_bad_item)


def _shows(items: list[Item], window: Window) -> bool:
    renderer = window.renderer()
    window.canvas(renderer).items.extend(items)
    try:
        _finish(renderer)
    except Exception:
        return False
    return True
