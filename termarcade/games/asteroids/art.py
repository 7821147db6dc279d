"""The outlines, inks and effects of Rimewake. Outlines face right."""

from functools import partial

from termarcade.engine.geometry import heading
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import GOLD, WHITE
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.vectors import Point, Shape, plot
from termarcade.games.asteroids import tuning

SHEET = Sheet(read_asset("asteroids.txt"))
INKS = SHEET.inks
STARS = Stars(26, (INKS["star"], INKS["star-far"]))
LOGO_INKS = (WHITE, INKS["ice"], INKS["ice-deep"])
SHIP_STEPS = 360 // tuning.TURN
ICE_STEPS = 24

# Each crystal's corners, as degrees and a share of its radius.
_CUTS = (
    ((0, 1.12), (50, 0.85), (115, 1.0), (180, 1.1), (235, 0.85), (300, 0.98)),
    ((10, 1.05), (75, 1.08), (140, 0.9), (205, 1.12), (285, 1.0)),
    ((0, 0.95), (60, 1.12), (130, 0.9), (190, 1.0), (245, 1.12), (310, 0.82)),
)


def _polar(degrees: float, radius: float) -> Point:
    across, down = heading(degrees)
    return across * radius, down * radius


def _crystal(size: int, cut: int, faceted: bool) -> Shape:
    radius = tuning.ICE[size].radius
    corners = [_polar(degrees, share * radius) for degrees, share in _CUTS[cut]]
    strokes = [[*corners, corners[0]]]
    if faceted and size == tuning.BERG:
        peak = _polar(40 * cut, radius / 4)
        strokes += [[peak, corner] for corner in corners[::2]]
    return Shape(*strokes, steps=ICE_STEPS)


def _jelly(sway: float) -> Shape:
    bell = [(-3, 0), (-2.5, -1.5), (-1, -2.5), (1, -2.5), (2.5, -1.5), (3, 0), (-3, 0)]
    return Shape(bell, *([(x, 0), (x + sway, 1.5), (x - sway, 3)] for x in (-2, 0, 2)))


# By size and cut. Facets would clog the outline in anything coarser than braille.
FACETED_ICE, PLAIN_ICE = (
    [
        [_crystal(size, cut, faceted) for cut in range(tuning.CUTS)]
        for size in range(len(tuning.ICE))
    ]
    for faceted in (True, False)
)
_CAB = [_polar(degrees, tuning.SHIP_RADIUS) for degrees in range(0, 361, 30)]
_PODS = [[(-1.2, side), (-3.2, side)] for side in (-1.4, 1.4)]
SHIP = Shape(_CAB, *_PODS, steps=SHIP_STEPS)
LANCE = Shape([(1, 0), (tuning.NOSE + 0.5, 0)], steps=SHIP_STEPS)  # lit, to show the heading
FLAMES = [Shape([(-3, -0.6), (-tip, 0), (-3, 0.6)], steps=SHIP_STEPS) for tip in (5, 6.2)]
RETRO = Shape([(1, -2), (2.5, -2.4)], [(1, 2), (2.5, 2.4)], steps=SHIP_STEPS)
PELLET = Shape([(0, 0), (0.5, 0), (0.5, 0.5), (0, 0.5)])
SPORE = Shape([(-0.5, 0), (0.5, 0)], [(0, -0.5), (0, 0.5)])
VISITORS = {
    "jelly": [_jelly(0.5), _jelly(-0.5)],
    "ray": [
        Shape([(-1.5, 0), (-1, -fin), (2.5, 0), (-1, fin), (-1.5, 0), (-5, 0)], steps=36)
        for fin in (3, 2)
    ],
    "ember": [Shape([(-arm, 0), (arm, 0)], [(0, -arm), (0, arm)]) for arm in (2, 1.5)],
}
RIPPLES = [
    Shape(*([_polar(a, radius), _polar(a + 12, radius)] for a in range(0, 360, 30)))
    for radius in (tuning.PULSE_REACH * share for share in (0.45, 0.75, 1))
]

CAST = (
    (SHEET["cutter"][0], "You"),
    (SHEET["berg"][0], "Ice 15-45"),
    (SHEET["jelly"][0], "Jelly 250"),
    (SHEET["ray"][0], "Ray 600"),
    (SHEET["ember"][0], "Ember mends"),
)

_Burst = partial(Effect, plot=plot)
_FROST = (WHITE, INKS["ice"], INKS["ice-deep"])
EFFECTS = {
    "shot": Effect("asteroids-shot"),
    "berg": _Burst("asteroids-berg", 8, _FROST, 8),
    "floe": _Burst("asteroids-floe", 6, _FROST, 6, 0.3),
    "shard": _Burst("asteroids-shard", 4, _FROST, 4, 0.25),
    "pulse": Effect("asteroids-pulse"),
    "call": Effect("asteroids-call"),
    "glimmer": Effect("asteroids-glimmer"),
    "attack": Effect("asteroids-attack"),
    "bounty": _Burst("asteroids-bounty", 12, (WHITE, INKS["jelly"], GOLD), 9, 0.5),
    "mend": _Burst("asteroids-mend", 8, (WHITE, INKS["ember"]), caption="HULL MENDED"),
    "clear": Effect("asteroids-mend", caption="CLEAR WATER"),
    "crash": _Burst("asteroids-crash", 16, reach=9, seconds=0.5, bell=True),
    "wreck": _Burst("asteroids-wreck", 44, reach=18, seconds=1.4, bell=True),
}
