"""The help page."""

from termarcade.cabinet.screens.page import Page
from termarcade.cabinet.widgets.hints import key_label, steering_advice
from termarcade.cabinet.widgets.text import Heading, Line
from termarcade.engine.game import AnyGame, Controls
from termarcade.engine.graphics.ink import GOLD, GREY, SILVER
from termarcade.engine.graphics.text import Span, fitted
from termarcade.input.actions import Action
from termarcade.input.controller import Controller
from termarcade.store.settings import Settings

ACTION_NAMES = {
    "second": "second button",
    "autofire": "autofire on and off",
    "load": "load the last save",
    "scores": "scoreboard",
    "restart": "restart, when paused",
    "quit": "quit, keeping the run",
}
_KEY_WIDTH, _TEXT_WIDTH = 10, 25  # columns


class Help(Page):
    """A game's goal, and every key."""

    title = "Help"
    toggle = Action.HELP

    def __init__(
        self, game: AnyGame, mode: str, settings: Settings, controller: Controller
    ) -> None:
        self._settings = settings
        self._controller = controller
        self._game = game
        self._goal = game.goal_in(mode)

    def preamble(self) -> list[Line]:
        """Give the goal, and the keys: in two columns if they fit."""
        goal = self.wrapped(self._goal, SILVER)
        controls = self._game.controls
        names = ACTION_NAMES | {"second": controls.second}
        names |= dict.fromkeys(_unused(controls), "(not in this game)")
        keys = [
            [
                Span(fitted(" ".join(map(key_label, bound)), _KEY_WIDTH), GOLD),
                Span(fitted(names.get(action, action), _TEXT_WIDTH), GREY),
            ]
            for action, bound in self._settings.keys.items()
        ]
        half = len(keys) // 2
        table = [left + right for left, right in zip(keys[:half], keys[half:], strict=True)]
        advice = steering_advice(self._settings, controls, exact=self._controller.exact)
        return [*goal, [], *(keys if self.narrow else table), [], *self.wrapped(advice, GREY)]

    def heading(self) -> Heading:
        """Name the game."""
        return [Span(f"Help: {self._game.title}")], []


def _unused(controls: Controls) -> list[str]:
    """Name the actions that do nothing in a game."""
    uses = {
        ("left", "right"): "x" in controls.axes,
        ("up", "down"): "y" in controls.axes,
        ("fire", "autofire"): controls.fire,
        ("second",): controls.second,
    }
    return [action for actions, used in uses.items() if not used for action in actions]
