"""How the pit looks: its place, its ground, the lamps in its rail, and the wind."""

from functools import partial

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, DIM, GOLD, GREY, WHITE, Ink
from termarcade.games.invaders import scenery
from termarcade.games.invaders.deluxe import ground, stages, tuning
from termarcade.games.invaders.deluxe.look.art import SHEET
from termarcade.games.invaders.deluxe.look.places import PLACES
from termarcade.games.invaders.deluxe.state import LAST_STATION, PitDeluxe
from termarcade.games.invaders.places import Place

STRATA_DEPTHS = (0, 1, 4)  # pixels
PLANK_DEPTH = 3  # pixels, of a see-saw
LAMP_DEPTH = 1  # pixels
CHASE_TICKS = ticks(0.12)  # for each step of the light that runs along the lamps when loaded
STREAK_TICKS = ticks(0.15)  # for each step of the wind's streaks
STREAKS = ((5, 5), (47, 11), (23, 17), (66, 23), (35, 28))  # x and y
_GUSTS = {1: SHEET["gust"][0], -1: SHEET["gust"][0].mirrored()}
_LEAN_GROUND = Ink(8, 8, 4)
_TEXT_GROUND = Ink(179, 3, 3), Ink(130, 8, 4, " ")

Heights = tuple[float, ...]


def draw_pit(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw all that the action goes on in front of."""
    place, pit, look = PLACES[stages.level_of(state).place], state.pit, canvas.look
    canvas.clear()
    # A thin link goes without, as a thing that moves over black takes the fewest bytes.
    backdrop = canvas.animated and not look.textual and not look.dotted
    if backdrop:
        canvas.group(place.paint, mark="scenery")
    if canvas.animated or look.textual:
        heights = tuple(pit.heights)
        canvas.group(paint_ground, place, heights, pit.floor == "see-saw", mark="scenery")
    else:
        heights = tuple(map(round, pit.heights))
        canvas.group(_paint_steps, heights, mark="scenery")
    if backdrop and canvas.fine:
        scenery.draw_glints(canvas, place)
    chase = canvas.now // CHASE_TICKS % 3 if state.loaded and not canvas.calm else 0
    canvas.group(paint_lamps, heights, tuple(pit.lamps), state.loaded, phase=chase)
    if way := sign(ground.wind(state)):
        canvas.group(_paint_wind, way, mark="decor", phase=canvas.now // STREAK_TICKS % WIDTH)


def paint_ground(canvas: Canvas, place: Place, heights: Heights, see_saw: bool) -> None:
    """Paint the ground in a place's strata."""
    if canvas.look.textual:
        canvas.terrain(partial(ground.surface, heights), *_TEXT_GROUND)
    elif see_saw or canvas.look.dotted:
        _paint_plank(canvas, place, heights)
    else:
        for depth, ink in zip(STRATA_DEPTHS, place.strata, strict=True):
            canvas.terrain(partial(_under, heights, depth), ink, ink)


def _paint_steps(canvas: Canvas, heights: Heights) -> None:
    """Paint the ground for a thin link, on which a slope that changes costs too much."""
    for station, height in enumerate(heights):
        left = ground.station_x(station) - tuning.PITCH / 2
        canvas.box(left, tuning.FLOOR_Y - height, tuning.PITCH, 1, _LEAN_GROUND)


def _under(heights: Heights, depth: float, x: float) -> float:
    return ground.surface(heights, x) + depth


def _paint_plank(canvas: Canvas, place: Place, heights: Heights) -> None:
    middle, top = WIDTH / 2, ground.surface(heights, WIDTH / 2) + 1
    canvas.polygon(((middle, top), (middle + 6, HEIGHT), (middle - 6, HEIGHT)), GREY)
    for station in range(-1, LAST_STATION + 1):
        left, right = ground.station_x(station), ground.station_x(station + 1)
        y1, y2 = ground.surface(heights, left), ground.surface(heights, right)
        for depth, ink in ((PLANK_DEPTH, place.strata[1]), (1, place.strata[0])):
            canvas.polygon(((left, y1), (right, y2), (right, y2 + depth), (left, y1 + depth)), ink)


def paint_lamps(
    canvas: Canvas, heights: Heights, lamps: tuple[bool, ...], loaded: bool, chase: int
) -> None:
    """Paint the lamps in the rail. When `loaded` all are lit, and every third is white."""
    for station, lit in enumerate(lamps):
        x = ground.station_x(station)
        y = round(ground.surface(heights, x)) + LAMP_DEPTH
        ink = WHITE if loaded and station % 3 == chase else GOLD if lit or loaded else BLACK
        if canvas.look.textual:
            canvas.text(x, y + 1, "." if ink is BLACK else "*", DIM if ink is BLACK else ink)
        else:
            canvas.box(x - 1, y, 2, 2, ink)


def _paint_wind(canvas: Canvas, way: int, step: int) -> None:
    for x, y in STREAKS:
        head = (x + way * step * tuning.PITCH) % WIDTH
        if canvas.look.textual:
            canvas.text(head, y, "-->" if way > 0 else "<--", GREY)
        else:
            canvas.sprite(_GUSTS[way], head, y)
