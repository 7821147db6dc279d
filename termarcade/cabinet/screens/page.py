"""A full screen of text under a big title."""

from collections.abc import Sequence
from functools import partial

from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.fitting import clipped
from termarcade.cabinet.widgets.flow import Block
from termarcade.cabinet.widgets.hints import Button, Hint, hints_if_no_bar
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.cabinet.widgets.text import Heading, Line, panel, wrapped
from termarcade.engine.graphics.ink import BLACK, GOLD, HIGHLIGHT, ORANGE, WHITE, Ink
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.text import Span, spans_width
from termarcade.input.actions import SCROLLS, Action, Command, Pick
from termarcade.render.surface import Surface

BODY_WIDTH = 72  # columns, at most
TITLED_ROWS = 21  # of the body, from which there is room for a big title and a frame
LEAST_ROWS = 5  # that a banner must leave
AIRY_ROWS = 44  # from which lines are spaced out
BACK = Hint("Esc", "back", Action.BACK)
CHOOSE = Hint("↑↓", "choose")
SCROLL = Hint("↑↓", "scroll", Action.DOWN)
_STEPS = {**SCROLLS, Action.UP: -1, Action.DOWN: 1}
_STARS = Stars(60)


class Page(Screen):
    """Lines of text, some of which can be chosen with the arrows or the mouse."""

    title = ""
    toggle: Action | None = None  # which opens it, and so closes it too
    needs_banner = False  # even in a window that has no room for a frame
    spaced = False  # whether to leave a row between choices where there is room
    lights_whole_line = True  # or only the first span of the chosen one
    chosen = 0  # of the choices
    width = BODY_WIDTH  # columns for each line, as last drawn
    _scrolled = 0  # lines of a preamble that has no choices under it
    _hidden = 0  # lines of it for which there was no room, as last drawn

    @property
    def narrow(self) -> bool:
        """Whether lines have less than their full width."""
        return self.width < BODY_WIDTH

    def wrapped(self, text: str, ink: Ink) -> list[Line]:
        """Break text into lines that fit."""
        return wrapped(text, self.width - 2, ink)

    def banner(self, surface: Surface) -> Block:
        """Give what stands above the frame: the title, in big letters."""
        draw = partial(draw_lettering, surface, self.title, inks=(WHITE, GOLD, ORANGE))
        return Block(lettering_height(surface) + 2, 0, draw)

    def preamble(self) -> Sequence[Line]:
        """Give the lines above the choices."""
        return ()

    def choices(self) -> Sequence[Line]:
        """Give a line for each thing that can be chosen."""
        return ()

    def footnotes(self) -> Sequence[Line]:
        """Give the lines below the choices, which get the room that those leave."""
        return ()

    def choose(self) -> Route | None:
        """Act on the chosen line."""
        return None

    def handle(self, command: Command) -> Route | None:
        """Move through the choices, choose, or go back. Q also leaves any run under the page."""
        count = len(self.choices())
        if command in (Action.PAUSE, Action.BACK, self.toggle):
            return Go.BACK
        if command is Action.QUIT:
            return Go.OUT
        if command in (Action.UP, Action.DOWN) and count:
            self.chosen = (self.chosen + (1 if command is Action.DOWN else -1)) % count
        elif command in SCROLLS and count:  # a swipe is many notches, so it stops at the ends
            self.chosen = min(max(self.chosen + SCROLLS[command], 0), count - 1)
        elif command in _STEPS:
            self._scrolled += _STEPS[command]
        elif command in (Action.CONFIRM, Action.FIRE) and count:
            return self.choose()
        elif isinstance(command, Pick) and command.number < count:
            self.chosen = command.number
            return self.choose()
        return None

    def draw(self, surface: Surface) -> None:
        """Draw the title, the preamble, and the choices around the chosen one."""
        left, rows = self._draw_frame(surface)
        preamble, choices = self.preamble(), self.choices()
        if len(preamble) > len(rows) >= len(close := [line for line in preamble if line]):
            preamble = close
        self._hidden = 0 if choices else max(0, len(preamble) - len(rows))
        self._scrolled = min(max(self._scrolled, 0), self._hidden)
        for row, line in zip(rows, preamble[self._scrolled :], strict=False):
            surface.write_spans(left + 1, row, clipped(line, self.width - 1))
        if self._scrolled < self._hidden:
            surface.write(left + self.width - 1, rows[-1], "↓", GOLD)
        buttons = self._draw_choices(surface, left, rows[len(preamble) :])
        for row, line in zip(rows[len(preamble) + len(choices) :], self.footnotes(), strict=False):
            surface.write_spans(left + 1, row, clipped(line, self.width - 1))
        self.buttons = hints_if_no_bar(surface, self.hints()) + buttons

    def heading(self) -> Heading:
        """Name the page."""
        return [Span(self.title)], []

    def hints(self) -> Sequence[Hint]:
        """Give the way back, and the way to any lines that do not fit."""
        return [SCROLL, BACK] if self._hidden else [BACK]

    def _draw_frame(self, surface: Surface) -> tuple[int, range]:
        """Draw the title and the frame if there is room, and give the lines' column and rows."""
        body, columns = surface.layout.body, surface.layout.columns
        surface.margin = BLACK
        banner, framed = self.banner(surface), len(body) >= TITLED_ROWS
        shown = (framed or self.needs_banner) and banner.height + LEAST_ROWS <= len(body)
        title = body[: banner.height if shown else 0]
        if framed:
            _STARS.draw(surface.field)
        if shown:
            banner.draw(title)
        self.width = min(BODY_WIDTH, columns - 4 if framed else columns)
        if not framed:
            return (columns - self.width) // 2, body[len(title) :]
        left = panel(surface, title.stop, self.width + 4, body.stop - title.stop) + 2
        return left, range(title.stop + 1, body.stop - 1, 2 if len(body) >= AIRY_ROWS else 1)

    def _draw_choices(self, surface: Surface, left: int, rows: range) -> list[Button]:
        choices, buttons = self.choices(), []
        if self.spaced and rows.step == 1 and len(rows) >= 2 * len(choices):
            rows = rows[1::2]
        first = max(0, min(self.chosen - len(rows) // 2, len(choices) - len(rows)))
        for row, number in zip(rows, range(first, len(choices)), strict=False):
            line = clipped(choices[number], self.width - 1)
            if number == self.chosen:
                line = self._light(surface, left, row, line)
            surface.write_spans(left + 1, row, line)
            buttons.append(Button(row, range(left, left + self.width), Pick(number)))
        if first + len(rows) < len(choices):
            surface.write(left + self.width - 1, rows[-1], "↓", GOLD)
        return buttons

    def _light(self, surface: Surface, left: int, row: int, line: Line) -> Line:
        """Draw the bar behind the chosen line, and give the line in the inks that suit it."""
        lit = line if self.lights_whole_line else line[:1]
        width = self.width if self.lights_whole_line else spans_width(lit)
        surface.fill(left, row, width, 1, HIGHLIGHT)
        return [*(span._replace(ink=BLACK) for span in lit), *line[len(lit) :]]
