"""The player's ships: how they are hurt, mended, lost, replaced and earned."""

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.games.asteroids import tuning
from termarcade.games.asteroids.state import Asteroids, Ship


def mend(state: Asteroids, amount: int) -> None:
    """Restore some health."""
    state.health = min(tuning.HEALTH, state.health + amount)


def hurt(state: Asteroids, damage: int) -> None:
    """Take a hit. A wreck with no ship to spare ends the run."""
    damage = max(round(damage * state.challenge.harm), state.variant.least_damage)
    state.health = max(0, state.health - damage)
    state.ship.safe = tuning.SAFE_TICKS
    state.emit("crash" if state.health else "wreck", state.ship.x, state.ship.y)
    if state.health:
        return
    if state.spares:
        state.launch = tuning.LAUNCH_TICKS
    else:
        state.outcome = "lost"


def await_launch(state: Asteroids) -> None:
    """Count down to a spare ship, which starts in the middle and is safe for a while."""
    state.launch -= 1
    if not state.launch:
        state.spares -= 1
        state.health = tuning.HEALTH
        state.ship = Ship(WIDTH / 2, HEIGHT / 2, safe=tuning.LAUNCH_SAFE_TICKS)
        state.emit("appear", state.ship.x, state.ship.y)


def award_ship(state: Asteroids) -> None:
    """Give the extra ship that the score has earned, if any."""
    points = state.variant.bonus_points
    if points and state.score // points > state.bonuses:
        state.bonuses += 1
        state.spares += 1
        state.emit("extra", state.ship.x, state.ship.y)
