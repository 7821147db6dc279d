"""A run in progress."""

from dataclasses import replace
from typing import Any

from termarcade.cabinet.hints import control_hints, hint
from termarcade.cabinet.recordings import carried_on, stored
from termarcade.cabinet.scorer import Scorer
from termarcade.cabinet.screen import Hint, Screen
from termarcade.cabinet.screens.ending import Ending
from termarcade.cabinet.screens.help import Help
from termarcade.cabinet.screens.pause import Pause
from termarcade.cabinet.screens.scoreboard import Scoreboard
from termarcade.cabinet.screens.settings import SettingsPage
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import hud
from termarcade.engine.clock import ticks
from termarcade.engine.game import AnyGame
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, GREY
from termarcade.engine.graphics.text import Span
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.state import Options
from termarcade.store.entries import Board, Entry
from termarcade.store.store import Store

AFTERGLOW_TICKS = ticks(1.5)  # for which the end is left in view, to show its cause
KEEP_TICKS = ticks(15)  # between writes of the run so far, in case we are killed outright


class Play(Screen):
    """Feeds the joystick to a run, and shows it."""

    def __init__(self, session: Session, run: RecordedRun[Any], token: str = "") -> None:
        super().__init__(session)
        self.run = run
        self.scorer = Scorer(session, run, token)
        self._hints: list[Hint] = []
        self._abandoned = False

    @classmethod
    def new(cls, session: Session, game: AnyGame, options: Options) -> "Play":
        """Begin a run, on the day's seed or the session's next."""
        session.sound("arcade-start")
        seed = options.seed if options.daily else session.next_seed()
        return cls(session, RecordedRun(game, replace(options, seed=seed)))

    @property
    def moving(self) -> bool:
        """A run always moves while it is in front."""
        return True

    def show(self) -> None:
        """Take up the player's keys, which may have changed meanwhile."""
        settings, joystick = self.session.settings, self.session.joystick
        joystick.controls, joystick.style = self.run.game.controls, settings.steering
        extras = [hint(settings, action, action) for action in ("pause", "help", "quit")]
        self._hints = control_hints(settings, joystick.controls) + extras

    def leave(self) -> None:
        """Keep the run: to carry on with, unless another has taken its place."""
        self.scorer.keep("unranked" if self._abandoned else "interrupted")

    def tick(self, now: float) -> None:
        """Play one tick, and sound what happened."""
        run, session = self.run, self.session
        pad = session.joystick.read(now)
        if session.settings.steering == "mouse":
            pad = session.pointer.merge(pad, run)
        if events := run.step(pad._replace(fire=True) if session.settings.autofire else pad):
            session.sound_events(run.game, events)
        if run.over or run.state.tick % KEEP_TICKS == 0:
            self.scorer.keep()
        if run.afterglow >= AFTERGLOW_TICKS:
            session.open(Ending(self))

    def act(self, action: str) -> None:
        """Answer the keys that work during a run, whether it is moving, paused or over."""
        session = self.session
        if action == "pause":
            self.interrupt()
            session.sound("arcade-pause")
        elif action in ("restart", "enter") and self.run.over:
            self.restart()
        elif action == "quit":
            session.close(self)
        elif action == "autofire":
            session.settings.autofire = not session.settings.autofire
            session.notices.note(f"Autofire {'on' if session.settings.autofire else 'off'}")
        elif action == "save":
            self._save()
        elif action == "load":
            session.records.read("the save", self._fetch_save, self._load)
        elif action in ("scores", "help", "settings"):
            self.interrupt()
            session.open(self._page(action))

    def interrupt(self) -> None:
        """Pause."""
        if not self.run.over and self.session.screens[-1] is self:
            self.session.open(Pause(self))

    def restart(self) -> None:
        """Begin again in place."""
        self._abandoned = True
        self.session.replace(self, Play.new(self.session, self.run.game, self.run.options))

    def draw(self, canvas: Canvas) -> None:
        """Draw the run."""
        self.run.draw(canvas)

    def heading(self) -> tuple[list[Span], list[Span]]:
        """Give the HUD."""
        best, score = self.scorer.best, self.run.state.score
        if best:
            return hud(self.run), [Span(f"BEST {max(best, score)}", GOLD if score > best else GREY)]
        return hud(self.run), [Span("MUTED", GREY)] if self.session.settings.mute else []

    def corner(self) -> Hint:
        """Give the pause button."""
        return Hint("", "Pause", "pause")

    def music(self) -> str:
        """Play the game's music until the run ends."""
        return self.run.music

    def hints(self) -> list[Hint]:
        """Give the game's keys."""
        return self._hints

    def _page(self, action: str) -> Screen:
        if action == "scores":
            return Scoreboard(self.session, self.scorer.board, self.scorer.token)
        if action == "help":
            return Help(self.session, self.run.game, self.run.options.mode)
        return SettingsPage(self.session)

    def _save(self) -> None:
        records, notices = self.session.records, self.session.notices
        if self.run.over:
            notices.note("This run is over, so the last save is left as it is")
            return
        recording = self.run.recording()
        notices.note("Saving...")
        records.write(
            "saves",
            f"save {recording.game}",
            lambda store: store.save(records.owner, recording),
            lambda _: notices.note("Saved"),
        )

    def _fetch_save(self, store: Store) -> RecordedRun[Any] | None:
        recording = store.last_save(self.session.records.owner, self.run.game.id)
        return carried_on(recording) if recording else None

    def _load(self, run: RecordedRun[Any] | None) -> None:
        session = self.session
        if run is None:
            session.notices.note("There is no save of this game yet")
        elif self in session.screens:
            paused = isinstance(session.screens[-1], Pause)
            run.loaded = True
            self._abandoned = Board.of(run.game, run.options) == self.scorer.board
            session.replace(self, play := Play(session, run))
            session.notices.note(f"Loaded: {run.options.mode}, {run.options.difficulty}")
            if paused:
                play.interrupt()


def carry_on(screen: Screen, entry: Entry) -> None:
    """Fetch an interrupted run, and open it, paused, in front of a screen."""
    screen.session.records.read(
        "the run",
        lambda store: carried_on(stored(store, entry.id)),
        lambda run: screen.lead_to(Play(screen.session, run, entry.token), paused=True),
    )
