"""Why a restart could not use the level files."""

from collections.abc import Sequence

from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.page import Page
from termarcade.cabinet.widgets.hints import Hint, hint
from termarcade.cabinet.widgets.text import Heading, Line
from termarcade.engine.graphics.ink import GREY, ORANGE, SILVER, WHITE
from termarcade.engine.graphics.text import Span
from termarcade.input.actions import Action, Command
from termarcade.store.settings import Settings

MAX_SHOWN = 100  # errors; more would make the page slow to draw


class LevelErrors(Page):
    """Every error, in front of the run, which is left as it was."""

    title = "Errors"

    def __init__(self, errors: Sequence[str], settings: Settings) -> None:
        self._errors = errors
        self._settings = settings

    def preamble(self) -> list[Line]:
        """Say what has happened, and give the errors in inks that tell them apart."""
        lines = [*self.wrapped("Not restarted. Mend these, and try again:", ORANGE), []]
        for number, error in enumerate(self._errors[:MAX_SHOWN]):
            lines += self.wrapped(error, SILVER if number % 2 else WHITE)
        if (more := len(self._errors) - MAX_SHOWN) > 0:
            lines += self.wrapped(f"and {more} more, which `termarcade levels check` lists", GREY)
        return lines

    def handle(self, command: Command) -> Route | None:
        """Try again, or do as any page would."""
        return Go.RESTART if command is Action.RESTART else super().handle(command)

    def heading(self) -> Heading:
        """Name the page, and say that nothing is lost."""
        return [Span("Errors in the levels")], [Span("Your run is kept", GREY)]

    def hints(self) -> list[Hint]:
        """Give the key that reads the files again."""
        return [hint(self._settings, Action.RESTART, "try again"), *super().hints()]
