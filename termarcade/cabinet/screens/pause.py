"""The pause."""

from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.run_screen import RunScreen
from termarcade.cabinet.widgets.hints import Hint, hint, hint_line, hints_for, write_hints
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.cabinet.widgets.text import dialog
from termarcade.engine.graphics.ink import GOLD, GREY, SILVER, WHITE
from termarcade.engine.graphics.text import Span, clip
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface

LARGE_SCALE = 1.5  # of the field, from which the box alone would be lost in it


class Pause(RunScreen):
    """A box in front of a run that waits."""

    def handle(self, command: Command) -> Route | None:
        """Resume, or do as any screen of a run would."""
        return Go.BACK if command in (Action.PAUSE, Action.CONFIRM) else super().handle(command)

    def draw(self, surface: Surface) -> None:
        """Say so, over the run."""
        super().draw(surface)
        texts = {Action.PAUSE: "resume", Action.RESTART: "restart", Action.QUIT: self.way_out}
        ways = [hint(self._settings, action, text) for action, text in texts.items()]
        campaign = self.live.run.options.campaign
        title = [Span(clip(campaign, surface.layout.columns - 4), GOLD)] if campaign else []
        first = dialog(surface, [title, [Span("Paused")], [], hint_line(ways), []], GREY)
        self.buttons = write_hints(surface, first + 3, ways)
        if surface.layout.scale >= LARGE_SCALE:
            rows = range(first - 2 - lettering_height(surface), first - 2)
            draw_lettering(surface, "Paused", rows, (WHITE, SILVER, GREY))

    def hints(self) -> list[Hint]:
        """Give the other things that can be done from here."""
        actions = Action.SAVE, Action.LOAD, Action.SCORES, Action.SETTINGS, Action.HELP
        return hints_for(self._settings, *actions)

    def corner(self) -> Hint:
        """Offer to resume where the pause button was."""
        return Hint("►", "Resume", Action.PAUSE)
