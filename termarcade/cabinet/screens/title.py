"""A game's title card: what it is, who is who, and the keys."""

import textwrap

from termarcade.cabinet.hints import control_hints, hint, steering_advice
from termarcade.cabinet.screen import Button, Hint, Screen
from termarcade.cabinet.screens.help import Help
from termarcade.cabinet.screens.play import Play
from termarcade.cabinet.screens.scoreboard import Scoreboard
from termarcade.cabinet.screens.settings import SettingsPage
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import centred, hint_line
from termarcade.engine.game import AnyGame
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.font import draw_lettering
from termarcade.engine.graphics.ink import BLACK, GREY, HIGHLIGHT, SILVER, WHITE
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.text import Span
from termarcade.engine.state import Options
from termarcade.store.entries import Board

LOGO_Y, GOAL_Y, CAST_Y, LABEL_Y, KEYS_Y, PROMPT_Y = 6, 12, 24, 30, 34, 42  # pixels
GOAL_WIDTH = 74  # columns
_STARS = Stars(10, height=3)


class Title(Screen):
    """Shown before the first run of a game."""

    notices_at_top = True

    def __init__(self, session: Session, game: AnyGame, options: Options) -> None:
        super().__init__(session)
        self._game = game
        self._options = options

    def act(self, action: str) -> None:
        """Start, or leave."""
        if action in ("enter", "fire"):
            self.session.replace(self, Play.new(self.session, self._game, self._options))
        elif action == "help":
            self.session.open(Help(self.session, self._game, self._options.mode))
        elif action == "scores":
            self.session.open(Scoreboard(self.session, Board.of(self._game, self._options)))
        elif action == "settings":
            self.session.open(SettingsPage(self.session))
        elif action == "quit" or (action == "pause" and len(self.session.screens) > 1):
            self.session.close(self)

    def draw(self, canvas: Canvas) -> None:
        """Draw the card."""
        game, frame = self._game, canvas.frame
        canvas.clear()
        draw_lettering(canvas, game.title, LOGO_Y, game.logo_inks)
        self._draw_cast(canvas)
        _STARS.draw(canvas)
        goal = textwrap.wrap(game.goal_in(self._options.mode), GOAL_WIDTH)
        for row, line in enumerate(goal, canvas.cell(0, GOAL_Y)[1]):
            centred(frame, row, [Span(line, SILVER)])
        keys = control_hints(self.session.settings, game.controls)
        centred(frame, canvas.cell(0, KEYS_Y)[1], hint_line(keys + self._cabinet_keys()))
        advice = steering_advice(self.session, game.controls)
        centred(frame, canvas.cell(0, KEYS_Y)[1] + 1, [Span(advice, GREY)])
        canvas.text(WIDTH / 2, PROMPT_Y, "  Press Enter or Space to start  ", BLACK, HIGHLIGHT)
        self.buttons = [Button(canvas.cell(0, PROMPT_Y)[1], range(frame.columns), "enter")]

    def heading(self) -> tuple[list[Span], list[Span]]:
        """Name the game and what was chosen."""
        choice = Board.of(self._game, self._options).label(self._game)
        return [Span(self._game.title)], [Span(choice, GREY)]

    def _draw_cast(self, canvas: Canvas) -> None:
        cast = self._game.casts.get(self._options.mode, self._game.cast)
        for number, (sprite, label) in enumerate(cast):
            x = WIDTH * (number + 0.5) / len(cast)
            canvas.sprite(sprite, x, CAST_Y)
            canvas.text(x, LABEL_Y, label, GREY if number else WHITE)

    def _cabinet_keys(self) -> list[Hint]:
        return [hint(self.session.settings, action, action) for action in ("pause", "help", "quit")]
