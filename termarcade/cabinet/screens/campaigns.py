"""On a server: the campaigns that its operator offers."""

from collections.abc import Sequence

from termarcade.cabinet.arcade import Campaign
from termarcade.cabinet.routes import Route, ShowScores, ShowTitle
from termarcade.cabinet.screens.page import BACK, CHOOSE, Page
from termarcade.cabinet.widgets.hints import Hint, hint
from termarcade.cabinet.widgets.text import Line
from termarcade.engine.graphics.ink import GREY, SILVER
from termarcade.engine.graphics.text import Span, fitted
from termarcade.engine.state import Options
from termarcade.games import load_game, title_of
from termarcade.input.actions import Action, Command
from termarcade.store.entries import Board
from termarcade.store.settings import Settings

_GAME = "invaders"
_FACTS_WIDTH = 24  # columns


class Campaigns(Page):
    """Each leads to its title card, and has boards of its own."""

    title = "Campaigns"

    def __init__(self, campaigns: Sequence[Campaign], settings: Settings) -> None:
        self._campaigns = campaigns
        self._settings = settings

    def preamble(self) -> list[Line]:
        """Say what these are."""
        return [*self.wrapped(f"This arcade's own levels for {title_of(_GAME)}.", GREY), []]

    def choices(self) -> list[Line]:
        """Give a line for each campaign."""
        return [
            [
                Span(fitted(title, self.width - _FACTS_WIDTH)),
                Span(f" {len(levels):>3} level{'s' if levels[1:] else ' '}  {mode}", SILVER),
            ]
            for title, mode, levels in self._campaigns
        ]

    def choose(self) -> Route:
        """Open the chosen one's title card."""
        return ShowTitle(load_game(_GAME), self._options())

    def handle(self, command: Command) -> Route | None:
        """Show the chosen one's board, or do as any page would."""
        if command is Action.SCORES:
            return ShowScores(Board.of(load_game(_GAME), self._options()))
        return super().handle(command)

    def hints(self) -> list[Hint]:
        """Give the keys."""
        play = Hint("Enter", "play", Action.CONFIRM)
        return [CHOOSE, play, hint(self._settings, Action.SCORES), BACK]

    def _options(self) -> Options:
        title, mode, levels = self._campaigns[self.chosen]
        return Options(mode, self._settings.difficulty, levels=levels, campaign=title)
