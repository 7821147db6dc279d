"""A game's title card: what it is, who is who, and the keys."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING

from termarcade.cabinet.goals.career import Career
from termarcade.cabinet.goals.daily_news import streak_news, twist_news
from termarcade.cabinet.routes import Go, RaceBest, Route, ShowHelp, ShowScores, ShowTitle, StartRun
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.cast import cast_block
from termarcade.cabinet.widgets.flow import Block, flow, text_block
from termarcade.cabinet.widgets.hints import (
    Button,
    Hint,
    hint,
    hints_for,
    play_hints,
    steering_advice,
    write_hints,
)
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.cabinet.widgets.modes import mode_after, write_modes
from termarcade.cabinet.widgets.text import Heading, wrapped
from termarcade.engine import daily
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREY, HIGHLIGHT, SILVER, Ink
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.text import Span
from termarcade.engine.variants import DELUXE
from termarcade.input.actions import Action, Command
from termarcade.input.controller import Controller
from termarcade.render.surface import Surface
from termarcade.store.entries import Board
from termarcade.store.settings import Settings

if TYPE_CHECKING:
    from termarcade.cabinet.ghost import Rival

PROMPT = "  Press Enter or Space to start  "
GOAL_WIDTH = 74  # columns
_STARS = Stars(10, height=3)


class Title(Screen):
    """Shown before the first run of a mode, a daily run, and a race."""

    notices_at_top = True
    own_keys = MappingProxyType({"tab": Action.NEXT_MODE, "b": Action.RACE})

    def __init__(
        self, route: ShowTitle, settings: Settings, controller: Controller, career: Career
    ) -> None:
        self._game, self._options, self._rival = route
        self._modes = _modes_for(route)
        self._settings = settings
        self._controller = controller
        self._career = career

    def show(self) -> None:
        """Fetch the streak."""
        if self._options.daily:
            self._career.fetch()

    def handle(self, command: Command) -> Route | None:
        """Start, change the mode, open a page, or leave."""
        self._change_mode(mode_after(command, self._modes, self._options.mode))
        if command in (Action.CONFIRM, Action.FIRE):
            return StartRun(self._game, self._options, self._rival)
        if command is Action.RACE and not self._rival:
            return RaceBest(self._game, self._options)
        if command is Action.HELP:
            return ShowHelp(self._game, self._options.mode)
        if command is Action.SCORES:
            return ShowScores(Board.of(self._game, self._options))
        if command is Action.SETTINGS:
            return Go.SETTINGS
        leaves = command is Action.QUIT or (command is Action.PAUSE and self.way_out != "quit")
        return Go.BACK if leaves else None

    def draw(self, surface: Surface) -> None:
        """Draw as much of the card as there is room for."""
        game, mode = self._game, self._options.mode
        controls, self.buttons = game.controls_in(mode), []
        advice = steering_advice(self._settings, controls, exact=self._controller.exact)
        logo = partial(draw_lettering, surface, game.title, inks=game.logo_inks)
        keys = play_hints(self._settings, controls, self.way_out)
        surface.margin = BLACK
        _STARS.draw(surface.field)
        blocks = [
            Block(lettering_height(surface), 2, logo),
            Block(len(self._modes) > 1, 1, lambda rows: self._draw_modes(surface, rows.start)),
            _paragraph(surface, GOLD, 4, *self._occasion()),
            _paragraph(surface, CYAN, 4, _introduction(self._rival)),
            _paragraph(surface, SILVER, 4, game.goal_in(mode)),
            cast_block(surface, game.cast_in(mode), 3),
            Block(1, 1, lambda rows: write_hints(surface, rows.start, keys)),
            _paragraph(surface, GREY, 0, "" if self._rival or self._options.daily else advice),
            Block(1, 5, lambda rows: self._draw_prompt(surface, rows.start)),
        ]
        flow(blocks, surface.layout.body)

    def hints(self) -> list[Hint]:
        """Give what else can be done from here."""
        race = [] if self._rival else [Hint("B", "race a ghost", Action.RACE)]
        pages = hints_for(self._settings, Action.SCORES, Action.SETTINGS, Action.HELP)
        return [*race, *pages, hint(self._settings, Action.QUIT, self.way_out)]

    def heading(self) -> Heading:
        """Name the game and what was chosen."""
        choice = Board.of(self._game, self._options).label(self._game)
        if self._options.stage:
            choice += f" · stage {self._options.stage}"
        return [Span(self._game.title)], [Span(choice, GREY)]

    def _change_mode(self, mode: str) -> None:
        if mode == self._options.mode:
            return
        self._options = options = replace(self._options, mode=mode)
        if options.daily:
            self._options = daily.on_day(options, date.fromisoformat(options.daily))

    def _occasion(self) -> list[str]:
        options = self._options
        lines = [options.campaign]
        if options.daily:
            lines.append(f"DAILY RUN, the same for everyone. {streak_news(self._career.progress)}")
        if options.twist:
            lines.append(f"Twist! {twist_news(options.twist)}")
        elif options.daily and DELUXE in self._modes:
            lines.append("Tab for the deluxe daily, which has a twist of the day")
        return lines

    def _draw_modes(self, surface: Surface, row: int) -> None:
        self.buttons = [*self.buttons, *write_modes(surface, row, self._modes, self._options.mode)]

    def _draw_prompt(self, surface: Surface, row: int) -> None:
        columns = surface.layout.columns
        surface.write((columns - len(PROMPT)) // 2, row, PROMPT, BLACK, HIGHLIGHT)
        self.buttons = [*self.buttons, Button(row, range(columns), Action.CONFIRM)]


def _modes_for(route: ShowTitle) -> tuple[str, ...]:
    """Give the modes that Tab goes through. Levels, a stage or a recording belong to one."""
    game, options, rival = route
    if options.levels or options.stage or (rival and rival.playback):
        return (options.mode,)
    if options.daily and DELUXE in game.modes:
        return tuple(mode for mode in game.modes if mode in (game.modes[0], options.mode, DELUXE))
    return game.modes


def _introduction(rival: Rival | None) -> str:
    if rival is None:
        return ""
    score = f", {rival.playback.recording.score} points" if rival.playback else ""
    return f"You race {rival.name}{score}. The faint ship cannot hurt you."


def _paragraph(surface: Surface, ink: Ink, need: int, *texts: str) -> Block:
    width = min(GOAL_WIDTH, surface.layout.columns)
    return text_block(surface, [line for text in texts for line in wrapped(text, width, ink)], need)
