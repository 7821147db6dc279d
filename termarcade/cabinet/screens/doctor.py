"""The doctor's page: what was detected, and a test of keys, picture and sound."""

from collections import deque
from collections.abc import Callable, Sequence

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.findings import TOPIC_WIDTH, Finding
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.page import Page
from termarcade.cabinet.widgets.hints import (
    Hint,
)
from termarcade.cabinet.widgets.text import Line
from termarcade.engine.graphics.ink import GOLD, GREY, ORANGE, SILVER
from termarcade.engine.graphics.text import Span, fitted, printable
from termarcade.input.actions import Action, Command
from termarcade.terminal.events import Key

TEST_SOUND = "arcade-start"
KEYS_SHOWN = 5


class Doctor(Page):
    """Findings that fill in as the terminal answers, and the keys as they are understood."""

    title = "Doctor"

    def __init__(self, examine: Callable[[], Sequence[Finding]], cues: Cues) -> None:
        self._cues = cues
        self._examine = examine
        self._keys: deque[str] = deque(maxlen=KEYS_SHOWN)

    @property
    def moving(self) -> bool:
        """Always, as findings arrive with no key pressed."""
        return True

    def preamble(self) -> list[Line]:
        """Give the findings, with each lack marked, and the last few keys."""
        findings = self._examine()
        keys = Finding("Key test", ", ".join(self._keys) or "press any key, or hold one")
        lacking = any(finding.remedy for finding in findings)
        advice = "Press Q for the remedy for each line marked !" if lacking else "Nothing to fix."
        return [*map(_line, findings), [], _line(keys), [], *self.wrapped(f"  {advice}", GREY)]

    def hints(self) -> Sequence[Hint]:
        """Give the sound test and the way out."""
        return [
            Hint("Space", "test the sound", Action.FIRE),
            Hint("Q", "print the report", Action.QUIT),
        ]

    def take_key(self, key: Key) -> bool:
        """Show a key, and leave it to do what it does."""
        held = key.motion == "repeat"
        name = f"{'shift-' if key.shift else ''}{key.name}{' (held)' if held else ''}"
        if not (held and self._keys and self._keys[0] == name):
            self._keys.appendleft(name)
        return False

    def handle(self, command: Command) -> Route | None:
        """Play the test sound, or leave."""
        if command is Action.FIRE:
            self._cues.play(TEST_SOUND, bell=True)
        return Go.BACK if command is Action.QUIT else None


def _line(finding: Finding) -> Line:
    return [
        Span("! " if finding.remedy else "  ", ORANGE),
        Span(fitted(finding.topic, TOPIC_WIDTH), GOLD),
        Span(printable(finding.found), ORANGE if finding.remedy else SILVER),
    ]
