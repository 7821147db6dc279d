"""On a server: who is playing."""

from collections.abc import Callable, Sequence

from termarcade.cabinet.broadcast import Presence, Watchable
from termarcade.cabinet.duel.protocol import SEATS, DuelClient, Listing
from termarcade.cabinet.routes import EnterDuel, Route, WatchPlayer
from termarcade.cabinet.screens.page import BACK, CHOOSE, Page
from termarcade.cabinet.widgets.hints import Hint
from termarcade.cabinet.widgets.text import Heading, Line
from termarcade.engine.graphics.ink import GOLD, GREY, SILVER
from termarcade.engine.graphics.text import Span, fitted
from termarcade.games import title_of
from termarcade.input.actions import Action
from termarcade.store.settings import MAX_NAME

_GAME_WIDTH = 15  # columns
_SHORT_NAME = 14  # columns, in a narrow window


class Players(Page):
    """The duels, which can be joined, and everyone online but oneself, who can be watched."""

    title = "Players"

    def __init__(
        self, other_players: Callable[[], Sequence[Watchable]], duels: DuelClient | None, name: str
    ) -> None:
        self._other_players = other_players
        self._duels = duels
        self._name = name
        self._rows: list[Watchable | Listing] = []

    @property
    def _name_width(self) -> int:
        return 2 + (_SHORT_NAME if self.narrow else MAX_NAME)

    def show(self) -> None:
        """List the duels that have a seat, and then the players. Keep the same one chosen."""
        before = [_identity(row) for row in self._rows[self.chosen : self.chosen + 1]]
        listings = self._duels.listings() if self._duels else ()
        duels = [each for each in listings if self._can_join(each)]
        waiting = {name for duel in duels if not duel.playing for name in duel.names}
        others = (each for each in self._other_players() if each.presence().name not in waiting)
        self._rows = [*duels, *others]
        self.chosen = next((n for n, row in enumerate(self._rows) if _identity(row) in before), 0)

    def refresh(self, *, scores_changed: bool) -> bool:
        """Follow the players as they come, go and score."""
        self.show()
        return True

    def preamble(self) -> list[Line]:
        """Name the columns."""
        header = f"{'NAME':<{self._name_width}}{'GAME':<{_GAME_WIDTH}}SCORE"
        return [[Span(header if self._rows else "Nobody else is here just now.", GREY)]]

    def choices(self) -> list[Line]:
        """Give a line for each duel and each player."""
        width = self._name_width
        return [
            _duel_line(row, width) if isinstance(row, Listing) else _line(row.presence(), width)
            for row in self._rows
        ]

    def choose(self) -> Route:
        """Join the chosen duel, or watch the chosen player."""
        row = self._rows[self.chosen]
        return EnterDuel(code=row.code) if isinstance(row, Listing) else WatchPlayer(row)

    def heading(self) -> Heading:
        """Name the page."""
        return [Span("Who is playing")], []

    def hints(self) -> list[Hint]:
        """Give the keys."""
        joins = bool(self._rows) and isinstance(self._rows[self.chosen], Listing)
        return [CHOOSE, Hint("Enter", "join" if joins else "watch", Action.CONFIRM), BACK]

    def _can_join(self, duel: Listing) -> bool:
        return self._name in duel.names if duel.playing else len(duel.names) < SEATS


def _identity(row: Watchable | Listing) -> object:
    return row.code if isinstance(row, Listing) else row


def _duel_line(duel: Listing, name_width: int) -> Line:
    names = Span(fitted(", ".join(duel.names), name_width - 2) + "  ", GOLD)
    what = Span(f"{'rejoin' if duel.playing else 'join'} duel {duel.code}", GOLD)
    return [names, Span(fitted(title_of(duel.game), _GAME_WIDTH), SILVER), what]


def _line(player: Presence, name_width: int) -> Line:
    doing = "looking around"
    if player.game:
        doing = f"{fitted(title_of(player.game), _GAME_WIDTH)}{player.score}"
        doing += f"  in a duel, {player.duel.split()[0]}" if player.duel else ""
    return [Span(fitted(player.name, name_width - 2) + "  "), Span(doing, SILVER)]
