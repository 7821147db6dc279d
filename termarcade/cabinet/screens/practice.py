"""Trying each steering on the practice range."""

from types import MappingProxyType

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.practice_range import PRACTICE_RANGE
from termarcade.cabinet.preferences import Preferences
from termarcade.cabinet.routes import Route
from termarcade.cabinet.screens.page import BACK, Page
from termarcade.cabinet.widgets.hints import Hint, hints_if_no_bar, play_hints, steering_advice
from termarcade.cabinet.widgets.keyboard import keyboard_line
from termarcade.cabinet.widgets.text import Heading, Line, centred
from termarcade.engine.graphics.ink import GOLD, GREY, SILVER
from termarcade.engine.graphics.text import Span
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.state import Options
from termarcade.input.actions import Action, Command
from termarcade.input.controller import Controller
from termarcade.render.surface import Surface
from termarcade.store.settings import ALLOWED

PREAMBLE_ROWS = 3  # more would cover the target in a small window


class Practice(Page):
    """The range, steered as a game is. Tab changes the steering, which is kept."""

    title = PRACTICE_RANGE.title
    toggle = Action.SETTINGS
    own_keys = MappingProxyType({"tab": Action.NEXT_MODE})
    moving = True
    steered = True

    def __init__(self, preferences: Preferences, controller: Controller, cues: Cues) -> None:
        self.run = GuardedRun(PRACTICE_RANGE, Options())
        self._preferences, self._settings = preferences, preferences.settings
        self._controller = controller
        self._cues = cues

    def show(self) -> None:
        """Take up the steering."""
        self._controller.steer(PRACTICE_RANGE.controls)

    def tick(self, now: float) -> None:
        """Play one tick, and sound what happened."""
        self._cues.play_events(PRACTICE_RANGE, self.run.step(self._controller.read(self.run, now)))

    def handle(self, command: Command) -> Route | None:
        """Go on to the next steering, or do as any page would."""
        if command is Action.NEXT_MODE:
            steerings = ALLOWED["steering"]
            place = steerings.index(self._settings.steering) + 1
            self._preferences.change("steering", steerings[place % len(steerings)])
            self._controller.release_all()
            self.show()
        return super().handle(command)

    def preamble(self) -> list[Line]:
        """Give the task, how this steering behaves, and the kind of keyboard if there is room."""
        settings, controller = self._settings, self._controller
        advice = steering_advice(settings, PRACTICE_RANGE.controls, exact=controller.exact)
        lines = [[Span(PRACTICE_RANGE.goal)], *self.wrapped(advice, SILVER)]
        return [*lines, keyboard_line(settings, controller)][:PREAMBLE_ROWS]

    def draw(self, surface: Surface) -> None:
        """Draw the range, with the preamble across its top."""
        self.width = surface.layout.columns
        self.run.draw(surface.field)
        for row, line in enumerate(self.preamble(), surface.layout.row_at(2)):
            centred(surface, row, line)
        self.buttons = hints_if_no_bar(surface, self.hints())

    def heading(self) -> Heading:
        """Name the steering, and count the hits."""
        steering = [Span(f"{self.title}: "), Span(self._settings.steering, GOLD)]
        return steering, [Span("HITS ", GREY), Span(str(self.run.state.hits))]

    def hints(self) -> list[Hint]:
        """Give the keys."""
        move, fire, *_ = play_hints(self._settings, PRACTICE_RANGE.controls, self.way_out)
        if self.narrow:  # where the last before the way back is the first to go
            return [Hint("Tab", "steering", Action.NEXT_MODE), fire, move, BACK]
        return [move, fire, Hint("Tab", "next steering", Action.NEXT_MODE), BACK]
