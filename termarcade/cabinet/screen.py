"""What every screen of the cabinet can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.text import Span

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

    def tick(self, now: float) -> None:  # noqa: B027
        """Move on by one tick."""

    def interrupt(self) -> None:  # noqa: B027
        """Make it safe for the player to look away."""
