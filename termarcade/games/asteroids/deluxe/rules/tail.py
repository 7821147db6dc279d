"""The tail: a rope of gems that swings behind the ship, and is cut by all that would hurt it."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, heading, length
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import foes, haul, motion, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid
from termarcade.games.asteroids.space import HALF_HEIGHT, HALF_WIDTH, within

Blade = tuple[Body, float]  # a body that cuts, and how near to a gem it must come
_CUTTING_ATTACKS = ("beam", *tuning.BLAST_RADII)


def tow(state: AsteroidsDeluxe) -> None:
    """Give the tail a gem for every few ore, and draw each along behind the one before."""
    tail, gems = state.tail, -(-state.haul // tuning.ORE_PER_GEM)
    del tail[gems:]
    if len(tail) < gems:
        tail.append(_new_gem(state))
    leader: Body = state.ship
    rope = tuning.FIRST_GEM_GAP
    for gem in tail:
        _follow(gem, leader, rope)
        leader, rope = gem, tuning.GEM_GAP
    if state.cut_rest:
        state.cut_rest -= 1
    elif gems > tuning.SHELTERED_GEMS and not state.tick % tuning.CUT_EVERY and not state.safe:
        _look_for_cut(state)


def _new_gem(state: AsteroidsDeluxe) -> Body:
    """Start a gem just beyond the tail's end. One that began ahead of it would fold the tail."""
    ship = state.ship
    *_, before, last = (ship, ship, *state.tail)
    across, down = motion.way_to(before, last) if state.tail else heading(ship.angle + 180)
    return Body((last.x + across) % WIDTH, (last.y + down) % HEIGHT, last.vx, last.vy)


def _follow(gem: Body, leader: Body, rope: float) -> None:
    """Coast on a rope of fixed length. Part of each tug is kept as speed, so the tail swings."""
    x, y = gem.x + gem.vx, gem.y + gem.vy
    across = (leader.x - x + HALF_WIDTH) % WIDTH - HALF_WIDTH
    down = (leader.y - y + HALF_HEIGHT) % HEIGHT - HALF_HEIGHT
    span = length(across, down) or rope
    tug = (span - rope) / span * (1 if span > rope else tuning.GEM_SPRING)
    gem.x, gem.y = (x + across * tug) % WIDTH, (y + down * tug) % HEIGHT
    gem.vx = gem.vx * tuning.GEM_COAST + across * tug * tuning.GEM_SWING
    gem.vy = gem.vy * tuning.GEM_COAST + down * tug * tuning.GEM_SWING


def _look_for_cut(state: AsteroidsDeluxe) -> None:
    """Let an enemy cut the tail where it touches, or else a rock knock one gem off it."""
    exposed, flails = state.tail[tuning.SHELTERED_GEMS :], state.has("flail")
    blades = _blades(state) + ([] if flails else _edges(state.foes))
    blows = [each for each in state.attacks if not each.wait and each.kind in _CUTTING_ATTACKS]
    for number, gem in enumerate(exposed, tuning.SHELTERED_GEMS):
        if _touched(gem, blades) or any(volleys.covers(b, gem, tuning.GEM_RADIUS) for b in blows):
            _cut(state, gem, len(state.tail) - 1 if state.has("cable") else number)
            return
    rocks = [] if flails else _edges(state.rocks)
    for gem in exposed:
        if _touched(gem, rocks):
            _cut(state, gem, len(state.tail) - 1)
            return


def _blades(state: AsteroidsDeluxe) -> list[Blade]:
    blades = [(bolt, tuning.BOLT_RADIUS + tuning.GEM_RADIUS) for bolt in state.bolts]
    for attack in state.attacks:
        if attack.kind == "gulp" and not attack.wait:
            blades.append((Body(attack.x, attack.y), tuning.JAWS_REACH))
    return blades


def _edges(solids: list[Solid]) -> list[Blade]:
    return [
        (solid, solid.radius + tuning.GEM_RADIUS)
        for solid in solids
        if solid.age > tuning.GRACE_TICKS and solid.kind not in foes.HARMLESS
    ]


def _touched(gem: Body, blades: list[Blade]) -> bool:
    return any(within(gem, blade, reach, True) for blade, reach in blades)


def _cut(state: AsteroidsDeluxe, place: Body, kept: int) -> None:
    """Lose all but so many gems. Some of their ore can be won back."""
    lost = haul.take(state, state.haul - kept * tuning.ORE_PER_GEM)
    haul.fling(state, state.tail[kept:], lost * tuning.CUT_ORE_PER_GEM // tuning.ORE_PER_GEM)
    del state.tail[kept:]
    state.cut_rest = tuning.CUT_REST
    state.emit("cut", place.x, place.y)
