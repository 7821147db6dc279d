"""Shells from afar, which hurry a ship with a long tail, and end a wave that drags on."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, motion, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe


def draws_shells(state: AsteroidsDeluxe) -> bool:
    """Say whether the tail is long enough. Stage 1, a rest, a boss and the storm bring none."""
    exposed = state.stage > 1 and state.quota > 0 and state.force != "storm"
    return exposed and state.haul >= tuning.SHELLED_HAUL


def bombard(state: AsteroidsDeluxe) -> None:
    """Now and then, shell the place that the ship is making for, and set still rocks adrift."""
    if state.script.ticks % tuning.SHELL_EVERY or state.phase != "play":
        return
    if not state.overtime and not draws_shells(state):
        return
    ship, lead = state.ship, tuning.WARNINGS["mortar"] / state.pace
    place = Body((ship.x + ship.vx * lead) % WIDTH, (ship.y + ship.vy * lead) % HEIGHT)
    volleys.warn(state, "mortar", place, place)
    for rock in state.rocks:
        if not rock.vx and not rock.vy:
            motion.launch(rock, state.dice.below(360), arrivals.rock_speed(state, rock))
