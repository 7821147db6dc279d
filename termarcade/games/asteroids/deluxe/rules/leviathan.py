"""The second boss: a fish of rock, which can be hurt only by the lure that it dangles."""

from termarcade.engine.deluxe.state import Boss
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, hulls, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe

LAYOUT = ((13, -8, tuning.LURE_RADIUS), (4, 0, 6.5), (-4, 0, 5), (-11, 0, 3))
MOUTH = 10, 2


def arrive(state: AsteroidsDeluxe, boss: Boss) -> None:
    """Build it."""
    hulls.assemble(state, boss, LAYOUT)


def act(state: AsteroidsDeluxe, boss: Boss, move: str) -> None:
    """Play one tick, on which a move may begin."""
    if move == "lunge":
        hulls.warn_of_lunge(state, boss)
    elif move == "hunter":
        arrivals.send_foe(state, move)
    elif move == "lightning":
        volleys.warn(state, move, state.ship, state.ship)
    elif move:
        source = state.parts[0] if move == "ring" else hulls.place_on(state, boss, *MOUTH)
        volleys.warn(state, move, source, state.ship, tuning.BOSS_OWNER)
    hulls.sail(state, boss, LAYOUT)
