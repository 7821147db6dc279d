"""The help page."""

from termarcade.cabinet.routes import ShowHelp
from termarcade.cabinet.screens.page import Page
from termarcade.cabinet.widgets.cast import cast_block
from termarcade.cabinet.widgets.flow import Block
from termarcade.cabinet.widgets.hints import key_label, steering_advice
from termarcade.cabinet.widgets.text import Heading, Line
from termarcade.engine.game import Controls
from termarcade.engine.graphics.ink import GOLD, GREY, SILVER
from termarcade.engine.graphics.text import Span, fitted
from termarcade.input.actions import Action
from termarcade.input.controller import Controller
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

ACTION_NAMES = {
    "second": "second button",
    "autofire": "autofire on and off",
    "load": "load the last save",
    "scores": "scoreboard",
    "restart": "restart, when paused",
    "quit": "quit, keeping the run",
}
_MENU_KEYS = "In the menu: T daily run, B race a ghost, V duel, P medals, practice"
_STOPPING = ("pause", "save", "load", "scores", "restart", "settings", "help")
_KEY_WIDTH, _TEXT_WIDTH = 10, 25  # columns


class Help(Page):
    """A game's goal, who is who in it, and every key."""

    title = "Help"
    toggle = Action.HELP
    needs_banner = True

    def __init__(self, route: ShowHelp, settings: Settings, controller: Controller) -> None:
        game, mode, self._asked_in = route
        self._settings = settings
        self._controller = controller
        self._game = game
        self._goal = game.goal_in(mode)
        self._controls = game.controls_in(mode)
        self._cast = game.cast_in(mode)

    def banner(self, surface: Surface) -> Block:
        """Give the legend, in place of a big title."""
        return cast_block(surface, self._cast, 0) if self._cast else super().banner(surface)

    def preamble(self) -> list[Line]:
        """Give the goal, and the keys: in two columns if they fit, or else only those of use."""
        goal = self.wrapped(self._goal, SILVER)
        controls = self._controls
        names = ACTION_NAMES | {"fire": controls.fire, "second": controls.second}
        names["quit"] = f"{self.way_out}, keeping the run"
        unused = _unused(controls)
        names |= dict.fromkeys(unused, "(not in this game)")
        if self._asked_in == "duel":
            names |= dict.fromkeys(_STOPPING, "(not in a duel)") | {"quit": "twice: give up"}
        keys = [
            [
                Span(fitted(" ".join(map(key_label, bound)), _KEY_WIDTH), GOLD),
                Span(fitted(names.get(action, action), _TEXT_WIDTH), GREY),
            ]
            for action, bound in self._settings.keys.items()
            if not (self.narrow and action in unused)
        ]
        table = keys if self.narrow else _in_two_columns(keys)
        advice = steering_advice(self._settings, controls, exact=self._controller.exact)
        menu = self.wrapped(_MENU_KEYS, GOLD) if self._asked_in == "menu" else []
        return [*goal, [], *table, [], *self.wrapped(advice, GREY), *menu]

    def heading(self) -> Heading:
        """Name the game."""
        return [Span(f"Help: {self._game.title}")], []


def _in_two_columns(lines: list[list[Span]]) -> list[list[Span]]:
    half = len(lines) // 2
    return [left + right for left, right in zip(lines[:half], lines[half:], strict=True)]


def _unused(controls: Controls) -> list[str]:
    """Name the actions that do nothing in a game."""
    uses = {
        ("left", "right"): "x" in controls.axes,
        ("up", "down"): "y" in controls.axes,
        ("fire",): controls.fire,
        ("autofire",): controls.fire and controls.autofire,
        ("second",): controls.second,
    }
    return [action for actions, used in uses.items() if not used for action in actions]
