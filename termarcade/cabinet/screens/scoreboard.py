"""The scoreboards, and the latest runs."""

from functools import partial
from types import MappingProxyType

from termarcade.cabinet.routes import NameStored, RaceStored, ResumeStored, Route, WatchStored
from termarcade.cabinet.screens.page import BACK, CHOOSE, Page
from termarcade.cabinet.widgets.hints import Hint
from termarcade.cabinet.widgets.text import Heading, Line
from termarcade.engine.clock import as_time
from termarcade.engine.graphics.ink import CYAN, GOLD, GREY, ORANGE, SILVER, WHITE
from termarcade.engine.graphics.text import Span, clip, fitted
from termarcade.games import find_game, title_of
from termarcade.input.actions import Action, Command
from termarcade.store.client import StoreClient
from termarcade.store.entries import DUEL, ORIGIN_MARKS, Board, Entry
from termarcade.store.settings import MAX_NAME
from termarcade.store.store import Store

SHORT_NAME = 14  # columns, in a narrow window
_MEDALS = (GOLD, WHITE, ORANGE)


class Scoreboard(Page):
    """One board at a time. Any run on it can be watched, or raced."""

    title = "Scores"
    toggle = Action.SCORES
    own_keys = MappingProxyType(
        {"c": Action.CONTINUE, "u": Action.UPLOADS, "n": Action.NAME, "b": Action.RACE}
    )

    def __init__(
        self,
        board: Board,
        token: str,
        store: StoreClient,
        *,
        paused: bool,
        in_run: bool,
        can_name: bool,
    ) -> None:
        self._can_name = can_name
        self._with_uploads = True
        self._fetched: list[Entry] = []  # with any uploads
        self._store = store
        self._paused = paused  # whether a run waits under it
        self._in_run = in_run  # whether there is one under it, waiting or over
        self._board: Board | None = board  # None shows the player's latest runs
        self._boards: list[Board | None] = [board, None]
        self._token = token  # of the run to point out
        self._entries: list[Entry] | None = None

    def show(self) -> None:
        """Fetch the board, and the list of the others."""
        self._fetch_board()
        self._store.read("the scores", Store.boards, self._set_boards)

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
        if self._has_uploads and not self._with_uploads:
            name += " · played here"
        header = f"{'':4}{'NAME':<{self._name_width}}{'SCORE':>9}{'TIME':>7}"
        header += "" if self.narrow else "  DATE"
        if self._entries == []:
            header = "No scores yet. Yours could be the first."
        name = clip(name, self.width - 5)
        return [[Span("◄ ", GOLD), Span(name), Span(" ►", GOLD)], [], *self.wrapped(header, GREY)]

    @property
    def _name_width(self) -> int:
        return SHORT_NAME if self.narrow else MAX_NAME

    @property
    def _has_uploads(self) -> bool:
        return any(entry.origin == "upload" for entry in self._fetched)

    def choices(self) -> list[Line]:
        """Give a line for each run."""
        return [self._line(place, entry) for place, entry in enumerate(self._entries or ())]

    def choose(self) -> Route:
        """Watch the chosen run."""
        return WatchStored((self._entries or [])[self.chosen])

    def handle(self, command: Command) -> Route | None:
        """Turn to another board, continue or race a run, or do as any page would."""
        if command is Action.CONTINUE and (entry := self._unfinished()):
            return ResumeStored(entry)
        if command is Action.NAME and self._can_name and self._entries:
            return NameStored(self._entries[self.chosen])
        if command is Action.RACE and self._entries:
            return RaceStored(self._entries[self.chosen])
        if command is Action.UPLOADS and self._has_uploads:
            self._with_uploads = not self._with_uploads
            self._list(self._fetched)
        if command not in (Action.LEFT, Action.RIGHT):
            return super().handle(command)
        place = self._boards.index(self._board) + (1 if command is Action.RIGHT else -1)
        self._board = self._boards[place % len(self._boards)]
        self._entries, self._fetched, self.chosen = None, [], 0
        self._fetch_board()
        return None

    def heading(self) -> Heading:
        """Name the page, and say that any run under it waits."""
        return [Span("Scoreboard")], [Span("Paused", GREY)] if self._paused else []

    def hints(self) -> list[Hint]:
        """Give the keys."""
        turn = Hint("←→", "other boards", Action.RIGHT)
        resume = [Hint("C", "continue", Action.CONTINUE)] if self._unfinished() else []
        switch = f"{'hide' if self._with_uploads else 'show'} uploads"
        uploads = [Hint("U", switch, Action.UPLOADS)] if self._has_uploads else []
        name = [Hint("N", "rename", Action.NAME)] if self._can_name and self._entries else []
        watch = Hint("Enter", "watch", Action.CONFIRM)
        race = [Hint("B", "race", Action.RACE)] if self._entries else []
        return [turn, CHOOSE, watch, *race, *resume, *uploads, *name, BACK]

    def _unfinished(self) -> Entry | None:
        """Give the chosen run, if it is one of the player's own that can go on."""
        if self._board or self._in_run or not self._entries:
            return None
        entry = self._entries[self.chosen]
        return entry if entry.outcome == "playing" else None

    def _fetch_board(self) -> None:
        board, owner = self._board, self._store.owner

        def fetch(store: Store) -> list[Entry]:
            return store.board(board) if board else store.recent(owner)

        self._store.read("the scores", fetch, partial(self._set_entries, board))

    def _set_boards(self, boards: list[Board]) -> None:
        self._boards = [*dict.fromkeys([*self._boards[:-1], *boards]), None]

    def _set_entries(self, board: Board | None, entries: list[Entry]) -> None:
        if board == self._board:
            self._list(entries)

    def _list(self, entries: list[Entry]) -> None:
        """Show the entries that are wanted, and keep the same one chosen."""
        self._fetched = entries
        entries = [each for each in entries if self._with_uploads or each.origin != "upload"]
        token = self._entries[self.chosen].token if self._entries else self._token
        self._entries = entries
        self.chosen = next((n for n, entry in enumerate(entries) if entry.token == token), 0)

    def _line(self, place: int, entry: Entry) -> Line:
        ink = _MEDALS[place] if self._board and place < len(_MEDALS) else SILVER
        name = entry.name if self._board else title_of(entry.board.game)
        marks = (
            ORIGIN_MARKS.get(entry.origin, ""),
            DUEL if entry.board.series == DUEL else "won" if entry.outcome == "won" else "",
            "loaded a save" if entry.loaded else "",
        )
        return [
            Span(f"{place + 1:>3} {fitted(name, self._name_width)}{entry.score:>9}", ink),
            Span(f"{as_time(entry.ticks):>7} {'' if self.narrow else f' {entry.day} '}", GREY),
            Span(", ".join(filter(None, marks)), CYAN),
        ]
