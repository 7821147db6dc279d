"""Drawing the ship, its sights, its shots and its tail."""

from itertools import pairwise
from math import atan2, degrees

from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import Pose, ghostly
from termarcade.engine.graphics.ink import WHITE
from termarcade.engine.graphics.shape import polar
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look import craft_art, strokes
from termarcade.games.asteroids.deluxe.look.sheet import INKS, SHEET, draw_wrapped, stepped
from termarcade.games.asteroids.deluxe.rules import gun
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.space import offset

_SIGHT_REACHES = (6, 8.5, 11)  # pixels ahead
_EXIT_TICKS = 30  # before it crosses an edge, at its present speed
_EDGE = 3  # pixels, within which the hull is cut in two
_SHIELD_RADIUS = 5.5
_BEACON_RADIUS = 7
_FLICKERS_A_SECOND = 20
_CUT_GLOW_TICKS = 30  # for which a cut rope is red
_LEAN_GEM = 2  # ore: the size of a gem on a thin link
_GLINT_TICKS = 4  # from gem to gem of a huge haul


def draw_sights(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Dot the heading, and mark the corners of what the gun would be aimed at."""
    ship, ink = state.ship, INKS["ship-dark"]
    for reach in _SIGHT_REACHES if canvas.animated and canvas.fine else _SIGHT_REACHES[1:2]:
        across, down = polar(ship.angle, reach)
        _pip(canvas, ship.x + across, ship.y + down)
    if not canvas.look.textual and (target := gun.target(state, ship.angle)):
        for corner in range(45, 360, 90):
            across, down = polar(corner, target.radius + 2.2)
            strokes.spot(canvas, target.x + across, target.y + down, ink, "spark")


def draw_exit(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Mark where the ship will come in again, as it nears an edge, and ring it on the edge."""
    ship, ink = state.ship, INKS["ship"]
    if canvas.animated and min(ship.x, WIDTH - ship.x, ship.y, HEIGHT - ship.y) < _EDGE:
        draw_wrapped(canvas, craft_art.halo(_BEACON_RADIUS, "ship", canvas.fine), ship)
    x, y = ship.x + ship.vx * _EXIT_TICKS, ship.y + ship.vy * _EXIT_TICKS
    if not 0 <= x < WIDTH:
        canvas.box(WIDTH - 1 if x < 0 else 0, ship.y - 2, 1, 4, ink)
    if not 0 <= y < HEIGHT:
        canvas.box(ship.x - 2, HEIGHT - 1 if y < 0 else 0, 4, 1, ink)


def _pip(canvas: Canvas, x: float, y: float) -> None:
    if canvas.look.textual:
        canvas.text(x % WIDTH, y % HEIGHT, ".", INKS["ship"])
    else:
        canvas.dot(x % WIDTH, y % HEIGHT, INKS["ship"])


def draw_tail(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw a gem for each step of the multiplier. The last grows, and a huge haul glints."""
    if canvas.animated and not canvas.look.textual:
        _draw_rope(state, canvas)
    glint, largest = -1, tuning.ORE_PER_GEM if canvas.animated else _LEAN_GEM
    if state.haul >= tuning.HUGE_HAUL and canvas.animated and not canvas.calm:
        glint = canvas.now // _GLINT_TICKS % (len(state.tail) + 1)
    for number, gem in enumerate(state.tail):
        ore = min(largest, state.haul - number * tuning.ORE_PER_GEM)
        sprite = SHEET["gem"][-1 if number == glint else max(0, ore - 1)]
        draw_wrapped(canvas, sprite, stepped(canvas, gem))


def _draw_rope(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Join the gems to the ship. A length that crosses an edge is drawn from both its ends."""
    ink = INKS["red" if state.cut_rest > tuning.CUT_REST - _CUT_GLOW_TICKS else "ship"]
    for one, other in pairwise((state.ship, *state.tail)):
        crosses = abs(one.x - other.x) > WIDTH / 2 or abs(one.y - other.y) > HEIGHT / 2
        for start, end in ((one, other), (other, one))[: 1 + crosses]:
            across, down = offset(start, end, True)
            ends = (start.x, start.y), (start.x + across, start.y + down)
            strokes.line(canvas, *ends, 0.6 if canvas.fine else 1, ink, "actor")


def draw_shots(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw the ship's shots."""
    for shot in state.shots:
        if canvas.look.textual:
            canvas.text(shot.x, shot.y, "o", WHITE)
        elif not canvas.animated:
            strokes.spot(canvas, shot.x, shot.y, WHITE, "actor")
        else:
            sprite = craft_art.SHOT.facing(degrees(atan2(shot.vy, shot.vx)), canvas.fine)
            canvas.sprite(sprite, shot.x, shot.y)


def _draw_shield(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Ring the ship. A whole ring cannot be taken for sparks, but dots spare a thin link."""
    ship = state.ship
    if canvas.animated and not canvas.look.textual:
        draw_wrapped(canvas, craft_art.halo(_SHIELD_RADIUS, "ice-dark", canvas.fine), ship)
    else:
        strokes.dotted_ring(canvas, (ship.x, ship.y), _SHIELD_RADIUS, INKS["ice"], 16)


def draw_ship(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    """Draw the hull, with its flame, and its drill or shield."""
    ship, rate = state.ship, 0 if canvas.calm else _FLICKERS_A_SECOND
    if state.power_left("shield"):
        _draw_shield(state, canvas)
    extras = [craft_art.FLAMES[ship.engine]] if ship.engine else []
    drill = state.power_left("drill")
    if drill > spectacle.FADING_TICKS or (drill and canvas.cycle((True, False), 5)):
        extras.append(craft_art.DRILLS)
    for frames in extras:
        draw_wrapped(canvas, canvas.cycle(frames, rate).facing(ship.angle, canvas.fine), ship)
    sprite = hull(canvas, ship.angle, canvas.animated)
    # It blinks red rather than out, as a ship that is lost sight of cannot be steered.
    shown = spectacle.player_shown(state, canvas)
    draw_wrapped(canvas, sprite if shown else silhouette(sprite, INKS["red"]), ship)


def draw_ghost(canvas: Canvas, pose: Pose) -> None:
    """Draw a rival's hull. Its pose is an x, a y and a heading, which is taken to the nearest."""
    x, y, angle = pose
    nearest = round(angle / tuning.TURN) % tuning.HEADINGS * tuning.TURN
    draw_wrapped(canvas, ghostly(hull(canvas, nearest, edged=False)), Body(x, y))


def hull(canvas: Canvas, angle: int, edged: bool) -> Sprite:
    """Give the hull at one of its headings, as this canvas shows it best."""
    fine = canvas.fine and not canvas.look.textual
    return (craft_art.fine_hull if fine else craft_art.hull)(angle, edged)
