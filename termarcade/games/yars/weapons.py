"""The ship's gun and the cannon."""

from termarcade.engine.geometry import Body, Size, direction, touching
from termarcade.engine.pad import Pad
from termarcade.games.yars import enemy, tuning
from termarcade.games.yars.shield import GONE
from termarcade.games.yars.state import Cannon, Yars

_MUZZLE = 2.0  # pixels ahead of the ship's centre: still inside it, so no chunk is skipped


def destroy_chunk(state: Yars, chunk: int, points: int) -> None:
    """Take one chunk out of the shield."""
    state.shield.chunks[chunk] = GONE
    state.emit("chunk", *state.shield.centre_of(chunk), points)


def run_gun(state: Yars, pad: Pad) -> bool:
    """Fire and fly the ship's shots, and say whether one killed the enemy."""
    if state.ship.gun.fires(pad.fire and not state.sheltered, tuning.RELOAD_TICKS):
        _shoot(state)
    for shot in state.shots[:]:
        shot.move()
        if _is_spent(state, shot, tuning.SHOT_SIZE):
            state.shots.remove(shot)
        elif state.ruleset.gun_kills and _kills_enemy(state, shot):
            state.emit("hit")
            return True
    return False


def _shoot(state: Yars) -> None:
    if state.sheltered:  # a press from just outside the zone may still be waiting
        return
    ship, speed = state.ship, tuning.SHOT_SPEED
    across, down = direction(ship.facing_x, ship.facing_y)
    x, y = ship.x + across * _MUZZLE, ship.y + down * _MUZZLE
    state.shots.append(Body(x, y, across * speed, down * speed))
    state.emit("shot", ship.x, ship.y)


def arm_cannon(state: Yars) -> None:
    """Bring the cannon to the left edge, unless it is already out."""
    if state.cannon is None:
        state.cannon = Cannon(tuning.CANNON_X, state.ship.y, state.ruleset.cannon_speed)
        state.emit("armed", tuning.CANNON_X, state.ship.y)


def run_cannon(state: Yars, pad: Pad) -> bool:
    """Aim, charge and fly the cannon, and say whether it killed the enemy."""
    cannon = state.cannon
    if cannon is None:
        return False
    if cannon.stage == "flying":
        return _fly_cannon(state, cannon)
    if cannon.stage == "armed":
        cannon.y = state.ship.y
        if pad.second and not state.sheltered:
            cannon.stage, cannon.charge = "charging", tuning.CHARGE_TICKS
            state.emit("charge", cannon.x, cannon.y)
    else:
        cannon.charge -= 1
        if cannon.charge <= 0:
            cannon.stage = "flying"
            state.emit("cannon", cannon.x, cannon.y)
    return False


def cannon_hits_ship(state: Yars) -> bool:
    """Say whether the player is in the way of their own cannon."""
    return (
        state.cannon is not None
        and state.cannon.stage == "flying"
        and touching(state.cannon, tuning.CANNON_SIZE, state.ship, tuning.SHIP_HIT_BOX)
    )


def _fly_cannon(state: Yars, cannon: Cannon) -> bool:
    cannon.move()
    foe = state.enemy
    # A swirl is met before the shield that it passes through; the enemy only behind its shield.
    if foe.is_swirl and touching(cannon, tuning.CANNON_SIZE, foe, tuning.SWIRL_SIZE):
        return _strike(state)
    if _is_spent(state, cannon, tuning.CANNON_SIZE):
        state.cannon = None
        return False
    return touching(cannon, tuning.CANNON_SIZE, foe, tuning.ENEMY_SIZE) and _strike(state)


def _strike(state: Yars) -> bool:
    """Spend the cannon's shot on the enemy, and say whether it dies."""
    foe = state.enemy
    prize = state.ruleset.prizes[foe.form]
    state.cannon = None
    state.emit("hit")
    if prize.lives:
        state.lives = min(state.lives + prize.lives, tuning.MAX_LIVES)
        state.emit("life", foe.x, foe.y)
    if not prize.kills:
        enemy.send_home(state)
    return prize.kills


def _is_spent(state: Yars, shot: Body, size: Size) -> bool:
    """Say whether a shot has left the field, or else breaks a chunk."""
    if not shot.on_field():
        state.emit("miss")
        return True
    chunk = state.shield.chunk_at(shot.x, shot.y, size)
    if chunk is not None:
        destroy_chunk(state, chunk, state.ruleset.shot_points)
        state.emit("hit")
    return chunk is not None


def _kills_enemy(state: Yars, shot: Body) -> bool:
    return (
        touching(shot, tuning.SHOT_SIZE, state.enemy, tuning.ENEMY_SIZE)
        and not state.enemy.is_swirl
    )
