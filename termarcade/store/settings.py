"""A player's preferences, and the values that each allows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from termarcade.engine.clock import TICKS_PER_SECOND
from termarcade.engine.graphics.ink import Glyphs
from termarcade.engine.graphics.text import printable, width_of
from termarcade.engine.state import DIFFICULTIES, Difficulty

MAX_FPS = TICKS_PER_SECOND
MAX_NAME = 20  # cells
DEFAULT_NAME = "user"

Keys = dict[str, tuple[str, ...]]

_ARROWS: Keys = {
    "left": ("left", "h"),
    "right": ("right", "l"),
    "up": ("up", "k"),
    "down": ("down", "j"),
    "fire": ("space",),
    "second": ("x",),
    "autofire": ("f",),
    "pause": ("p", "esc"),
    "save": ("s",),
    "load": ("v",),
    "scores": ("o",),
    "restart": ("r",),
    "mute": ("m",),
    "settings": (",",),
    "help": ("?", "f1"),
    "quit": ("q",),
}
_WASD: Keys = {"left": ("a",), "right": ("d",), "up": ("w",), "down": ("s",), "save": ("b",)}
KEY_PRESETS = {"arrows": _ARROWS, "wasd": _ARROWS | _WASD}
NAMED_KEYS = (
    "left",
    "right",
    "up",
    "down",
    "space",
    "tab",
    "esc",
    "backspace",
    "f1",
    "home",
    "end",
    "pgup",
    "pgdown",
    "delete",
)

_SWITCH = (False, True)
ALLOWED: dict[str, Sequence[object]] = {
    "mute": _SWITCH,
    "music": _SWITCH,
    "volume": range(101),
    "difficulty": DIFFICULTIES,
    "steering": ("auto", "step", "glide", "nudge", "mouse"),
    "autofire": _SWITCH,
    "kitty": _SWITCH,
    "colors": ("auto", "256", "16", "8", "none"),
    "glyphs": ("auto", "octants", "sextants", "quadrants", "halves", "braille"),
    "ascii": _SWITCH,
    "colorblind": _SWITCH,
    "reduced_flashing": _SWITCH,
    "fps": range(1, MAX_FPS + 1),
    "detail": ("auto", "full", "low"),
}


@dataclass
class Settings:
    """Every preference, at its default."""

    name: str = DEFAULT_NAME
    mute: bool = False
    music: bool = True
    volume: int = 100
    difficulty: Difficulty = "normal"
    steering: str = "auto"
    autofire: bool = False
    kitty: bool = True
    colors: str = "auto"
    ascii: bool = False
    colorblind: bool = False
    reduced_flashing: bool = False
    fps: int = MAX_FPS
    detail: str = "auto"
    server: str = ""  # HOST[:PORT]; nothing is sent anywhere without one
    keys: Keys = field(default_factory=_ARROWS.copy)
    glyphs: Glyphs | Literal["auto"] = "auto"

    @property
    def wants_releases(self) -> bool:
        """Whether to use key releases where the terminal has them."""
        return self.kitty and self.steering in ("auto", "mouse")

    def action_of(self, key: str) -> str:
        """Give the action that a key is bound to. An unbound key stands for itself."""
        return next((action for action, keys in self.keys.items() if key in keys), key)


def name_problem(name: object) -> str:
    """Say what is wrong with a name, if anything. One that passes can be stored and shown."""
    if not isinstance(name, str) or not name.strip() or len(name) > 4 * MAX_NAME:
        return f"a name is text of 1 to {MAX_NAME} letters"
    if printable(name) != name or not width_of(name.strip()):
        return "a name has only printable letters"
    if width_of(name) > MAX_NAME:
        return f"a name is at most {MAX_NAME} letters wide"
    return ""


def read_name(text: str) -> str:
    """Give a name from a file or a flag, with ? for what cannot be shown, or raise `ValueError`."""
    name = printable(text) if text.strip() else ""
    if problem := name_problem(name):
        raise ValueError(problem)
    return name


def rebound(keys: Keys, action: str, chosen: tuple[str, ...]) -> Keys:
    """Bind keys to an action. An action that is left with no key gets this one's old ones."""
    spare = tuple(key for key in keys[action] if key not in chosen)
    others = {name: tuple(k for k in bound if k not in chosen) for name, bound in keys.items()}
    return {name: bound or spare for name, bound in others.items()} | {action: chosen}
