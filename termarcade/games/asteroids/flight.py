"""The cutter: its engine, its gun and its pulse."""

from termarcade.engine.geometry import Body, direction, heading, length, sign
from termarcade.engine.pad import Pad
from termarcade.games.asteroids import space, tuning
from termarcade.games.asteroids.state import Rimewake, Ship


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


def run_gun(state: Rimewake, pad: Pad) -> None:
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


def run_pulse(state: Rimewake, pad: Pad) -> None:
    """Shove nearby ice and creatures straight away from the ship, and burst nearby spores."""
    ship, reach = state.ship, tuning.PULSE_REACH
    ship.pulse = max(0, ship.pulse - 1)
    if ship.pulse or not pad.second:
        return
    ship.pulse = tuning.PULSE_RELOAD
    state.emit("pulse", ship.x, ship.y)
    state.spores = [spore for spore in state.spores if not space.within(ship, spore, reach)]
    for ice in state.ice:
        if ice.wraps:
            _shove(ship, ice, wraps=True)
    for visitor in state.visitors:
        _shove(ship, visitor, wraps=False)


def _burn(ship: Ship, push: float) -> None:
    across, down = heading(ship.angle)
    ship.vx += across * push
    ship.vy += down * push
    if (excess := length(ship.vx, ship.vy) / tuning.TOP_SPEED) > 1:
        ship.vx, ship.vy = ship.vx / excess, ship.vy / excess


def _shove(ship: Ship, body: Body, wraps: bool) -> None:
    if space.within(ship, body, tuning.PULSE_REACH, wraps):
        across, down = direction(*space.offset(ship, body, wraps))
        speed = max(tuning.PULSE_SPEED, length(body.vx, body.vy))
        body.vx, body.vy = across * speed, down * speed
