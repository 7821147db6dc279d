"""On a server: who is playing."""

from termarcade.cabinet.screen import Hint
from termarcade.cabinet.screens.page import BACK, Page
from termarcade.cabinet.screens.spectator import Spectator, run_of
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import Line
from termarcade.engine.graphics.ink import GREY, SILVER
from termarcade.engine.graphics.text import Span, fitted
from termarcade.store.settings import MAX_NAME


class Players(Page):
    """Everyone else who is here. Any of them can be watched."""

    title = "Players"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._others: list[Session] = []

    def show(self) -> None:
        """Take the register, and stay on the same player."""
        before = self._others[self.chosen : self.chosen + 1]
        everyone = self.session.company or ()
        self._others = [each for each in everyone if each is not self.session]
        self.chosen = next((n for n, each in enumerate(self._others) if each in before), 0)

    def refresh(self, *, scores_changed: bool) -> bool:
        """Follow the players as they come, go and score."""
        self.show()
        return True

    def preamble(self) -> list[Line]:
        """Name the columns."""
        header = f"{'NAME':<{MAX_NAME + 2}}{'GAME':<20}SCORE"
        return [[Span(header if self._others else "Nobody else is here just now.", GREY)]]

    def choices(self) -> list[Line]:
        """Give a line for each player."""
        lines: list[Line] = []
        for other in self._others:
            run = run_of(other)
            doing = f"{fitted(run.game.title, 20)}{run.state.score}" if run else "looking around"
            lines.append([Span(fitted(other.settings.name, MAX_NAME + 2)), Span(doing, SILVER)])
        return lines

    def choose(self) -> None:
        """Watch the chosen player."""
        self.session.open(Spectator(self.session, self._others[self.chosen]))

    def heading(self) -> tuple[Line, Line]:
        """Name the page."""
        return [Span("Who is playing")], []

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [Hint("↑↓", "choose"), Hint("Enter", "watch", "enter"), BACK]
