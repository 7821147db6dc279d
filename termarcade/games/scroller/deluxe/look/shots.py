"""The enemy's shots, and the marks that show where the aimed ones will land."""

from termarcade.engine.geometry import HEIGHT
from termarcade.engine.graphics.canvas import Canvas
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.look import art, lean
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Shot

LANDING_X = 26  # just ahead of the ship
HALF_WIDTH = 1.5  # pixels
JOINED = 1.5 * tuning.COLUMN  # pixels; shots nearer than this are one stream


def draw(state: DuskDeluxe, canvas: Canvas) -> None:
    """Draw every shot."""
    level = [shot for shot in state.shots if not shot.aimed]
    if canvas.animated:
        for shot in level:  # by whole pixels, as a sky full of half steps doubles what is sent
            canvas.sprite(art.SHOT, round(shot.x) + 0.5, shot.y, mark="threat")
    else:
        for y, first, last in _streams(level):
            lean.bar(canvas, first - HALF_WIDTH, last + HALF_WIDTH, y)
    for shot in state.shots:
        if shot.aimed:
            canvas.sprite(art.SLANT_SHOT, shot.x, shot.y, mark="threat")


def _streams(shots: list[Shot]) -> list[tuple[float, float, float]]:
    """Give each stream's y, and the x of its first and its last shot."""
    streams: list[tuple[float, float, float]] = []
    for y, x in sorted((shot.y, shot.x) for shot in shots):
        joins = streams and streams[-1][0] == y and x - streams[-1][2] < JOINED
        streams.append((y, streams.pop()[1] if joins else x, x))
    return streams


def draw_landings(state: DuskDeluxe, canvas: Canvas) -> None:
    """Rule a line in each lane that an aimed shot is bound for. In the lesson, any shot counts."""
    for y in sorted({round(shot.arrival_y) for shot in state.shots if _is_marked(state, shot)}):
        if 0 < y < HEIGHT:
            canvas.box(0, y - 0.5, LANDING_X, 1, art.INKS["orange"], mark="threat")


def _is_marked(state: DuskDeluxe, shot: Shot) -> bool:
    at_the_ship = shot.aimed or (state.in_lesson and lanes.at(shot.y) == state.ship.lane)
    return at_the_ship and shot.x > tuning.SHIP_X
