"""Opens runs, and moves between the screens of one: the pause, a restart, a load and the end."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from termarcade.cabinet import routes
from termarcade.cabinet.duel.protocol import View
from termarcade.cabinet.ghost import Ghost, Rival, best_rival
from termarcade.cabinet.level_source import Revision
from termarcade.cabinet.live_run import LiveRun
from termarcade.cabinet.names import keep_name
from termarcade.cabinet.routes import Go
from termarcade.cabinet.screen_maker import duels_of
from termarcade.cabinet.screens.duel_play import DuelPlay
from termarcade.cabinet.screens.ending import Ending
from termarcade.cabinet.screens.finale import FinaleScreen
from termarcade.cabinet.screens.level_errors import LevelErrors
from termarcade.cabinet.screens.menu import Menu
from termarcade.cabinet.screens.naming import Naming
from termarcade.cabinet.screens.pause import Pause
from termarcade.cabinet.screens.play import Play
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.screens.title import Title
from termarcade.cabinet.session import Session
from termarcade.cabinet.stack import ScreenStack
from termarcade.cabinet.undo import Undo
from termarcade.engine.game import AnyGame
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.state import Options
from termarcade.engine.variants import DELUXE
from termarcade.games import load_game
from termarcade.store.progress import PLAYED
from termarcade.store.store import Store

RUN_ROUTES = (Go.PAUSE, Go.ENDING, Go.TALLY, Go.RESTART, Go.LOAD_SAVE, Go.UNDO, Go.NAMING)


class RunRouter:
    """The part of the `Router` that deals with runs. `interrupt` pauses the screen in front."""

    def __init__(self, session: Session, stack: ScreenStack, interrupt: Callable[[], None]) -> None:
        self._session = session
        self._stack = stack
        self._interrupt = interrupt
        self._undo = Undo(session.settings)

    def begin(self, route: routes.StartRun | routes.ResumeRun | routes.PlayDuel) -> None:
        """Open a run."""
        self._undo.forget()
        match route:
            case routes.StartRun(game, options, rival):
                unusual = options.daily or options.levels or options.stage
                if self._stack.find(Menu) and not unusual:  # as Tab may have changed the mode
                    self._session.career.choose(game.id, options.mode)
                self._play(self._new_live(game, options, rival), self._stack.find(Title))
            case routes.ResumeRun(run, token):
                self._play(self._live(run, token), None)
                self._interrupt()
            case routes.PlayDuel(view):
                self._play_duel(view)

    def follow(self, route: Go) -> None:
        """Follow one of `RUN_ROUTES`, if a run is open."""
        session, play = self._session, self._stack.find(Play)
        if play is None:
            return
        if route is Go.PAUSE:
            self._stack.open(Pause(play.live, session.settings, session.notices))
        elif route is Go.ENDING:
            self._end(play)
        elif route is Go.TALLY:
            self._show_tally(play)
        elif route is Go.NAMING:
            self.ask_name(play, play.live.rename)
        elif route is Go.RESTART:
            self._restart(play)
        elif route is Go.UNDO:
            self._bring_back(play)
        else:
            self._fetch_save(play)

    def ask_name(self, behind: Screen | None, rename: Callable[[str], None], why: str = "") -> None:
        """Have a name typed, over a screen."""
        if behind:
            self._stack.open(Naming(behind, partial(keep_name, self._session, rename), why))

    def _end(self, play: Play) -> None:
        run = play.live.run
        whole = run.state.outcome == "won" and not (run.options.stage or run.options.levels)
        if whole and (finale := run.variant.finale):
            self._stack.open(FinaleScreen(run, finale))
        else:
            self._show_tally(play)

    def _show_tally(self, play: Play) -> None:
        session, live = self._session, play.live
        can_name = session.other_players is None  # on a server, the user name is the name
        services = session.settings, session.notices, session.career
        ending = Ending(live, *services, partial(setattr, session, "farewell"), can_name=can_name)
        ending.sound(session.cues)
        self._stack.open(ending, in_place_of=self._stack.find(FinaleScreen))
        if live.goes_to_server and not session.preferences.has_name:
            self.ask_name(play, live.rename, f"Your score goes to {session.settings.server}")

    def _restart(self, play: Play) -> None:
        """Begin the run afresh, with its level files as they are now, if it has any here."""
        old, source = play.live.run, self._session.level_source
        if not (source and source.supplies(old.options)):
            live = self._new_live(old.game, old.options, play.live.rival)
            self._replace(play, live, "" if old.over else "Restarted")
            return

        def revise(_store: Store) -> tuple[Revision, RecordedRun[Any] | None]:
            revision = source.revise(old.options)
            options = revision.options
            return revision, RecordedRun(old.game, self._seeded(options)) if options else None

        self._session.store.read("the levels", revise, lambda new: self._restart_as(*new, play))

    def _restart_as(self, revision: Revision, run: RecordedRun[Any] | None, play: Play) -> None:
        stack = self._stack
        if play is not stack.find(Play):
            return
        if run:
            self._session.cues.play("arcade-start")
            self._replace(play, self._live(run), revision.news(play.live.run.options))
        else:
            self._interrupt()
            errors = LevelErrors(revision.errors, self._session.settings)
            stack.open(errors, in_place_of=stack.find(LevelErrors))

    def _new_live(self, game: AnyGame, options: Options, rival: Rival | None) -> LiveRun:
        self._session.cues.play("arcade-start")
        keeps_seed = rival and rival.playback
        live = self._live(RecordedRun(game, options if keeps_seed else self._seeded(options)))
        live.rival = rival
        if rival:
            live.ghost = Ghost(rival, game, live.run.options)
        return live

    def _fetch_ghost(self, live: LiveRun) -> None:
        """Bring on the run's rival, or the day's best, once it has caught up with play."""
        client, game, options = self._session.store, live.run.game, live.run.options
        if live.ghost or not (live.rival or (options.daily and self._session.daily_ghosts)):
            return

        def open_ghost(store: Store) -> Ghost:
            rival = live.rival or best_rival(store, self._session.who, game, live.board, None)
            ghost = Ghost(rival, game, options)
            while ghost.tick < (tick := live.run.state.tick):
                ghost.follow(tick)
            return ghost

        client.read("the scores", open_ghost, partial(setattr, live, "ghost"))

    def _seeded(self, options: Options) -> Options:
        seed = options.seed if options.daily else self._session.seed
        return replace(options, seed=int.from_bytes(os.urandom(4)) if seed is None else seed)

    def _replace(self, play: Play, live: LiveRun, news: str) -> None:
        """Put a run in the place of the one in play, which can be brought back."""
        self._undo.put_aside(play.live, live.run.state.tick)
        self._announce(news)
        self._play(live, play)

    def _bring_back(self, play: Play) -> None:
        if live := self._undo.swap(play.live):
            self._announce("Your run is back")
            self._play(live, play)
            live.make_latest()
            self._interrupt()

    def _announce(self, news: str) -> None:
        if news:
            self._session.notices.clear()
            self._session.notices.advise(". ".join(filter(None, [news, self._undo.offer()])))

    def _live(self, run: RecordedRun[Any], resumes: str = "") -> LiveRun:
        session = self._session
        services = session.store, session.settings, session.career
        return LiveRun(run, *services, lambda: session.on_queued(), resumes)

    def _play(self, live: LiveRun, in_place_of: Screen | None) -> None:
        session, run = self._session, live.run
        if run.options.stage:
            session.notices.note(f"Practising stage {run.options.stage}: not ranked")
        elif not run.rankable:
            session.notices.warn("This run began under older rules, so it will not be ranked")
        self._fetch_ghost(live)
        play = Play(live, session.settings, session.notices, session.controller, session.cues)
        self._stack.open(play, in_place_of=in_place_of)

    def _play_duel(self, view: View) -> None:
        session, seed = self._session, view.round.seed if view.round else 0
        is_new = not session.career.progress.get(view.game, PLAYED, DELUXE)
        run = RecordedRun(load_game(view.game), Options(DELUXE, view.difficulty, seed, duel=True))
        services = session.settings, session.notices, session.controller, session.cues
        live, duels = self._live(run), duels_of(session)
        self._stack.open(DuelPlay(live, view, duels, services, session.broadcast, teaches=is_new))

    def _fetch_save(self, play: Play) -> None:
        client, game = self._session.store, play.live.run.game

        def open_save(store: Store) -> RecordedRun[Any] | None:
            recording = store.last_save(client.owner, game.id)
            return RecordedRun.resume(game, recording) if recording else None

        client.read("the save", open_save, lambda run: self._load(run, play))

    def _load(self, run: RecordedRun[Any] | None, play: Play) -> None:
        notices, paused = self._session.notices, isinstance(self._stack.front, Pause)
        if run is None:
            notices.note("There is no save of this game yet")
        elif play is self._stack.find(Play):
            run.loaded, news = True, f"Loaded: {run.options.mode}, {run.options.difficulty}"
            live = self._live(run)
            live.rival = play.live.rival if run.options == play.live.run.options else None
            self._replace(play, live, news)
            if paused:
                self._interrupt()
