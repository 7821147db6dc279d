"""Moves between screens. What concerns a run, it leaves to the `RunRouter`."""

from functools import partial

from termarcade.cabinet import routes
from termarcade.cabinet.ghost import best_rival, recorded_rival
from termarcade.cabinet.names import rename_stored
from termarcade.cabinet.recordings import installed_game, open_playback, stored_recording
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.run_router import RUN_ROUTES, RunRouter
from termarcade.cabinet.screen_maker import make_screen
from termarcade.cabinet.screens.duel_room import DuelRoom
from termarcade.cabinet.screens.page import Page
from termarcade.cabinet.screens.play import Play
from termarcade.cabinet.screens.scoreboard import Scoreboard
from termarcade.cabinet.screens.title import Title
from termarcade.cabinet.session import Session
from termarcade.cabinet.stack import ScreenStack
from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.guard import GameFault
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.store.client import Job
from termarcade.store.entries import Board
from termarcade.store.progress import PLAYED
from termarcade.store.store import Store


class Router:
    """Follows routes by changing a stack of screens."""

    def __init__(self, session: Session, stack: ScreenStack) -> None:
        self._session = session
        self._stack = stack
        self._runs = RunRouter(session, stack, self.interrupt)

    def follow(self, route: Route | None) -> None:
        """Go where a route says, if there is one."""
        match route:
            case None:
                pass
            case Go.BACK | Go.OUT | Go.LEAVE_DUEL:
                self._close(route)
            case Go() if route in RUN_ROUTES:
                self._runs.follow(route)
            case routes.StartRun() | routes.ResumeRun() | routes.PlayDuel():
                self._runs.begin(route)
            case routes.ChooseRun(game, options):
                known = self._session.career.progress.get(game.id, PLAYED, options.mode)
                self.follow((routes.StartRun if known else routes.ShowTitle)(game, options))
            case routes.RaceBest():
                self._fetch_best(route)
            case routes.ResumeStored() | routes.WatchStored() | routes.RaceStored():
                self._fetch_stored(route)
            case routes.NameStored(entry):
                rename = partial(rename_stored, self._session, entry.token)
                self._runs.ask_name(self._stack.front, rename)
            case _:
                self._show(route)

    def interrupt(self) -> None:
        """Make it safe for the player to look away."""
        if self._stack.front:
            self.follow(self._stack.front.interrupt())

    def recover(self, fault: GameFault) -> None:
        """Report a game's fault, and go on without whatever was using that game."""
        stack, notices = self._stack, self._session.notices
        playing = stack.find(Play)
        self.follow(stack.front.recover(fault) if stack.front else None)
        if playing and stack.front is None:
            self.follow(routes.ShowMenu())
        if str(fault) in notices.warnings:
            notices.note(str(fault))
        notices.warn(str(fault))

    def _close(self, route: Go) -> None:
        stack = self._stack
        if route is Go.LEAVE_DUEL:
            stack.close(stack.find(DuelRoom))
        else:
            stack.close(stack.front if route is Go.BACK else stack.find(Play) or stack.find(Page))

    def _show(self, route: Go | routes.ShowScreen) -> None:
        """Open a screen. A race's title card takes the place of whatever led to it."""
        stack, replaced = self._stack, None
        self.interrupt()
        if isinstance(route, routes.ShowTitle) and route.rival:
            replaced = stack.find(Play) or stack.find(Title) or stack.find(Scoreboard)
        stack.open(make_screen(route, self._session, stack), in_place_of=replaced)

    def _fetch_best(self, route: routes.RaceBest) -> None:
        game, options = route
        who, seed = self._session.who, self._session.seed

        def open_race(store: Store) -> Route:
            rival = best_rival(store, who, game, Board.of(game, options), seed)
            return routes.ShowTitle(game, rival.options_for(options), rival)

        self._fetch("the best run", open_race)

    def _fetch_stored(self, route: routes.OpenStored) -> None:
        """Load a stored run's game here, and open the run, which can be slow, on the worker."""
        what = "the run" if isinstance(route, routes.ResumeStored) else "the replay"
        try:
            game = installed_game(route.entry.board.game)
        except BadData as error:
            self._session.notices.warn(f"Cannot read {what}: {error}")
        else:
            self._fetch(what, lambda store: _opened(route, game, store))

    def _fetch(self, what: str, job: Job[Route]) -> None:
        """Follow the route that a job gives, unless the player has moved on by then."""
        asker = self._stack.front
        self._session.store.read(
            what, job, lambda then: self.follow(then if self._stack.front is asker else None)
        )


def _opened(route: routes.OpenStored, game: AnyGame, store: Store) -> Route:
    recording = stored_recording(store, route.entry.id)
    if isinstance(route, routes.ResumeStored):
        return routes.ResumeRun(RecordedRun.resume(game, recording), route.entry.token)
    if isinstance(route, routes.WatchStored):
        return routes.WatchReplay(open_playback(game, recording))
    rival = recorded_rival(route.entry.name, game, recording)
    return routes.ShowTitle(game, rival.options_for(recording.options), rival)
