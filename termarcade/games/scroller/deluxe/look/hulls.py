"""The bodies of the three bosses. Their weak points are drawn over them, as enemies are."""

from collections.abc import Callable
from functools import cache

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import HEIGHT, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, DIM, Ink
from termarcade.engine.graphics.painting import Painting, Stencil
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.scroller.deluxe import lanes, stages, tuning
from termarcade.games.scroller.deluxe.state import DuskDeluxe

HIDE, BELLY, SHADE = Ink(137, 3, 3, "%"), Ink(180, 7, 7, "%"), Ink(95, 1, 1, ":")
BONE, GULLET, EYE = Ink(230, 15, 7, "V"), Ink(88, 1, 1, "."), Ink(196, 9, 1, "O")
RAW = Ink(131, 1, 1, "%")
CANVAS, SEAM, SHINE = Ink(97, 5, 5, ":"), Ink(54, 4, 4, "|"), Ink(140, 13, 5, ":")
TIMBER, LAMP = Ink(94, 3, 3, "#"), Ink(180, 7, 7, "o")
PLATE, DECK, RIB = Ink(236, 0, 0, " "), Ink(234, 0, 0, " "), Ink(240, 8, 4, "#")
TRIM, PORT = Ink(52, 1, 1, "_"), Ink(30, 6, 6, "o")

SIZES = {"worm": (20, 26), "airship": (32, 30), "flagship": (40, 30)}  # as they explode
HEAD_SIZE, RING_SIZE, AIRSHIP_SIZE = (22, 16), (12, 10), (38, 34)
BURROW_X = 72  # where the worm leaves the sand
FLAGSHIP_SIZE = (152, 38)
# Pixels by which its hull moves at a time. Each step redraws the screen, which a thin link cannot.
HULL_STRIDE, THIN_HULL_STRIDE = 1, 32
FLAGSHIP_X = 133  # of its middle, while the ship is at its stern

Painter = Callable[[Painting, int], None]  # of a body, in a phase


def draw(state: DuskDeluxe, boss: Boss, canvas: Canvas) -> None:
    """Draw a boss, or its death."""
    x, dying = boss.x + state.slide, 0 if boss.health else state.phase_ticks
    if dying < spectacle.BREAK_TICKS:
        _BODIES[boss.kind](state, boss, canvas, x + spectacle.shudder(dying, canvas))
        _draw_wounds(state, boss, canvas)
    if dying:
        spectacle.draw_boss_death(canvas, (x - 2, boss.y), SIZES[boss.kind], dying)


def _draw_wounds(state: DuskDeluxe, boss: Boss, canvas: Canvas) -> None:
    """Burn where this phase's parts have been shot away."""
    left = {foe.lane for foe in state.foes if foe.part}
    for number, part in enumerate(stages.FORMS[boss.kind][boss.phase].parts):
        if part.lane not in left:
            place = boss.x + state.slide + part.along + 2, boss.y + part.lane * lanes.PITCH
            frame = canvas.cycle((3, 4, 5), 4, number)
            spectacle.draw_fireball(canvas, place, 2, frame * spectacle.FRAME_TICKS)


@cache
def _body(paint: Painter, size: tuple[int, int], phase: int, fine: bool) -> Sprite:
    picture = Painting(*size, 2 if fine else 1, centred=True)
    paint(picture, phase)
    return picture.sprite(_TEXT_INKS.get(paint, DIM))


def _draw_worm(_state: DuskDeluxe, boss: Boss, canvas: Canvas, x: float) -> None:
    ring = _body(_ring, RING_SIZE, boss.phase, canvas.fine)
    root = BURROW_X + max(0, x - tuning.BOSS_X)
    # Its neck runs level from the head to above the burrow, and then down.
    run, drop = max(0, root - x - 6), HEIGHT + 2 - boss.y
    for along in reversed(range(4, int(run + drop), 5)):
        down = max(0, along - run)
        sway = (
            2
            * sine(down * 11 + (canvas.now // 20 * 20 if canvas.animated else 0))
            * min(1, down / 8)
        )
        canvas.sprite(ring, x + 6 + min(along, run) + sway, boss.y + down)
    canvas.sprite(_body(_head, HEAD_SIZE, boss.phase, canvas.fine), x + 2, boss.y)


def _ring(picture: Painting, phase: int) -> None:
    picture.paint(picture.polygon([(3, -3), (6, -4), (5, 1)]), BONE)
    picture.paint(picture.oval((-0.5, 0), 5.5, 5), SHADE)
    body = picture.oval((-0.5, -0.8), 5.2, 4.2)
    picture.paint(body, RAW if phase == 2 else HIDE)
    picture.paint(body & picture.box(-6, -5, 3, 10), BELLY)


def _head(picture: Painting, phase: int) -> None:
    """Paint it with its jaws shut, then open, and at last stripped to the skull."""
    for x in (1, 5):
        picture.paint(picture.polygon([(x - 2, -5), (x + 4, -8), (x + 3, -3)]), BONE)
    skull = picture.oval((0, 0), 10, 6.8 if phase else 5.5)
    picture.paint(skull, SHADE)
    picture.paint(skull & picture.moved(skull, -1, -1), BELLY if phase == 2 else HIDE)
    gape = 5 if phase else 1.4
    mouth = picture.polygon(
        [(-11, -gape), (-2, -gape * 0.7), (4, 0), (-2, gape * 0.7), (-11, gape)]
    )
    picture.paint(mouth & skull, GULLET)
    for along in (-8.5, -5.5, -2.5):
        for side in (-1, 1):
            root = side * (gape * (0.7 - along / 40) + 0.5)
            fang = [(along - 1.2, root), (along + 1.2, root), (along - 0.3, root - side * 2.4)]
            picture.paint(picture.polygon(fang), BONE)
    picture.paint(picture.polygon([(0, -2.5), (6, -5.5), (6, -2), (2, -1.5)]), BLACK)
    picture.paint(picture.box(3, -4, 2, 2), EYE)
    if phase == 2:
        picture.paint(picture.polygon([(4, 1), (8, 0), (6, 5), (5, 3)]), RAW)


def _draw_airship(_state: DuskDeluxe, boss: Boss, canvas: Canvas, x: float) -> None:
    canvas.sprite(_body(_airship, AIRSHIP_SIZE, boss.phase, canvas.fine), x + 1, boss.y)


def _airship(picture: Painting, phase: int) -> None:
    """Paint an envelope with a shark's face, more torn in each phase, over a gondola."""
    for side in (-1, 1):
        picture.paint(
            picture.polygon([(6, -4), (12, side * 12 - 4), (17, side * 12 - 4), (15, -4)]), SEAM
        )
    for x in (-5, 0, 5):
        picture.paint(picture.box(x, 4, 1, 6), TIMBER)
    picture.paint(picture.polygon([(-10, 9), (10, 9), (8, 15), (-5, 15)]), TIMBER)
    for x in (-2, 1, 4):
        picture.paint(picture.box(x, 11, 2, 2), LAMP)
    envelope = picture.oval((-0.5, -4), 15.5, 10.5)
    picture.paint(envelope, SEAM)
    picture.paint(envelope & picture.moved(envelope, 0, -2), SHINE)
    picture.paint(envelope & picture.moved(envelope, 0, -2) & picture.moved(envelope, 1, 2), CANVAS)
    for wide in (7, 12):
        rib = picture.oval((-2, -4), wide + 0.8, 12) & ~picture.oval((-2, -4), wide, 13)
        picture.paint(rib & envelope & picture.box(0, -17, 19, 34), SEAM)
    _shark_face(picture)
    for x, y, radius in ((7, -8, 3), (4, 1, 2), (10, -2, 3.5), (1, -12, 2))[: 2 * phase]:
        picture.paint(picture.disc(x, y, radius + 0.8) & envelope, GULLET)
        picture.paint(picture.disc(x, y, radius), BLACK)


def _shark_face(picture: Painting) -> None:
    picture.paint(picture.polygon([(-14, -1), (2, -3), (-2, 3), (-10, 3.5)]), GULLET)
    for x in (-11, -8, -5, -2):
        top = -1.4 - (x + 11) / 8
        picture.paint(picture.polygon([(x - 1.5, top), (x + 1.5, top), (x, top + 3)]), BONE)
    picture.paint(picture.polygon([(-7, -7), (0, -10.5), (-0.5, -6), (-4, -5.5)]), BONE)
    picture.paint(picture.box(-4, -8, 2, 2), EYE)


def _draw_flagship(state: DuskDeluxe, boss: Boss, canvas: Canvas, x: float) -> None:
    middle = FLAGSHIP_X + x - tuning.BOSS_X - boss.phase * tuning.SECTION
    stride = HULL_STRIDE if canvas.scenery else THIN_HULL_STRIDE
    middle -= state.slide % stride
    hull = _body(_flagship if canvas.scenery else _plain_flagship, FLAGSHIP_SIZE, 0, canvas.fine)
    canvas.sprite(hull, middle, lanes.middle(lanes.MIDDLE), still=True)


def _flagship_outline(picture: Painting) -> Stencil:
    top = [(-74, -11), (-68, -13), (-66, -19), (-56, -19), (-52, -15), (-14, -15), (-11, -18)]
    top += [(12, -18), (15, -15), (44, -15), (62, -11), (75, -1)]
    return picture.polygon([*top, (75, 1), (62, 11), (44, 15), (-60, 16), (-74, 11)])


def _plain_flagship(picture: Painting, _phase: int) -> None:
    """Paint it in one ink, over which a shot costs a thin link no more than over the sky."""
    picture.paint(_flagship_outline(picture), PLATE)
    _prow(picture)


def _flagship(picture: Painting, _phase: int) -> None:
    """Paint its whole length. It is dark, as the ship flies in front of it."""
    hull = _flagship_outline(picture)
    picture.paint(hull, RIB)
    inner = hull & picture.moved(hull, 0, 1) & picture.moved(hull, 0, -1)
    picture.paint(inner, PLATE)
    picture.paint(inner & picture.box(-66, -6, 112, 12), DECK)
    for y in (-8, 6):
        picture.paint(inner & picture.box(-70, y, 118, 2), TRIM)
    for x in range(-62, 44, 16):
        picture.paint(inner & (picture.box(x, -15, 1, 7) | picture.box(x, 8, 1, 8)), DECK)
        for step in (4, 7, 10):
            picture.paint(picture.box(x + step, -12, 1, 1) | picture.box(x + step, 11, 1, 1), PORT)
    for x in (-46, -26, 18):
        picture.paint(picture.box(x, -4, 14, 8), RIB)
        picture.paint(picture.box(x + 1, -3, 12, 6), BLACK)
    _prow(picture)


def _prow(picture: Painting) -> None:
    """Paint a mask that glares back along the hull, and the rail on which the reactor runs."""
    picture.paint(picture.oval((55, 0), 6.5, 9.5), RIB)
    picture.paint(picture.oval((55, 0), 5.5, 8.5), BLACK)
    for side in (-1, 1):
        eye = [(62, side * 2), (70, side * 1.5), (63, side * 7)]
        picture.paint(picture.polygon(eye), GULLET)
        picture.paint(picture.box(63, side * 3.5 - 1, 2, 2), EYE)


_TEXT_INKS: dict[Painter, Ink] = {_head: HIDE, _ring: HIDE, _airship: SHINE}
_BODIES = {"worm": _draw_worm, "airship": _draw_airship, "flagship": _draw_flagship}
