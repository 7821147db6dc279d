"""The page for remapping keys."""

from termarcade.cabinet.hints import key_label
from termarcade.cabinet.screen import Hint
from termarcade.cabinet.screens.help import ACTION_NAMES
from termarcade.cabinet.screens.page import BACK, Page
from termarcade.cabinet.widgets import Line
from termarcade.engine.graphics.ink import SILVER
from termarcade.engine.graphics.text import Span
from termarcade.store.settings import KEY_PRESETS, NAMED_KEYS, rebound
from termarcade.terminal.events import Key

_PRESETS = {"arrows": "Use arrows and H J K L", "wasd": "Use W A S D (save moves to B)"}


class KeysPage(Page):
    """The presets, and then each action with its keys."""

    title = "Keys"
    _listening = False

    def choices(self) -> list[Line]:
        """Give the presets and the actions."""
        lines: list[Line] = [[Span(text)] for text in _PRESETS.values()]
        for action, bound in self.session.settings.keys.items():
            waiting = self._listening and len(lines) == self.chosen
            keys = "Press a key" if waiting else " ".join(map(key_label, bound))
            name = ACTION_NAMES.get(action, action).capitalize()
            lines.append([Span(f"{name:<26}", SILVER), Span(keys)])
        return lines

    def choose(self) -> None:
        """Use a preset, or wait for an action's new key."""
        self._listening = self.chosen >= len(_PRESETS)
        if not self._listening:
            self.session.change("keys", KEY_PRESETS[list(_PRESETS)[self.chosen]].copy())

    def take_key(self, key: Key) -> bool:
        """Bind the next key, if one is awaited."""
        if not self._listening:
            return False
        self._listening = False
        keys = self.session.settings.keys
        action = list(keys)[self.chosen - len(_PRESETS)]
        cancels = key.name == "esc" and action != "pause"
        if not cancels and (len(key.name) == 1 or key.name in NAMED_KEYS):
            self.session.change("keys", rebound(keys, action, (key.name,)))
        return True

    def heading(self) -> tuple[Line, Line]:
        """Name the page."""
        return [Span("Keys")], []

    def hints(self) -> list[Hint]:
        """Give the keys."""
        return [Hint("↑↓", "choose"), Hint("Enter", "change", "enter"), BACK]
