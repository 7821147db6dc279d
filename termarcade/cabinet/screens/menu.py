"""The way in: the logo, the games, and the chosen one playing itself."""

from collections.abc import Callable, Sized
from types import MappingProxyType
from typing import Any

from termarcade.cabinet import routes
from termarcade.cabinet.arcade import Arcade
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.preferences import Preferences
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.demo import Demo
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.bars import NARROW
from termarcade.cabinet.widgets.hints import (
    Hint,
    hints_for,
    hints_if_no_bar,
    steering_advice,
    write_hints,
)
from termarcade.cabinet.widgets.marquee import draw_marquee, marquee_rows
from termarcade.cabinet.widgets.text import Heading
from termarcade.engine import daily
from termarcade.engine.graphics.ink import GOLD, GREY
from termarcade.engine.graphics.text import Span
from termarcade.engine.guard import GameFault
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.state import DIFFICULTIES, Options
from termarcade.games import BUILT_IN, game_ids, load_game, skipped_games, title_of
from termarcade.input.actions import SCROLLS, Action, Command, Pick
from termarcade.input.controller import Controller
from termarcade.render.surface import Surface
from termarcade.store import dates
from termarcade.store.client import StoreClient
from termarcade.store.entries import Board, Entry
from termarcade.store.store import Store

_LETTERS = {
    "tab": Action.NEXT_MODE,
    "c": Action.CONTINUE,
    "t": Action.DAILY,
    "g": Action.GALLERY,
    "e": Action.CAMPAIGNS,
}
_DIGITS = {str(number + 1): Pick(number, clicked=False) for number in range(9)}
_ROUTES: dict[Command, Route] = {Action.SETTINGS: Go.SETTINGS, Action.QUIT: Go.BACK}


class Menu(Screen):
    """Choose a game, a mode and a difficulty, or resume a run."""

    own_keys = MappingProxyType({**_LETTERS, **_DIGITS})

    def __init__(
        self,
        mode: str,
        preferences: Preferences,
        store: StoreClient,
        controller: Controller,
        notices: Notices,
        other_players: Callable[[], Sized] | None,
        arcade: Callable[[], Arcade],
    ) -> None:
        self._preferences, self._settings = preferences, preferences.settings
        self._store = store
        self._controller = controller
        self._notices = notices
        self._other_players = other_players
        self._arcade = arcade
        self._games = list(BUILT_IN)
        self._drawn = self._has_plugins = False
        self._bests: dict[Board, Entry] = {}
        self._waiting: list[Entry] = []  # interrupted runs, latest first
        self._wanted_mode = mode  # which outlasts browsing past a game that lacks it
        offers = (n for n, game in enumerate(self._games) if mode in load_game(game).modes)
        self._select(next(offers, 0))

    @property
    def moving(self) -> bool:
        """The demo moves until it has been left alone for a while."""
        return self._demo.awake

    def show(self) -> None:
        """Wake the demo, and fetch the best scores and the interrupted runs."""
        self._demo.wake()
        self._fetch()

    def refresh(self, *, scores_changed: bool) -> bool:
        """Follow the best scores, and the count of players."""
        if scores_changed:
            self._fetch()
        return True

    def tick(self, now: float) -> None:
        """Move the demo on. Plug-ins are slow to find, so they wait until the menu is up."""
        self._demo.tick()
        if self._drawn and not self._has_plugins:
            self._games += [game for game in game_ids() if game not in BUILT_IN]
            self._has_plugins = True
            for problem in skipped_games():
                self._notices.warn(problem)

    def interrupt(self) -> None:
        """Stop the demo."""
        self._demo.sleep()

    def shown_run(self) -> GuardedRun[Any] | None:
        """Give the run on show."""
        return self._demo.run

    def recover(self, fault: GameFault) -> Route | None:
        """Take the game off the menu, unless it is the last."""
        if fault.game_id != self._game.id:
            return None
        self._demo.stop()
        if len(self._games) > 1:
            self._games.remove(fault.game_id)
            self._select(self._chosen)
        return None

    def handle(self, command: Command) -> Route | None:
        """Change the choice, or go somewhere."""
        self._demo.wake()
        modes, way = self._game.modes, -1 if command in (Action.LEFT, Action.UP) else 1
        if isinstance(command, Pick):
            return self._pick(command)
        if command in (Action.LEFT, Action.RIGHT):
            self._select(self._chosen + way)
        elif command in SCROLLS and 0 <= self._chosen + SCROLLS[command] < len(self._games):
            self._select(self._chosen + SCROLLS[command])
        elif command in (Action.UP, Action.DOWN):
            place = DIFFICULTIES.index(self._settings.difficulty) + way
            self._preferences.change("difficulty", DIFFICULTIES[place % len(DIFFICULTIES)])
        elif command is Action.NEXT_MODE:
            self._wanted_mode = modes[(modes.index(self._mode) + 1) % len(modes)]
            self._select(self._chosen)
        return self._route_for(command)

    def draw(self, surface: Surface) -> None:
        """Draw the demo, and the marquee over its top."""
        rows, self._drawn = marquee_rows(surface), True
        self._demo.draw(surface, max(0, rows.stop - surface.layout.field.start))
        tabs = [(title_of(game), self._best_of(game)) for game in self._games]
        buttons = draw_marquee(surface, tabs, self._chosen)
        buttons += write_hints(
            surface, rows[-1], self._choices(brief=surface.layout.columns < NARROW)
        )
        self.buttons = buttons + hints_if_no_bar(surface, self.hints())

    def heading(self) -> Heading:
        """Name the player, and a server's arcade."""
        name = self._arcade().name
        right = [Span(name, GOLD)] if name else []
        return [Span("Player ", GREY), Span(self._settings.name)], right

    def corner(self) -> Hint | None:
        """Offer the run that can be resumed."""
        if entry := self._to_continue():
            text = f"C continue {title_of(entry.board.game)}: {entry.score}"
            return Hint("C continue", text, Action.CONTINUE)
        return None

    def hints(self) -> list[Hint]:
        """Give the keys."""
        pages = hints_for(self._settings, Action.SCORES, Action.SETTINGS, Action.HELP, Action.QUIT)
        if self._arcade().campaigns:
            pages.insert(0, Hint("E", "extra levels", Action.CAMPAIGNS))
        return [Hint("Enter", "play", Action.CONFIRM), Hint("←→", "game", Action.RIGHT), *pages]

    def _choices(self, *, brief: bool) -> list[Hint]:
        choices = [Hint("↑↓", self._settings.difficulty, Action.DOWN)]
        if len(self._game.modes) > 1:
            choices.append(
                Hint("Tab", self._mode if brief else f"{self._mode} mode", Action.NEXT_MODE)
            )
        choices.append(Hint("T", "daily" if brief else "today's run", Action.DAILY))
        if self._other_players:
            count = len(self._other_players())
            text = str(count) if brief else f"gallery: {count} here"
            choices.append(Hint("G", text, Action.GALLERY))
        return choices

    def _select(self, place: int) -> None:
        mode = self._wanted_mode
        self._chosen = place % len(self._games)
        self._game = load_game(self._games[self._chosen])
        self._mode = mode if mode in self._game.modes else self._game.modes[0]
        self._demo = Demo(self._game, self._mode)

    def _pick(self, pick: Pick) -> Route | None:
        """A digit starts its game. A click chooses it first, and starts it the second time."""
        if pick.number >= len(self._games):
            return None
        starts = not pick.clicked or pick.number == self._chosen
        self._select(pick.number)
        return self._route_for(Action.CONFIRM) if starts else None

    def _route_for(self, action: Action) -> Route | None:
        game, options = self._game, Options(self._mode, self._settings.difficulty)
        if action in (Action.CONFIRM, Action.FIRE):
            # The menu skips the title card, which is where a newcomer would learn to steer.
            controls = game.controls_in(self._mode)
            tip = steering_advice(self._settings, controls, exact=self._controller.exact)
            return routes.StartRun(game, options, "" if self._best_of(game.id) else tip)
        if action is Action.CONTINUE and (entry := self._to_continue()):
            return routes.ResumeStored(entry)
        if action is Action.DAILY:
            game = load_game(daily.game_of_the_day(list(BUILT_IN), day := dates.today()))
            return routes.ShowTitle(game, daily.on_day(Options(), day))
        if action is Action.SCORES:
            return routes.ShowScores(Board.of(game, options))
        if action is Action.HELP:
            return routes.ShowHelp(game, self._mode)
        if action is Action.GALLERY and self._other_players:
            return Go.PLAYERS
        if action is Action.CAMPAIGNS and self._arcade().campaigns:
            return Go.CAMPAIGNS
        return _ROUTES.get(action)

    def _to_continue(self) -> Entry | None:
        own = [entry for entry in self._waiting if entry.board.game == self._game.id]
        return next(iter(own or self._waiting), None)

    def _best_of(self, game: str) -> int:
        if all(board.game != game for board in self._bests):
            return 0  # without loading the game
        mode = self._mode if game == self._game.id else "standard"
        best = self._bests.get(Board.of(load_game(game), Options(mode, self._settings.difficulty)))
        return best.score if best else 0

    def _fetch(self) -> None:
        def fetch(store: Store) -> tuple[dict[Board, Entry], list[Entry]]:
            return store.bests(series=False), store.interrupted(self._store.owner)

        self._store.read("the scores", fetch, self._set_runs)

    def _set_runs(self, runs: tuple[dict[Board, Entry], list[Entry]]) -> None:
        self._bests, self._waiting = runs
