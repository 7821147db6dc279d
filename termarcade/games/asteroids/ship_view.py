"""Drawing the player's ship: in pixels, in braille, or in letters."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GREY, RED, WHITE, Ink
from termarcade.engine.graphics.shape import Point, Shape, wrapped
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.asteroids import ship_art, tuning
from termarcade.games.asteroids.sheet import INKS, SHEET, outlined
from termarcade.games.asteroids.state import Asteroids, Ship

HURT_TICKS = ticks(0.4)  # for which a hit turns the hull red
FADING_TICKS = ticks(0.3)  # before the end of safety, when the shield dims
SMOKING_HEALTH = tuning.HEALTH // 3
TAIL_REACH = 3.5  # pixels
FLICKERS_A_SECOND = 30

_HULLS = {ink: [hull.tinted(ink) for hull in SHEET["hull"]] for ink in (INKS["ship"], WHITE, RED)}


def draw(state: Asteroids, canvas: Canvas) -> None:
    """Draw the ship, with its flame, its shield and its damage."""
    ship, ink = state.ship, RED if _hurt(state, canvas.now) else INKS["ship"]
    if canvas.look.lettered:
        _draw_lettered(canvas, ship, WHITE if ship.safe and ink is not RED else ink)
        return
    if outlined(canvas.look):
        _draw_outlined(canvas, ship, ink)
    else:
        _draw_solid(canvas, ship, ink)
    if ship.safe and state.health:
        ink = INKS["shield" if ship.safe > FADING_TICKS else "star"]
        _draw_shape(canvas, ship_art.SHIELD, ship, ink)
    if state.health <= SMOKING_HEALTH and not canvas.look.textual:
        pattern = canvas.cycle(range(4), 0 if canvas.calm else 8)
        canvas.sparks(_ahead(ship, -TAIL_REACH), 4, pattern, 2.5, GREY, "spark")


def draw_sights(canvas: Canvas, ship: Ship) -> None:
    """Dot the exact heading, where the hull is too coarse. Draw this first: it hides nothing."""
    if canvas.look.lettered:
        for reach in ship_art.SIGHT_REACHES:
            canvas.dot(*_ahead(ship, reach), WHITE)
    elif not canvas.fine:
        _draw_shape(canvas, ship_art.SIGHTS, ship, WHITE)


def _hurt(state: Asteroids, now: int) -> bool:
    if not state.ship.safe:
        return False
    recent = (event.name for event in state.events if now - event.tick < HURT_TICKS)
    return not state.health or "crash" in recent


def _draw_solid(canvas: Canvas, ship: Ship, ink: Ink) -> None:
    if ship.burn or canvas.animated:
        frame = canvas.cycle(ship_art.FLAMES[ship.burn], 0 if canvas.calm else FLICKERS_A_SECOND)
        _draw_sprite(canvas, frame.facing(ship.angle, canvas.fine), ship)
    _draw_sprite(canvas, ship_art.HULLS[ink].facing(ship.angle, canvas.fine), ship)


def _draw_outlined(canvas: Canvas, ship: Ship, ink: Ink) -> None:
    if ship.burn:
        _draw_shape(canvas, ship_art.OUTLINED_FLAMES[ship.burn], ship, INKS["flame"])
    _draw_shape(canvas, ship_art.OUTLINE, ship, ink)


def _draw_sprite(canvas: Canvas, sprite: Sprite, ship: Ship) -> None:
    for at in wrapped(ship.x, ship.y, max(sprite.width, sprite.height) / 2):
        canvas.sprite(sprite, *at)


def _draw_shape(canvas: Canvas, shape: Shape, ship: Ship, ink: Ink) -> None:
    for at in wrapped(ship.x, ship.y, shape.radius):
        canvas.shape(shape, at, ship.angle, ink)


def _draw_lettered(canvas: Canvas, ship: Ship, ink: Ink) -> None:
    if ship.burn:
        canvas.text(*_ahead(ship, -TAIL_REACH * ship.burn), "~", INKS["flame"])
    hulls = _HULLS[ink]
    hull = hulls[round(ship.angle * len(hulls) / 360) % len(hulls)]
    for at in wrapped(ship.x, ship.y, ship_art.OUTLINE.radius):
        canvas.sprite(hull, *at)


def _ahead(ship: Ship, reach: float) -> Point:
    across, down = heading(ship.angle)
    return (ship.x + across * reach) % WIDTH, (ship.y + down * reach) % HEIGHT
