"""Drawing attacks: where each will land and how soon, and then the blow."""

from itertools import pairwise

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.attacks import readiness
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import rotated
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE, Ink
from termarcade.engine.graphics.shape import polar
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look import strokes
from termarcade.games.asteroids.deluxe.look.sheet import INKS
from termarcade.games.asteroids.deluxe.rules import volleys

_SIGHT = 4, 16  # pixels from a gun: where its sighting line starts, and how far it grows
_FORK = ((0, 0), (2, -5), (-1.5, -8), (2.5, -15), (-1, -19), (3, -30), (0, -44))
_FLOW_TICKS = 24  # for a ripple of a gulp or a tractor beam to reach the place of the next


def draw_warning(attack: Attack, canvas: Canvas) -> None:
    """Mark where an attack that has been announced will land."""
    ink, at = spectacle.warning_ink(attack, canvas), (attack.x, attack.y)
    if attack.kind in tuning.VOLLEYS:
        _draw_sights(attack, canvas, ink)
    elif attack.kind in tuning.BLAST_RADII:
        radius = tuning.BLAST_RADII[attack.kind]
        strokes.ring(canvas, at, radius, 1, ink)
        strokes.dotted_ring(canvas, at, radius * readiness(attack), ink, 8)
    elif attack.kind == "gulp":
        strokes.dotted_ring(canvas, at, 5 + 10 * readiness(attack), ink)
    elif attack.kind == "beam":
        strokes.dotted_line(canvas, at, (attack.to_x, attack.to_y), ink, gap=1.6)
    else:
        _draw_lane(attack, canvas, ink)


def draw_blow(attack: Attack, canvas: Canvas) -> None:
    """Draw an attack that is live. A blast's fireball comes from its event."""
    start, end = (attack.x, attack.y), (attack.to_x, attack.to_y)
    flow = attack.lasts % _FLOW_TICKS / _FLOW_TICKS if canvas.animated else 0
    if attack.kind == "beam":
        strokes.line(canvas, start, end, 3, INKS["red"])
        strokes.line(canvas, start, end, 1.2, INKS["pale"])
    elif attack.kind == "lightning":
        joints = [(attack.x + x, attack.y + y) for x, y in _FORK]
        for lower, upper in pairwise(joints):
            strokes.line(canvas, lower, upper, 1.4, INKS["magenta"] if canvas.calm else WHITE)
    elif attack.kind == "gulp":
        for ripple in range(3):
            strokes.dotted_ring(canvas, start, 2 + 8 * (ripple + flow), INKS["magenta"], 16)
    elif attack.kind == "tractor":
        _draw_tractor(attack, canvas, flow)


def draw_well(canvas: Canvas) -> None:
    """Draw the well while it is open: a hot rim, and dust that falls in."""
    strokes.ring(canvas, tuning.WELL, tuning.WELL_RADIUS + 1.5, 1.3, INKS["red"])
    for number in range(6):
        far = 1 - (canvas.now + number * 37) % 90 / 90
        across, down = polar(number * 60 + far * 120, 4 + far * 12)
        strokes.spot(canvas, tuning.WELL[0] + across, tuning.WELL[1] + down, INKS["red"], "spark")


def _draw_sights(attack: Attack, canvas: Canvas, ink: Ink) -> None:
    near, far = _SIGHT[0], _SIGHT[0] + _SIGHT[1] * (0.3 + 0.7 * readiness(attack))
    for degrees in tuning.VOLLEYS[attack.kind]:
        across, down = rotated(*volleys.course(attack), degrees)
        ends = [(attack.x + across * reach, attack.y + down * reach) for reach in (near, far)]
        strokes.dotted_line(canvas, ends[0], ends[1], ink)


def _draw_lane(attack: Attack, canvas: Canvas, ink: Ink) -> None:
    (across, down), half = volleys.course(attack), tuning.LANE_HALF_WIDTHS[attack.kind]
    for side in (-half, half):
        i, j = -down * side, across * side
        start, end = (attack.x + i, attack.y + j), (attack.to_x + i, attack.to_y + j)
        strokes.dotted_line(canvas, start, end, ink, gap=2)


def _draw_tractor(attack: Attack, canvas: Canvas, flow: float) -> None:
    (across, down), half = volleys.course(attack), tuning.LANE_HALF_WIDTHS["tractor"]
    _draw_lane(attack, canvas, INKS["magenta-dark"])
    for ripple in range(0, 10, 1 if canvas.animated else 3):
        far = 7 * (ripple + flow)
        x, y = attack.x + across * far, attack.y + down * far
        for side in (-half, half):
            tip = x + across * 2.5 - down * side, y + down * 2.5 + across * side
            strokes.line(canvas, (x, y), tip, 1, INKS["magenta"])
