"""Key hints that follow the player's own bindings."""

from termarcade.cabinet.screen import Hint
from termarcade.cabinet.session import Session
from termarcade.engine.game import Controls
from termarcade.store.settings import Settings

_LABELS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_AXES = {"x": ("left", "right"), "y": ("up", "down"), "xy": ("up", "left", "down", "right")}


def key_label(key: str) -> str:
    """Name a key for the screen."""
    return _LABELS.get(key, key.capitalize())


def hint(settings: Settings, action: str, text: str) -> Hint:
    """Make the hint for an action."""
    return Hint(key_label(settings.keys.get(action, (action,))[0]), text, action)


def control_hints(settings: Settings, controls: Controls) -> list[Hint]:
    """Make the hints for playing a game."""
    keys = "".join(key_label(settings.keys[way][0]) for way in _AXES[controls.axes])
    buttons = (("fire", controls.fire), ("second", controls.second))
    return [
        Hint("Arrows" if keys == "↑←↓→" else keys, controls.move),
        *(hint(settings, action, text)._replace(action="") for action, text in buttons if text),
    ]


def steering_advice(session: Session, controls: Controls) -> str:
    """Say in a line how the steering in use behaves."""
    settings = session.settings
    if settings.steering == "mouse":
        return "Point where you want to go. The mouse buttons fire."
    if session.joystick.exact:
        return "Hold keys to move, any number at once. Shift: fine step."
    if settings.steering == "nudge":
        return "Each tap is a small step. Hold a key to run."
    if controls.turn_ticks:
        return "A tap turns a little. Hold to keep turning. Shift: fine step."
    return "A tap glides and the opposite key stops. Hold to run. Shift: fine step."
