"""Flying by mouse."""

from math import atan2, degrees

from termarcade.engine.geometry import clamp, length
from termarcade.games.asteroids import tuning
from termarcade.games.asteroids.state import Asteroids

THRUST_BEYOND = 18  # pixels; a nearer pointer only aims
THRUST_CONE = 25  # degrees


def follow(state: Asteroids, x: float, y: float) -> tuple[float, float]:
    """Turn toward the pointer, and thrust if it is far ahead."""
    across, down = x - state.ship.x, y - state.ship.y
    error = (degrees(atan2(down, across)) - state.ship.angle + 180) % 360 - 180
    thrust = length(across, down) > THRUST_BEYOND and abs(error) < THRUST_CONE
    return clamp(error / tuning.TURN, -1, 1), -thrust
