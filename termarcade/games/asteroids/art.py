"""The outlines, inks and effects of Asteroids. Outlines face right."""

from functools import partial

from termarcade.engine.geometry import heading
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import GOLD, WHITE
from termarcade.engine.graphics.shape import Point, Shape
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.stars import Stars
from termarcade.games.asteroids import tuning

SHEET = Sheet(read_asset("asteroids.txt"))
INKS = SHEET.inks
STARS = Stars(26, (INKS["star"], INKS["star-far"]))
LOGO_INKS = (WHITE, INKS["rock-medium"], INKS["rock"])
SHIP_STEPS = round(360 / tuning.TURN)
ROCK_STEPS = (24, 48, 144)  # by size: each turns a corner by well under a pixel

# Each outline's corners, as degrees and a share of its radius.
_CUTS = (
    ((0, 1.1), (45, 1.0), (75, 0.7), (115, 1.1), (175, 1.05), (215, 0.8), (255, 1.1), (310, 1.0)),
    ((10, 1.05), (65, 1.1), (120, 0.95), (150, 0.65), (190, 1.1), (250, 1.05), (320, 0.9)),
    ((0, 0.7), (35, 1.1), (95, 1.05), (150, 1.0), (200, 1.1), (240, 0.8), (280, 1.1), (330, 1.05)),
)


def _polar(degrees: float, radius: float) -> Point:
    across, down = heading(degrees)
    return across * radius, down * radius


def _rock(size: int, cut: int) -> Shape:
    radius = tuning.ROCKS[size].radius
    corners = [_polar(degrees, share * radius) for degrees, share in _CUTS[cut]]
    return Shape([*corners, corners[0]], steps=ROCK_STEPS[size])


def _saucer(span: float) -> Shape:
    """A lens with a dome on top."""
    lens = [(-1, 0), (-0.5, 0.4), (0.5, 0.4), (1, 0), (-1, 0)]
    dome = [(-0.5, 0), (-0.3, -0.5), (0.3, -0.5), (0.5, 0)]
    return Shape(*([(x * span, y * span) for x, y in stroke] for stroke in (lens, dome)))


ROCKS = [[_rock(size, cut) for cut in range(tuning.CUTS)] for size in range(len(tuning.ROCKS))]
ROCK_INKS = (INKS["rock-small"], INKS["rock-medium"], INKS["rock"])  # by size
SHIP = Shape([(3.5, 0), (-2.5, -2.2), (-1.3, 0), (-2.5, 2.2), (3.5, 0)], steps=SHIP_STEPS)
NOSE = Shape([(2.8, 0), (tuning.NOSE + 0.3, 0)], steps=SHIP_STEPS)  # lit, to show the heading
FLAMES = [Shape([(-2.8, -0.6), (-tip, 0), (-2.8, 0.6)], steps=SHIP_STEPS) for tip in (4.8, 6)]
RETRO = Shape([(1, -2), (2.5, -2.4)], [(1, 2), (2.5, 2.4)], steps=SHIP_STEPS)
PELLET = Shape([(0, 0), (0.5, 0), (0.5, 0.5), (0, 0.5)])
BOLT = Shape([(-0.5, 0), (0.5, 0)], [(0, -0.5), (0, 0.5)])
_COMET_HEAD = [_polar(degrees, 1.3) for degrees in range(0, 361, 45)]
_COMET_TAIL = ([(-1.5, -1), (-5, -2)], [(-2.5, 0), (-7, 0)], [(-1.5, 1), (-5, 2)])
VISITORS = {
    "large": _saucer(4.2),
    "small": _saucer(2.9),
    "comet": Shape(_COMET_HEAD, *_COMET_TAIL, steps=2),
}

CAST = (
    (SHEET["ship"][0], "You"),
    (SHEET["rock"][0], "Rock 20-100"),
    (SHEET["large"][0], "Saucer 200"),
    (SHEET["small"][0], "Sniper 1000"),
    (SHEET["comet"][0], "Comet mends"),
)

_Burst = partial(Effect, fine=True)
_DUST = (WHITE, INKS["rock-medium"], INKS["rock"])
EFFECTS = {
    "shot": Effect("asteroids-shot"),
    "large": _Burst("asteroids-large", 8, _DUST, 8),
    "medium": _Burst("asteroids-medium", 6, _DUST, 6, 0.3),
    "small": _Burst("asteroids-small", 4, _DUST, 4, 0.25),
    "vanish": _Burst("asteroids-jump", 8, (WHITE, INKS["ship"])),
    "appear": _Burst("", 16, (WHITE, INKS["ship"]), 10, 0.5),
    "siren": Effect("asteroids-siren"),
    "glimmer": Effect("asteroids-glimmer"),
    "bolt": Effect("asteroids-bolt"),
    "bounty": _Burst("asteroids-bounty", 12, (WHITE, INKS["large"], GOLD), 9, 0.5),
    "comet": _Burst("asteroids-mend", 8, (WHITE, INKS["comet"])),
    "clear": Effect("asteroids-mend", caption="WAVE CLEAR"),
    "extra": Effect("asteroids-extra", caption="EXTRA SHIP"),
    "beat-high": Effect("asteroids-beat-high"),
    "beat-low": Effect("asteroids-beat-low"),
    "crash": _Burst("asteroids-crash", 16, reach=9, seconds=0.5, bell=True),
    "wreck": _Burst("asteroids-wreck", 44, reach=18, seconds=1.4, bell=True),
}
