"""On a server: who is playing."""

from collections.abc import Callable, Sequence

from termarcade.cabinet.broadcast import Presence, Watchable
from termarcade.cabinet.routes import Route, WatchPlayer
from termarcade.cabinet.screens.page import BACK, CHOOSE, Page
from termarcade.cabinet.widgets.hints import Hint
from termarcade.cabinet.widgets.text import Heading, Line
from termarcade.engine.graphics.ink import GREY, SILVER
from termarcade.engine.graphics.text import Span, fitted
from termarcade.games import title_of
from termarcade.input.actions import Action
from termarcade.store.settings import MAX_NAME

_GAME_WIDTH = 15  # columns
_SHORT_NAME = 14  # columns, in a narrow window


class Players(Page):
    """Everyone online but oneself. Any of them can be watched."""

    title = "Players"

    def __init__(self, other_players: Callable[[], Sequence[Watchable]]) -> None:
        self._other_players = other_players
        self._others: Sequence[Watchable] = []

    @property
    def _name_width(self) -> int:
        return 2 + (_SHORT_NAME if self.narrow else MAX_NAME)

    def show(self) -> None:
        """List the players who are online, and keep the same one chosen."""
        before = self._others[self.chosen : self.chosen + 1]
        self._others = self._other_players()
        self.chosen = next((n for n, each in enumerate(self._others) if each in before), 0)

    def refresh(self, *, scores_changed: bool) -> bool:
        """Follow the players as they come, go and score."""
        self.show()
        return True

    def preamble(self) -> list[Line]:
        """Name the columns."""
        header = f"{'NAME':<{self._name_width}}{'GAME':<{_GAME_WIDTH}}SCORE"
        return [[Span(header if self._others else "Nobody else is here just now.", GREY)]]

    def choices(self) -> list[Line]:
        """Give a line for each player."""
        return [_line(other.presence(), self._name_width) for other in self._others]

    def choose(self) -> Route:
        """Watch the chosen player."""
        return WatchPlayer(self._others[self.chosen])

    def heading(self) -> Heading:
        """Name the page."""
        return [Span("Who is playing")], []

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [CHOOSE, Hint("Enter", "watch", Action.CONFIRM), BACK]


def _line(player: Presence, name_width: int) -> Line:
    doing = "looking around"
    if player.game:
        doing = f"{fitted(title_of(player.game), _GAME_WIDTH)}{player.score}"
    return [Span(fitted(player.name, name_width - 2) + "  "), Span(doing, SILVER)]
