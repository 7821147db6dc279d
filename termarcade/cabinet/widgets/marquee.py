"""The top of the menu: the logo, and a tab for each game."""

from collections.abc import Sequence

from termarcade.cabinet.widgets.hints import (
    Button,
)
from termarcade.cabinet.widgets.lettering import draw_lettering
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
from termarcade.input.actions import Pick
from termarcade.render.layout import Layout
from termarcade.render.surface import Surface

LOGO_Y, LOGO_BOTTOM = 4, 8  # pixels
TABS_SHOWN = 5
_LOGO_INKS = (WHITE, GOLD, GOLD, ORANGE, ORANGE, RED)
_TEXT_ROWS = 3  # titles, best scores, and one left for the caller


def marquee_rows(layout: Layout) -> range:
    """Give the rows that it covers."""
    return range(layout.field.start, layout.row_at(LOGO_BOTTOM) + _TEXT_ROWS)


def draw_marquee(surface: Surface, tabs: Sequence[tuple[str, int]], chosen: int) -> list[Button]:
    """Draw it, given each game's title and best score. A click on a tab picks its number."""
    layout = surface.layout
    rows, row = marquee_rows(layout), layout.row_at(LOGO_BOTTOM)
    surface.fill(0, rows.start, layout.columns, len(rows), BAR)
    draw_lettering(surface, "termarcade", LOGO_Y, _LOGO_INKS)
    width, buttons = layout.columns // TABS_SHOWN, []
    first = max(0, min(chosen - TABS_SHOWN // 2, len(tabs) - TABS_SHOWN))
    for number, (title, best) in list(enumerate(tabs))[first : first + TABS_SHOWN]:
        left, lit = (number - first) * width, number == chosen
        lines = ((clip(title, width), SILVER), (f"best {best}" if best else "no score yet", GREY))
        for line, (text, ink) in enumerate(lines, row):
            colors = (BLACK, HIGHLIGHT) if lit else (ink, None)
            surface.write(left, line, text.center(width), *colors)
            buttons.append(Button(line, range(left, left + width), Pick(number)))
    if first:
        surface.write(1, row - 1, "← more", GOLD)
    if first + TABS_SHOWN < len(tabs):
        surface.write(layout.columns - len("more → "), row - 1, "more →", GOLD)
    return buttons
