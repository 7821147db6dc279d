"""Draws the screen that is in front, with its bars and notices, and encodes what changed."""

from typing import Any

from termarcade.cabinet.notices import Notices
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.bars import Bars
from termarcade.cabinet.widgets.text import centred
from termarcade.engine.graphics.ink import BLACK, Look
from termarcade.engine.graphics.text import Span
from termarcade.engine.guard import GameFault, Guard
from termarcade.engine.guarded_run import GuardedRun
from termarcade.input.actions import Command
from termarcade.render.detail import Detail
from termarcade.render.layout import Layout
from termarcade.render.renderer import Renderer
from termarcade.render.sprites import SCALED
from termarcade.render.surface import Surface
from termarcade.terminal.capabilities import Capabilities
from termarcade.terminal.encoder import Encoder

BARS_SECONDS = 0.06  # working out a moving screen's HUD on every frame would cost a tenth more CPU


class Painter:
    """The picture in one window, at one size and look. A new one trusts nothing on the screen."""

    def __init__(
        self, terminal: Capabilities, size: tuple[int, int], look: Look, notices: Notices
    ) -> None:
        self.layout = Layout(size, look)
        self.look = look
        self.terminal = terminal
        self._notices = notices
        self._renderer = Renderer(self.layout, look)
        self._encoder = Encoder(terminal, self._renderer)
        self._bars = Bars(self.layout, look)
        self._bars_of: Screen | None = None
        self._bars_due = 0.0

    def paint(self, screen: Screen, now: float, detail: Detail, *, calm: bool) -> bytes:
        """Give the bytes that bring the window up to date.

        Raise `GameFault` if the screen's game cannot be drawn. This painter is then spoilt.
        """
        try:
            return self._paint(screen, now, detail, calm=calm)
        except (GameFault, KeyboardInterrupt):
            raise
        except BaseException:
            if run := screen.shown_run():
                self._draw_alone(run, detail, calm=calm)
            raise

    def command_at(self, screen: Screen, column: int, row: int) -> Command | None:
        """Give the command of the button in a cell of the window, if there is one."""
        column, row = self.layout.to_picture(column, row)
        buttons = (*self._bars.buttons, *screen.buttons)
        return next((b.command for b in buttons if b.row == row and column in b.columns), None)

    def _paint(self, screen: Screen, now: float, detail: Detail, *, calm: bool) -> bytes:
        surface = self._renderer.begin(detail)
        if self.layout.fits:
            surface.field.calm = calm
            self._draw(screen, surface, now)
        else:
            self._ask_for_room(surface, "Paused" if screen.pausable else "The duel goes on")
        return self._encoder.encode(self._renderer.finish())

    def _draw_alone(self, run: GuardedRun[Any], detail: Detail, *, calm: bool) -> None:
        """Find out whether a frame failed for what the game put in it.

        Its painters and items are used only inside the renderer, among our own.
        """
        renderer = Renderer(self.layout, self.look)
        encoder = Encoder(self.terminal, renderer)
        self._ask_for_room(renderer.begin(detail))  # if even this fails, no game is to blame
        encoder.encode(renderer.finish())
        surface = renderer.begin(detail)
        surface.field.calm = calm
        run.draw(surface.field)
        surface.write_spans(0, 0, run.status())
        with Guard(run.game, "drawing"):
            encoder.encode(renderer.finish())

    def _draw(self, screen: Screen, surface: Surface, now: float) -> None:
        if now >= self._bars_due or screen is not self._bars_of or not screen.moving:
            self._bars.update(screen.heading(), screen.corner(), screen.hints())
            self._bars_of, self._bars_due = screen, now + BARS_SECONDS
            SCALED.age(now)  # which need not be done on every frame either
        surface.items += self._bars.items
        screen.draw(surface)
        self._notices.draw(surface, at_top=screen.notices_at_top)

    def _ask_for_room(self, surface: Surface, state: str = "Paused") -> None:
        surface.margin = BLACK
        need, have = ("{}x{}".format(*size) for size in (self.layout.needs, self.layout.size))
        lines = (f"Need {need}", "Window too small", f"Have {have}", state)
        for row, line in enumerate(lines, max(0, (self.layout.rows - len(lines)) // 2)):
            centred(surface, row, [Span(line)])
