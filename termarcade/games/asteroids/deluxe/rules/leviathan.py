"""The second boss: a fish of rock, which is soft only at its lure and inside its jaws."""

from termarcade.engine.deluxe.state import Boss
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import arrivals, hulls, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.space import within

LAYOUT = ((13, -8, tuning.LURE_RADIUS), (4, 0, 6.5), (-4, 0, 5), (-11, 0, 3))
MOUTH = 10, 2


def arrive(state: AsteroidsDeluxe, boss: Boss) -> None:
    """Build it."""
    hulls.assemble(state, boss, LAYOUT)


def act(state: AsteroidsDeluxe, boss: Boss, move: str) -> None:
    """Play one tick, on which a move may begin."""
    if not move and _tempted(state, boss):
        move, state.bait_rest = "gulp", tuning.BAIT_REST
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


def _tempted(state: AsteroidsDeluxe, boss: Boss) -> bool:
    """Say whether a tail that is worth a bite dangles before its mouth."""
    if state.bait_rest or state.haul < tuning.BAIT_HAUL or hulls.attacking(state):
        return False
    mouth = hulls.place_on(state, boss, *MOUTH)
    return any(within(gem, mouth, tuning.BAIT_REACH) for gem in state.tail)
