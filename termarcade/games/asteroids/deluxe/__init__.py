"""Asteroids deluxe: five stages of ore to break loose, haul and bank."""

from math import atan2, degrees

from termarcade.engine.deluxe.assembly import Deluxe
from termarcade.engine.game import Controls
from termarcade.engine.geometry import Body, length, sign
from termarcade.games.asteroids.deluxe import bot, tuning
from termarcade.games.asteroids.deluxe.goals import FEATS
from termarcade.games.asteroids.deluxe.look.view import PRESENTATION
from termarcade.games.asteroids.deluxe.rules import banking
from termarcade.games.asteroids.deluxe.rules.course import COURSE
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe

# The most that a stored state may hold. Play reaches none of these.
LIMITS = {
    "tail": 20,
    "shots": 200,
    "rocks": 100,
    "foes": 50,
    "parts": 30,
    "arrivals": 50,
    "ore": 100,
    "bolts": 200,
    "shocks": 20,
    "shocks.struck": 200,
    "shocks.radius": 200,
    "rocks.load": 100,
    "foes.load": 100,
    "chain.links": 100,
    "novas": 10,
}
THRUST_BEYOND = 12  # pixels; a nearer pointer only aims
TURN_SLACK = 0.6  # of a turn, so that the ship does not waver between two headings


def _follow(state: AsteroidsDeluxe, x: float, y: float) -> tuple[float, float]:
    """Tap toward the pointer, and thrust while it is far ahead. On the station, it docks."""
    ship = state.ship
    meant = banking.alongside(state, Body(x, y)) and banking.wanted(state)
    if meant and banking.alongside(state, ship):
        return 0, state.tick // tuning.BURST_TICKS % 2
    across, down = x - ship.x, y - ship.y
    error = (degrees(atan2(down, across)) - ship.angle + 180) % 360 - 180
    if abs(error) > TURN_SLACK * tuning.TURN:
        return 0 if state.tick % 3 else sign(error), 0
    return 0, -(length(across, down) > THRUST_BEYOND)


DELUXE = Deluxe(
    state=AsteroidsDeluxe,
    course=COURSE,
    presentation=PRESENTATION,
    controls=Controls("fly", second="nova", turn_ticks=2, step_ticks=4),
    bot=bot.play,
    follow=_follow,
    limits=LIMITS,
    feats=FEATS,
)
GAME = DELUXE.game("asteroids", "Asteroids")
