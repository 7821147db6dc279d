"""How the bosses look. What can be hurt is gold, and armour is grey."""

from functools import cache, partial
from typing import NamedTuple

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, Stencil, glyphs_of, painted
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.invaders.deluxe import ground
from termarcade.games.invaders.deluxe.bosses import FORMS
from termarcade.games.invaders.deluxe.look import art
from termarcade.games.invaders.deluxe.look.art import AMBER, GLOW, HOT, IRON, SLIME, SOOT, STEEL
from termarcade.games.invaders.deluxe.state import PitDeluxe

FRAMES_A_SECOND = 4
_SHADE, _WING = art.INKS["slime-shade"], Ink(67, 6, 6, "-")
_CLOUDS = Ink(103, 4, 4, "-"), Ink(61, 4, 4, "-")  # by phase
_PUFFS = ((-14, 2, 4), (-9, -2, 5.5), (-2, -4, 6), (6, -3, 6), (13, 1, 5), (-6, 2, 5), (6, 2, 5))
LEAN_STRIDE = 4  # pixels
TIP_LIFT = 2  # pixels from the ground to the middle of a buried drill's tip


class Pose(NamedTuple):
    """All that a boss's picture depends on."""

    phase: int = 0
    frame: int = 0  # of two
    wounded: bool = False
    angry: bool = False  # while it announces an attack

    @property
    def weak(self) -> Ink:
        """The ink of what can be hurt."""
        return WHITE if self.wounded else GOLD

    @property
    def eyes(self) -> Ink:
        """The ink of its eyes."""
        return HOT if self.angry else WHITE


def _pair(picture: Painting, *corners: tuple[float, float]) -> Stencil:
    """Cut a polygon and its mirror image."""
    return picture.polygon(corners) | picture.polygon([(-x, y) for x, y in corners])


def _paint_eyes(picture: Painting, x: float, y: float, pose: Pose) -> None:
    """Paint two scowling eyes, each `x` from the middle."""
    rims = (x - 2.6, y - 0.8), (x + 2.6, y - 2.6), (x + 2.6, y + 2), (x - 2.6, y + 2)
    picture.paint(_pair(picture, *rims), BLACK)
    whites = (x - 1.6, y), (x + 1.6, y - 1.2), (x + 1.6, y + 1.2), (x - 1.6, y + 1.2)
    picture.paint(_pair(picture, *whites), pose.eyes)


def _drill(pose: Pose, picture: Painting) -> None:
    paint, box = picture.paint, picture.box
    cone = picture.polygon(((-6, 1), (6, 1), (0, 11)))
    paint(cone, STEEL)
    for turn in range(4):
        y = turn * 3 + pose.frame * 1.5
        paint(cone & picture.polygon(((-6, y + 1), (6, y - 2), (6, y - 0.7), (-6, y + 2.3))), SOOT)
    paint(box(5, -10, 3, 3) | box(-8, -9, 2, 2), IRON)
    paint(picture.disc(7 + pose.frame, -11, 1.2), GLOW if pose.phase else SOOT)
    paint(_pair(picture, (9, -5), (13, -5), (13, 0), (9, 1)), IRON)
    paint(_pair(picture, (10.5, 0.5), (13, 0), (12, 3 + 2 * pose.frame)), GLOW)
    cab = picture.polygon(((-8, -8), (8, -8), (11, -5), (11, 1), (-11, 1), (-11, -5)))
    paint(cab, pose.weak)
    paint(cab & box(-11, -1.5, 22, 3), STEEL if pose.phase == 2 else AMBER)
    for x in range(-5, 6, 2):
        paint(box(x - 0.5, -1, 1, 2), BLACK)
    _paint_eyes(picture, 4.5, -4.5, pose)
    if pose.phase:
        paint(picture.polygon(((-1, -8), (1.5, -8), (0, -6), (1, -4), (-1, -6))), BLACK)
    if pose.phase == 2:
        paint(box(-11, 0.5, 22, 1.5) & ~cone, IRON)


def _mothership(pose: Pose, picture: Painting) -> None:
    paint, box = picture.paint, picture.box
    shut = pose.phase > 0
    paint(picture.oval((0, -0.5), 7.5, 6.5), IRON if shut else pose.weak)
    paint(box(-0.5, -7, 1, 6) if shut else picture.oval((0, -1), 4.5, 4), BLACK if shut else SLIME)
    if not shut:
        paint(box(-3, -3, 2, 2) | box(1, -3, 2, 2), pose.eyes)
    for x in (-12, 12):
        paint(picture.oval((x, 0), 5, 2), BLACK if shut else IRON)
        if pose.phase == 2:
            paint(picture.polygon(((x - 2, 0), (x + 2, 0), (x - 1 + 2 * pose.frame, -4))), GLOW)
    paint(picture.polygon(((-5, 4), (5, 4), (3, 7), (-3, 7))), HOT if pose.angry else SOOT)
    paint(picture.polygon(((-18, 2), (18, 2), (12, 5), (-12, 5))), IRON)
    paint(picture.polygon(((-15, -1), (15, -1), (18, 2), (-18, 2))), STEEL)
    for number, x in enumerate(range(-13, 13, 4)):
        paint(box(x, 2, 2, 1.5), CYAN if number % 2 == pose.frame else BLACK)
    if pose.phase == 1:
        _paint_engines(pose, picture)
    elif pose.phase == 2:
        paint(picture.oval((0, 4), 8, 4) & box(-8, 2, 16, 6), BLACK)
        paint(picture.oval((0, 4), 7, 3.5) & box(-8, 2.5, 16, 6), pose.weak)
        paint(picture.oval((0, 4.5), 2.5, 1.5), HOT if pose.angry else AMBER)


def _paint_engines(pose: Pose, picture: Painting) -> None:
    """Paint two pods that are capped above and below, and open to the sides."""
    paint = picture.paint
    paint(_pair(picture, (12, 6), (16, 6), (14, 7 + pose.frame)), CYAN)
    paint(_pair(picture, (11, -6), (17, -6), (18, -4), (18, 4), (17, 6), (11, 6), (10, 0)), IRON)
    paint(_pair(picture, (12, -4), (18, -4), (18, 4), (12, 4)), pose.weak)
    for y in (-2, 1):
        paint(_pair(picture, (13, y), (18, y), (18, y + 1), (13, y + 1)), AMBER)


def _queen(pose: Pose, picture: Painting) -> None:
    paint, oval, lift = picture.paint, picture.oval, 2 * pose.frame
    wings = _pair(picture, (4, -2), (13, -10 + lift), (17, -7 + lift), (15, -2), (5, 1))
    if pose.phase < 2:
        wings |= _pair(picture, (5, 1), (15, 0), (14, 4 - lift / 2), (9, 4))
    paint(wings, _WING)
    paint(_pair(picture, (5, -1), (14, -7 + lift), (14.5, -6 + lift), (5, 0)), art.SEA)
    paint(_pair(picture, (4, 1), (10, 5), (9, 9), (8.5, 5.5), (4, 3)), _SHADE)
    paint(picture.polygon(((-1.5, 9), (1.5, 9), (0, 12))), pose.eyes)
    sac = oval((0, 5.5), 7, 4.8)
    paint(sac, IRON if pose.phase == 1 else pose.weak)
    stripes = picture.box(-8, 4, 16, 1) | picture.box(-8, 7, 16, 1)
    paint(sac & stripes, SOOT if pose.phase == 1 else AMBER)
    paint(oval((0, 0.5), 6, 2.5), SLIME)
    paint(oval((0, -4), 7, 4.2), pose.weak if pose.phase else SLIME)
    _paint_eyes(picture, 3.3, -4, pose)
    paint(_pair(picture, (1, -1.5), (3, -1.5), (1.5, 1.5)), WHITE)
    crown = (0, -7), (5.5, -7), (6.5, -11.5), (3, -9), (0, -12)
    paint(_pair(picture, *crown), (STEEL, HOT, art.BLOOD)[pose.phase])


def _toadstool(pose: Pose, picture: Painting) -> None:
    paint, oval, box = picture.paint, picture.oval, picture.box
    paint(
        _pair(picture, (6, 3), (11, 2 + 3 * pose.frame), (11, 4 + 3 * pose.frame), (6, 5.5)),
        art.CREAM,
    )
    paint(oval((-4.5, 10), 4, 1.8) | oval((4.5, 10), 4, 1.8), art.WOOD)
    stalk = picture.polygon(((-6, -1), (6, -1), (7.5, 7), (6, 10), (-6, 10), (-7.5, 7)))
    paint(stalk, IRON if pose.phase else pose.weak)
    _paint_eyes(picture, 3.4, 4, pose)
    paint(box(-3, 7.5, 6, 1 + pose.angry), BLACK)
    paint(oval((0, -0.5), 13, 1.8), _SHADE)
    cap = oval((0, -0.5), 14.5, 8) & box(-15, -9, 30, 8.5)
    paint(cap, pose.weak if pose.phase else STEEL)
    for x, y, radius in (
        (-9, -3, 1.8),
        (-3.5, -5.5, 1.6),
        (2, -3, 1.8),
        (7, -5, 1.4),
        (11, -2, 1.2),
    ):
        paint(cap & oval((x, y), radius * 1.3, radius), AMBER if pose.phase else art.SEA)
    paint(_pair(picture, (0, -8), (3.5, -8), (4.5, -11.5), (2, -10), (0, -12)), SLIME)


def _cloud(pose: Pose, picture: Painting) -> None:
    paint, oval, swell = picture.paint, picture.oval, 0.6 * pose.frame
    for x in (-12, -5, 6, 13):
        y = 6 + (x + pose.frame) % 2
        fork = (x, y - 2), (x + 2.5, y - 2), (x + 1, y + 1), (x + 2.5, y + 1), (x - 1, y + 5)
        paint(
            picture.polygon((*fork, (x, y + 2), (x - 1.5, y + 2))), HOT if pose.angry else art.CREAM
        )
    for drop, ink in ((-1, WHITE), (0, _CLOUDS[pose.phase])):
        for x, y, radius in _PUFFS:
            paint(picture.disc(x, y + drop, radius + (swell if x > 0 else -swell)), ink)
    paint(oval((0, 0), 9, 5.5), BLACK)
    paint(oval((0, 0), 8, 4.5), pose.weak)
    gaze = 1.5 if pose.phase else 0.3
    paint(picture.disc(0, gaze, 3.2), HOT if pose.angry else AMBER)
    paint(oval((0, gaze), 1.2, 2.8), BLACK)
    paint(_pair(picture, (0, -3), (9.5, -6), (9.5, -4), (0, -1.5)), BLACK)
    if pose.phase:
        paint(oval((0, 0), 9.5, 6) & picture.box(-10, -6, 20, 5), STEEL)


_PAINTERS = {
    "drill": _drill,
    "toadstool": _toadstool,
    "mothership": _mothership,
    "cloud": _cloud,
    "queen": _queen,
}
SIZES = {
    "drill": (28, 24),
    "toadstool": (30, 24),
    "mothership": (36, 16),
    "cloud": (38, 24),
    "queen": (36, 24),
}


@cache
def portrait(kind: str, pose: Pose, fine: bool) -> Sprite:
    """Give a boss's picture."""
    sprite = painted(partial(_PAINTERS[kind], pose), SIZES[kind], fine)
    sprite.text = glyphs_of(sprite.pixels, SLIME)
    return sprite


@cache
def _weak_points(kind: str, pose: Pose) -> Sprite:
    """Give only what can be hurt, to lay over a picture that is drawn in one ink."""
    whole = portrait(kind, pose._replace(wounded=False), False).pixels
    pixels = [[ink if ink is GOLD else None for ink in row] for row in whole]
    return Sprite(pixels, glyphs_of(pixels, pose.weak))


def _draw_lean(boss: Boss, canvas: Canvas) -> None:
    """Draw a boss for a thin link: in whole cells, and in strides, as each move is a redraw."""
    x, y = round(boss.x / LEAN_STRIDE) * LEAN_STRIDE, round(boss.y / 2) * 2
    for sprite in _lean_layers(boss.kind, boss.phase):
        canvas.sprite(sprite, x, y)


@cache
def _lean_layers(kind: str, phase: int) -> tuple[Sprite, Sprite]:
    """Give a boss's bulk, and the boxes that can be hurt."""
    picture = Painting(*SIZES[kind], centred=True)
    for x, y, width, height, shield in FORMS[kind][phase].parts:
        if shield != "all":
            top = round((y - height / 2) / 2) * 2
            picture.paint(picture.box(x - width / 2, top, width, height // 2 * 2), GOLD)
    weak = picture.sprite(GOLD)
    return art.bulk(portrait(kind, Pose(phase), False)), weak


def draw_boss(state: PitDeluxe, boss: Boss, canvas: Canvas) -> None:
    """Draw a boss, or its death."""
    age = 0 if boss.health else state.phase_ticks
    whole = age < spectacle.BREAK_TICKS and state.phase != "tally"
    floor = ground.surface(state.pit.heights, boss.x)
    if state.buried and boss.y > floor:
        tip = canvas.cycle(art.SHEET["drill-tip"], FRAMES_A_SECOND)
        canvas.sprite(tip, round(boss.x), floor - TIP_LIFT)
    elif whole and not canvas.animated:
        _draw_lean(boss, canvas)
    elif whole:
        angry = any(attack.wait for attack in state.attacks)
        frame = canvas.cycle((0, 1), FRAMES_A_SECOND)
        pose = Pose(boss.phase, frame, bool(boss.flash) and not canvas.calm, angry)
        x = round(boss.x) + spectacle.shudder(age, canvas)
        canvas.sprite(portrait(boss.kind, pose, canvas.fine), x, round(boss.y))
        if canvas.look.textual:
            canvas.sprite(_weak_points(boss.kind, pose), x, round(boss.y))
    if not boss.health and state.phase == "cleared":
        spectacle.draw_boss_death(canvas, (boss.x, boss.y), SIZES[boss.kind], age)
