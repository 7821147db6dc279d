"""A player's preferences."""

from dataclasses import dataclass, field

from termarcade.engine.clock import TICKS_PER_SECOND

COLORS = ("auto", "256", "16", "8", "none")
MAX_FPS = TICKS_PER_SECOND

DEFAULT_KEYS = {
    "left": ("left", "h"),
    "right": ("right", "l"),
    "up": ("up", "k"),
    "down": ("down", "j"),
    "fire": ("space",),
    "second": ("x",),
    "pause": ("p", "esc"),
    "restart": ("r",),
    "mute": ("m",),
    "quit": ("q",),
}


@dataclass
class Settings:
    """Every preference, at its default."""

    name: str = "user"
    mute: bool = False
    music: bool = True
    colors: str = "auto"
    ascii: bool = False
    fps: int = MAX_FPS
    kitty: bool = True
    keys: dict[str, tuple[str, ...]] = field(default_factory=DEFAULT_KEYS.copy)

    def action_of(self, key: str) -> str:
        """Give the action that a key is bound to. An unbound key stands for itself."""
        return next((action for action, keys in self.keys.items() if key in keys), key)
