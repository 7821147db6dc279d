"""What the two bosses that sail share: a body of round parts, a cruise and a lunge."""

from collections.abc import Sequence

from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import HEIGHT, WIDTH, Body, clamp
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.space import drift

# Each part's x, y and radius, on a body that faces right. The first is the weak point.
Layout = Sequence[tuple[float, float, float]]
LUNGE_TICKS = round(WIDTH / tuning.LUNGE_SPEED)  # once round the field
_DEPTHS = 14, HEIGHT - 10  # between which its centre stays


def assemble(state: AsteroidsDeluxe, boss: Boss, layout: Layout) -> None:
    """Give a boss its parts."""
    for number, (_, _, radius) in enumerate(layout):
        state.new_part("armour" if number else "weak", radius)
    _place_parts(state, boss, layout)


def sail(state: AsteroidsDeluxe, boss: Boss, layout: Layout) -> None:
    """Lunge, lie still to attack, or cruise toward the ship's depth, for one tick."""
    boss.vx = boss.vy = 0
    if state.lunge:
        state.lunge -= 1
        boss.vx = state.boss_facing * tuning.LUNGE_SPEED
    elif not volleys.busy(state, tuning.BOSS_OWNER):
        if (boss.x - WIDTH / 2) * state.boss_facing > WIDTH / 2 - tuning.TURNING_MARGIN:
            state.boss_facing *= -1
        climb = tuning.CRUISE_SPEED / 2
        boss.vx = state.boss_facing * tuning.CRUISE_SPEED * state.pace
        boss.vy = clamp(clamp(state.ship.y, *_DEPTHS) - boss.y, -climb, climb)
    drift(boss)
    _place_parts(state, boss, layout)


def attacking(state: AsteroidsDeluxe) -> bool:
    """Say whether the boss has its jaws or its gun ports open."""
    return bool(state.lunge) or volleys.busy(state, tuning.BOSS_OWNER)


def warn_of_lunge(state: AsteroidsDeluxe, boss: Boss) -> None:
    """Announce a rush right round the field, at the boss's depth."""
    ends = [Body(0, boss.y), Body(WIDTH, boss.y)][:: state.boss_facing]
    volleys.warn(state, "lunge", ends[0], ends[1], tuning.BOSS_OWNER)


def place_on(state: AsteroidsDeluxe, boss: Boss, x: float, y: float) -> Body:
    """Give where a place on its layout now is."""
    return Body((boss.x + x * state.boss_facing) % WIDTH, boss.y + y)


def _place_parts(state: AsteroidsDeluxe, boss: Boss, layout: Layout) -> None:
    for part, (x, y, _) in zip(state.parts, layout, strict=False):
        part.x, part.y = (boss.x + x * state.boss_facing) % WIDTH, boss.y + y
        part.vx, part.vy = boss.vx, boss.vy
