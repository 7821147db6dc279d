"""The top of the menu: the logo, and a tab for each game."""

from collections.abc import Sequence

from termarcade.cabinet.screen import Button
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.font import draw_lettering
from termarcade.engine.graphics.ink import (
    BAR,
    BLACK,
    GOLD,
    GREY,
    HIGHLIGHT,
    ORANGE,
    RED,
    SILVER,
    WHITE,
)
from termarcade.engine.graphics.text import clip

LOGO_Y, LOGO_BOTTOM = 4, 8  # pixels
TABS_SHOWN = 5
_LOGO_INKS = (WHITE, GOLD, GOLD, ORANGE, ORANGE, RED)
_TEXT_ROWS = 3  # titles, best scores, and one left for the caller


def marquee_rows(canvas: Canvas) -> int:
    """Count the rows that it covers."""
    return canvas.cell(0, LOGO_BOTTOM)[1] - HUD_ROWS + _TEXT_ROWS


def draw_marquee(canvas: Canvas, tabs: Sequence[tuple[str, int]], chosen: int) -> list[Button]:
    """Draw it, given each game's title and best score. A click on tab N is the action `#N`."""
    frame, row = canvas.frame, canvas.cell(0, LOGO_BOTTOM)[1]
    frame.fill(0, HUD_ROWS, frame.columns, marquee_rows(canvas), BAR)
    draw_lettering(canvas, "termarcade", LOGO_Y, _LOGO_INKS)
    width, buttons = frame.columns // TABS_SHOWN, []
    first = max(0, min(chosen - TABS_SHOWN // 2, len(tabs) - TABS_SHOWN))
    for number, (title, best) in list(enumerate(tabs))[first : first + TABS_SHOWN]:
        left, lit = (number - first) * width, number == chosen
        lines = ((clip(title, width), SILVER), (f"best {best}" if best else "no score yet", GREY))
        for line, (text, ink) in enumerate(lines, row):
            frame.write(left, line, text.center(width), *((BLACK, HIGHLIGHT) if lit else (ink,)))
            buttons.append(Button(line, range(left, left + width), f"#{number + 1}"))
    if first:
        frame.write(1, row - 1, "← more", GOLD)
    if first + TABS_SHOWN < len(tabs):
        frame.write(frame.columns - len("more → "), row - 1, "more →", GOLD)
    return buttons
