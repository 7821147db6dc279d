"""Draws a place: a still sky, and ridges that slide past at their own speeds."""

from functools import cache

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.stars import Stars
from termarcade.games.scroller.places import FAR, Place, Ridge, place_of, sheet
from termarcade.games.scroller.ridges import strip

NIGHTFALL_TICKS = ticks(0.9)  # in which night comes down over the place that is left
DAWN_TICKS = ticks(1.3)  # in which it lifts from the next
SLAT = 2  # pixels that night comes down at a time
# Lines of a band that blend it into the one above: how far above it each starts, and how thick.
FINE_STREAKS = ((3.5, 0.5), (1.5, 1.0))
COARSE_STREAKS = ((2, 1),)
LOWEST_STREAKS = 24  # a y; behind moving ridges, they would put three colours in many cells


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


@cache
def _stars() -> Stars:
    return Stars(26, (sheet().inks["star"],), height=20)


def _draw_place(canvas: Canvas, place: Place, scrolled: float) -> None:
    if canvas.look.dotted:
        _draw_bare_place(canvas, place, scrolled)
        return
    inks = sheet().inks
    # Letters cannot be read on bands of colour.
    canvas.clear(inks["night" if canvas.look.textual else place.plain_sky])
    canvas.box(0, 0, WIDTH, HEIGHT, inks["night"], mark="decor")
    _stars().draw(canvas, "decor")
    canvas.group(_paint_sky, place, mark="scenery")
    for ridge in place.ridges:
        if not canvas.look.textual or _shows_in_text(canvas, ridge):
            sprite = strip(ridge, canvas.fine)
            canvas.tiles(sprite, HEIGHT - sprite.height / 2, scrolled * ridge.speed)


def _draw_bare_place(canvas: Canvas, place: Place, scrolled: float) -> None:
    """Draw only stars and low ground: in braille, scenery is whole cells that swamp the dots."""
    canvas.clear(sheet().inks["night"])
    _stars().draw(canvas, "decor")
    ground = place.ridges[-1].silhouette()._replace(ink=place.plain_sky)
    sprite = strip(ground, canvas.fine)
    canvas.tiles(sprite, HEIGHT - sprite.height / 2, scrolled * ground.speed)


def _shows_in_text(canvas: Canvas, ridge: Ridge) -> bool:
    """The far ridge is the tallest: without colour, it would tangle with the raiders."""
    return bool(ridge.line and (canvas.look.colors or ridge.speed > FAR))


def _draw_night(canvas: Canvas, share: float) -> None:
    """Darken a share of the field from the top. The edge is slatted, like the setting sun."""
    if depth := round(share * HEIGHT / SLAT) * SLAT:
        night = sheet().inks["night"]
        canvas.box(0, 0, WIDTH, depth, night, mark="scenery")
        canvas.box(0, depth + SLAT, WIDTH, SLAT, night, mark="decor")
        _stars().draw(canvas, "decor", above=depth)


def _paint_sky(canvas: Canvas, place: Place) -> None:
    inks = sheet().inks
    for top, name in () if canvas.look.textual else place.sky:
        canvas.box(0, top, WIDTH, HEIGHT, inks[name], mark="decor")
        streaks = FINE_STREAKS if canvas.fine else COARSE_STREAKS
        for above, thickness in streaks if top <= LOWEST_STREAKS else ():
            canvas.box(0, top - above, WIDTH, thickness, inks[name], mark="decor")
    for name, x, y in place.sights:
        canvas.sprite(sheet()[name][0], x, y, mark="scenery")
