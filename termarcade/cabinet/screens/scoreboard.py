"""The scoreboards, and the latest runs."""

from termarcade.cabinet.recordings import played_back, stored
from termarcade.cabinet.screen import Hint
from termarcade.cabinet.screens.page import BACK, Page
from termarcade.cabinet.screens.pause import Pause
from termarcade.cabinet.screens.viewer import Viewer
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import Line
from termarcade.engine.clock import as_time
from termarcade.engine.graphics.ink import CYAN, GOLD, GREY, ORANGE, SILVER, WHITE
from termarcade.engine.graphics.text import Span, fitted
from termarcade.games import find_game, title_of
from termarcade.store.entries import Board, Entry
from termarcade.store.settings import MAX_NAME
from termarcade.store.store import Store

_MEDALS = (GOLD, WHITE, ORANGE)
_HEADER = f"{'':4}{'NAME':<{MAX_NAME}}{'SCORE':>9}{'TIME':>7}  DATE"


class Scoreboard(Page):
    """One board at a time. Any run on it can be watched."""

    title = "Scores"

    def __init__(self, session: Session, board: Board, token: str = "") -> None:
        super().__init__(session)
        self._board: Board | None = board  # None shows the player's latest runs
        self._boards: list[Board | None] = [board, None]
        self._token = token  # of the run to point out
        self._entries: list[Entry] | None = None

    def show(self) -> None:
        """Fetch the board."""
        board, owner = self._board, self.session.records.owner

        def fetch(store: Store) -> tuple[Board | None, list[Entry], list[Board]]:
            return board, store.board(board) if board else store.recent(owner), list(store.bests())

        self.session.records.read("the scores", fetch, lambda answer: self._hear(*answer))

    def refresh(self, *, scores_changed: bool) -> bool:
        """Fetch the board again when anyone has scored."""
        if scores_changed:
            self.show()
        return False

    def preamble(self) -> list[Line]:
        """Name the board and the columns."""
        name = "Your latest runs"
        if board := self._board:
            name = f"{title_of(board.game)} · {board.label(find_game(board.game))}"
        empty = "No scores yet. Yours could be the first." * (self._entries == [])
        return [
            [Span("◄ ", GOLD), Span(name), Span(" ►", GOLD)],
            [],
            [Span(empty or _HEADER, GREY)],
        ]

    def choices(self) -> list[Line]:
        """Give a line for each run."""
        return [self._line(place, entry) for place, entry in enumerate(self._entries or ())]

    def choose(self) -> None:
        """Watch the chosen run."""
        entry, session = (self._entries or [])[self.chosen], self.session
        session.records.read(
            "the replay",
            lambda store: played_back(stored(store, entry.id)),
            lambda playback: self.lead_to(Viewer(session, playback)),
        )

    def act(self, action: str) -> None:
        """Turn to another board, or do as any page would."""
        if action in ("left", "right"):
            place = self._boards.index(self._board) + (1 if action == "right" else -1)
            self._board = self._boards[place % len(self._boards)]
            self._entries, self.chosen = None, 0
            self.show()
        else:
            super().act(action)

    def heading(self) -> tuple[Line, Line]:
        """Name the page, and say that any run under it waits."""
        paused = any(isinstance(screen, Pause) for screen in self.session.screens)
        return [Span("Scoreboard")], [Span("Paused" * paused, GREY)]

    def hints(self) -> list[Hint]:
        """Give the keys."""
        turn = Hint("←→", "other boards", "right")
        return [turn, Hint("↑↓", "choose"), Hint("Enter", "watch", "enter"), BACK]

    def _hear(self, board: Board | None, entries: list[Entry], boards: list[Board]) -> None:
        self._boards[-1:-1] = [each for each in boards if each not in self._boards]
        if board != self._board:
            return
        token = self._entries[self.chosen].token if self._entries else self._token
        self._entries = entries
        self.chosen = next((n for n, entry in enumerate(entries) if entry.token == token), 0)

    def _line(self, place: int, entry: Entry) -> Line:
        ink = _MEDALS[place] if self._board and place < len(_MEDALS) else SILVER
        name = entry.name if self._board else title_of(entry.board.game)
        marks = ["won"] * (entry.outcome == "won") + ["loaded a save"] * entry.loaded
        return [
            Span(f"{place + 1:>3} {fitted(name, MAX_NAME)}{entry.score:>9}", ink),
            Span(f"{as_time(entry.ticks):>7}  {entry.day} ", GREY),
            Span(", ".join(marks), CYAN),
        ]
