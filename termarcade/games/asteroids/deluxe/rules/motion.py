"""Ways of moving on a field whose edges join."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, direction, heading, length
from termarcade.games.asteroids.space import offset


def gap(one: Body, other: Body) -> float:
    """Measure the shortest way between two centres."""
    return length(*offset(one, other, True))


def way_to(start: Body, end: Body) -> tuple[float, float]:
    """Give the unit vector of the shortest way."""
    return direction(*offset(start, end, True))


def launch(body: Body, degrees: float, speed: float) -> None:
    """Set a body off at an angle."""
    across, down = heading(degrees)
    body.vx, body.vy = across * speed, down * speed


def pull(body: Body, source: Body, gain: float) -> None:
    """Add to a body's speed toward something."""
    across, down = way_to(body, source)
    body.vx += across * gain
    body.vy += down * gain


def slow(body: Body, share: float) -> None:
    """Take away a share of a body's speed."""
    body.vx *= 1 - share
    body.vy *= 1 - share


def coast(body: Body, drag: float) -> None:
    """Lose a share of a body's speed, and travel for one tick."""
    body.vx = vx = body.vx * (1 - drag)
    body.vy = vy = body.vy * (1 - drag)
    body.x, body.y = (body.x + vx) % WIDTH, (body.y + vy) % HEIGHT


def limit_speed(body: Body, top: float) -> None:
    """Hold a body to a speed."""
    if (speed := length(body.vx, body.vy)) > top:
        slow(body, 1 - top / speed)
