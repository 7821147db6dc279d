"""The ship: its engine, its gun and its hyperspace drive."""

from termarcade.engine.geometry import HEIGHT, WIDTH, heading, length, sign
from termarcade.engine.pad import Pad
from termarcade.games.asteroids import space, tuning
from termarcade.games.asteroids.state import Asteroids, Ship, Shot

JAMMED = 2  # ticks of reload that outlast this tick's countdown


def fly(ship: Ship, pad: Pad, reverses: bool) -> None:
    """Turn, then burn or coast."""
    ship.angle = (ship.angle + pad.x * tuning.TURN) % 360
    ship.burn = -sign(pad.y) if reverses or pad.y < 0 else 0
    if ship.burn:
        _burn(ship, -pad.y * (tuning.THRUST if ship.burn > 0 else tuning.REVERSE))
    else:
        kept = tuning.DRAG if length(ship.vx, ship.vy) > tuning.REST_SPEED else 0.0
        ship.vx, ship.vy = ship.vx * kept, ship.vy * kept
    space.drift(ship)
    ship.safe = max(0, ship.safe - 1)


def run_gun(state: Asteroids, pad: Pad) -> None:
    """Fire. Letting go of the trigger shortens the reload."""
    ship, gun = state.ship, state.ship.gun
    if gun.held and not pad.fire:
        gun.reload = max(0, gun.reload - tuning.HELD_RELOAD + tuning.TAPPED_RELOAD)
    if len(state.shots) >= state.variant.most_shots:
        gun.reload = max(gun.reload, JAMMED)
    if gun.fires(pad.fire, tuning.HELD_RELOAD):
        across, down = heading(ship.angle)
        x, y = ship.x + across * tuning.NOSE, ship.y + down * tuning.NOSE
        vx, vy = across * tuning.SHOT_SPEED, down * tuning.SHOT_SPEED
        shot = Shot(x, y, vx, vy, state.variant.shot_ticks)
        if shot.life:
            shot.x, shot.y = x % WIDTH, y % HEIGHT
        if shot.on_field():
            state.shots.append(shot)
        else:
            state.emit("miss")
        state.emit("shot", x, y)


def move_shots(state: Asteroids) -> None:
    """Move the shots, and drop those that are spent."""
    flying = [shot for shot in state.shots if _flies_on(shot)]
    if len(flying) < len(state.shots):
        state.emit("miss")
    state.shots = flying


def run_hyperspace(state: Asteroids, pad: Pad) -> None:
    """Jump to a random place, and stand still there."""
    ship, inset = state.ship, tuning.JUMP_INSET
    ship.jump = max(0, ship.jump - 1)
    if ship.jump or not pad.second:
        return
    state.emit("vanish", ship.x, ship.y)
    ship.x = state.dice.between(inset, WIDTH - inset)
    ship.y = state.dice.between(inset, HEIGHT - inset)
    ship.vx = ship.vy = 0.0
    ship.jump, ship.safe = (
        state.variant.jump_ticks[state.difficulty],
        max(ship.safe, tuning.JUMP_SAFE_TICKS),
    )
    state.emit("appear", ship.x, ship.y)


def _flies_on(shot: Shot) -> bool:
    if not shot.life:
        shot.move()
        return shot.on_field()
    space.drift(shot)
    shot.life -= 1
    return shot.life > 0


def _burn(ship: Ship, push: float) -> None:
    across, down = heading(ship.angle)
    ship.vx += across * push
    ship.vy += down * push
    if (excess := length(ship.vx, ship.vy) / tuning.TOP_SPEED) > 1:
        ship.vx, ship.vy = ship.vx / excess, ship.vy / excess
