"""The few shapes that the cabinet's screens are made of."""

from collections.abc import Sequence
from typing import Any

from termarcade.cabinet.screen import Button, Hint
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.frame import Frame
from termarcade.engine.graphics.ink import BAR, BLACK, DIM, GOLD, GREY, Ink
from termarcade.engine.graphics.text import Span, spans_width, width_of
from termarcade.engine.run import Run

Line = Sequence[Span]
HINT_GAP = "  "


def centred(frame: Frame, row: int, line: Line) -> int:
    """Write a line in the middle of a row, and give its first column."""
    column = max(0, (frame.columns - spans_width(line)) // 2)
    frame.write_spans(column, row, line)
    return column


def hint_line(hints: Sequence[Hint]) -> list[Span]:
    """Set hints side by side."""
    line = []
    for key, text, _ in hints:
        line += [Span(key, GOLD), Span(f" {text}", GREY), Span(HINT_GAP)]
    return line[:-1]


def write_hints(frame: Frame, row: int, hints: Sequence[Hint]) -> list[Button]:
    """Write hints in the middle of a row, and give the buttons that they make."""
    column, buttons = centred(frame, row, hint_line(hints)), []
    for key, text, action in hints:
        end = column + width_of(f"{key} {text}")
        buttons.append(Button(row, range(column, end), action))
        column = end + len(HINT_GAP)
    return buttons


def hints_if_no_bar(canvas: Canvas, hints: Sequence[Hint]) -> list[Button]:
    """Where the window has no row for hints, put them in the last row of the field."""
    frame = canvas.frame
    if frame.rows > HUD_ROWS + canvas.rows:
        return []
    frame.fill(0, frame.rows - 1, frame.columns, 1, BAR)
    return write_hints(frame, frame.rows - 1, hints)


def hud(run: Run[Any]) -> list[Span]:
    """Give a run's score, and whatever its game shows beside it."""
    return [Span("SCORE ", GREY), Span(f"{run.state.score:<6} "), *run.game.status(run.state)]


def panel(frame: Frame, top: int, width: int, height: int, edge: Ink = DIM) -> int:
    """Draw an empty framed box in the middle of some rows, and give its first column."""
    left = (frame.columns - width) // 2
    frame.fill(left, top, width, height, BLACK)
    frame.write(left, top, "┌" + "─" * (width - 2) + "┐", edge)
    for row in range(top + 1, top + height - 1):
        frame.write(left, row, "│", edge)
        frame.write(left + width - 1, row, "│", edge)
    frame.write(left, top + height - 1, "└" + "─" * (width - 2) + "┘", edge)
    return left


def dialog(canvas: Canvas, lines: Sequence[Line], edge: Ink = DIM) -> int:
    """Show lines in a box in the middle of the field, and give the first one's row."""
    _, middle = canvas.cell(WIDTH / 2, HEIGHT / 2)
    first = middle - len(lines) // 2
    width = min(max(map(spans_width, lines)) + 8, canvas.frame.columns)
    panel(canvas.frame, first - 1, width, len(lines) + 2, edge)
    for row, line in enumerate(lines, first):
        centred(canvas.frame, row, line)
    return first
