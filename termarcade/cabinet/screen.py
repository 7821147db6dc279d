"""What every screen of the cabinet can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.text import Span
from termarcade.terminal.events import Key

if TYPE_CHECKING:
    from termarcade.cabinet.session import Session


class Hint(NamedTuple):
    """A key and what it does. Clicking it performs `action`."""

    key: str
    text: str
    action: str = ""


class Button(NamedTuple):
    """Cells of the frame that perform an action when clicked."""

    row: int
    columns: range
    action: str


class Screen(ABC):
    """One thing that fills the window and takes the keys."""

    notices_at_top = False  # where the foot of the field must stay in view
    own_keys: tuple[str, ...] = ()  # which mean themselves here, whatever they are bound to
    typing = False  # whether it takes keys as text

    def __init__(self, session: Session) -> None:
        self.session = session
        self.buttons: list[Button] = []  # on the field, as last drawn

    @property
    def moving(self) -> bool:
        """Whether it needs ticks. A still screen costs nothing until the next key."""
        return False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw the field."""

    @abstractmethod
    def act(self, action: str) -> None:
        """Answer a key or a click."""

    def heading(self) -> tuple[Sequence[Span], Sequence[Span]]:
        """Give the left and right ends of the top row."""
        return (), ()

    def hints(self) -> Sequence[Hint]:
        """Give the keys for the bottom row."""
        return ()

    def corner(self) -> Hint | None:
        """Give the button for the top right corner."""
        return None

    def music(self) -> str:
        """Name the music that goes with this screen."""
        return ""

    def take_key(self, key: Key) -> bool:
        """Say whether it has used a key as it is, which then performs no action."""
        return False

    def lead_to(self, screen: Screen, *, paused: bool = False) -> None:
        """Open a screen that took a while to fetch, unless the player has moved on meanwhile."""
        if self.session.screens[-1:] == [self]:
            self.session.open(screen)
            if paused:
                screen.interrupt()

    def refresh(self, *, scores_changed: bool) -> bool:
        """On a server, once a second: follow the others, and say whether to be drawn again."""
        return False

    def stalled(self) -> None:
        """Answer a stall of the machine or the link."""
        self.interrupt()

    def show(self) -> None:
        """Get ready to be in front, at first or again."""

    def leave(self) -> None:
        """Finish, on being closed."""

    def pass_on_quit(self) -> None:
        """Answer a Q that has closed a page in front."""

    def tick(self, now: float) -> None:
        """Move on by one tick."""

    def interrupt(self) -> None:
        """Make it safe for the player to look away."""
