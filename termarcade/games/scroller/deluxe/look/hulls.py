"""The bodies of the three bosses. Their weak points are drawn over them, as enemies are."""

from collections.abc import Callable
from functools import cache

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import HEIGHT, WIDTH, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, DIM, Ink
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.scroller.deluxe import lanes, stages, tuning
from termarcade.games.scroller.deluxe.state import DuskDeluxe

HIDE, BELLY, SHADE = Ink(137, 3, 3, "%"), Ink(180, 7, 7, "%"), Ink(95, 1, 1, ":")
BONE, GULLET, EYE = Ink(230, 15, 7, "V"), Ink(88, 1, 1, "."), Ink(196, 9, 1, "O")
RAW = Ink(131, 1, 1, "%")
CANVAS, SEAM, SHINE = Ink(30, 6, 6, ":"), Ink(23, 4, 4, "|"), Ink(73, 14, 6, ":")
TIMBER, LAMP = Ink(94, 3, 3, "#"), Ink(180, 7, 7, "o")
PLATE, DECK = Ink(236, 0, 0, " "), Ink(234, 0, 0, " ")
TRIM, PORT = Ink(52, 1, 1, "_"), Ink(44, 6, 6, "o")
ROYAL, ROYAL_SHADE, GILT = Ink(25, 4, 4, "#"), Ink(18, 4, 4, ":"), Ink(136, 3, 3, "=")

SIZES = {"worm": (20, 26), "airship": (32, 30), "flagship": (40, 30)}  # as they explode
HEAD_SIZE, RING_SIZE, AIRSHIP_SIZE = (22, 16), (12, 10), (32, 32)
BURROW_X = 72  # where the worm leaves the sand
STERN_SIZE, CORE_SIZE = (26, 38), (28, 36)
RIB_PITCH = 16  # pixels, inside the flagship
THIN_STRIDE = 16  # pixels by which a hull slides at a time, where the link cannot take every step

Painter = Callable[[Painting, int], None]  # of a body, in a phase


def draw(state: DuskDeluxe, boss: Boss, canvas: Canvas) -> None:
    """Draw a boss, or its death."""
    slide = state.slide if canvas.scenery else state.slide // THIN_STRIDE * THIN_STRIDE
    x, dying = boss.x + slide, 0 if boss.health else state.phase_ticks
    if dying < spectacle.BREAK_TICKS:
        _BODIES[boss.kind](state, boss, canvas, x + spectacle.shudder(dying, canvas))
        _draw_wounds(state, boss, canvas)
    if dying:
        spectacle.draw_boss_death(canvas, (x - 2, boss.y), SIZES[boss.kind], dying)


def hides_sky(state: DuskDeluxe) -> bool:
    """Say whether the ship is inside the flagship."""
    boss = state.boss
    if not boss or boss.kind != "flagship" or not boss.health:
        return False
    return state.fitted > 1 or (state.fitted == 1 and not state.slide)


def stern(fine: bool) -> Sprite:
    """Give the flagship, as it is seen from outside."""
    return _body(_stern, STERN_SIZE, 0, fine)


def _draw_wounds(state: DuskDeluxe, boss: Boss, canvas: Canvas) -> None:
    """Burn where this phase's parts have been shot away."""
    if state.fitted != boss.phase:
        return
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


def _draw_worm(state: DuskDeluxe, boss: Boss, canvas: Canvas, x: float) -> None:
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
    shut = not boss.phase or any(foe.shut for foe in state.foes)
    head = _shut_head if shut and boss.x == tuning.BOSS_X else _open_head
    canvas.sprite(_body(head, HEAD_SIZE, boss.phase, canvas.fine), x + 2, boss.y)


def _ring(picture: Painting, phase: int) -> None:
    picture.paint(picture.polygon([(3, -3), (6, -4), (5, 1)]), BONE)
    picture.paint(picture.oval((-0.5, 0), 5.5, 5), SHADE)
    body = picture.oval((-0.5, -0.8), 5.2, 4.2)
    picture.paint(body, RAW if phase == 2 else HIDE)
    picture.paint(body & picture.box(-6, -5, 3, 10), BELLY)


def _shut_head(picture: Painting, phase: int) -> None:
    _head(picture, phase, gape=1.4)


def _open_head(picture: Painting, phase: int) -> None:
    _head(picture, phase, gape=5)


def _head(picture: Painting, phase: int, gape: float) -> None:
    """Paint it with its jaws so far apart. In the last phase it is stripped to the skull."""
    for x in (1, 5):
        picture.paint(picture.polygon([(x - 2, -5), (x + 4, -8), (x + 3, -3)]), BONE)
    skull = picture.oval((0, 0), 10, 5 + gape * 0.36)
    picture.paint(skull, SHADE)
    picture.paint(skull & picture.moved(skull, -1, -1), BELLY if phase == 2 else HIDE)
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
    hull = _body(_airship, AIRSHIP_SIZE, boss.phase, canvas.fine)
    canvas.sprite(hull, x - 2, boss.y, still=True)


def _airship(picture: Painting, phase: int) -> None:
    """Paint an envelope with a shark's face, more torn in each phase, over a gondola."""
    for side in (-1, 1):
        fin = [(6, side * 5 - 4), (12, side * 11 - 4), (16, side * 11 - 4), (14, -4)]
        picture.paint(picture.polygon(fin), TRIM)
    for x in (-6, 5):
        picture.paint(picture.box(x, 4, 1, 6), TIMBER)
    picture.paint(picture.polygon([(-11, 10), (10, 10), (7, 16), (-6, 16)]), TIMBER)
    for x in (-4, 0, 4):
        picture.paint(picture.box(x, 12, 2, 2), LAMP)
    envelope = picture.oval((-1, -4), 15, 10)
    picture.paint(envelope, CANVAS)
    picture.paint(envelope & picture.box(-16, -14, 32, 2), SHINE)
    picture.paint(envelope & (picture.box(-16, 4, 32, 2) | picture.box(7, -14, 1, 20)), SEAM)
    _shark_face(picture)
    for x, y, radius in ((9, -7, 2), (5, 1, 2), (10, -1, 2.5), (3, -10, 2))[: 2 * phase]:
        picture.paint(picture.disc(x, y, radius), BLACK)


def _shark_face(picture: Painting) -> None:
    picture.paint(picture.polygon([(-14, -2), (3, -2), (-1, 4), (-10, 4)]), GULLET)
    for x in (-11, -7, -3):
        picture.paint(picture.box(x, -2, 3, 2) | picture.box(x + 1, 0, 1, 2), BONE)
    picture.paint(picture.polygon([(-7, -6), (-7, -8), (1, -11), (0, -6)]), BONE)
    picture.paint(picture.box(-4, -8, 2, 2), EYE)


def _draw_flagship(state: DuskDeluxe, boss: Boss, canvas: Canvas, x: float) -> None:
    """Draw its stern, then its inside as that closes over the sky, and at last its heart."""
    slide = max(0, x - tuning.BOSS_X)
    if not state.fitted or (state.fitted == 1 and state.slide):
        canvas.sprite(stern(canvas.fine), (boss.x if state.fitted else x) + 2, boss.y, still=True)
    if state.fitted:
        _draw_inside(canvas, round(slide * WIDTH / tuning.SECTION) if state.fitted == 1 else 0)
    if state.fitted > 1:
        canvas.sprite(_body(_core, CORE_SIZE, 0, canvas.fine), x, boss.y, still=True)


def _draw_inside(canvas: Canvas, left: int) -> None:
    """Cover the field from `left` on. It stands still and is dark: only what hurts moves."""
    canvas.box(left, 0, WIDTH - left, HEIGHT, DECK, mark="scenery")
    for x in range(WIDTH - RIB_PITCH // 2, left, -RIB_PITCH):
        canvas.box(x, 0, 2, HEIGHT, PLATE, mark="decor")
    for y in (2, HEIGHT - 4):
        canvas.box(left, y, WIDTH - left, 2, TRIM, mark="decor")


def _stern(picture: Painting, _phase: int) -> None:
    """Paint a blue and gilt stern, with swept fins, a bridge and a crown for its badge."""
    for side in (-1, 1):
        fin = [(-12, side * 18), (2, side * 16), (10, side * 10), (-4, side * 10)]
        picture.paint(picture.polygon(fin), GILT)
    top = [(-9, -11), (0, -13), (3, -19), (9, -19), (11, -15), (13, -15)]
    hull = picture.polygon([*top, (13, 16), (6, 16), (-9, 11)])
    picture.paint(hull, ROYAL)
    picture.paint(hull & picture.box(-9, -11, 6, 22), ROYAL_SHADE)
    picture.paint(picture.box(-3, -7, 16, 2) | picture.box(-3, 5, 16, 2), GILT)
    for left, tip in ((0, -0.5), (2, 4.5), (4, 9.5)):
        picture.paint(picture.polygon([(left, 3), (tip, -4), (left + 5, 3)]), BONE)
    for x in (1, 5, 9):
        picture.paint(picture.box(x, -10, 2, 1) | picture.box(x, 9, 2, 1), PORT)
    picture.paint(picture.box(4, -17, 5, 1), PORT)


def _core(picture: Painting, _phase: int) -> None:
    """Paint a crowned mask, which holds the reactor in its mouth."""
    for x in (-8, 0, 8):
        picture.paint(picture.polygon([(x - 4, -12), (x, -18), (x + 4, -12)]), GILT)
    face = [(-12, -12), (12, -12), (13, 2), (5, 16), (-7, 16), (-13, 2)]
    picture.paint(picture.polygon(face), ROYAL)
    picture.paint(picture.polygon([(6, -12), (12, -12), (13, 2), (5, 16), (7, 2)]), ROYAL_SHADE)
    picture.paint(picture.box(-12, -14, 24, 2) | picture.oval((-5, 0.5), 9, 5.5), GILT)
    for side in (-1, 1):
        eye = [(side * 2 - 3, -6), (side * 8 - 3, -11), (side * 8 - 3, -6)]
        picture.paint(picture.polygon(eye), BLACK)
        picture.paint(picture.box(side * 6 - 4, -8, 2, 2), EYE)
    picture.paint(picture.oval((-5, 0.5), 8, 4.5), BLACK)
    for x in (-7, -3, 1):
        picture.paint(picture.box(x, 8, 2, 6), BONE)


_TEXT_INKS: dict[Painter, Ink] = {_shut_head: HIDE, _open_head: HIDE, _ring: HIDE, _airship: SHINE}
_BODIES = {"worm": _draw_worm, "airship": _draw_airship, "flagship": _draw_flagship}
