"""Attacks: where each will land while it is announced, and how it looks as it strikes."""

from collections.abc import Callable
from functools import cache

from termarcade.engine.deluxe.attacks import readiness
from termarcade.engine.deluxe.spectacle import draw_fireball, warning_ink
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE, Ink
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.look import art, lean
from termarcade.games.scroller.deluxe.rules import volleys
from termarcade.games.scroller.deluxe.tuning import SHIP_X

HOT, HOT_EDGE = art.INKS["shot"], art.INKS["shot-edge"]
DASH_PITCH = 4  # pixels
POINTER = 14  # pixels of dashes that show where a shot is bound
LEAN_WARNING_X = 30  # as far as which a lane is marked on a thin link
ZONE_HALF_WIDTH = 6
BLAST_RADIUS = 6
ZIGZAG = (0, 3, -2, 2, -3, 1, -1)  # pixels to the side, for each lane of a lightning bolt
GUST_ARROWS = (9, 28, 48)  # x


def draw(attack: Attack, canvas: Canvas) -> None:
    """Draw one attack."""
    if attack.wait:
        _WARNINGS[attack.kind](attack, canvas)
    elif strike := _STRIKES.get(attack.kind):
        strike(attack, canvas)


def _y_at(attack: Attack, x: float) -> float:
    """Give the height of the line from an attack's source to its lane at the ship."""
    return attack.to_y + (attack.y - attack.to_y) * (x - SHIP_X) / max(1, attack.x - SHIP_X)


def _dashes(attack: Attack, canvas: Canvas, until: float, level: bool) -> None:
    ink = warning_ink(attack, canvas)
    for x in range(int(attack.x) - DASH_PITCH, int(until), -DASH_PITCH):
        y = attack.to_y if level else _y_at(attack, x)
        canvas.box(x, y - 0.5, 2, 1, ink, mark="threat")


def _gather(attack: Attack, canvas: Canvas, y: float) -> None:
    frames = art.SHEET["charge"]
    frame = frames[min(len(frames) - 1, int(readiness(attack) * len(frames)))]
    canvas.sprite(frame, attack.x - 1, y, mark="threat")


def _warn_of_stream(attack: Attack, canvas: Canvas) -> None:
    _dashes(attack, canvas, attack.x - POINTER, level=True)
    _gather(attack, canvas, attack.to_y)


def _warn_of_shot(attack: Attack, canvas: Canvas) -> None:
    _dashes(attack, canvas, attack.x - POINTER, level=False)
    _gather(attack, canvas, attack.y)


def _warn_of_snipe(attack: Attack, canvas: Canvas) -> None:
    _dashes(attack, canvas, SHIP_X, level=False)
    _gather(attack, canvas, attack.y)
    _brackets(attack, canvas)


def _warn_along_lane(attack: Attack, canvas: Canvas) -> None:
    if canvas.animated:
        _dashes(attack, canvas, 0, level=True)
    else:
        lean.bar(canvas, 0, LEAN_WARNING_X, attack.to_y, lean.WARNING)


def _zone(attack: Attack) -> tuple[float, float]:
    """Give the top and the bottom of the lanes that an attack will hurt."""
    first, last = volleys.span(attack) or (0, lanes.LAST)
    return lanes.middle(first) - lanes.PITCH / 2, lanes.middle(last) + lanes.PITCH / 2


def _brackets(attack: Attack, canvas: Canvas) -> None:
    """Close a pair of brackets on the lanes."""
    (top, bottom), ink = _zone(attack), warning_ink(attack, canvas)
    half = ZONE_HALF_WIDTH + round(3 * (1 - readiness(attack)))
    for side in (-1, 1):
        x = SHIP_X + side * half
        canvas.box(x - 0.5, top, 1, bottom - top, ink, mark="threat")
        for y in (top, bottom - 1):
            canvas.box(x - 1.5 - side, y, 3, 1, ink, mark="threat")


def _warn_of_bite(attack: Attack, canvas: Canvas) -> None:
    """Draw two rows of fangs, which grow toward each other, and the line between them."""
    _warn_along_lane(attack, canvas)
    (top, bottom), ink = _zone(attack), warning_ink(attack, canvas)
    long = 3 + round(2 * readiness(attack))
    for x in range(int(SHIP_X) - 10, int(SHIP_X) + 10, 5):
        for root, tip in ((top, top + long), (bottom, bottom - long)):
            canvas.polygon(((x, root), (x + 5, root), (x + 2.5, tip)), ink, mark="threat")


def _warn_of_lightning(attack: Attack, canvas: Canvas) -> None:
    """Draw the bolt, thin, and a bar under its tip."""
    ink = warning_ink(attack, canvas)
    _bolt(attack, canvas, 0.8, ink)
    canvas.box(SHIP_X - ZONE_HALF_WIDTH, _zone(attack)[1] - 1, 12, 1, ink, mark="threat")


def _warn_of_geyser(attack: Attack, canvas: Canvas) -> None:
    """Draw bubbles that rise to a crown."""
    top, ink = _zone(attack)[0], warning_ink(attack, canvas)
    crown = (SHIP_X - ZONE_HALF_WIDTH, top + 3), (SHIP_X, top), (SHIP_X + ZONE_HALF_WIDTH, top + 3)
    canvas.polygon(crown, ink, mark="threat")
    for number, y in enumerate(range(int(top) + 6 - canvas.cycle((0, 1, 2), 6), HEIGHT, 3)):
        canvas.box(SHIP_X - 1 + ZIGZAG[number % len(ZIGZAG)], y, 2, 2, ink, mark="threat")


def _warn_of_blast(attack: Attack, canvas: Canvas) -> None:
    ring = _ring(warning_ink(attack, canvas), canvas.fine)
    canvas.sprite(ring, SHIP_X, attack.to_y, mark="threat")


@cache
def _ring(ink: Ink, fine: bool) -> Sprite:
    picture = Painting(2 * BLAST_RADIUS, 2 * BLAST_RADIUS, 2 if fine else 1, centred=True)
    picture.paint(picture.disc(0, 0, BLAST_RADIUS) & ~picture.disc(0, 0, BLAST_RADIUS - 1.3), ink)
    return picture.sprite(ink)


def _warn_of_ambush(attack: Attack, canvas: Canvas) -> None:
    canvas.sprite(
        art.SHEET["chevron"][0], 2 + canvas.cycle((0, 1, 2), 6), attack.to_y, mark="threat"
    )
    for x in range(20, 44, DASH_PITCH):
        canvas.box(x, attack.to_y - 0.5, 2, 1, warning_ink(attack, canvas), mark="threat")


def _show_gust(attack: Attack, canvas: Canvas) -> None:
    way = int(attack.to_y)
    blown = way * (round(6 * readiness(attack)) if attack.wait else 26 - attack.lasts)
    for number, x in enumerate(GUST_ARROWS):
        for y in (10, 22, 34):
            y += number % 2 * 4 - 2 + blown
            canvas.sprite(art.gust_arrow(way), x, y, mark="threat" if x < WIDTH / 2 else "spark")


def _ray(canvas: Canvas, ends: tuple[float, float, float, float], half: float, ink: Ink) -> None:
    left, left_y, right, right_y = ends
    upper = (left, left_y - half), (right, right_y - half)
    canvas.polygon((*upper, (right, right_y + half), (left, left_y + half)), ink, mark="threat")


def _snipe(attack: Attack, canvas: Canvas) -> None:
    ends = SHIP_X - 5, _y_at(attack, SHIP_X - 5), attack.x, attack.y
    _ray(canvas, ends, 1.2, HOT_EDGE)
    _ray(canvas, ends, 0.5, HOT)


def _beam(attack: Attack, canvas: Canvas) -> None:
    if not canvas.animated:
        lean.bar(canvas, 0, attack.x, attack.to_y)
        return
    for half, ink in ((2, HOT_EDGE), (1, HOT)):
        canvas.box(0, attack.to_y - half, min(WIDTH, attack.x), 2 * half, ink, mark="threat")


def _bolt(attack: Attack, canvas: Canvas, half: float, ink: Ink) -> None:
    for number, y in enumerate(range(0, int(_zone(attack)[1]), lanes.PITCH)):
        upper, lower = (SHIP_X + ZIGZAG[(number + step) % len(ZIGZAG)] for step in (0, 1))
        foot = y + lanes.PITCH
        corners = (upper - half, y), (upper + half, y), (lower + half, foot), (lower - half, foot)
        canvas.polygon(corners, ink, mark="threat")


def _lightning(attack: Attack, canvas: Canvas) -> None:
    _bolt(attack, canvas, 2.5, HOT)
    _bolt(attack, canvas, 1, WHITE)


def _geyser(attack: Attack, canvas: Canvas) -> None:
    top = _zone(attack)[0]
    for half, drop, ink in ((4, 0, HOT_EDGE), (2.5, 1, HOT), (1, 2, WHITE)):
        crown = (
            (SHIP_X - half, top + drop + 2),
            (SHIP_X, top + drop),
            (SHIP_X + half, top + drop + 2),
        )
        foot = (SHIP_X + half * 0.6, HEIGHT), (SHIP_X - half * 0.6, HEIGHT)
        canvas.polygon((*crown, *foot), ink, mark="threat")


def _blast(attack: Attack, canvas: Canvas) -> None:
    age = tuning.ATTACKS["blast"].lasts - attack.lasts
    draw_fireball(canvas, (SHIP_X, attack.to_y), 7, 12 + age)


Drawing = Callable[[Attack, Canvas], None]
_WARNINGS: dict[str, Drawing] = {
    "stream": _warn_of_stream,
    "aimed": _warn_of_shot,
    "fan": _warn_of_shot,
    "snipe": _warn_of_snipe,
    "beam": _warn_along_lane,
    "pounce": _warn_along_lane,
    "ambush": _warn_of_ambush,
    "gust": _show_gust,
    "lightning": _warn_of_lightning,
    "geyser": _warn_of_geyser,
    "blast": _warn_of_blast,
    "lunge": _warn_of_bite,
}
_STRIKES: dict[str, Drawing] = {
    "snipe": _snipe,
    "beam": _beam,
    "lightning": _lightning,
    "geyser": _geyser,
    "blast": _blast,
    "gust": _show_gust,
}
