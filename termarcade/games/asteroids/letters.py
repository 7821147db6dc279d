"""Asteroids as text drawings, for terminals whose cells are too coarse for its outlines."""

from termarcade.engine.geometry import HEIGHT, WIDTH, heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import RED, WHITE, Ink
from termarcade.engine.graphics.shape import Point, Shape, wrapped
from termarcade.games.asteroids import art
from termarcade.games.asteroids.state import Ship, Visitor

SIGHT_REACHES = (5.5, 8.5)  # pixels ahead, where dots show the exact heading
FLAME_REACH = 3.5  # pixels

_HULLS = {
    ink: [hull.tinted(ink) for hull in art.SHEET["hull"]] for ink in (art.INKS["ship"], WHITE, RED)
}
_ROCKS = {
    shape: sprite
    for size, shapes in enumerate(art.ROCKS)
    for shape, sprite in zip(shapes, art.SHEET[f"rock-{size}"], strict=True)
}
_RIGHTWARD = {species: art.SHEET[species][0] for species in art.VISITORS}
_LEFTWARD = {species: sprite.mirrored() for species, sprite in _RIGHTWARD.items()}
_WARNING = {species: sprite.tinted(WHITE) for species, sprite in _RIGHTWARD.items()}


def draw_rock(canvas: Canvas, shape: Shape, at: Point) -> None:
    """Draw the rock that has this outline."""
    canvas.sprite(_ROCKS[shape], *at, mark="threat")


def draw_visitor(canvas: Canvas, visitor: Visitor, warning: bool) -> None:
    """Draw a saucer or a comet."""
    sprites = _WARNING if warning else _RIGHTWARD if visitor.vx > 0 else _LEFTWARD
    canvas.sprite(sprites[visitor.species], visitor.x, visitor.y, mark="threat")


def draw_ship(canvas: Canvas, ship: Ship, ink: Ink) -> None:
    """Draw the hull at the nearest of its headings, with its flame and its sights."""
    if ship.burn:
        flame = _ahead(ship, -FLAME_REACH if ship.burn > 0 else FLAME_REACH)
        canvas.text(*flame, "~", art.INKS["flame"])
    hulls = _HULLS[ink]
    hull = hulls[round(ship.angle * len(hulls) / 360) % len(hulls)]
    for at in wrapped(ship.x, ship.y, art.SHIP.radius):
        canvas.sprite(hull, *at)


def draw_sights(canvas: Canvas, ship: Ship) -> None:
    """Dot the ship's exact heading. Draw this first, so that it hides nothing."""
    for reach in SIGHT_REACHES:
        canvas.dot(*_ahead(ship, reach), WHITE)


def _ahead(ship: Ship, reach: float) -> Point:
    across, down = heading(ship.angle)
    return (ship.x + across * reach) % WIDTH, (ship.y + down * reach) % HEIGHT
