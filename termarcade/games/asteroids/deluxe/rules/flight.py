"""How the ship flies: a tap is one exact turn, one whole burst, or one stop."""

from termarcade.engine.geometry import Body, heading, sign
from termarcade.engine.pad import Pad
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import motion
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Ship


def fly(state: AsteroidsDeluxe, pad: Pad) -> None:
    """Steer and move for one tick."""
    ship, weight = state.ship, state.weight
    _turn(ship, _firm(pad.x))
    _work_engine(state, _firm(pad.y))
    if ship.engine == "brake":
        motion.slow(ship, braking(weight))
        ship.burn = ship.burn if ship.speed > tuning.STOPPED_SPEED else 0
    elif ship.engine:
        _push(ship, 1 if ship.engine == "thrust" else -tuning.REVERSE_SHARE, weight)
    motion.coast(ship, drag(weight))
    astern = ship.engine in ("brake", "reverse")
    ship.docking = tuning.DOCK_TICKS if astern else max(0, ship.docking - 1)
    ship.still = ship.still + 1 if ship.speed < tuning.STILL_SPEED else 0


def drag(weight: float) -> float:
    """Give the share of its speed that a ship loses on each tick. A heavy one coasts longer."""
    return tuning.DRAG / (1 + (weight - 1) * tuning.MOMENTUM)


def braking(weight: float) -> float:
    """Give the share of its speed that the brake takes on each tick. A heavy ship runs on."""
    return tuning.BRAKE / (weight * weight * weight)


def halt(ship: Ship) -> None:
    """Stop the ship dead, and put its engine out."""
    ship.vx = ship.vy = 0
    ship.engine, ship.burn, ship.docking = "", 0, 0


def bounce(ship: Ship, off: Body) -> None:
    """Throw the ship straight away from something."""
    across, down = motion.way_to(off, ship)
    ship.vx, ship.vy = across * tuning.BOUNCE_SPEED, down * tuning.BOUNCE_SPEED


def _firm(tilt: float) -> int:
    return sign(tilt) if abs(tilt) > tuning.FIRM_TILT else 0


def _turn(ship: Ship, way: int) -> None:
    """Turn once for a press, and then steadily if it is held."""
    ship.turn_held = ship.turn_held + 1 if way == ship.turn_way else 0
    ship.turn_way = way
    spun = ship.turn_held - tuning.SPIN_AFTER
    if not ship.turn_held or (spun >= 0 and not spun % tuning.SPIN_EVERY):
        ship.angle = (ship.angle + way * tuning.TURN) % 360


def _work_engine(state: AsteroidsDeluxe, way: int) -> None:
    """Begin a burst for a press, and keep it alight while the key is held."""
    ship = state.ship
    ship.burn = max(0, ship.burn - 1)
    if way and way != ship.push_way:
        astern = "reverse" if ship.speed < tuning.STILL_SPEED else "brake"
        ship.engine = "thrust" if way < 0 else astern
        ship.burn = tuning.BRAKE_TICKS if ship.engine == "brake" else tuning.BURST_TICKS
        state.emit(ship.engine, ship.x, ship.y)
    elif not way and not ship.burn:
        ship.engine = ""
    ship.push_way = way


def _push(ship: Ship, share: float, weight: float) -> None:
    """Gain speed along the heading, and lose it across, so that the ship goes where it points."""
    across, down = heading(ship.angle)
    gain = share * tuning.THRUST / weight
    slip = (ship.vy * across - ship.vx * down) * tuning.GRIP / (weight * weight)
    ship.vx += across * gain + down * slip
    ship.vy += down * gain - across * slip
    motion.limit_speed(ship, tuning.TOP_SPEED / (1 + (weight - 1) * tuning.LADEN_SLOWING))
