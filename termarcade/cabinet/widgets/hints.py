"""Key hints, which follow the player's own bindings and can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from termarcade.cabinet.widgets.text import centred
from termarcade.engine.game import Controls
from termarcade.engine.graphics.ink import BAR, GOLD, GREY, WHITE, Ink
from termarcade.engine.graphics.text import Span, clip, spans_width, width_of
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

HINT_GAP = "  "
SHORTEST_CAPTION = 6  # cells
TIP = "►"  # the key of a hint that is a game's advice
_TIP_PAPER = Ink(24, 4, 4, " ")
_CAPTION_END = "  │"
_LABELS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_AXES = {"x": ("left", "right"), "y": ("up", "down"), "xy": ("up", "left", "down", "right")}
# In a narrow window these go first, in this order. The help page still names their keys.
_SPARE = (Action.PAUSE, Action.SETTINGS, Action.SCORES, Action.LOAD, Action.QUIT)


class Hint(NamedTuple):
    """A key and what it does. Clicking it gives `command`."""

    key: str
    text: str
    command: Command | None = None


class Button(NamedTuple):
    """A stretch of one row that gives a command when clicked."""

    row: int
    columns: range
    command: Command | None


def key_label(key: str) -> str:
    """Name a key for the screen."""
    return _LABELS.get(key, key.capitalize())


def hint(settings: Settings, action: Action, text: str = "") -> Hint:
    """Make the hint for an action that has a key. With no text, it goes by the action's name."""
    return Hint(key_label(settings.keys[action][0]), text or action.value, action)


def hints_for(settings: Settings, *actions: Action) -> list[Hint]:
    """Make hints that go by their actions' names."""
    return [hint(settings, action) for action in actions]


def play_hints(settings: Settings, controls: Controls, way_out: str) -> list[Hint]:
    """Make the hints for a run. `way_out` says where Q leads."""
    pages = hints_for(settings, Action.PAUSE, Action.HELP)
    return [*game_hints(settings, controls), *pages, hint(settings, Action.QUIT, way_out)]


def game_hints(settings: Settings, controls: Controls) -> list[Hint]:
    """Make the hints for the keys that steer and fire."""
    keys = "".join(key_label(settings.keys[way][0]) for way in _AXES[controls.axes])
    second = "" if controls.second == controls.fire else controls.second
    buttons = ((Action.FIRE, controls.fire), (Action.SECOND, second))
    return [
        Hint("Arrows" if keys == "↑←↓→" else keys, controls.move),
        *(hint(settings, action, text)._replace(command=None) for action, text in buttons if text),
    ]


def steering_advice(settings: Settings, controls: Controls, *, exact: bool) -> str:
    """Say in a line how the steering in use behaves. `exact`: whether keys report release."""
    if settings.steering == "mouse":
        return "Point where you want to go. The mouse buttons fire."
    if exact:
        return "Hold keys to move, any number at once. Shift: fine step."
    if controls.step_name and settings.steering != "glide":
        return f"A tap is one {controls.step_name}. Tap quickly, or hold, to keep going."
    if settings.steering == "nudge":
        return "Each tap is a small step. Hold a key to run."
    if settings.steering != "glide":
        verb = "turns a little" if controls.turn_ticks else "is a small step"
        return f"A tap {verb}. Tap quickly, or hold, to keep going."
    if controls.turn_ticks:
        return "A tap turns a little. Hold to keep turning. Shift: fine step."
    return "A tap glides and the opposite key stops. Hold to run. Shift: fine step."


def hint_line(hints: Sequence[Hint]) -> list[Span]:
    """Set hints side by side."""
    line = []
    for key, text, _ in hints:
        line += [Span(key, GOLD), Span(f" {text}", GREY), Span(HINT_GAP)]
    return line[:-1]


def write_hints(surface: Surface, row: int, hints: Sequence[Hint]) -> list[Button]:
    """Write hints in the middle of a row, as many as fit, and give their buttons."""
    hints = _fitting(hints, surface.layout.columns - 2)
    column, buttons = centred(surface, row, hint_line(hints)), []
    for key, text, command in hints:
        end = column + width_of(f"{key} {text}")
        buttons.append(Button(row, range(column, end), command))
        column = end + len(HINT_GAP)
    return buttons


def write_hint_bar(surface: Surface, row: int, hints: Sequence[Hint]) -> list[Button]:
    """Cover a row with hints, and give the buttons that they make.

    A first hint with no key is a caption, which gets only the room that the others leave. One whose
    key is `TIP` gets all the room that it needs.
    """
    columns = surface.layout.columns
    surface.fill(0, row, columns, 1, BAR)
    if hints and hints[0].key == TIP:
        _write_tip(surface, row, hints[0].text, hints[1:])
        return []
    if hints and not hints[0].key:
        caption, *keys = hints
        room = columns - 2 - spans_width(hint_line([Hint("", _CAPTION_END), *keys]))
        shown = Hint("", clip(caption.text, room) + _CAPTION_END)
        hints = [shown, *keys] if room >= SHORTEST_CAPTION else keys
    return write_hints(surface, row, hints)


def hints_if_no_bar(surface: Surface, hints: Sequence[Hint]) -> list[Button]:
    """Where the window has no row for hints, put them in the last row of the field."""
    layout = surface.layout
    return [] if layout.rows > layout.body.stop else write_hint_bar(surface, layout.rows - 1, hints)


def _write_tip(surface: Surface, row: int, tip: str, keys: Sequence[Hint]) -> None:
    """Write a tip on a plate, with the keys after it if they all fit."""
    columns, after = surface.layout.columns, [Span(" "), *hint_line(keys)]
    plate = clip(f" {tip} ", columns)
    if width_of(plate) + spans_width(after) > columns:
        after = []
    left = (columns - width_of(plate) - spans_width(after)) // 2
    surface.fill(left, row, width_of(plate), 1, _TIP_PAPER)
    surface.write_spans(left, row, [Span(plate, WHITE), *after])


def _fitting(hints: Sequence[Hint], columns: int) -> list[Hint]:
    """Drop the least needed hints until the rest fit. The way back, which comes last, stays."""
    kept = list(hints)
    spare = [hint for hint in hints if hint.text == "choose"]
    spare += [hint for action in _SPARE for hint in hints if hint.command is action]
    for hint in dict.fromkeys([*spare, *reversed(hints[:-1])]):
        if spans_width(hint_line(kept)) > columns:
            kept.remove(hint)
    return kept
