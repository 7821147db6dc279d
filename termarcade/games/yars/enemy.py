"""The enemy, its swirl and its missiles."""

from termarcade.engine.geometry import clamp, direction, length, touching
from termarcade.games.yars import tuning
from termarcade.games.yars.state import Enemy, Missile, Yars


def send_home(state: Yars) -> None:
    """Put the enemy inside the shield, in its own form."""
    state.enemy = Enemy(tuning.ENEMY_X, state.shield.y)


def act(state: Yars) -> None:
    """Ride with the shield, turn into a swirl when the clock says so, fly, and come back."""
    enemy = state.enemy
    if enemy.form == "flying":
        if state.score >= state.ruleset.homing_score:
            _veer(state)
        enemy.move()
        if not enemy.on_field():
            enemy.form = "returning"
    elif enemy.form == "returning":
        enemy.aim(tuning.ENEMY_X, state.shield.y, tuning.RETURN_SPEED)
        enemy.move()
        if length(tuning.ENEMY_X - enemy.x, state.shield.y - enemy.y) <= tuning.RETURN_SPEED:
            send_home(state)
    else:
        enemy.y = state.shield.y
        _wind_up(state)


def _veer(state: Yars) -> None:
    """Bend the swirl's course toward the ship, until it has flown past."""
    swirl = state.enemy
    across, down = direction(state.ship.x - swirl.x, state.ship.y - swirl.y)
    if across * swirl.vx + down * swirl.vy <= 0:
        return
    speed = length(swirl.vx, swirl.vy)
    turn = clamp(
        (swirl.vx * down - swirl.vy * across) / speed, -tuning.SWIRL_TURN, tuning.SWIRL_TURN
    )
    across, down = direction(swirl.vx - swirl.vy * turn, swirl.vy + swirl.vx * turn)
    swirl.vx, swirl.vy = across * speed, down * speed


def _wind_up(state: Yars) -> None:
    enemy = state.enemy
    if enemy.form == "spinning":
        enemy.spin -= 1
        if enemy.spin <= 0:
            enemy.form = "flying"
            enemy.aim(state.ship.x, state.ship.y, tuning.CHALLENGES[state.difficulty].swirl_speed)
            state.emit("swirl", enemy.x, enemy.y)
    elif state.swirl_clock <= 0:
        # Swirls that a death or a victory held up are not owed for ever.
        state.swirl_clock = max(state.swirl_clock + state.swirl_period, tuning.SPIN_TICKS)
        enemy.form, enemy.spin = "spinning", tuning.SPIN_TICKS
        state.emit("transform", enemy.x, enemy.y)


def missile_speed(state: Yars) -> float:
    """Give the missiles' speed on this level."""
    challenge = tuning.CHALLENGES[state.difficulty]
    gained = challenge.missile_gain * (state.level - tuning.MISSILE_FIRST_LEVEL)
    return tuning.SHIP_SPEED * min(challenge.missile_pace + gained, tuning.MISSILE_TOP_PACE)


def hunt(state: Yars) -> None:
    """Launch this level's missiles, one after another, and steer them at the ship."""
    if state.phase_ticks % tuning.MISSILE_INTERVAL == 1 and len(state.missiles) < _pack_size(state):
        state.missiles.append(Missile(state.enemy.x, state.enemy.y, warning=tuning.MISSILE_WARNING))
    for missile in state.missiles:
        if missile.warning:
            missile.warning -= 1
        else:
            _chase(state, missile)


def _pack_size(state: Yars) -> int:
    levels = state.level - tuning.MISSILE_FIRST_LEVEL
    size = 1 + levels // tuning.CHALLENGES[state.difficulty].levels_per_missile
    least = int(state.phase_ticks >= state.ruleset.patience)
    return min(max(size, least), tuning.MAX_MISSILES)


def _chase(state: Yars, missile: Missile) -> None:
    speed = missile_speed(state)
    across, down = direction(state.ship.x - missile.x, state.ship.y - missile.y)
    missile.vx += (across * speed - missile.vx) * tuning.MISSILE_AGILITY
    missile.vy += (down * speed - missile.vy) * tuning.MISSILE_AGILITY
    missile.move()
    if not missile.on_field():  # it must never strike from where it cannot be seen
        missile.aim(state.ship.x, state.ship.y, speed)
        missile.move()


def catches_ship(state: Yars) -> bool:
    """Say whether the swirl or a missile has hit the ship."""
    ship, enemy = state.ship, state.enemy
    if enemy.is_swirl and touching(enemy, tuning.SWIRL_SIZE, ship, tuning.SHIP_HIT_BOX):
        return True
    return not state.sheltered and any(
        not missile.warning and touching(missile, tuning.MISSILE_SIZE, ship, tuning.SHIP_HIT_BOX)
        for missile in state.missiles
    )
