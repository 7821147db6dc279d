"""Drawing the rocks and the foes, and those that are warping in."""

from math import atan2, degrees

from termarcade.engine.geometry import Body
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look import craft_art, rock_art, strokes
from termarcade.games.asteroids.deluxe.look.sheet import INKS, SHEET, draw_wrapped, stepped
from termarcade.games.asteroids.deluxe.rules import volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid

_TUMBLE_TICKS = (14, 20, 28)  # by size, for each step
_WARP_REACH = 6  # pixels outside a solid, from which its ring closes in


def draw_arrival(solid: Solid, canvas: Canvas) -> None:
    """Draw the ring that closes on a place where something is about to be."""
    radius = solid.radius + _WARP_REACH * -solid.age / tuning.ARRIVAL_TICKS
    ink = INKS["red" if solid.kind in tuning.FOES else "stone-lit"]
    strokes.dotted_ring(canvas, (solid.x, solid.y), radius, ink, 12)
    draw_wrapped(canvas, silhouette(_sprite(solid, canvas), INKS["hide-dark"]), solid, "threat")


def draw_solid(state: AsteroidsDeluxe, solid: Solid, canvas: Canvas) -> None:
    """Draw a rock or a foe. It is white for a wound, and blinks as it winds up."""
    sprite = _sprite(solid, canvas)
    winds_up = solid.kind in tuning.FOES and volleys.busy(state, solid.number)
    if not canvas.calm and (solid.flash or (winds_up and canvas.cycle((0, 0, 1), 9))):
        sprite = silhouette(sprite, WHITE)
    if solid.kind == "comet":
        canvas.sprite(sprite, solid.x, solid.y, mark="threat")
    else:
        draw_wrapped(canvas, sprite, stepped(canvas, solid), "threat")
    if solid.load:
        below = 4 if solid.kind == "thief" else 0
        draw_wrapped(canvas, SHEET["gem"][2], Body(solid.x, solid.y + below))


def _sprite(solid: Solid, canvas: Canvas) -> Sprite:
    if solid.kind not in tuning.FOES:
        turn = solid.age // _TUMBLE_TICKS[solid.size] if canvas.animated else 0
        step = (solid.number * 5 + turn * (1 if solid.number % 2 else -1)) % rock_art.STEPS
        return rock_art.rock(solid.kind, solid.size, step, canvas.fine)
    if solid.kind == "mine":
        return SHEET["mine"][bool(solid.mode)]
    if solid.kind not in craft_art.FOES or canvas.look.textual:
        return canvas.cycle(SHEET[solid.kind], 4, solid.number)
    way = (solid.vy, solid.vx) if solid.kind == "dart" else (solid.face_y, solid.face_x)
    model = canvas.cycle(craft_art.FOES[solid.kind], 3)
    return model.facing(degrees(atan2(*way)), canvas.fine)
