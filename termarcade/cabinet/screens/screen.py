"""What every screen of the cabinet can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from termarcade.cabinet.routes import Route
from termarcade.cabinet.widgets.hints import Button, Hint
from termarcade.cabinet.widgets.text import Heading
from termarcade.engine.guard import GameFault
from termarcade.engine.guarded_run import GuardedRun
from termarcade.input.actions import Command
from termarcade.render.surface import Surface
from termarcade.terminal.events import Key

if TYPE_CHECKING:
    from termarcade.engine.replay.recorder import RecordedRun


class Screen(ABC):
    """Fills the window and takes the keys. To go anywhere else, it returns a route."""

    notices_at_top = False  # where the foot of the field must stay in view
    own_keys: Mapping[str, Command] = MappingProxyType({})  # whatever they are bound to
    typing = False  # whether it takes keys as text
    steered = False  # whether it reads pads, so that taps and the wheel steer
    buttons: Sequence[Button] = ()  # on the field, as last drawn
    pausable = True  # false where the clock runs whatever the player does
    way_out = "quit"  # where Q leads, in a word: set by the stack before each `show`

    @property
    def moving(self) -> bool:
        """Whether it needs ticks. A still screen costs nothing until the next key."""
        return False

    @abstractmethod
    def draw(self, surface: Surface) -> None:
        """Draw all but the top and bottom rows."""

    @abstractmethod
    def handle(self, command: Command) -> Route | None:
        """Answer a key or a click."""

    def tick(self, now: float) -> Route | None:
        """Move on by one tick."""
        return None

    def interrupt(self) -> Route | None:
        """Make it safe for the player to look away."""
        return None

    def stalled(self) -> Route | None:
        """Answer a stall of the machine or the link, whose ticks are not played."""
        return None

    def shown_run(self) -> GuardedRun[Any] | None:
        """Give the run that it draws, if there is one."""
        return None

    def played_run(self) -> RecordedRun[Any] | None:
        """Give the run that it plays for the player, if it is the screen that does."""
        return None

    def recover(self, fault: GameFault) -> Route | None:
        """Stop using a game that has failed. A screen that shows a run must let go of it."""
        return None

    def take_key(self, key: Key) -> bool:
        """Say whether it has used a key as it is, which then gives no command."""
        return False

    def heading(self) -> Heading:
        """Give the left and right ends of the top row."""
        return (), ()

    def hints(self) -> Sequence[Hint]:
        """Give the keys for the bottom row."""
        return ()

    def corner(self) -> Hint | None:
        """Give the button for the top right corner. Its `key` is its label in a narrow window."""
        return None

    def music(self) -> str:
        """Name the music that goes with this screen."""
        return ""

    def tune_tick(self) -> int | None:
        """Say how many ticks into its music the screen is, or None to let the music just loop."""
        run = self.shown_run()
        return run.tune_tick if run else None

    def refresh(self, *, scores_changed: bool) -> bool:
        """On a server, once a second: follow the others, and say whether to be drawn again."""
        return False

    def show(self) -> None:
        """Get ready to be in front, at first or again."""

    def leave(self) -> None:
        """Finish, on being closed."""
