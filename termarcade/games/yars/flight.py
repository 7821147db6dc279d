"""How the ship moves: the shield blocks it, pushes it aside, and feeds it."""

from termarcade.engine.geometry import HEIGHT, WIDTH, clamp, sign, touching
from termarcade.engine.pad import Pad
from termarcade.games.yars import tuning, weapons
from termarcade.games.yars.state import Yars

_SHOVE_STEP = 0.25  # pixels


def fly(state: Yars, pad: Pad) -> None:
    """Steer for one tick, and eat whatever chunk the ship keeps pushing against."""
    ship = state.ship
    _shove_clear(state)
    speed = tuning.SHIP_SPEED * (tuning.DIAGONAL_PACE if pad.x and pad.y else 1)
    across, down = ship.across.step(pad.x, speed), ship.down.step(pad.y, speed)
    if state.ruleset.ship_turns and (across or down):
        ship.facing_x, ship.facing_y = sign(across), sign(down)
    ahead = _advance(state, across, 0)
    beside = _advance(state, 0, down)
    if ahead is not None:
        _bite(state, ahead, sign(across), 0)
    elif beside is not None:
        _bite(state, beside, 0, sign(down))
    elif ship.bite:
        ship.bite -= 1
    if state.ruleset.enemy_arms:
        _graze_enemy(state)


def _graze_enemy(state: Yars) -> None:
    foe = state.enemy
    if not foe.is_swirl and touching(state.ship, tuning.SHIP_SIZE, foe, tuning.ENEMY_SIZE):
        weapons.arm_cannon(state)


def _advance(state: Yars, across: float, down: float) -> int | None:
    """Move the ship, unless a chunk is in the way: then give that chunk."""
    if not (across or down):
        return None
    ship = state.ship
    x = clamp(ship.x + across, tuning.SHIP_LEFT, tuning.SHIP_RIGHT)
    y = ship.y + down
    y = y % HEIGHT if state.ruleset.ship_wraps else clamp(y, tuning.SHIP_TOP, tuning.SHIP_BOTTOM)
    chunk = state.shield.chunk_at(x, y, tuning.SHIP_SIZE)
    if chunk is None:
        ship.x, ship.y = x, y
    return chunk


def _bite(state: Yars, chunk: int, across: int, down: int) -> None:
    ship = state.ship
    ship.bite += 1
    if ship.bite == 1:
        state.emit("nibble", *state.shield.centre_of(chunk))
    elif ship.bite >= tuning.BITE_TICKS:
        ship.bite = 0
        weapons.destroy_chunk(state, chunk, state.ruleset.eaten_points)
        weapons.arm_cannon(state)
        _advance(state, -across * tuning.BITE_BOUNCE, -down * tuning.BITE_BOUNCE)


def _shove_clear(state: Yars) -> None:
    """If the shield has moved onto the ship, push the ship out by the shortest way."""
    ship = state.ship
    if state.shield.chunk_at(ship.x, ship.y, tuning.SHIP_SIZE) is None:
        return
    for steps in range(1, int(WIDTH / _SHOVE_STEP)):
        reach = steps * _SHOVE_STEP
        for across, down in ((0, -reach), (0, reach), (-reach, 0)):
            if _advance(state, across, down) is None:
                return
