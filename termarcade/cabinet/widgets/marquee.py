"""The top of the menu: the logo, and a tab for each game."""

from collections.abc import Sequence

from termarcade.cabinet.widgets.hints import Button
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.engine.graphics import ink as inks
from termarcade.engine.graphics.text import clip
from termarcade.input.actions import Pick
from termarcade.render.surface import Surface

MOST_TABS = 5
NARROWEST_TAB = 13  # columns
_LOGO_INKS = (inks.WHITE, inks.GOLD, inks.GOLD, inks.ORANGE, inks.ORANGE, inks.RED)
SPARE_ROWS = 3  # at its foot, which are left for the caller
_TEXT_ROWS = 2 + SPARE_ROWS  # with the titles and the best scores


def marquee_rows(surface: Surface) -> range:
    """Give the rows that it covers."""
    body, air = surface.layout.body, int(surface.layout.scale)
    return body[: lettering_height(surface) + air + _TEXT_ROWS]


def draw_marquee(surface: Surface, tabs: Sequence[tuple[str, int]], chosen: int) -> list[Button]:
    """Draw it, given each game's title and best score. A click on a tab picks its number."""
    columns, rows = surface.layout.columns, marquee_rows(surface)
    surface.fill(0, rows.start, columns, len(rows), inks.BAR)
    draw_lettering(surface, "termarcade", rows[:-_TEXT_ROWS], _LOGO_INKS)
    count, row, buttons = min(MOST_TABS, columns // NARROWEST_TAB), rows[-_TEXT_ROWS], []
    first, width = max(0, min(chosen - count // 2, len(tabs) - count)), columns // count
    for number, tab in list(enumerate(tabs))[first : first + count]:
        left = (number - first) * width + columns % count // 2
        _draw_tab(surface, range(left, left + width), row, *tab, lit=number == chosen)
        buttons += [
            Button(line, range(left, left + width), Pick(number)) for line in (row, row + 1)
        ]
    before, after = ("← more", "more →") if count == MOST_TABS else ("←", "→")
    if first:
        surface.write(1, row - 1, before, inks.GOLD)
    if first + count < len(tabs):
        surface.write(columns - len(after) - 1, row - 1, after, inks.GOLD)
    return buttons


def _draw_tab(surface: Surface, columns: range, row: int, title: str, best: int, lit: bool) -> None:
    lines = ((title, inks.SILVER), (f"best {best}" if best else "no score", inks.GREY))
    for line, (text, ink) in enumerate(lines, row):
        colors = (inks.BLACK, inks.HIGHLIGHT) if lit else (ink, None)
        surface.write(columns.start, line, clip(text, len(columns)).center(len(columns)), *colors)
