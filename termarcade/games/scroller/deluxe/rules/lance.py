"""The lance: a beam along the ship's lane, which follows the ship for as long as it burns."""

from termarcade.engine.geometry import WIDTH
from termarcade.games.scroller.deluxe import tuning
from termarcade.games.scroller.deluxe.rules import damage, graze
from termarcade.games.scroller.deluxe.state import DuskDeluxe


def run_lance(state: DuskDeluxe, pressed: bool) -> None:
    """Light it, or let it burn for one tick."""
    lance, ship = state.lance, state.ship
    if pressed and not lance.burning and state.phase == "play":
        if state.lances:
            _light(state)
        elif not lance.pressed:
            state.emit("lance-empty", ship.x, ship.y)
    lance.pressed = pressed
    if not lance.burning:
        return
    _burn_shots(state)
    if not lance.burning % tuning.LANCE_BITE_TICKS:
        _burn_foes(state)
    lance.burning -= 1
    if not lance.burning and lance.haul:
        state.emit("haul", WIDTH / 2, ship.y, lance.haul)


def _light(state: DuskDeluxe) -> None:
    lance = state.lance
    lance.charge -= state.lance_cost
    lance.burning = state.lance_ticks
    lance.haul = lance.harvested = 0
    lance.struck = False
    state.tally.shots += 1  # and not for the gun, which fires by itself
    state.emit("lance", state.ship.x, state.ship.y)


def _burn_shots(state: DuskDeluxe) -> None:
    lance, y, reach, spared = state.lance, state.ship.y, state.lance_reach, []
    for shot in state.shots:
        if abs(shot.y - y) > reach or not tuning.LANCE_FROM_X < shot.x < WIDTH:
            spared.append(shot)
            continue
        state.haul_in("burn", shot.x, shot.y, tuning.BURN_POINTS)
        if state.has("harvest") and lance.harvested < state.lance_cost // 2:
            lance.harvested += tuning.HARVEST_GRAZES
            graze.charge(state, tuning.HARVEST_GRAZES)
    state.shots = spared


def _burn_foes(state: DuskDeluxe) -> None:
    bite = tuning.GLASS_DAMAGE if state.has("glass") else tuning.LANCE_DAMAGE
    for foe in list(state.foes):
        reach = state.lance_reach + foe.breed.half_height - tuning.BODY_REACH
        if abs(foe.y - state.ship.y) < reach and tuning.LANCE_FROM_X < foe.x < WIDTH:
            state.tally.shots_landed += not state.lance.struck
            state.lance.struck = True
            damage.wound(state, foe, bite, lanced=True)
