"""The bodies of the three bosses. Only a core hurts, so what surrounds one is in duller inks."""

from functools import cache, partial
from itertools import pairwise

from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, Stencil
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.yars.deluxe import grid
from termarcade.games.yars.deluxe.look import art, cores
from termarcade.games.yars.deluxe.look.art import BLOOD, HOT, IRON, IVORY, PALE
from termarcade.games.yars.deluxe.rules import mother, twins
from termarcade.games.yars.deluxe.state import Core, YarsDeluxe

# Of each twin's mask: its face, and its horns or rays.
SUN = Ink(173, 3, 3, "%"), Ink(130, 1, 1, ":")
MOON = Ink(146, 7, 7, "%"), Ink(61, 4, 4, ":")
CHITIN, DARK_CHITIN = Ink(97, 5, 5, "%"), Ink(54, 4, 4, ":")
WING, VEIN = Ink(232, 0, 0, " "), Ink(236, 8, 4, ".")
CROWN = Ink(183, 13, 5, "^")
BONE = Ink(241, 8, 7, "+")
MASK_SIZE, HEAD_SIZE, FACE_SIZE, WINGS_SIZE = (22, 24), (16, 16), (24, 26), (48, 44)
MOTHER_AT = grid.middle(mother.COLUMN), grid.middle(mother.ROW)
SIZES = {"twins": (14, 22), "serpent": (14, 14), "mother": (26, 26)}  # for their deaths
BREATHS = 2  # frames a second
HEAD_TEXT = r"``__/\/` <@@####> `VV\##/`"


def draw_behind(state: YarsDeluxe, boss: Boss, canvas: Canvas) -> None:
    """Draw the parts of a boss that its tiles cover, which are only for show."""
    if art.lean(canvas):
        return
    if boss.kind == "twins":
        places = [_mask_y(core) for core in state.cores]
        canvas.group(_paint_chain, round(min(places)), round(max(places)), mark="scenery")
        for number, (core, y) in enumerate(zip(state.cores, places, strict=True)):
            roaring = any(attack.owner == core.number for attack in state.attacks)
            mask = _mask(number, boss.phase, roaring, canvas.fine)
            canvas.sprite(cores.flashed(mask, core, canvas), core.home_x, y, still=True)
    elif boss.kind == "serpent":
        canvas.group(_paint_spine, *state.trail, mark="scenery")
    else:
        canvas.sprite(wings(canvas.fine), *MOTHER_AT, still=True)
        gaping = bool(state.attacks) or canvas.cycle((False, False, False, True), BREATHS)
        face = queen(boss.phase, gaping, canvas.fine)
        canvas.sprite(cores.flashed(face, state.cores[0], canvas), *MOTHER_AT, still=True)


def draw_head(state: YarsDeluxe, boss: Boss, head: Core, canvas: Canvas) -> None:
    """Draw Old Coil's head, which faces the way it crawls, and otherwise the left."""
    way = (sign(head.vx), sign(head.vy)) if state.route else (-1, 0)
    gaping = head.form != "home" or any(attack.owner == head.number for attack in state.attacks)
    sprite = _head(way if abs(sum(way)) == 1 else (-1, 0), boss.phase, gaping, canvas.fine)
    canvas.sprite(cores.flashed(sprite, head, canvas), head.x, head.y, mark="threat")


def draw_dying(boss: Boss, shake: int, canvas: Canvas) -> None:
    """Draw a beaten boss, moved `shake` pixels to the right."""
    if boss.kind == "twins":
        for number, row in enumerate(twins.ROWS):
            mask = _mask(number, boss.phase, True, canvas.fine)
            canvas.sprite(mask, twins.X + shake, grid.middle(row))
    elif boss.kind == "serpent":
        canvas.sprite(_head((0, -1), boss.phase, True, canvas.fine), boss.x + shake, boss.y)
    else:
        canvas.sprite(wings(canvas.fine), *MOTHER_AT)
        canvas.sprite(queen(boss.phase, True, canvas.fine), MOTHER_AT[0] + shake, MOTHER_AT[1])


def death_places(boss: Boss) -> list[Point]:
    """Give the middle of each body that a boss leaves."""
    if boss.kind == "twins":
        return [(twins.X, grid.middle(row)) for row in twins.ROWS]
    return [MOTHER_AT if boss.kind == "mother" else (boss.x, boss.y)]


def _mask_y(core: Core) -> float:
    return core.y if core.form == "home" else core.home_y


def _paint_chain(canvas: Canvas, top: int, bottom: int) -> None:
    for y in range(top, bottom, 2):
        wide = 1 + y // 2 % 2 * 2
        canvas.box(twins.X + 2 - wide / 2, y, wide, 2, BONE)


def _paint_spine(canvas: Canvas, *trail: int) -> None:
    """Draw the bones that are left where the serpent has been eaten."""
    for (x, y), (next_x, next_y) in pairwise(map(grid.centre, trail)):
        wide, tall = abs(next_x - x), abs(next_y - y)
        if wide + tall == grid.TILE:
            canvas.box(min(x, next_x) - 0.5, min(y, next_y) - 0.5, wide + 1, tall + 1, BONE)
            canvas.box(x - (1.5 if tall else 0.5), y - (0.5 if tall else 1.5), *_rib(tall), BONE)


def _rib(upright: float) -> tuple[int, int]:
    return (3, 1) if upright else (1, 3)


def _scars(picture: Painting, phase: int, reach: float) -> Stencil:
    """Cut a crack for each phase that a boss has lost."""
    cracks = ((0.3, -1), (0.75, -0.6), (0.2, -0.3)), ((-1, 0.5), (-0.6, 0.85), (-0.3, 0.2))
    scars = 0
    for crack in cracks[:phase]:
        scars |= picture.polygon([(x * reach, y * reach) for x, y in crack])
    return scars


@cache
def _mask(number: int, phase: int, roaring: bool, fine: bool) -> Sprite:
    paint = partial(_paint_mask, number, phase, roaring)
    return art.sprite_of(paint, MASK_SIZE, fine, (SUN, MOON)[number][0])


def _paint_mask(number: int, phase: int, roaring: bool, picture: Painting) -> None:
    paint, (skin, trim) = picture.paint, (SUN, MOON)[number]
    if number:
        paint(picture.disc(0, -2, 9.5) & ~picture.disc(0, -7, 6.5), trim)
    else:
        paint(cores.star(picture, 12, 11.5, 7), trim)
    face = picture.oval((0, 1), 7, 8) | picture.box(-4, 5, 8, 5 + roaring)
    paint(face, skin)
    paint(face & _scars(picture, phase, 9), BLACK)
    paint(picture.disc(0, 0, 4.5), BLACK)
    paint(picture.box(-4, 6, 8, 3 + roaring), BLACK)
    for x in (-4, -1, 2):
        paint(picture.polygon([(x, 6), (x + 2, 6), (x + 1, 9)]), IVORY)


@cache
def _head(way: tuple[int, int], phase: int, gaping: bool, fine: bool) -> Sprite:
    sprite = art.sprite_of(partial(_paint_head, phase, gaping), HEAD_SIZE, fine, HOT, HEAD_TEXT)
    if sum(way) > 0:
        sprite = sprite.mirrored()
    if way[1]:
        coarse, finer = (list(zip(*rows, strict=True)) for rows in (sprite.pixels, sprite.fine))
        sprite = Sprite(coarse, sprite.text, fine=finer)
    return sprite


def _paint_head(phase: int, gaping: bool, picture: Painting) -> None:
    """Paint it facing left."""
    paint, polygon, drop = picture.paint, picture.polygon, 3 if gaping else 0
    paint(polygon([(0, -3), (8, -7), (5, -2), (8, 0), (5, 2), (8, 6), (0, 4)]), BLOOD)
    paint(polygon([(-1, -3), (4 - phase, -8 + phase), (2, -3)]), IVORY)
    paint(polygon([(-6, 2 + drop), (0, 1), (3, 3), (0, 4.5), (-5, 3.5 + drop)]), HOT)
    skull = picture.disc(1, -0.5, 4) | polygon([(-7, -2), (-1, -4), (0, 1), (-7, 1)])
    paint(skull, HOT)
    paint(skull & _scars(picture, phase, 5), BLOOD)
    for x in (-7, -4):
        paint(polygon([(x, 1), (x + 2, 1), (x + 0.5, 3.5)]), WHITE)
    if gaping:
        paint(picture.box(-8, 3, 6, 0.6), PALE)
    paint(picture.oval((-0.5, -1), 2.4, 1.6), GOLD if gaping else WHITE)
    paint(picture.box(-2, -2.5, 1, 3) | picture.box(-6, -1, 1, 1), BLACK)


@cache
def wings(fine: bool) -> Sprite:
    """Give the Hive Mother's wings and belly."""

    def paint(picture: Painting) -> None:
        for side in (-1, 1):
            for centre, wide, tall, lean in (((13, -11), 8, 10, -0.6), ((12, 12), 6, 8, 0.6)):
                at = side * centre[0], centre[1]
                picture.paint(picture.oval(at, wide, tall, side * lean), VEIN)
                picture.paint(picture.oval(at, wide - 1, tall - 1, side * lean), WING)
                picture.paint(picture.oval(at, 0.6, tall, side * lean * 1.3), VEIN)
        belly = picture.oval((0, 12), 6, 10)
        picture.paint(belly, DARK_CHITIN)
        for y in (12, 16, 20):
            picture.paint(belly & picture.box(-6, y, 12, 1), BLACK)

    return art.sprite_of(paint, WINGS_SIZE, fine, IRON)


@cache
def queen(phase: int, gaping: bool, fine: bool) -> Sprite:
    """Give the Hive Mother's face, as it is in a phase."""
    return art.sprite_of(partial(_paint_queen, phase, gaping), FACE_SIZE, fine, CHITIN)


def _paint_queen(phase: int, gaping: bool, picture: Painting) -> None:
    paint, polygon = picture.paint, picture.polygon
    face = picture.oval((0, -1), 10, 7) | polygon([(-8, 2), (8, 2), (3, 9), (-3, 9)])
    paint(face, DARK_CHITIN)
    paint(face & picture.moved(face, 0, -1), CHITIN)
    paint(face & _scars(picture, phase, 10), BLACK)
    paint(picture.disc(0, 0, 5.5), BLACK)
    for side in (-1, 1):
        tip = side * (5 if gaping else 1)
        paint(polygon([(side * 8, 4), (side * 8, 8), (tip, 11), (side * 5, 6)]), IVORY)
        paint(picture.oval((side * 8.5, -3), 1.1, 1.6), WHITE if gaping else BLOOD)
    paint(picture.box(-7, -8, 14, 1.5), CROWN)
    for x in (-6, 0, -3, 6, 3)[: 5 - phase]:
        paint(polygon([(x - 1.6, -7.5), (x + 1.6, -7.5), (x, -12.5)]), CROWN)
