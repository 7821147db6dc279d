"""The page for remapping keys."""

from termarcade.cabinet.preferences import Preferences
from termarcade.cabinet.routes import Route
from termarcade.cabinet.screens.help import ACTION_NAMES
from termarcade.cabinet.screens.page import BACK, CHOOSE, Page
from termarcade.cabinet.widgets.hints import Hint, key_label
from termarcade.cabinet.widgets.text import Line
from termarcade.engine.graphics.ink import SILVER
from termarcade.engine.graphics.text import Span
from termarcade.input.actions import Action, Command
from termarcade.store.settings import KEY_PRESETS, NAMED_KEYS, rebound
from termarcade.terminal.events import Key

_PRESETS = {"arrows": "Use arrows and H J K L", "wasd": "Use W A S D (save moves to B)"}


class KeysPage(Page):
    """The presets, and then each action with its keys."""

    title = "Keys"

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._listening = False

    def choices(self) -> list[Line]:
        """Give the presets and the actions."""
        lines: list[Line] = [[Span(text)] for text in _PRESETS.values()]
        for action, bound in self._preferences.settings.keys.items():
            waiting = self._listening and len(lines) == self.chosen
            keys = "Press a key" if waiting else " ".join(map(key_label, bound))
            name = ACTION_NAMES.get(action, action).capitalize()
            lines.append([Span(f"{name:<26}", SILVER), Span(keys)])
        return lines

    def choose(self) -> None:
        """Use a preset, or wait for an action's new key."""
        self._listening = self.chosen >= len(_PRESETS)
        if not self._listening:
            self._preferences.change("keys", KEY_PRESETS[list(_PRESETS)[self.chosen]].copy())

    def handle(self, command: Command) -> Route | None:
        """Stop waiting for a key, on a click or the wheel, and do as any page would."""
        self._listening = False
        return super().handle(command)

    def take_key(self, key: Key) -> bool:
        """Bind the next key, if one is awaited."""
        if not self._listening:
            return False
        if key.motion == "repeat":  # of the key that chose the line
            return True
        self._listening = False
        keys = self._preferences.settings.keys
        action = list(keys)[self.chosen - len(_PRESETS)]
        cancels = key.name == "esc" and action != "pause"
        if not cancels and (len(key.name) == 1 or key.name in NAMED_KEYS):
            self._preferences.change("keys", rebound(keys, action, (key.name,)))
        return True

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [CHOOSE, Hint("Enter", "change", Action.CONFIRM), BACK]
