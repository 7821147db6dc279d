"""Draws a place: a still sky, and ridges that slide past at their own speeds."""

from functools import cache
from itertools import pairwise

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.engine.graphics.stars import Stars
from termarcade.games.scroller.art import INKS, SHEET
from termarcade.games.scroller.places import Place, Ridge, place_of

STARS = Stars(18, (INKS["star"],), height=20)
WINDOW_PITCH = (3, 4)  # pixels across and down
WINDOWS_DARK = 3  # of every so many windows, one is lit
NIGHTFALL_TICKS = ticks(0.9)  # in which night comes down over the place that is left
DAWN_TICKS = ticks(1.3)  # in which it lifts from the next
SLAT = 2  # pixels that night comes down at a time


def draw(canvas: Canvas, stage_number: int, stage_ticks: int, scrolled: float) -> None:
    """Cover the field with a stage's place. Between two places, a night passes."""
    if not stage_number or stage_ticks >= NIGHTFALL_TICKS + DAWN_TICKS:
        _draw_place(canvas, place_of(stage_number), scrolled)
    elif stage_ticks < NIGHTFALL_TICKS:
        _draw_place(canvas, place_of(stage_number - 1), scrolled)
        _draw_night(canvas, stage_ticks / NIGHTFALL_TICKS)
    else:
        _draw_place(canvas, place_of(stage_number), scrolled)
        _draw_night(canvas, 1 - (stage_ticks - NIGHTFALL_TICKS) / DAWN_TICKS)


def _draw_place(canvas: Canvas, place: Place, scrolled: float) -> None:
    # Letters cannot be read on bands of colour.
    canvas.clear(INKS[place.sky[0][1] if canvas.look.textual else place.plain_sky])
    canvas.box(0, 0, WIDTH, HEIGHT, INKS[place.sky[0][1]], mark="decor")
    STARS.draw(canvas, "decor")
    canvas.group(_paint_sky, place.sky[1:], place.sights, mark="scenery")
    # The far ridge is the tallest: without colour, its lines would tangle with the raiders'.
    for ridge in place.ridges if canvas.look.colors else place.ridges[1:]:
        strip = _strip(ridge)
        canvas.tiles(strip, HEIGHT - strip.height / 2, scrolled * ridge.speed)


def _draw_night(canvas: Canvas, share: float) -> None:
    """Darken a share of the field from the top. The edge is slatted, like the setting sun."""
    if depth := round(share * HEIGHT / SLAT) * SLAT:
        canvas.box(0, 0, WIDTH, depth, INKS["night"], mark="scenery")
        canvas.box(0, depth + SLAT, WIDTH, SLAT, INKS["night"], mark="decor")
        STARS.draw(canvas, "decor", above=depth)


def _paint_sky(
    canvas: Canvas, bands: tuple[tuple[int, str], ...], sights: tuple[tuple[str, int, int], ...]
) -> None:
    for top, ink in () if canvas.look.textual else bands:
        canvas.box(0, top, WIDTH, HEIGHT, INKS[ink], mark="decor")
    for name, x, y in sights:
        canvas.sprite(SHEET[name][0], x, y, mark="scenery")


@cache
def _strip(ridge: Ridge) -> Sprite:
    heights = _heights(ridge.outline)
    top = (max(heights) + 5) // 4 * 4  # room for an outline, in whole cells at every scale
    pixels = [
        [_pixel(ridge, heights, x, level) for x in range(len(heights))]
        for level in range(top, 0, -1)
    ]
    cells = [(height + 1) // 2 for height in heights]
    line_ink = INKS[f"{ridge.ink}-line"]
    text = [
        ("".join(_letter(cells, x, level) for x in range(len(cells))), line_ink)
        for level in range(top // 2, 0, -1)
    ]
    return Sprite(pixels, text)


def _heights(outline: str) -> list[int]:
    points = [tuple(map(int, point.split(":"))) for point in outline.split()]
    return [
        round(start + (end - start) * (x - left) / (right - left))
        for (left, start), (right, end) in pairwise(points)
        for x in range(left, right)
    ]


def _pixel(ridge: Ridge, heights: list[int], x: int, level: int) -> Ink | None:
    if level > heights[x]:
        return None
    snowy = ridge.snow_line and level > ridge.snow_line + x // 2 % 2
    lit = ridge.windows and _is_lit_window(heights, x, level)
    return INKS[ridge.trim if snowy or lit else ridge.ink]


def _is_lit_window(heights: list[int], x: int, level: int) -> bool:
    (column, across), (storey, up) = divmod(x, WINDOW_PITCH[0]), divmod(level, WINDOW_PITCH[1])
    indoors = level < min(heights[x - 1], heights[(x + 1) % len(heights)])
    lit = (column * column + column * storey + storey) % WINDOWS_DARK == 1
    return indoors and lit and storey > 0 and (across, up) == (0, 2)


def _letter(cells: list[int], x: int, level: int) -> str:
    """In text a ridge is an outline, which hides what is behind it."""
    left, here, right = cells[x - 1], cells[x], cells[(x + 1) % len(cells)]
    if level > here:
        return "_" if level == here + 1 and min(left, right) >= here else CLEAR
    if level <= min(left, right):
        return " "
    if level < here:
        return "|"
    if level > max(left, right):
        return "^"
    return "/" if level > left else "\\"
