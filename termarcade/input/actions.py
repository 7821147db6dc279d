"""What a player can ask for, apart from the key or the click that asked."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from termarcade.store.settings import Settings
from termarcade.terminal.keyboard import latin_name


class Action(StrEnum):
    """The first sixteen can be bound to keys, and have the names that settings use."""

    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    FIRE = "fire"
    SECOND = "second"
    AUTOFIRE = "autofire"
    PAUSE = "pause"
    SAVE = "save"
    LOAD = "load"
    SCORES = "scores"
    RESTART = "restart"
    MUTE = "mute"
    SETTINGS = "settings"
    HELP = "help"
    QUIT = "quit"

    CONFIRM = "enter"
    BACK = "backspace"
    UNDO = "u"
    HOME = "home"
    END = "end"
    INTERRUPT = "ctrl-c"
    SUSPEND = "ctrl-z"
    REDRAW = "ctrl-l"

    # These have keys only on the screens that offer them.
    NEXT_MODE = "next-mode"
    CONTINUE = "continue"
    DAILY = "daily"
    GALLERY = "gallery"
    CAMPAIGNS = "campaigns"
    UPLOADS = "uploads"
    NAME = "name"
    RACE = "race"
    DUEL = "duel"
    MEDALS = "medals"
    BOTS = "bots"

    SCROLL_UP = "scroll-up"  # the wheel, or a swipe
    SCROLL_DOWN = "scroll-down"

    OTHER = "other"  # a key that means nothing


class Pick(NamedTuple):
    """Choose one of a screen's numbered things, counted from 0."""

    number: int
    clicked: bool = True


class PickMode(NamedTuple):
    """Choose a mode, by a click on its name."""

    mode: str


Command = Action | Pick | PickMode

DIRECTIONS = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
SCROLLS: dict[Command, int] = {Action.SCROLL_UP: -1, Action.SCROLL_DOWN: 1}  # in lines
_BY_NAME: dict[str, Action] = {**{action.value: action for action in Action}, "esc": Action.BACK}


def action_of(key: str, settings: Settings) -> Action:
    """Give the action that a key is bound to, or else the one that it always has."""
    for action, keys in settings.keys.items():
        if key in _latin_names(keys):
            return _BY_NAME.get(action, Action.OTHER)
    return _BY_NAME.get(key, Action.OTHER)


@lru_cache(maxsize=256)
def _latin_names(keys: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(latin_name, keys))
