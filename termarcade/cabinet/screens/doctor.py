"""The doctor's page: what was detected, and a test of keys, picture and sound."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from termarcade.cabinet.screen import Hint
from termarcade.cabinet.screens.page import BODY_WIDTH, Page
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import Line
from termarcade.engine.graphics.ink import GOLD, GREY, ORANGE, SILVER
from termarcade.engine.graphics.text import Span, fitted, printable
from termarcade.terminal.events import Key

TEST_SOUND = "arcade-start"
TOPIC_WIDTH = 14  # columns
KEYS_SHOWN = 5
_TEXT_WIDTH = BODY_WIDTH - TOPIC_WIDTH - 4  # columns


class Finding(NamedTuple):
    """One thing that was detected. Only a lack has a remedy."""

    topic: str
    found: str
    remedy: str = ""


class Doctor(Page):
    """Findings that fill in as the terminal answers, and the keys as they are understood."""

    title = "Doctor"

    def __init__(self, session: Session, examine: Callable[[], Sequence[Finding]]) -> None:
        super().__init__(session)
        self._examine = examine
        self._keys: deque[str] = deque(maxlen=KEYS_SHOWN)

    @property
    def moving(self) -> bool:
        """Always, as answers arrive with no key pressed."""
        return True

    def preamble(self) -> list[Line]:
        """Give the findings, with each lack marked, and the last few keys."""
        findings = self._examine()
        keys = Finding("Key test", ", ".join(self._keys) or "press any key, or hold one")
        lacking = any(finding.remedy for finding in findings)
        advice = "Press Q for the remedy for each line marked !" if lacking else "Nothing to fix."
        return [*map(_line, findings), [], _line(keys), [], [Span(f"  {advice}", GREY)]]

    def choices(self) -> list[Line]:
        """There is nothing to choose."""
        return []

    def hints(self) -> Sequence[Hint]:
        """Give the sound test and the way out."""
        return [Hint("Space", "test the sound", "fire"), Hint("Q", "print the report", "quit")]

    def take_key(self, key: Key) -> bool:
        """Show a key, and leave it to do what it does."""
        name = "shift-" * key.shift + key.name + " (held)" * (key.motion == "repeat")
        if not (key.motion == "repeat" and self._keys and self._keys[0] == name):
            self._keys.appendleft(name)
        return False

    def act(self, action: str) -> None:
        """Play the test sound, or leave."""
        if action == "fire":
            self.session.sound(TEST_SOUND, bell=True)
        elif action in ("quit", "esc"):
            self.session.close(self)


def _line(finding: Finding) -> Line:
    return [
        Span("! " if finding.remedy else "  ", ORANGE),
        Span(fitted(finding.topic, TOPIC_WIDTH), GOLD),
        Span(fitted(printable(finding.found), _TEXT_WIDTH), ORANGE if finding.remedy else SILVER),
    ]
