"""What ends a wave that drags on: nothing lies still, and no course is safe to keep."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, motion, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe


def press(state: AsteroidsDeluxe) -> None:
    """Now and then in overtime, shell the place that the ship is making for."""
    if state.script.ticks % tuning.SHELL_EVERY or not state.overtime or state.phase != "play":
        return
    ship, lead = state.ship, tuning.WARNINGS["mortar"] / state.pace
    place = Body((ship.x + ship.vx * lead) % WIDTH, (ship.y + ship.vy * lead) % HEIGHT)
    volleys.warn(state, "mortar", place, place)
    for rock in state.rocks:
        if not rock.vx and not rock.vy:
            motion.launch(rock, state.dice.below(360), arrivals.rock_speed(state, rock))
