"""What the screens of a run share, whether it is moving, paused or over."""

from typing import Any

from termarcade.cabinet.live_run import LiveRun
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.routes import Go, Route, ShowHelp, ShowScores
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.undo import UNDO_ACTIONS
from termarcade.cabinet.widgets.text import Heading, hud
from termarcade.engine.graphics.ink import CYAN, GOLD, GREY
from termarcade.engine.graphics.text import Span
from termarcade.engine.guard import GameFault
from termarcade.engine.guarded_run import GuardedRun
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

_ROUTES: dict[Command, Route] = {
    Action.QUIT: Go.OUT,
    Action.LOAD: Go.LOAD_SAVE,
    Action.SETTINGS: Go.SETTINGS,
    Action.RESTART: Go.RESTART,
    **dict.fromkeys(UNDO_ACTIONS, Go.UNDO),
}


class RunScreen(Screen):
    """Shows a run with its HUD, and answers the keys that work throughout it."""

    def __init__(self, live: LiveRun, settings: Settings, notices: Notices) -> None:
        self.live = live
        self._settings = settings
        self._notices = notices

    def handle(self, command: Command) -> Route | None:
        """Save, load, restart, undo, leave, switch autofire, or open a page."""
        live, settings = self.live, self._settings
        if command is Action.SCORES:
            return ShowScores(live.board, live.token)
        if command is Action.HELP:
            return ShowHelp(live.run.game, live.run.options.mode)
        if command is Action.CONFIRM and live.run.over:
            return Go.RESTART
        if command is Action.AUTOFIRE:
            settings.autofire = not settings.autofire
            self._notices.note(f"Autofire {'on' if settings.autofire else 'off'}")
        elif command is Action.SAVE:
            self._save()
        return _ROUTES.get(command)

    def shown_run(self) -> GuardedRun[Any] | None:
        """Give the run on show."""
        return self.live.run

    def recover(self, fault: GameFault) -> Route | None:
        """Leave the run, which keeps it."""
        return Go.OUT

    def draw(self, surface: Surface) -> None:
        """Draw the run, with its ghost while that is on the same stage."""
        run, ghost = self.live.run, self.live.ghost
        run.draw(surface.field)
        if ghost and ghost.now.pose and ghost.now.stage == run.stage():
            run.draw_ghosts(surface.field, [ghost.now.pose])

    def heading(self) -> Heading:
        """Give the HUD."""
        run, best = self.live.run, self.live.best
        if ghost := self.live.ghost:
            return hud(run, ghost.now.score), [Span(f"vs {ghost.rival.name}", CYAN)]
        if best:
            ink = GOLD if run.state.score > best else GREY
            return hud(run), [Span(f"BEST {max(best, run.state.score)}", ink)]
        return hud(run), [Span("MUTED", GREY)] if self._settings.mute else []

    def _save(self) -> None:
        if self.live.run.over:
            self._notices.note("This run is over, so the last save is left as it is")
        else:
            self._notices.note("Saving...")
            self.live.save(lambda: self._notices.note("Saved"))
