"""Rings that widen and break what they pass, and the nova that the second button looses."""

from termarcade.engine.geometry import distance
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import damage
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe


def work_nova(state: AsteroidsDeluxe, pressed: bool) -> None:
    """Spend a nova for a press."""
    ship = state.ship
    if pressed and not ship.second_held and not any(s.kind == "nova" for s in state.shocks):
        if state.novas:
            state.novas -= 1
            state.loose_shock("nova", ship, tuning.NOVA_REACH)
            state.emit("nova", ship.x, ship.y)
        else:
            state.emit("empty", ship.x, ship.y)
    ship.second_held = pressed


def widen(state: AsteroidsDeluxe) -> None:
    """Let one tick pass for every ring. It wipes out bolts, and strikes each solid once."""
    for shock in state.shocks:
        shock.radius += tuning.SHOCK_SPEED
        state.bolts = [bolt for bolt in state.bolts if distance(bolt, shock) > shock.radius]
        for solid in state.solids:
            reached = distance(solid, shock) < shock.radius + solid.radius
            if reached and solid.number <= shock.newest and solid.number not in shock.struck:
                shock.struck.append(solid.number)
                damage.smash(state, solid)
    state.shocks = [shock for shock in state.shocks if shock.radius < shock.reach]
