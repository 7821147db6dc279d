"""Lines, panels and dialogs."""

import textwrap
from collections.abc import Sequence
from typing import Any

from termarcade.engine.geometry import HEIGHT
from termarcade.engine.graphics.ink import BLACK, DIM, GREEN, GREY, ORANGE, Ink
from termarcade.engine.graphics.text import Span, spans_width
from termarcade.engine.guarded_run import GuardedRun
from termarcade.render.surface import Surface

Line = Sequence[Span]
Heading = tuple[Line, Line]  # the left and right ends of the top row


def centred(surface: Surface, row: int, line: Line) -> int:
    """Write a line in the middle of a row, and give its first column."""
    column = max(0, (surface.layout.columns - spans_width(line)) // 2)
    surface.write_spans(column, row, line)
    return column


def hud(run: GuardedRun[Any], rival_score: int | None = None) -> list[Span]:
    """Give a run's score, its lead over any rival, and whatever its game shows beside them."""
    line = [Span("SCORE ", GREY), Span(f"{run.state.score:<6} ")]
    if rival_score is not None:
        lead = run.state.score - rival_score
        line.append(Span(f"{lead:<+7} ", GREEN if lead > 0 else ORANGE if lead else GREY))
    return [*line, *run.status()]


def wrapped(text: str, width: int, ink: Ink) -> list[Line]:
    """Break text into lines that fit."""
    return [[Span(line, ink)] for line in textwrap.wrap(text, width)]


def panel(surface: Surface, top: int, width: int, height: int, edge: Ink = DIM) -> int:
    """Draw an empty framed box in the middle of some rows, and give its first column."""
    left = (surface.layout.columns - width) // 2
    surface.write(left, top, "┌" + "─" * (width - 2) + "┐", edge, BLACK)
    for row in range(top + 1, top + height - 1):
        surface.write(left, row, "│" + " " * (width - 2) + "│", edge, BLACK)
    surface.write(left, top + height - 1, "└" + "─" * (width - 2) + "┘", edge, BLACK)
    return left


def dialog(surface: Surface, lines: Sequence[Line], edge: Ink = DIM) -> int:
    """Show lines in a box in the middle of the field, and give the first one's row."""
    first = surface.layout.row_at(HEIGHT / 2) - len(lines) // 2
    width = min(max(map(spans_width, lines)) + 8, surface.layout.columns)
    panel(surface, first - 1, width, len(lines) + 2, edge)
    for row, line in enumerate(lines, first):
        centred(surface, row, line)
    return first
