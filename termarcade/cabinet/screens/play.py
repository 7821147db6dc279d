"""A run in progress."""

from typing import Any

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.goals.daily_news import run_label
from termarcade.cabinet.live_run import LiveRun
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.run_screen import RunScreen
from termarcade.cabinet.widgets.hints import TIP, Hint, hints_if_no_bar, play_hints
from termarcade.engine.clock import ticks
from termarcade.engine.guard import GameFault
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.run import AFTERGLOW_TICKS
from termarcade.engine.state import Event
from termarcade.input.actions import Action, Command
from termarcade.input.controller import Controller
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

KEEP_TICKS = ticks(10)  # between writes of the run so far, in case we are killed outright
NEWS_TICKS = ticks(2.5)
_PAUSE_BUTTON = Hint("||", "Pause", Action.PAUSE)


class Play(RunScreen):
    """Steps a run with the player's pads."""

    moving = True
    steered = True

    def __init__(
        self,
        live: LiveRun,
        settings: Settings,
        notices: Notices,
        controller: Controller,
        cues: Cues,
    ) -> None:
        super().__init__(live, settings, notices)
        self._controller = controller
        self._cues = cues
        self._hints: list[Hint] = []
        self._feats_told = len(live.tracker.new_feats)
        self._news, self._news_until = "", 0  # in place of the game's tip, until a tick

    def show(self) -> None:
        """Take up the player's keys and steering, which may have changed meanwhile."""
        controls = self.live.run.game.controls_in(self.live.run.state.mode)
        self._controller.steer(controls)
        self._hints = play_hints(self._settings, controls, self.way_out)
        if title := run_label(self.live.run.options):
            self._hints.insert(0, Hint("", title))

    def leave(self) -> None:
        """Keep the run, or as much of it as can be stored."""
        try:
            self.live.keep()
        except GameFault as fault:  # by which the run has gone back to a sound state
            self._notices.warn(str(fault))
            self.live.keep()

    def played_run(self) -> RecordedRun[Any]:
        """Give the run."""
        return self.live.run

    def tick(self, now: float) -> Route | None:
        """Play one tick, and sound what happened."""
        run = self.live.run
        if events := self.live.step(self._controller.read(run, now)):
            self._answer(events)
        if run.over or run.state.tick % KEEP_TICKS == 0:
            self.live.keep(routine=not run.over)
        return Go.ENDING if run.afterglow >= AFTERGLOW_TICKS else None

    def handle(self, command: Command) -> Route | None:
        """Pause, or do as any screen of a run would. Only a run that is over can be restarted."""
        if command is Action.PAUSE:
            self._cues.play("arcade-pause")
            return self.interrupt()
        if command is Action.CONFIRM and self.live.run.choosing:
            self._controller.confirm()
        if command is Action.RESTART and not self.live.run.over:
            return None
        return super().handle(command)

    def interrupt(self) -> Route | None:
        """Pause, unless the run is over."""
        return None if self.live.run.over else Go.PAUSE

    def stalled(self) -> Route | None:
        """Pause, as the player cannot have seen what happened."""
        return self.interrupt()

    def draw(self, surface: Surface) -> None:
        """Draw the run, and its tip if the window has no row for that."""
        super().draw(surface)
        if surface.layout.rows == surface.layout.body.stop and (tip := self._tip()):
            hints_if_no_bar(surface, [Hint(TIP, tip)])

    def corner(self) -> Hint | None:
        """Give the pause button."""
        return _PAUSE_BUTTON

    def music(self) -> str:
        """Play the game's music until the run ends."""
        return self.live.run.music

    def hints(self) -> list[Hint]:
        """Give the game's keys, or its tip and only those that play it."""
        if self.live.run.choosing:
            return [h for h in self._hints if h.command]  # the offer itself says how to choose
        if tip := self._tip():
            return [Hint(TIP, tip), *(h for h in self._hints if h.key and not h.command)]
        return self._hints

    def _answer(self, events: list[Event]) -> None:
        """Sound what happened, and tell of any feat where that hides nothing."""
        self._cues.play_events(self.live.run.variant, events)
        tracker = self.live.tracker
        if tracker.news:
            self._tell(tracker.news)
            tracker.news = ""
        if len(tracker.new_feats) > self._feats_told:
            self._feats_told = len(tracker.new_feats)
            self._cues.play("arcade-feat")

    def _tell(self, news: str) -> None:
        self._news, self._news_until = news, self.live.run.state.tick + NEWS_TICKS

    def _fresh_news(self) -> str:
        return self._news if self.live.run.state.tick < self._news_until else ""

    def _tip(self) -> str:
        return self._fresh_news() or self.live.run.tip()
