"""Announcing attacks, and where each will strike."""

from termarcade.engine.deluxe import attacks
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import Body, clamp, direction, distance, length
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe


def warn(state: AsteroidsDeluxe, kind: str, start: Body, end: Body, owner: int = 0) -> None:
    """Announce an attack from one place toward another. A blast is at the first."""
    warning, lasts = tuning.WARNINGS[kind], tuning.LIVE_TICKS.get(kind, 0)
    attack = Attack(kind, start.x, start.y, end.x, end.y, warning, lasts=lasts, owner=owner)
    attacks.announce(state, attack)


def beyond(start: Body, through: Body, reach: float) -> Body:
    """Give the place so far from one body on the straight line through another."""
    across, down = direction(through.x - start.x, through.y - start.y)
    return Body(start.x + across * reach, start.y + down * reach)


def course(attack: Attack) -> tuple[float, float]:
    """Give the unit vector along which an attack goes."""
    return direction(attack.to_x - attack.x, attack.to_y - attack.y)


def nearest_on_lane(attack: Attack, x: float, y: float) -> tuple[float, float]:
    """Give the place on an attack's line that is nearest to another."""
    return _nearest(Body(attack.x, attack.y), Body(attack.to_x, attack.to_y), x, y)


def gap_to_line(body: Body, start: Body, end: Body) -> float:
    """Measure from a body to the straight line between two others."""
    x, y = _nearest(start, end, body.x, body.y)
    return length(body.x - x, body.y - y)


def _nearest(start: Body, end: Body, x: float, y: float) -> tuple[float, float]:
    across, down = direction(end.x - start.x, end.y - start.y)
    along = clamp((x - start.x) * across + (y - start.y) * down, 0, distance(start, end))
    return start.x + across * along, start.y + down * along


def covers(attack: Attack, body: Body, radius: float) -> bool:
    """Say whether a blast or a lane touches a round body. Attacks do not cross the edges."""
    if attack.kind in tuning.BLAST_RADII:
        x, y, reach = attack.x, attack.y, tuning.BLAST_RADII[attack.kind]
    else:
        x, y = nearest_on_lane(attack, body.x, body.y)
        reach = tuning.LANE_HALF_WIDTHS[attack.kind]
    return length(body.x - x, body.y - y) < reach + radius


def busy(state: AsteroidsDeluxe, owner: int) -> bool:
    """Say whether a source has an attack announced or live."""
    return any(attack.owner == owner for attack in state.attacks)
