"""A row with a game's modes, of which one is lit."""

from collections.abc import Sequence

from termarcade.cabinet.widgets.hints import Button, Hint
from termarcade.engine.graphics.ink import BLACK, GOLD, GREY, HIGHLIGHT, SILVER, Ink
from termarcade.engine.graphics.text import clip, width_of
from termarcade.input.actions import Action, Command, PickMode
from termarcade.render.surface import Surface

LONGEST_NAME = 16  # cells

_Part = tuple[str, Ink, Command | None]


def mode_after(command: Command, modes: Sequence[str], mode: str) -> str:
    """Give the mode that a command chooses, which for most commands is the present one."""
    if command is Action.NEXT_MODE:
        return modes[(modes.index(mode) + 1) % len(modes)]
    return command.mode if isinstance(command, PickMode) and command.mode in modes else mode


def write_modes(
    surface: Surface, row: int, modes: Sequence[str], chosen: str, after: Hint | None = None
) -> list[Button]:
    """Write as many modes as fit in the middle of a row, and then a hint. Give their buttons."""
    columns = surface.layout.columns
    parts = _fitted(modes, chosen, after, columns)
    column, buttons = max(0, columns - _width(parts)) // 2, []
    for text, ink, command in parts:
        surface.write(column, row, text, ink, HIGHLIGHT if ink is BLACK else None)
        buttons.append(Button(row, range(column, column + width_of(text)), command))
        column += width_of(text)
    return buttons


def _fitted(modes: Sequence[str], chosen: str, after: Hint | None, columns: int) -> list[_Part]:
    """Close up the gaps, and only then leave out modes, until the row fits."""
    shown, gap = list(modes), " "
    while True:
        parts: list[_Part] = [(f"Tab{gap}", GOLD, Action.NEXT_MODE)] if len(modes) > 1 else []
        parts += _names(shown, chosen)
        if after:
            parts += (f"{gap}{after.key} ", GOLD, after.command), (after.text, GREY, after.command)
        if _width(parts) <= columns or not shown[1:]:
            return parts
        if not gap:
            shown.remove(next(mode for mode in reversed(shown) if mode != chosen))
        gap = ""


def _names(modes: Sequence[str], chosen: str) -> list[_Part]:
    return [
        (f" {clip(mode, LONGEST_NAME)} ", BLACK if mode == chosen else SILVER, PickMode(mode))
        for mode in modes
    ]


def _width(parts: Sequence[_Part]) -> int:
    return sum(width_of(text) for text, _, _ in parts)
