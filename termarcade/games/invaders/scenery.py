"""The ground of each place, and the bunkers that stand over it."""

from collections.abc import Callable
from functools import partial

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.games.invaders import art, bunkers, tuning
from termarcade.games.invaders.brushes import backdrop_ink
from termarcade.games.invaders.places import PLACES, Place

Ground = Callable[[float], float]

STRATA_DEPTHS = (1.0, 3.5, 7.0)  # pixels below the rail
SLEEPER_PITCH = 3  # pixels
STONES = ((2, 4.5), (7, 6), (12, 3), (18, 3.5), (62, 3), (68, 5), (73, 3.5), (77, 7.5))  # x, depth
BRACE_DROP = 6  # pixels below a bunker
GLINT_TICKS = ticks(0.6)
GLINT_PHASES = 3  # one glint in so many is lit at a time
HAIRLINE = 0.5  # pixels: one of a fine picture's
_RAIL = Ink(243, 8, 7)
_TEXT_GROUND = Ink(179, 3, 3), Ink(130, 8, 4)  # letters need more light than areas do
_TRESTLE = backdrop_ink(237)
_WHOLE_BUNKERS = bunkers.whole()


def draw_place(canvas: Canvas, number: int, ground: Ground, bunker_base: int) -> None:
    """Draw all that stands still. Places are numbered from 0, and come round again."""
    place, look = PLACES[number % len(PLACES)], canvas.look
    canvas.clear()
    if look.dotted:
        canvas.group(_paint_bare_rail, ground)
        return
    # A thin link goes without, as a thing that moves over black takes the fewest bytes.
    backdrop = canvas.animated and not look.textual
    canvas.group(_paint_place, place, ground, bunker_base, backdrop, mark="scenery")
    if backdrop:
        draw_glints(canvas, place)


def draw_glints(canvas: Canvas, place: Place) -> None:
    """Draw what glints in a place, where there are the colours for it."""
    if canvas.look.colors == 256:
        phase = 0 if canvas.calm else canvas.now // GLINT_TICKS % GLINT_PHASES
        canvas.group(_paint_glints, place, mark="decor", phase=phase)


def _paint_bare_rail(canvas: Canvas, ground: Ground) -> None:
    for x in range(WIDTH):
        canvas.box(x, ground(x + 0.5), 1, 1, _TEXT_GROUND[0])


def _paint_glints(canvas: Canvas, place: Place, phase: int) -> None:
    for x, y, width, height in place.glints[phase::GLINT_PHASES]:
        canvas.box(x, y, width, height, place.glint_ink)


def _paint_place(canvas: Canvas, place: Place, ground: Ground, base: int, backdrop: bool) -> None:
    if canvas.look.textual:
        canvas.terrain(ground, *_TEXT_GROUND)
        return
    if backdrop:
        place.paint(canvas)
    # In a small window they would crowd the cart, and in few colours outshine the bunkers.
    if backdrop and canvas.line_length >= WIDTH and canvas.look.colors == 256:
        for left in tuning.BUNKER_LEFTS:
            _paint_trestle(canvas, left, base)
    canvas.terrain(ground, _RAIL, _RAIL)
    for depth, ink in zip(STRATA_DEPTHS, place.strata, strict=True):
        canvas.terrain(partial(_stratum, ground, depth), ink, ink)
    if backdrop and canvas.fine:
        _paint_track(canvas, place, ground)


def _stratum(ground: Ground, depth: float, x: float) -> float:
    return ground(x) + depth + (depth - STRATA_DEPTHS[0]) * 0.2 * sine(x * 31)


def _paint_track(canvas: Canvas, place: Place, ground: Ground) -> None:
    """Paint the sleepers under the rail, and the stones in the soil."""
    for x in range(1, WIDTH, SLEEPER_PITCH):
        canvas.box(x, ground(x + 0.5) + STRATA_DEPTHS[0], 1, 1, place.strata[-1])
    for x, depth in STONES:
        canvas.box(x, ground(x) + depth + 1, 1.5, 1, place.strata[0])


def _paint_trestle(canvas: Canvas, left: int, base: int) -> None:
    """Paint the legs that hold a bunker up. They have no top, to pass for cover once it is gone."""
    width = len(tuning.BUNKER_SHAPE) * tuning.BUNKER_BLOCK
    thick = HAIRLINE if canvas.fine else 1
    for x in (left + 1, left + width - 1 - thick):
        canvas.box(x, base, thick, HEIGHT - base, _TRESTLE)
    canvas.box(left + 1, base + BRACE_DROP, width - 2, thick, _TRESTLE)


def paint_bunkers(canvas: Canvas, blocks: bytes, base: int) -> None:
    """Paint what is left of the bunkers. Worn blocks are lower and duller."""
    for block, (height, whole) in enumerate(zip(blocks, _WHOLE_BUNKERS, strict=False)):
        if height:
            x, ink = block * tuning.BUNKER_BLOCK, "bunker" if height >= whole else "rubble"
            canvas.box(x, base - height, tuning.BUNKER_BLOCK, height, art.INKS[ink])
            if canvas.fine:
                _paint_mortar(canvas, x, base, height, worn=height < whole)


def _paint_mortar(canvas: Canvas, x: int, base: int, height: int, *, worn: bool) -> None:
    """Lay a block as bricks. A worn one has a crack in place of them."""
    if worn:
        canvas.box(x + HAIRLINE, base - height, 1, HAIRLINE, BLACK, mark="decor")
        canvas.box(x + 1, base - height + HAIRLINE, HAIRLINE, HAIRLINE, BLACK, mark="decor")
        return
    mortar = art.INKS["rubble"]
    canvas.box(x, base - 1, tuning.BUNKER_BLOCK, HAIRLINE, mortar, mark="decor")
    canvas.box(x + 1.5, base - 2, HAIRLINE, 1, mortar, mark="decor")
    canvas.box(x + HAIRLINE, base - HAIRLINE, HAIRLINE, HAIRLINE, mortar, mark="decor")
