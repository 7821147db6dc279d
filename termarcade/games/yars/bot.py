"""A bot for Yars' Revenge: keep clear of what kills, and otherwise line up on the enemy."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import Body, clamp, distance, length
from termarcade.engine.pad import Pad
from termarcade.games.yars import tuning
from termarcade.games.yars.shield import layout
from termarcade.games.yars.state import Yars

STAND_OFF = 16  # pixels from the shield to the place it shoots from
AIM_SLACK = 1.5  # pixels
RANGE_SLACK = 6  # pixels
MISSILE_ALERT = 17  # pixels
SAFE_GAP = 11  # pixels, beyond which a way out is as good as any other
EDGE_ROOM = 6  # pixels from a wall at which it starts to feel cornered
WISH_WORTH = 0.5  # pixels of gap that it gives up to keep attacking
HABIT_WORTH = 0.7  # pixels of gap that it gives up so as not to dither
LOOK_AHEAD = (ticks(0.15), ticks(0.35), ticks(0.6))
_MOVES = [(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]


def play(state: Yars) -> Pad:
    """Choose this tick's pad."""
    wish = _attack(state)
    if threats := _threats(state):
        wish = max(_MOVES, key=lambda move: _worth(state, move, wish, threats))
    return Pad(*wish, fire=True)


def _attack(state: Yars) -> tuple[int, int]:
    ship, shield = state.ship, state.shield
    flight_ticks = (tuning.ENEMY_X - ship.x) / tuning.SHOT_SPEED
    across = layout(shield.shape).left - STAND_OFF - ship.x
    down = shield.y + shield.way * tuning.DRIFT_SPEED * flight_ticks - ship.y
    return _toward(across, RANGE_SLACK), _toward(down, AIM_SLACK)


def _toward(gap: float, slack: float) -> int:
    return (gap > slack) - (gap < -slack)


def _threats(state: Yars) -> list[Body]:
    threats: list[Body] = [m for m in state.missiles if distance(m, state.ship) < MISSILE_ALERT]
    if state.enemy.form == "flying":
        threats.append(state.enemy)
    if state.cannon and state.cannon.stage != "armed":
        threats.append(state.cannon)
    return threats


def _worth(state: Yars, move: tuple[int, int], wish: tuple[int, int], threats: list[Body]) -> float:
    """Rate a move by how near it lets a threat come, and a little by where it leads."""
    right = layout(state.shield.shape).left - tuning.SHIP_SIZE.width / 2
    gap = float(SAFE_GAP)
    for ahead in LOOK_AHEAD:
        travel = tuning.SHIP_SPEED * ahead * (tuning.DIAGONAL_PACE if all(move) else 1)
        x = clamp(state.ship.x + move[0] * travel, tuning.SHIP_LEFT, right)
        y = clamp(state.ship.y + move[1] * travel, tuning.SHIP_TOP, tuning.SHIP_BOTTOM)
        for threat in threats:
            gap = min(
                gap, length(threat.x + threat.vx * ahead - x, threat.y + threat.vy * ahead - y)
            )
    room_across = min(x - tuning.SHIP_LEFT, EDGE_ROOM)
    room_down = min(y - tuning.SHIP_TOP, tuning.SHIP_BOTTOM - y, EDGE_ROOM)
    agreement = (move[0] == wish[0]) + (move[1] == wish[1])
    habit = (move[0] == state.ship.across.way) + (move[1] == state.ship.down.way)
    return (
        gap + (room_across + room_down) / EDGE_ROOM + agreement * WISH_WORTH + habit * HABIT_WORTH
    )
