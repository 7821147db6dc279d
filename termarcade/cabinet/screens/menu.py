"""The way in: the logo, the games, what the chosen one is, and that game playing itself."""

from __future__ import annotations

import re
from collections.abc import Callable, Sized
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from termarcade.cabinet import routes
from termarcade.cabinet.arcade import Arcade
from termarcade.cabinet.goals.career import Career
from termarcade.cabinet.menu_choice import MenuChoice
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.preferences import Preferences
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.demo import Demo
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.bars import NARROW
from termarcade.cabinet.widgets.hints import Hint, hints_for, hints_if_no_bar, write_hints
from termarcade.cabinet.widgets.marquee import SPARE_ROWS, draw_marquee, marquee_rows
from termarcade.cabinet.widgets.modes import mode_after, write_modes
from termarcade.cabinet.widgets.text import Heading, centred
from termarcade.engine import daily
from termarcade.engine.clock import ticks
from termarcade.engine.graphics.ink import GOLD, GREY, WHITE
from termarcade.engine.graphics.text import Span, clip, width_of
from termarcade.engine.guard import GameFault
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.state import DIFFICULTIES, Options
from termarcade.games import BUILT_IN, load_game, skipped_games, title_of
from termarcade.input.actions import SCROLLS, Action, Command, Pick
from termarcade.render.surface import Surface
from termarcade.store import dates
from termarcade.store.client import StoreClient
from termarcade.store.entries import Board, Entry
from termarcade.store.store import Store

if TYPE_CHECKING:
    from termarcade.cabinet.duel.protocol import DuelClient

RECALL_TICKS = ticks(0.3)  # for which the demo waits to hear which game was last chosen
_LETTERS = {
    "tab": Action.NEXT_MODE,
    "c": Action.CONTINUE,
    "t": Action.DAILY,
    "g": Action.GALLERY,
    "e": Action.CAMPAIGNS,
    "b": Action.RACE,
    "v": Action.DUEL,
    "p": Action.MEDALS,
}
_DIGITS = {str(number + 1): Pick(number, clicked=False) for number in range(9)}
_ROUTES: dict[Command, Route] = {Action.SETTINGS: Go.SETTINGS, Action.QUIT: Go.BACK}


class Company(NamedTuple):
    """What a server adds to the menu. Locally there are no other players, and no duels to list."""

    arcade: Callable[[], Arcade]
    other_players: Callable[[], Sized] | None
    duels: DuelClient | None


class Menu(Screen):
    """Choose a game, a mode and a difficulty, or resume a run."""

    own_keys = MappingProxyType({**_LETTERS, **_DIGITS})

    def __init__(
        self,
        mode: str,
        preferences: Preferences,
        store: StoreClient,
        career: Career,
        notices: Notices,
        company: Company,
    ) -> None:
        self._preferences, self._settings = preferences, preferences.settings
        self._store = store
        self._career = career
        self._notices = notices
        self._company = company
        self._choice = MenuChoice(mode, career)
        self._demo = Demo()
        self._drawn = False
        self._ticks_shown = 0
        self._bests: dict[Board, Entry] = {}
        self._waiting: list[Entry] = []  # interrupted runs, latest first

    @property
    def moving(self) -> bool:
        """The demo moves until it has been left alone for a while."""
        return self._demo.awake

    def show(self) -> None:
        """Wake the demo, and fetch the progress, the best scores and the interrupted runs."""
        self._demo.wake()
        self._career.fetch()
        self._fetch()

    def leave(self) -> None:
        """Remember the choice."""
        self._choice.remember()

    def refresh(self, *, scores_changed: bool) -> bool:
        """Follow the best scores, and the count of players."""
        if scores_changed:
            self._fetch()
        return True

    def tick(self, now: float) -> None:
        """Move the demo on. It and the plug-ins are slow to load, so the menu is drawn first."""
        if not self._drawn:
            return
        if not self._ticks_shown:
            self._choice.add_plugins()
            for problem in skipped_games():
                self._notices.warn(problem)
        self._ticks_shown += 1
        self._choice.recall()
        if self._choice.settled or self._ticks_shown > RECALL_TICKS:
            self._demo.show(self._choice.game, self._choice.mode)
        self._demo.tick()

    def interrupt(self) -> None:
        """Stop the demo."""
        self._demo.sleep()

    def shown_run(self) -> GuardedRun[Any] | None:
        """Give the run on show."""
        return self._demo.run

    def recover(self, fault: GameFault) -> Route | None:
        """Take the game off the menu, unless it is the last."""
        choice = self._choice
        self._demo.stop(fault.game_id)
        if fault.game_id == choice.game.id and len(choice.games) > 1:
            choice.games.remove(fault.game_id)
            choice.select(choice.place)
        return None

    def handle(self, command: Command) -> Route | None:
        """Change the choice, or go somewhere."""
        self._demo.wake()
        self._choice.recall()
        if isinstance(command, Pick):
            route = self._pick(command)
        else:
            self._change(command)
            route = self._game_route(command) or self._arcade_route(command)
        if route:
            self._choice.remember()
        return route

    def draw(self, surface: Surface) -> None:
        """Draw the demo, and the marquee over its top."""
        choice, columns = self._choice, surface.layout.columns
        rows, self._drawn = marquee_rows(surface), True
        modes_row, tagline_row, keys_row = rows[-SPARE_ROWS:]
        self._demo.draw(surface, max(0, rows.stop - surface.layout.field.start))
        tabs = [(title_of(game), self._best_of(game)) for game in choice.games]
        buttons = draw_marquee(surface, tabs, choice.place)
        difficulty = Hint("↑↓", self._settings.difficulty, Action.DOWN)
        buttons += write_modes(surface, modes_row, choice.game.modes, choice.mode, difficulty)
        tagline = _shortened(choice.game.tagline_in(choice.mode), columns - 2)
        centred(surface, tagline_row, [Span(tagline, WHITE)])
        buttons += write_hints(surface, keys_row, self._other_ways(brief=columns < NARROW))
        self.buttons = buttons + hints_if_no_bar(surface, self.hints())

    def heading(self) -> Heading:
        """Name the player, and a server's arcade."""
        name = self._company.arcade().name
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
        if self._company.arcade().campaigns:
            pages.insert(0, Hint("E", "extra levels", Action.CAMPAIGNS))
        return [Hint("Enter", "play", Action.CONFIRM), Hint("←→", "game", Action.RIGHT), *pages]

    def _other_ways(self, *, brief: bool) -> list[Hint]:
        game, streak = self._choice.game.id, self._career.progress.streak(dates.today()).current
        rival = "the best" if self._best_of(game) else "the bot"
        ways = [
            Hint("T", f"daily, streak {streak}" if streak and not brief else "daily", Action.DAILY),
            Hint("B", "race" if brief else f"race {rival}", Action.RACE),
        ]
        if game in BUILT_IN:
            ways += [Hint("V", "duel", Action.DUEL), Hint("P", "medals", Action.MEDALS)]
        if self._company.other_players:
            ways.append(Hint("G", self._gallery_news(brief=brief), Action.GALLERY))
        return ways

    def _gallery_news(self, *, brief: bool) -> str:
        _, other_players, duels = self._company
        count = len(other_players()) if other_players else 0
        if duels and any(not listing.playing for listing in duels.listings()):
            return "join!" if brief else "join a duel!"
        return str(count) if brief else f"gallery: {count} here"

    def _change(self, command: Command) -> None:
        choice, way = self._choice, -1 if command in (Action.LEFT, Action.UP) else 1
        if command in (Action.LEFT, Action.RIGHT):
            choice.select(choice.place + way)
        elif command in SCROLLS and 0 <= choice.place + SCROLLS[command] < len(choice.games):
            choice.select(choice.place + SCROLLS[command])
        elif command in (Action.UP, Action.DOWN):
            place = DIFFICULTIES.index(self._settings.difficulty) + way
            self._preferences.change("difficulty", DIFFICULTIES[place % len(DIFFICULTIES)])
        elif (mode := mode_after(command, choice.game.modes, choice.mode)) != choice.mode:
            choice.select(choice.place, mode)

    def _pick(self, pick: Pick) -> Route | None:
        """A digit starts its game. A click chooses it first, and starts it the second time."""
        if pick.number >= len(self._choice.games):
            return None
        starts = not pick.clicked or pick.number == self._choice.place
        self._choice.select(pick.number)
        return self._game_route(Action.CONFIRM) if starts else None

    def _game_route(self, command: Command) -> Route | None:
        game, options = self._choice.game, Options(self._choice.mode, self._settings.difficulty)
        if command in (Action.CONFIRM, Action.FIRE):
            return routes.ChooseRun(game, options)
        if command is Action.RACE:
            return routes.RaceBest(game, options)
        if command is Action.SCORES:
            return routes.ShowScores(Board.of(game, options))
        if command is Action.HELP:
            return routes.ShowHelp(game, options.mode, "menu")
        if command is Action.MEDALS and game.id in BUILT_IN:
            return routes.ShowMedals(game.id)
        if command is Action.DUEL and game.id in BUILT_IN:
            return routes.EnterDuel(game.id)
        return None

    def _arcade_route(self, command: Command) -> Route | None:
        if command is Action.CONTINUE and (entry := self._to_continue()):
            return routes.ResumeStored(entry)
        if command is Action.DAILY:
            game = load_game(daily.game_of_the_day(list(BUILT_IN), day := dates.today()))
            return routes.ShowTitle(game, daily.on_day(Options(), day))
        if command is Action.GALLERY and self._company.other_players:
            return Go.PLAYERS
        if command is Action.CAMPAIGNS and self._company.arcade().campaigns:
            return Go.CAMPAIGNS
        return _ROUTES.get(command)

    def _to_continue(self) -> Entry | None:
        own = [entry for entry in self._waiting if entry.board.game == self._choice.game.id]
        return next(iter(own or self._waiting), None)

    def _best_of(self, game: str) -> int:
        if all(board.game != game for board in self._bests):
            return 0  # without loading the game
        options = Options(self._choice.mode_of(game), self._settings.difficulty)
        best = self._bests.get(Board.of(load_game(game), options))
        return best.score if best else 0

    def _fetch(self) -> None:
        def fetch(store: Store) -> tuple[dict[Board, Entry], list[Entry]]:
            return store.bests(series=False), store.interrupted(self._store.owner)

        self._store.read("the scores", fetch, self._set_runs)

    def _set_runs(self, runs: tuple[dict[Board, Entry], list[Entry]]) -> None:
        self._bests, self._waiting = runs


def _shortened(line: str, width: int) -> str:
    """Give as many of a line's clauses as fit, or else as much of the first as does."""
    if width_of(line) <= width:
        return line
    clauses = re.match(r"(.*)[.,:;] ", clip(line, width + 2))
    return clauses[1] if clauses else clip(line, width)
