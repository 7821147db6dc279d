"""The first boss: a core inside two rings of walls, which turn against each other."""

from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import HEIGHT, WIDTH, heading
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid

HOME = WIDTH / 2, HEIGHT / 2
# The ring and the degrees along it of each wall. Every few are left out, for the gaps.
SLOTS = tuple(
    (ring, place * 360 / count)
    for ring, (_, count, _) in enumerate(tuning.CASTLE_RINGS)
    for place in range(count)
    if place % tuning.CASTLE_GAP_EVERY
)


def arrive(state: AsteroidsDeluxe, boss: Boss) -> None:
    """Build it."""
    core = state.new_part("weak", tuning.CORE_RADIUS)
    core.x, core.y = boss.x, boss.y
    _rebuild(state)
    _turn_walls(state, boss)


def act(state: AsteroidsDeluxe, boss: Boss, move: str) -> None:
    """Play one tick, on which a move may begin."""
    if move == "rebuild":
        _rebuild(state)
        state.emit("rebuild", boss.x, boss.y)
    elif move == "mine":
        arrivals.send_foe(state, move)
    elif move == "beam":
        volleys.warn(state, move, boss, volleys.beyond(boss, state.ship, tuning.WHOLE_FIELD))
    elif move:
        volleys.warn(state, move, boss, state.ship)
    _turn_walls(state, boss)


def wall_degrees(boss: Boss, wall: Solid) -> float:
    """Give the direction of a wall from the core."""
    ring, degrees = SLOTS[wall.load]
    return degrees + boss.age * tuning.CASTLE_RINGS[ring][2]


def _rebuild(state: AsteroidsDeluxe) -> None:
    standing = [part.load for part in state.parts[1:]]
    for slot in range(len(SLOTS)):
        if slot not in standing:
            state.new_part("wall", tuning.WALL.radius, tuning.WALL.health).load = slot


def _turn_walls(state: AsteroidsDeluxe, boss: Boss) -> None:
    for wall in state.parts[1:]:
        radius = tuning.CASTLE_RINGS[SLOTS[wall.load][0]][0]
        across, down = heading(wall_degrees(boss, wall))
        wall.x, wall.y = boss.x + across * radius, boss.y + down * radius
