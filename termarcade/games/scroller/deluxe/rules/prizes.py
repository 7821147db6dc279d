"""Pickups: where they appear, and what they give."""

from termarcade.engine.deluxe import pickups
from termarcade.engine.deluxe.state import Pickup
from termarcade.engine.geometry import Size, approach
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.rules import graze
from termarcade.games.scroller.deluxe.state import DuskDeluxe

_REACH = Size(6, 2)  # of the ship: its own lane only


def drop(state: DuskDeluxe, x: float, y: float) -> None:
    """Float a prize, some lanes from where it was won, so that it must be fetched."""
    dice, won = state.dice, lanes.at(y)
    needy = state.hearts < state.most_hearts and not state.overtime
    kind = "heart" if needy and dice.chance(tuning.HEART_CHANCE) else dice.pick(tuning.PRIZES)
    sides = (won - tuning.PRIZE_LANES, won + tuning.PRIZE_LANES)
    lane = dice.pick([side for side in sides if side == lanes.nearest(side)])
    float_in(state, kind, max(x, tuning.PRIZE_LEAST_X), lane, tuning.PRIZE_SPEED)


def float_in(state: DuskDeluxe, kind: str, x: float, lane: int, speed: float) -> None:
    """Send a pickup down a lane."""
    y, vx = lanes.middle(lane), -speed * state.pace
    state.pickups.append(Pickup(x, y, vx, kind=kind, life=tuning.PICKUP_TICKS))


def take_pickups(state: DuskDeluxe) -> None:
    """Move the pickups, and give the ship those that it touches."""
    if state.has("magnet"):
        for pickup in state.pickups:
            pickup.y = approach(pickup.y, state.ship.y, tuning.MAGNET_SPEED)
    for pickup in pickups.collect(state, state.ship, _REACH):
        if pickup.kind == "star":
            state.award("star", pickup.x, pickup.y, tuning.STAR_POINTS)
            state.lengthen_chain(tuning.CHAIN, pickup.x, pickup.y)
            graze.charge(state, 1)
        elif pickup.kind == "heart":
            state.heal()
        elif pickup.kind == "cell":
            graze.charge(state, state.lance_cost)
        else:
            pickups.grant(state, pickup.kind, tuning.POWER_TICKS[pickup.kind])
