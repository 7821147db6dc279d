"""The ship: its engine, its gun and its hyperspace drive."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, heading, length, sign
from termarcade.engine.pad import Pad
from termarcade.games.asteroids import space, tuning
from termarcade.games.asteroids.state import Asteroids, Ship


def fly(ship: Ship, pad: Pad) -> None:
    """Turn, then burn or coast."""
    ship.angle = (ship.angle + pad.x * tuning.TURN) % 360
    ship.burn = -sign(pad.y)
    if ship.burn:
        _burn(ship, -pad.y * (tuning.THRUST if ship.burn > 0 else tuning.REVERSE))
    else:
        kept = tuning.DRAG if length(ship.vx, ship.vy) > tuning.REST_SPEED else 0.0
        ship.vx, ship.vy = ship.vx * kept, ship.vy * kept
    space.drift(ship)
    ship.safe = max(0, ship.safe - 1)


def run_gun(state: Asteroids, pad: Pad) -> None:
    """Fire, and move the shots. Letting go of the trigger shortens the reload."""
    ship = state.ship
    if ship.gun.held and not pad.fire:
        ship.gun.reload = max(0, ship.gun.reload - tuning.HELD_RELOAD + tuning.TAPPED_RELOAD)
    for shot in state.shots:
        shot.move()
    if ship.gun.fires(pad.fire, tuning.HELD_RELOAD):
        across, down = heading(ship.angle)
        x, y = ship.x + across * tuning.NOSE, ship.y + down * tuning.NOSE
        state.shots.append(Body(x, y, across * tuning.SHOT_SPEED, down * tuning.SHOT_SPEED))
        state.emit("shot", x, y)
    state.shots = [shot for shot in state.shots if shot.on_field()]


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
    ship.jump, ship.safe = tuning.JUMP_RELOAD, max(ship.safe, tuning.JUMP_SAFE_TICKS)
    state.emit("appear", ship.x, ship.y)


def _burn(ship: Ship, push: float) -> None:
    across, down = heading(ship.angle)
    ship.vx += across * push
    ship.vy += down * push
    if (excess := length(ship.vx, ship.vy) / tuning.TOP_SPEED) > 1:
        ship.vx, ship.vy = ship.vx / excess, ship.vy / excess
