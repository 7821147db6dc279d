"""The way in: the logo, the games, and the chosen one playing itself."""

from termarcade.cabinet.demo import AWAKE_TICKS, Demo
from termarcade.cabinet.hints import hint, steering_advice
from termarcade.cabinet.marquee import draw_marquee, marquee_rows
from termarcade.cabinet.screen import Button, Hint, Screen
from termarcade.cabinet.screens.help import Help
from termarcade.cabinet.screens.play import Play, carry_on
from termarcade.cabinet.screens.players import Players
from termarcade.cabinet.screens.scoreboard import Scoreboard
from termarcade.cabinet.screens.settings import SettingsPage
from termarcade.cabinet.screens.title import Title
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import Line, hints_if_no_bar, write_hints
from termarcade.engine import daily
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.ink import GREY
from termarcade.engine.graphics.text import Span
from termarcade.engine.state import DIFFICULTIES, Options
from termarcade.games import BUILT_IN, game_ids, load_game, skipped_games, title_of
from termarcade.store import dates
from termarcade.store.entries import Board, Entry

_WAYS = {"left": -1, "right": 1, "up": -1, "down": 1}


class Menu(Screen):
    """Choose a game, a mode and a difficulty, or carry on a run."""

    own_keys = ("tab", *"ctg123456789")

    def __init__(self, session: Session, mode: str = "standard") -> None:
        super().__init__(session)
        self._games = list(BUILT_IN)  # the rest are looked for once the menu is up
        self._bests: dict[Board, Entry] = {}
        self._waiting: list[Entry] = []  # interrupted runs, latest first
        self._wanted_mode = mode  # which outlasts browsing past a game that lacks it
        offers = (n for n, game in enumerate(self._games) if mode in load_game(game).modes)
        self._select(next(offers, 0))
        session.records.read("the games", lambda _: (game_ids(), skipped_games()), self._hear_games)

    @property
    def moving(self) -> bool:
        """The demo moves until it has been left alone for a while."""
        return self._demo.awake > 0

    def show(self) -> None:
        """Wake the demo, and fetch the best scores and the interrupted runs."""
        self._demo.awake = AWAKE_TICKS
        self._fetch()

    def refresh(self, *, scores_changed: bool) -> bool:
        """Follow the best scores, and the count of players."""
        if scores_changed:
            self._fetch()
        return True

    def _fetch(self) -> None:
        records = self.session.records
        records.read(
            "the scores",
            lambda store: (store.bests(), store.interrupted(records.owner)),
            self._hear,
        )

    def tick(self, now: float) -> None:
        """Move the demo on."""
        self._demo.tick()

    def interrupt(self) -> None:
        """Stop the demo."""
        self._demo.awake = 0

    def stalled(self) -> None:
        """Let the demo go on: nothing is at stake."""

    def act(self, action: str) -> None:
        """Change the choice, or go somewhere."""
        self._demo.awake = AWAKE_TICKS
        modes, settings = self._game.modes, self.session.settings
        if action in ("left", "right"):
            self._select(self._chosen + _WAYS[action])
        elif action in ("up", "down"):
            place = DIFFICULTIES.index(settings.difficulty) + _WAYS[action]
            self.session.change("difficulty", DIFFICULTIES[place % len(DIFFICULTIES)])
        elif action == "tab":
            self._wanted_mode = modes[(modes.index(self._mode) + 1) % len(modes)]
            self._select(self._chosen)
        elif action.lstrip("#").isdecimal():
            self._pick(int(action.lstrip("#")) - 1, clicked=action.startswith("#"))
        else:
            self._go(action)

    def draw(self, canvas: Canvas) -> None:
        """Draw the demo, and the marquee over its top."""
        rows = marquee_rows(canvas)
        self._demo.draw(canvas, rows)
        tabs = [(title_of(game), self._best_of(game)) for game in self._games]
        buttons: list[Button] = draw_marquee(canvas, tabs, self._chosen)
        buttons += write_hints(canvas.frame, HUD_ROWS + rows - 1, self._choices())
        self.buttons = buttons + hints_if_no_bar(canvas, self.hints())

    def heading(self) -> tuple[Line, Line]:
        """Name the player."""
        return [Span("Player ", GREY), Span(self.session.settings.name)], []

    def corner(self) -> Hint | None:
        """Offer the run that can be carried on."""
        if entry := self._to_continue():
            return Hint("", f"C continue {title_of(entry.board.game)}: {entry.score}", "c")
        return None

    def hints(self) -> list[Hint]:
        """Give the keys."""
        actions = ("scores", "settings", "help", "quit")
        pages = [hint(self.session.settings, action, action) for action in actions]
        return [Hint("Enter", "play", "enter"), Hint("←→", "game", "right"), *pages]

    def _choices(self) -> list[Hint]:
        choices = [Hint("↑↓", self.session.settings.difficulty, "down")]
        choices += [Hint("Tab", f"{self._mode} mode", "tab")] * (len(self._game.modes) > 1)
        choices.append(Hint("T", "today's run", "t"))
        if company := self.session.company:
            choices.append(Hint("G", f"gallery: {len(company) - 1} here", "g"))
        return choices

    def _options(self) -> Options:
        return Options(self._mode, self.session.settings.difficulty)

    def _select(self, place: int) -> None:
        mode = self._wanted_mode
        self._chosen = place % len(self._games)
        self._game = load_game(self._games[self._chosen])
        self._mode = mode if mode in self._game.modes else self._game.modes[0]
        self._demo = Demo(self._game, self._mode)

    def _pick(self, place: int, *, clicked: bool) -> None:
        """A digit starts its game. A click chooses it first, and starts it the second time."""
        if 0 <= place < len(self._games):
            starts = not clicked or place == self._chosen
            self._select(place)
            self._go("enter" if starts else "")

    def _go(self, action: str) -> None:
        session = self.session
        if action in ("enter", "fire"):
            self._start()
        elif action == "c" and (entry := self._to_continue()):
            carry_on(self, entry)
        elif action == "t":
            game = load_game(daily.game_of_the_day(list(BUILT_IN), day := dates.today()))
            session.open(Title(session, game, daily.on_day(Options(), day)))
        elif action == "scores":
            session.open(Scoreboard(session, Board.of(self._game, self._options())))
        elif action == "settings":
            session.open(SettingsPage(session))
        elif action == "g" and session.company is not None:
            session.open(Players(session))
        elif action == "help":
            session.open(Help(session, self._game, self._mode))
        elif action == "quit":
            session.close(self)

    def _start(self) -> None:
        session, game = self.session, self._game
        session.open(Play.new(session, game, self._options()))
        # The menu skips the title card, which is where a newcomer would learn to steer.
        if not self._best_of(game.id):
            session.notices.advise(steering_advice(session, game.controls))

    def _to_continue(self) -> Entry | None:
        own = [entry for entry in self._waiting if entry.board.game == self._game.id]
        return next(iter(own or self._waiting), None)

    def _best_of(self, game: str) -> int:
        mode = self._mode if game == self._game.id else "standard"
        if all(board.game != game for board in self._bests):
            return 0  # without loading the game
        options = Options(mode, self.session.settings.difficulty)
        best = self._bests.get(Board.of(load_game(game), options))
        return best.score if best else 0

    def _hear_games(self, answer: tuple[list[str], list[str]]) -> None:
        self._games, problems = answer
        for problem in problems:
            self.session.notices.warn(problem)

    def _hear(self, answer: tuple[dict[Board, Entry], list[Entry]]) -> None:
        self._bests, self._waiting = answer
