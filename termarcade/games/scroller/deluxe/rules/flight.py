"""How the ship moves from lane to lane, and what a hit does to it."""

from termarcade.engine.deluxe import pickups
from termarcade.engine.deluxe.state import SAFE_TICKS
from termarcade.engine.geometry import approach, sign
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Ship


def fly(ship: Ship, tilt: float) -> None:
    """Steer for one tick: a press is one lane, and a hold then runs."""
    way = sign(tilt) if abs(tilt) > tuning.FIRM_TILT else 0
    ship.held = ship.held + 1 if way == ship.way else 0
    ship.way = way
    running = ship.held - tuning.RUN_AFTER
    if way and (not ship.held or (running >= 0 and not running % tuning.RUN_TICKS)):
        ship.lane = lanes.nearest(ship.lane + way)
    ship.y = approach(ship.y, lanes.middle(ship.lane), tuning.SHIP_SPEED)


def hit(state: DuskDeluxe) -> None:
    """Hurt the ship, unless something protects it."""
    ship, links = state.ship, state.chain.links
    if state.safe or (state.lance.burning and state.has("ghost")):
        return
    if state.power_left("shield"):
        pickups.revoke(state, "shield")
        state.safe = SAFE_TICKS
        state.emit("shield-lost", ship.x, ship.y)
    elif state.hurt(ship.x, ship.y) and state.has("keel"):
        state.chain.add(tuning.CHAIN, links // 2)
