"""The one place that makes screens, hands them what they need, and moves between them."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from termarcade.cabinet import routes
from termarcade.cabinet.level_source import Revision
from termarcade.cabinet.live_run import LiveRun
from termarcade.cabinet.names import keep_name, rename_stored
from termarcade.cabinet.recordings import installed_game, open_playback, stored_recording
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.campaigns import Campaigns
from termarcade.cabinet.screens.doctor import Doctor
from termarcade.cabinet.screens.ending import Ending
from termarcade.cabinet.screens.glyphs import GlyphsPage
from termarcade.cabinet.screens.help import Help
from termarcade.cabinet.screens.keys import KeysPage
from termarcade.cabinet.screens.level_errors import LevelErrors
from termarcade.cabinet.screens.menu import Menu
from termarcade.cabinet.screens.naming import Naming
from termarcade.cabinet.screens.page import Page
from termarcade.cabinet.screens.pause import Pause
from termarcade.cabinet.screens.play import Play
from termarcade.cabinet.screens.players import Players
from termarcade.cabinet.screens.scoreboard import Scoreboard
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.screens.settings import SettingsPage
from termarcade.cabinet.screens.spectator import Spectator
from termarcade.cabinet.screens.title import Title
from termarcade.cabinet.screens.viewer import Viewer
from termarcade.cabinet.session import Session
from termarcade.cabinet.stack import ScreenStack
from termarcade.cabinet.undo import Undo
from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.guard import GameFault
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.state import Options
from termarcade.store.store import Store

_RUN_ROUTES = (Go.PAUSE, Go.ENDING, Go.RESTART, Go.LOAD_SAVE, Go.UNDO, Go.NAMING)


class Router:
    """Follows routes by changing a stack of screens."""

    def __init__(self, session: Session, stack: ScreenStack) -> None:
        self._session = session
        self._stack = stack
        self._undo = Undo(session.settings)

    def follow(self, route: Route | None) -> None:
        """Go where a route says, if there is one."""
        stack = self._stack
        match route:
            case None:
                pass
            case Go.BACK:
                stack.close(stack.front)
            case Go.OUT:
                stack.close(stack.find(Play) or stack.find(Page))
            case Go() if route in _RUN_ROUTES:
                self._follow_in_run(route)
            case routes.StartRun(game, options, tip):
                self._open_run(self._new_run(game, options), stack.find(Title))
                self._session.notices.advise(tip)
            case routes.ResumeRun(run, token):
                self._open_run(run, None, token)
                self.interrupt()
            case routes.ResumeStored() | routes.WatchStored():
                self._fetch(route)
            case routes.NameStored(entry):
                self._ask_name(stack.front, partial(rename_stored, self._session, entry.token))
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

    def _show(self, route: Go | routes.ShowScreen) -> None:
        self.interrupt()
        self._stack.open(self._page(route) if isinstance(route, Go) else self._screen(route))

    def _page(self, route: Go) -> Screen:
        session = self._session
        if route is Go.PLAYERS:
            return Players(session.other_players or list)
        if route is Go.CAMPAIGNS:
            return Campaigns(session.arcade().campaigns, session.settings)
        if route is Go.KEYS:
            return KeysPage(session.preferences)
        if route is Go.GLYPHS:
            return GlyphsPage(session.preferences)
        if route is Go.PRACTICE:
            # Not at the top, as it loads a game's art, which would hold up the first frame.
            from termarcade.cabinet.screens.practice import Practice

            return Practice(session.preferences, session.controller, session.cues)
        return SettingsPage(session.preferences, session.controller, session.cues)

    def _screen(self, route: routes.ShowScreen) -> Screen:
        session, settings, stack = self._session, self._session.settings, self._stack
        controller, cues, notices = session.controller, session.cues, session.notices
        match route:
            case routes.ShowMenu(mode):
                server = session.other_players, session.arcade
                return Menu(mode, session.preferences, session.store, controller, notices, *server)
            case routes.ShowTitle(game, options):
                return Title(game, options, settings, controller, can_go_back=bool(stack.front))
            case routes.ShowHelp(game, mode):
                return Help(game, mode, settings, controller)
            case routes.ShowScores(board, token):
                paused, in_run = bool(stack.find(Pause)), bool(stack.find(Play))
                local = session.other_players is None
                return Scoreboard(
                    board, token, session.store, paused=paused, in_run=in_run, can_name=local
                )
            case routes.ShowDoctor(examine):
                return Doctor(examine, cues)
            case routes.WatchReplay(playback):
                return Viewer(playback, cues, notices)
            case routes.WatchPlayer(player):
                return Spectator(player, cues)

    def _follow_in_run(self, route: Go) -> None:
        session, play = self._session, self._stack.find(Play)
        if play is None:
            return
        live, settings, notices = play.live, session.settings, session.notices
        if route is Go.PAUSE:
            self._stack.open(Pause(live, settings, notices))
        elif route is Go.ENDING:
            self._end(play)
        elif route is Go.NAMING:
            self._ask_name(play, live.rename)
        elif route is Go.RESTART:
            self._restart(play)
        elif route is Go.UNDO:
            self._bring_back(play)
        else:
            self._fetch_save(play)

    def _end(self, play: Play) -> None:
        session, live = self._session, play.live
        can_name = session.other_players is None  # on a server, the user name is the name
        ending = Ending(live, session.settings, session.notices, session.cues, can_name=can_name)
        self._stack.open(ending)
        if live.goes_to_server and not session.preferences.has_name:
            self._ask_name(play, live.rename, f"Your score goes to {session.settings.server}")

    def _ask_name(
        self, behind: Screen | None, rename: Callable[[str], None], why: str = ""
    ) -> None:
        if behind:
            self._stack.open(Naming(behind, partial(keep_name, self._session, rename), why))

    def _restart(self, play: Play) -> None:
        """Begin the run afresh, with its level files as they are now, if it has any here."""
        old, source = play.live.run, self._session.level_source
        if not (source and source.supplies(old.options)):
            run = self._new_run(old.game, old.options)
            self._replace(play, run, "" if old.over else "Restarted")
            return

        def revise(_store: Store) -> tuple[Revision, RecordedRun[Any] | None]:
            revision = source.revise(old.options)
            options = revision.options
            return revision, self._seeded_run(old.game, options) if options else None

        self._session.store.read("the levels", revise, lambda new: self._restart_as(*new, play))

    def _restart_as(self, revision: Revision, run: RecordedRun[Any] | None, play: Play) -> None:
        stack = self._stack
        if play is not stack.find(Play):
            return
        if run:
            self._session.cues.play("arcade-start")
            self._replace(play, run, revision.news(play.live.run.options))
        else:
            self.interrupt()
            errors = LevelErrors(revision.errors, self._session.settings)
            stack.open(errors, in_place_of=stack.find(LevelErrors))

    def _new_run(self, game: AnyGame, options: Options) -> RecordedRun[Any]:
        self._session.cues.play("arcade-start")
        return self._seeded_run(game, options)

    def _seeded_run(self, game: AnyGame, options: Options) -> RecordedRun[Any]:
        seed = options.seed if options.daily else self._session.seed
        options = replace(options, seed=int.from_bytes(os.urandom(4)) if seed is None else seed)
        return RecordedRun(game, options)

    def _open_run(
        self, run: RecordedRun[Any], in_place_of: Screen | None, resumes: str = ""
    ) -> None:
        self._undo.forget()
        self._play(self._live(run, resumes), in_place_of)

    def _replace(self, play: Play, run: RecordedRun[Any], news: str) -> None:
        """Put a run in the place of the one in play, which can be brought back."""
        self._undo.put_aside(play.live, run.state.tick)
        self._announce(news)
        self._play(self._live(run), play)

    def _bring_back(self, play: Play) -> None:
        if live := self._undo.swap(play.live):
            self._announce("Your run is back")
            self._play(live, play)
            live.make_latest()
            self.interrupt()

    def _announce(self, news: str) -> None:
        if news:
            self._session.notices.clear()
            self._session.notices.advise(". ".join(filter(None, [news, self._undo.offer()])))

    def _live(self, run: RecordedRun[Any], resumes: str = "") -> LiveRun:
        session, settings = self._session, self._session.settings
        if run.options.stage:
            session.notices.note(f"Practising stage {run.options.stage}: not ranked")
        elif not run.rankable:
            session.notices.warn("This run began under older rules, so it will not be ranked")
        return LiveRun(run, session.store, settings, lambda: session.on_queued(), resumes)

    def _play(self, live: LiveRun, in_place_of: Screen | None) -> None:
        session = self._session
        play = Play(live, session.settings, session.notices, session.controller, session.cues)
        self._stack.open(play, in_place_of=in_place_of)

    def _fetch(self, route: routes.ResumeStored | routes.WatchStored) -> None:
        """Load a stored run's game here, and open the run, which can be slow, on the worker."""
        entry, asker, resuming = route.entry, self._stack.front, type(route) is routes.ResumeStored
        what = "the run" if resuming else "the replay"
        try:
            game = installed_game(entry.board.game)
        except BadData as error:
            self._session.notices.warn(f"Cannot read {what}: {error}")
            return

        def open_run(store: Store) -> Route:
            recording = stored_recording(store, entry.id)
            if resuming:
                return routes.ResumeRun(RecordedRun.resume(game, recording), entry.token)
            return routes.WatchReplay(open_playback(game, recording))

        self._session.store.read(
            what, open_run, lambda then: self.follow(then if self._stack.front is asker else None)
        )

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
            run.loaded = True
            self._replace(play, run, f"Loaded: {run.options.mode}, {run.options.difficulty}")
            if paused:
                self.interrupt()
