"""A game's title card: what it is, who is who, and the keys."""

import textwrap

from termarcade.cabinet.routes import Go, Route, ShowHelp, ShowScores, StartRun
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.hints import Button, hint_line, play_hints, steering_advice
from termarcade.cabinet.widgets.lettering import draw_lettering
from termarcade.cabinet.widgets.text import Heading, centred
from termarcade.engine.game import AnyGame
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.ink import BLACK, GREY, HIGHLIGHT, SILVER, WHITE
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.text import Span
from termarcade.engine.state import Options
from termarcade.input.actions import Action, Command
from termarcade.input.controller import Controller
from termarcade.render.surface import Surface
from termarcade.store.entries import Board
from termarcade.store.settings import Settings

LOGO_Y, GOAL_Y, CAST_Y, LABEL_Y, KEYS_Y, PROMPT_Y = 6, 12, 24, 30, 34, 42  # pixels
GOAL_WIDTH = 74  # columns
_STARS = Stars(10, height=3)


class Title(Screen):
    """Shown before the first run of a game."""

    notices_at_top = True

    def __init__(
        self,
        game: AnyGame,
        options: Options,
        settings: Settings,
        controller: Controller,
        *,
        can_go_back: bool,
    ) -> None:
        self._game = game
        self._options = options
        self._settings = settings
        self._controller = controller
        self._can_go_back = can_go_back

    def handle(self, command: Command) -> Route | None:
        """Start, open a page, or leave."""
        if command in (Action.CONFIRM, Action.FIRE):
            return StartRun(self._game, self._options)
        if command is Action.HELP:
            return ShowHelp(self._game, self._options.mode)
        if command is Action.SCORES:
            return ShowScores(Board.of(self._game, self._options))
        if command is Action.SETTINGS:
            return Go.SETTINGS
        leaves = command is Action.QUIT or (command is Action.PAUSE and self._can_go_back)
        return Go.BACK if leaves else None

    def draw(self, surface: Surface) -> None:
        """Draw the card."""
        game, layout = self._game, surface.layout
        _STARS.draw(surface.field)
        draw_lettering(surface, game.title, LOGO_Y, game.logo_inks)
        self._draw_cast(surface)
        goal = textwrap.wrap(game.goal_in(self._options.mode), GOAL_WIDTH)
        for row, line in enumerate(goal, layout.row_at(GOAL_Y)):
            centred(surface, row, [Span(line, SILVER)])
        keys_row = layout.row_at(KEYS_Y)
        centred(surface, keys_row, hint_line(play_hints(self._settings, game.controls)))
        advice = steering_advice(self._settings, game.controls, exact=self._controller.exact)
        centred(surface, keys_row + 1, [Span(advice, GREY)])
        surface.text(WIDTH / 2, PROMPT_Y, "  Press Enter or Space to start  ", BLACK, HIGHLIGHT)
        self.buttons = [Button(layout.row_at(PROMPT_Y), range(layout.columns), Action.CONFIRM)]

    def heading(self) -> Heading:
        """Name the game and what was chosen."""
        choice = Board.of(self._game, self._options).label(self._game)
        return [Span(self._game.title)], [Span(choice, GREY)]

    def _draw_cast(self, surface: Surface) -> None:
        cast = self._game.casts.get(self._options.mode, self._game.cast)
        for number, (sprite, label) in enumerate(cast):
            x = WIDTH * (number + 0.5) / len(cast)
            surface.field.sprite(sprite, x, CAST_Y)  # there it loses detail as it will in play
            surface.text(x, LABEL_Y, label, GREY if number else WHITE)
