"""The settings page."""

from termarcade.cabinet.screen import Hint
from termarcade.cabinet.screens.keys import KeysPage
from termarcade.cabinet.screens.page import BACK, Page
from termarcade.cabinet.widgets import Line
from termarcade.engine.graphics.ink import GREY, SILVER
from termarcade.engine.graphics.text import Span
from termarcade.store.settings import ALLOWED

_ROWS = (  # the setting, its label, and a word on what it does
    ("mute", "Mute", ""),
    ("music", "Music", ""),
    ("volume", "Volume", ""),
    ("steering", "Steering", "auto: exact keys, or else glide"),
    ("autofire", "Autofire", "fires without a key"),
    ("keys", "Keys", "remap them, or use WASD"),
    ("colorblind", "Colour-blind", "blue and orange, not green and red"),
    ("reduced_flashing", "Reduced flashing", ""),
    ("colors", "Colours", ""),
    ("ascii", "ASCII only", "if blocks look wrong in your font"),
    ("detail", "Detail", "low: no moving scenery or sparks"),
    ("fps", "Frames a second", "never changes the game's speed"),
)
_STEPS = ALLOWED | {"volume": range(0, 101, 10), "fps": (10, 15, 20, 30, 60)}


class SettingsPage(Page):
    """Each change takes effect at once, and is kept."""

    title = "Settings"

    def choices(self) -> list[Line]:
        """Give each setting with its value."""
        return [
            [Span(f"{label:<20}", SILVER), Span(f"{self._shown(name):<14}"), Span(note, GREY)]
            for name, label, note in _ROWS
        ]

    def choose(self) -> None:
        """Go on to the next value."""
        self._turn(1)

    def act(self, action: str) -> None:
        """Change the chosen setting, or do as any page would."""
        if action in ("left", "right"):
            self._turn(1 if action == "right" else -1)
        else:
            super().act(action)

    def heading(self) -> tuple[Line, Line]:
        """Name the page."""
        return [Span("Settings")], []

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [Hint("↑↓", "choose"), Hint("←→", "change", "right"), BACK]

    def _shown(self, name: str) -> str:
        value = getattr(self.session.settings, name)
        if isinstance(value, bool):
            value = "on" if value else "off"
        return "..." if name == "keys" else f"◄ {value} ►"

    def _turn(self, way: int) -> None:
        name = _ROWS[self.chosen][0]
        if name == "keys":
            self.session.open(KeysPage(self.session))
            return
        steps, value = _STEPS[name], getattr(self.session.settings, name)
        if value in steps:
            place = steps.index(value) + way
        else:  # a number from the file, between two steps
            place = sum(step < value for step in steps) - (way < 0)
        stops_at_ends = name == "volume"
        place = min(max(place, 0), len(steps) - 1) if stops_at_ends else place % len(steps)
        self.session.change(name, steps[place])
        self.session.sound("arcade-pause")
