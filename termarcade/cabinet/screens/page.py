"""A full screen of text under a big title."""

from collections.abc import Sequence

from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.hints import Button, Hint, hints_if_no_bar
from termarcade.cabinet.widgets.lettering import draw_lettering
from termarcade.cabinet.widgets.text import Heading, Line, panel
from termarcade.engine.graphics.ink import BLACK, GOLD, HIGHLIGHT, ORANGE, WHITE
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.text import Span, spans_width
from termarcade.input.actions import SCROLLS, Action, Command, Pick
from termarcade.render.surface import Surface

TITLE_Y, BODY_Y = 5, 12  # pixels
BODY_WIDTH = 72  # columns
BACK = Hint("Esc", "back", Action.BACK)
CHOOSE = Hint("↑↓", "choose")
_STARS = Stars(60)


class Page(Screen):
    """Lines of text, some of which can be chosen with the arrows or the mouse."""

    title = ""
    toggle: Action | None = None  # which opens it, and so closes it too
    chosen = 0  # of the choices

    def preamble(self) -> Sequence[Line]:
        """Give the lines above the choices."""
        return ()

    def choices(self) -> Sequence[Line]:
        """Give a line for each thing that can be chosen."""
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
        elif command in (Action.CONFIRM, Action.FIRE) and count:
            return self.choose()
        elif isinstance(command, Pick) and command.number < count:
            self.chosen = command.number
            return self.choose()
        return None

    def draw(self, surface: Surface) -> None:
        """Draw the title, the preamble, and the choices around the chosen one."""
        layout, preamble = surface.layout, self.preamble()
        _STARS.draw(surface.field)
        draw_lettering(surface, self.title, TITLE_Y, (WHITE, GOLD, ORANGE))
        top, bottom = layout.row_at(BODY_Y), layout.field.stop - 1
        # A tall window has room to space the lines out.
        rows = range(top, bottom, 2 if layout.scale >= 2 else 1)
        left = panel(surface, top - 1, BODY_WIDTH + 4, bottom - top + 2) + 2
        for row, line in zip(rows, preamble, strict=False):
            surface.write_spans(left + 1, row, line)
        buttons = self._draw_choices(surface, left, rows[len(preamble) :])
        self.buttons = hints_if_no_bar(surface, self.hints()) + buttons

    def heading(self) -> Heading:
        """Name the page."""
        return [Span(self.title)], []

    def hints(self) -> Sequence[Hint]:
        """Give the way back."""
        return [BACK]

    def _draw_choices(self, surface: Surface, left: int, rows: range) -> list[Button]:
        choices, buttons = self.choices(), []
        first = max(0, min(self.chosen - len(rows) // 2, len(choices) - len(rows)))
        for row, number in zip(rows, range(first, len(choices)), strict=False):
            line = choices[number]
            if number == self.chosen:
                surface.fill(left, row, max(BODY_WIDTH, spans_width(line) + 1), 1, HIGHLIGHT)
                line = [span._replace(ink=BLACK) for span in line]
            surface.write_spans(left + 1, row, line)
            buttons.append(Button(row, range(left, left + BODY_WIDTH), Pick(number)))
        return buttons
