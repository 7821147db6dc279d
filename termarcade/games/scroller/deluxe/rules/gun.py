"""The gun, which fires by itself."""

from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.rules import damage
from termarcade.games.scroller.deluxe.state import Bolt, DuskDeluxe, Foe


def run_gun(state: DuskDeluxe) -> None:
    """Fire if it is time, and fly the bolts. It rests while the lance burns."""
    ship = state.ship
    ship.reload = max(0, ship.reload - 1)
    if not ship.reload and not state.lance.burning and state.phase != "cleared":
        _fire(state)
    state.bolts = [bolt for bolt in state.bolts if _flies_on(state, bolt)]


def _fire(state: DuskDeluxe) -> None:
    ship = state.ship
    ship.reload = tuning.QUICK_GUN_TICKS if state.has("quick") else tuning.GUN_TICKS
    for offset in (-1, 0, 1) if state.power_left("wingmen") else (0,):
        state.bolts.append(Bolt(tuning.MUZZLE_X, lanes.middle(lanes.at(ship.y) + offset)))


def _flies_on(state: DuskDeluxe, bolt: Bolt) -> bool:
    bolt.x += tuning.BOLT_SPEED
    x, y = bolt.x, bolt.y
    low, high = y - tuning.TALLEST_FOE, y + tuning.TALLEST_FOE
    for foe in state.foes:
        if low < foe.y < high:
            breed = foe.breed
            if abs(foe.x - x) <= breed.half_width and abs(foe.y - y) <= breed.half_height:
                _land(state, bolt, foe)
                return False
    left, right = x - tuning.CRAG_REACH, x + tuning.CRAG_REACH
    for crag in state.crags:
        if left < crag.x < right and crag.top <= lanes.at(y) <= crag.bottom:
            return False
    return x < tuning.GUN_RANGE_X


def _land(state: DuskDeluxe, bolt: Bolt, foe: Foe) -> None:
    if foe.shut or (foe.breed.armoured and not state.has("drill")):
        state.emit("clank", bolt.x, bolt.y)
        return
    damage.wound(state, foe, tuning.OVERTIME_DAMAGE if state.overtime else 1)
    if foe.health > 0:
        state.emit("dent", bolt.x, bolt.y)
