"""Cores: an eye in a barbed shell, which becomes a saw when it flies."""

from functools import cache, partial
from typing import NamedTuple

from termarcade.engine.geometry import heading, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, Stencil
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.yars.deluxe import forts, grid, tuning
from termarcade.games.yars.deluxe.look import art
from termarcade.games.yars.deluxe.look.art import BLOOD, HOT, IRON, PALE, SOOT
from termarcade.games.yars.deluxe.state import Core, YarsDeluxe

BARBS = 8
SAW_TEETH, SAW_FRAMES = 5, 4
SPINS = 16  # frames a second
BAR_WIDTH, BAR_LIFT = 10, 7  # pixels
TEXTS = {
    "open": r"`/^^\` <(@@)> `\vv/`",
    "angry": r"`\^^/` <(!!)> `/vv\`",
    "shut": r"`/--\` |====| `\--/`",
    "ghost": "`.``.` :`..`: `'``'`",
}
SAW_TEXTS = (r"`\||/` =(@@)= `/||\`", r"`/--\` |(@@)| `\--/`")


class Face(NamedTuple):
    """How an eye looks now."""

    mood: str = "open"  # or "angry", "shut" or "ghost"
    gaze: int = 0  # -1 up, 1 down


def face_of(state: YarsDeluxe, core: Core) -> Face:
    """Give a core's face: it watches the fly, and glares while it prepares an attack."""
    if core.form == "returning":
        return Face("ghost")
    if not core.open:
        return Face("shut")
    angry = any(attack.owner == core.number for attack in state.attacks)
    return Face("angry" if angry else "open", sign(round((state.fly.y - core.y) / 16)))


def draw_core(state: YarsDeluxe, core: Core, canvas: Canvas) -> None:
    """Draw a core in whatever form it has."""
    size, fine = round(core.size), canvas.fine and not art.lean(canvas)
    if core.form in ("spinning", "flying"):
        sprite = _saw(size, canvas.cycle(range(SAW_FRAMES), SPINS), core.open, fine)
    else:
        sprite = eye(size, face_of(state, core), fine)
    if core.form == "flying":
        for down, streak in ((-2, 6), (0, 10), (2, 6)):
            canvas.box(core.x + size / 2, core.y + down - 0.5, streak, 1, BLOOD, mark="spark")
    at_rest = core.form == "home" and core.y == core.home_y  # so its eye shows on a thin link
    canvas.sprite(flashed(sprite, core, canvas), core.x, core.y, at_rest, mark="threat")


def flashed(sprite: Sprite, core: Core, canvas: Canvas) -> Sprite:
    """Give a sprite as it looks when a core may just have been wounded."""
    return silhouette(sprite, PALE if canvas.calm else WHITE) if core.flash else sprite


def draw_health(state: YarsDeluxe, core: Core, canvas: Canvas) -> None:
    """Draw what is left of a fortress's core, as a bar over it."""
    if core.form != "home":
        return
    part = core.health / forts.FORTS[state.fort.name].health
    x, y = core.x - BAR_WIDTH / 2, max(0, core.y - BAR_LIFT)
    height = 2 if canvas.look.textual else 1
    canvas.box(x, y, BAR_WIDTH, height, SOOT)
    canvas.box(x, y, max(1, round(BAR_WIDTH * part)), height, art.STEEL)


def star(picture: Painting, points: int, outer: float, inner: float, turn: float = 0) -> Stencil:
    """Cut a star about the middle of a picture, turned by so many degrees."""
    corners = []
    for number in range(2 * points):
        across, down = heading(turn + number * 180 / points)
        radius = inner if number % 2 else outer
        corners.append((across * radius, down * radius))
    return picture.polygon(corners)


@cache
def eye(size: int, face: Face, fine: bool) -> Sprite:
    """Give a core at rest, for a hit box of some size."""
    ink = {"shut": IRON, "ghost": BLOOD}.get(face.mood, HOT)
    paint = partial(_paint_core, size / 2, face, ink)
    return art.sprite_of(paint, (size + grid.TILE,) * 2, fine, ink, TEXTS[face.mood])


def _paint_core(radius: float, face: Face, ink: Ink, picture: Painting) -> None:
    if face.mood == "ghost":
        picture.paint(picture.disc(0, 0, radius) & ~picture.disc(0, 0, radius - 1), ink)
        return
    shut = face.mood == "shut"
    picture.paint(star(picture, BARBS, radius + 2.6, radius, 22.5), SOOT if shut else BLOOD)
    picture.paint(picture.disc(0, 0, radius + 0.7), ink)
    if shut:
        picture.paint(picture.oval((0, -0.5), radius - 0.4, radius * 0.55), BLACK)
        picture.paint(picture.oval((0, -1.5), radius - 0.2, radius * 0.55), art.STEEL)
    else:
        _paint_eyeball(picture, radius, face)


def _paint_eyeball(picture: Painting, radius: float, face: Face) -> None:
    ball, angry = picture.oval((0, 0), radius, radius * 0.72), face.mood == "angry"
    picture.paint(ball, GOLD if angry else WHITE)
    at = -round(radius / 3), face.gaze
    if radius > tuning.CORE_SIZE / 2:
        picture.paint(picture.disc(*at, radius * 0.55) & ball, HOT)
    picture.paint(picture.oval(at, 1, radius * (0.7 if angry else 0.42)) & ball, BLACK)


@cache
def _saw(size: int, frame: int, is_open: bool, fine: bool) -> Sprite:
    def paint(picture: Painting) -> None:
        radius, turn = size / 2, -frame * 360 / SAW_TEETH / SAW_FRAMES
        picture.paint(star(picture, SAW_TEETH, radius + 2.2, radius - 0.6, turn + 18), HOT)
        picture.paint(star(picture, SAW_TEETH, radius + 2.2, radius - 1.2, turn), PALE)
        picture.paint(picture.disc(0, 0, radius - 0.4), HOT if is_open else IRON)
        if is_open:
            picture.paint(picture.disc(0, 0, radius * 0.65), WHITE)
            picture.paint(picture.disc(0, 0, radius * 0.3), BLACK)

    return art.sprite_of(paint, (size + grid.TILE,) * 2, fine, HOT, SAW_TEXTS[frame % 2])
