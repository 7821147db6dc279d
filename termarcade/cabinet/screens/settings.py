"""The settings page."""

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.preferences import Preferences
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.glyphs import glyphs_setting
from termarcade.cabinet.screens.page import BACK, CHOOSE, Page
from termarcade.cabinet.widgets.hints import Hint
from termarcade.cabinet.widgets.keyboard import keyboard_line
from termarcade.cabinet.widgets.text import Line
from termarcade.engine.graphics.ink import GREY, SILVER
from termarcade.engine.graphics.text import Span
from termarcade.input.actions import Action, Command
from termarcade.input.controller import Controller
from termarcade.store.settings import ALLOWED

_ROWS = (  # the setting, its label, and a word on what it does
    ("mute", "Mute", ""),
    ("music", "Music", ""),
    ("volume", "Volume", ""),
    ("steering", "Steering", "auto: exact keys, or else step"),
    ("practice", "Try the steering", "a range with a ship and a target"),
    ("autofire", "Autofire", "fires without a key"),
    ("keys", "Keys", "remap them, or use WASD"),
    ("colorblind", "Colour-blind", "blue and orange, not green and red"),
    ("reduced_flashing", "Reduced flashing", ""),
    ("colors", "Colours", ""),
    ("glyphs", "Glyphs", "see samples, if blocks look wrong"),
    ("detail", "Detail", "low: no moving scenery or sparks"),
    ("fps", "Frames a second", "never changes the game's speed"),
)
# The rows that open another screen.
_PAGES = {"practice": Go.PRACTICE, "keys": Go.KEYS, "glyphs": Go.GLYPHS}
_STEPS = ALLOWED | {"volume": range(0, 101, 10), "fps": (10, 15, 20, 30, 60)}


class SettingsPage(Page):
    """Each change takes effect at once, and is kept."""

    title = "Settings"
    toggle = Action.SETTINGS

    def __init__(self, preferences: Preferences, controller: Controller, cues: Cues) -> None:
        self._preferences = preferences
        self._controller = controller
        self._cues = cues

    def preamble(self) -> list[Line]:
        """Say which kind of keyboard was found. A narrow page has the chosen row's note here."""
        note = [Span(_ROWS[self.chosen][2], GREY)] if self.narrow else []
        return [keyboard_line(self._preferences.settings, self._controller), note]

    def choices(self) -> list[Line]:
        """Give each setting with its value."""
        return [
            [
                Span(f"{label:<20}", SILVER),
                Span(f"{self._shown(name):<14}"),
                Span("" if self.narrow else note, GREY),
            ]
            for name, label, note in _ROWS
        ]

    def choose(self) -> Route | None:
        """Go on to the next value."""
        return self._turn(1)

    def handle(self, command: Command) -> Route | None:
        """Change the chosen setting, or do as any page would."""
        if command in (Action.LEFT, Action.RIGHT):
            return self._turn(1 if command is Action.RIGHT else -1)
        return super().handle(command)

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [CHOOSE, Hint("←→", "change", Action.RIGHT), BACK]

    def _shown(self, name: str) -> str:
        if name == "glyphs":
            return f"{glyphs_setting(self._preferences.settings)} ..."
        if name in _PAGES:
            return "..."
        value = getattr(self._preferences.settings, name)
        if isinstance(value, bool):
            value = "on" if value else "off"
        return f"◄ {value} ►"

    def _turn(self, way: int) -> Route | None:
        name = _ROWS[self.chosen][0]
        if name in _PAGES:
            return _PAGES[name]
        steps, value = _STEPS[name], getattr(self._preferences.settings, name)
        if value in steps:
            place = steps.index(value) + way
        else:  # a number from the file, between two steps
            place = sum(step < value for step in steps) - (way < 0)
        stops_at_ends = name == "volume"
        place = min(max(place, 0), len(steps) - 1) if stops_at_ends else place % len(steps)
        self._preferences.change(name, steps[place])
        self._cues.play("arcade-pause")
        return None
