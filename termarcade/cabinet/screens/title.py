"""A game's title card: what it is, who is who, and the keys."""

import textwrap
from functools import partial

from termarcade.cabinet.routes import Go, Route, ShowHelp, ShowScores, StartRun
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.cast import cast_block
from termarcade.cabinet.widgets.flow import Block, flow
from termarcade.cabinet.widgets.hints import (
    Button,
    Hint,
    hints_for,
    play_hints,
    steering_advice,
    write_hints,
)
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.cabinet.widgets.text import Heading, centred
from termarcade.engine.game import AnyGame
from termarcade.engine.graphics.ink import BLACK, GOLD, GREY, HIGHLIGHT, SILVER, Ink
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.text import Span
from termarcade.engine.state import Options
from termarcade.input.actions import Action, Command
from termarcade.input.controller import Controller
from termarcade.render.surface import Surface
from termarcade.store.entries import Board
from termarcade.store.settings import Settings

PROMPT = "  Press Enter or Space to start  "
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
        self._controls = game.controls_in(options.mode)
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
        """Draw as much of the card as there is room for."""
        game, layout, campaign = self._game, surface.layout, self._options.campaign
        advice = steering_advice(self._settings, self._controls, exact=self._controller.exact)
        logo = partial(draw_lettering, surface, game.title, inks=game.logo_inks)
        surface.margin = BLACK
        _STARS.draw(surface.field)
        blocks = [
            Block(lettering_height(surface), 2, logo),
            *([_paragraph(surface, campaign, GOLD, 4)] if campaign else []),
            _paragraph(surface, game.goal_in(self._options.mode), SILVER, 4),
            cast_block(surface, game.cast_in(self._options.mode), 3),
            Block(1, 1, lambda rows: self._draw_keys(surface, rows.start)),
            _paragraph(surface, advice, GREY, 0),
            Block(1, 5, lambda rows: self._draw_prompt(surface, rows.start)),
        ]
        flow(blocks, layout.body)

    def hints(self) -> list[Hint]:
        """Give the pages that can be opened from here."""
        return hints_for(self._settings, Action.SCORES, Action.SETTINGS, Action.HELP, Action.QUIT)

    def heading(self) -> Heading:
        """Name the game and what was chosen."""
        choice = Board.of(self._game, self._options).label(self._game)
        if self._options.stage:
            choice += f" · stage {self._options.stage}"
        return [Span(self._game.title)], [Span(choice, GREY)]

    def _draw_keys(self, surface: Surface, row: int) -> None:
        write_hints(surface, row, play_hints(self._settings, self._controls))

    def _draw_prompt(self, surface: Surface, row: int) -> None:
        columns = surface.layout.columns
        surface.write((columns - len(PROMPT)) // 2, row, PROMPT, BLACK, HIGHLIGHT)
        self.buttons = [Button(row, range(columns), Action.CONFIRM)]


def _paragraph(surface: Surface, text: str, ink: Ink, need: int) -> Block:
    lines = textwrap.wrap(text, min(GOAL_WIDTH, surface.layout.columns))

    def draw(rows: range) -> None:
        for row, line in zip(rows, lines, strict=True):
            centred(surface, row, [Span(line, ink)])

    return Block(len(lines), need, draw)
