"""Picking the glyphs by eye."""

from functools import cache
from math import cos, tau
from typing import Literal, get_args

from termarcade.cabinet.preferences import Preferences
from termarcade.cabinet.screens.page import BACK, CHOOSE, Page
from termarcade.cabinet.widgets.hints import Hint
from termarcade.cabinet.widgets.text import Line
from termarcade.engine.graphics.ink import CYAN, GREY, ORANGE, SILVER, Glyphs
from termarcade.engine.graphics.text import Span
from termarcade.input.actions import Action
from termarcade.render.packers import PACKERS
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

SAMPLE_WIDTH, WAVELENGTH = 22, 7.3  # columns
ADVICE = "Pick the smoothest waves that have no boxes or question marks in them."
_Choice = Glyphs | Literal["auto"]
_CHOICES: tuple[_Choice, ...] = ("auto", *get_args(Glyphs))
_SAMPLE_INKS = (ORANGE, CYAN)  # in turn, as samples touch in a small window
_TEXT_SAMPLE = ("_.-^-._" * SAMPLE_WIDTH)[:SAMPLE_WIDTH]


def glyphs_setting(settings: Settings) -> str:
    """Give the one choice that the settings `ascii` and `glyphs` come to."""
    return "ascii" if settings.ascii else settings.glyphs


class GlyphsPage(Page):
    """A sample of each glyph set. The one that is picked takes effect at once, and is kept."""

    title = "Glyphs"
    toggle = Action.SETTINGS
    spaced = True
    lights_whole_line = False  # a sample on the bar would look like its own negative

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._in_use = ""
        self.chosen = _CHOICES.index(glyphs_setting(preferences.settings))

    def draw(self, surface: Surface) -> None:
        """Draw the page, which names the set that it is drawn in."""
        self._in_use = surface.look.glyphs
        super().draw(surface)

    def preamble(self) -> list[Line]:
        """Say what to look for."""
        return self.wrapped(ADVICE, GREY)

    def choices(self) -> list[Line]:
        """Give each set with its sample, and mark the one that is picked."""
        picked = glyphs_setting(self._preferences.settings)
        return [
            [Span(f"{'►' if name == picked else ' '} {name:<11}", SILVER), self._sample(name)]
            for name in _CHOICES
        ]

    def choose(self) -> None:
        """Pick the chosen set."""
        name = _CHOICES[self.chosen]
        self._preferences.change("ascii", name == "ascii")
        if name != "ascii":
            self._preferences.change("glyphs", name)

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [CHOOSE, Hint("Enter", "pick", Action.CONFIRM), BACK]

    def _sample(self, name: _Choice) -> Span:
        if name != "auto":
            ink = _SAMPLE_INKS[_CHOICES.index(name) % len(_SAMPLE_INKS)]
            return Span(_TEXT_SAMPLE if name == "ascii" else _waves(name), ink)
        automatic = glyphs_setting(self._preferences.settings) == "auto"
        return Span(f"now {self._in_use}" if automatic else "by the terminal's name", GREY)


@cache
def _waves(name: Glyphs) -> str:
    packer = PACKERS[name]
    return "".join(packer.glyph_of(_wave_pixels(name, column)) for column in range(SAMPLE_WIDTH))


def _wave_pixels(name: Glyphs, column: int) -> list[bool]:
    """Say which of a cell's pixels lie under the wave, in reading order."""
    across, down = PACKERS[name].grid.across, PACKERS[name].grid.down
    depths = [
        0.4 + 0.4 * cos((column + (x + 0.5) / across) * tau / WAVELENGTH) for x in range(across)
    ]
    return [(y + 0.5) / down > depth for y in range(down) for depth in depths]
