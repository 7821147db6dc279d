"""The rack: it comes on, marches, sinks, attacks and lands."""

from dataclasses import replace

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe.attacks import cancel_attacks
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import WIDTH, Body, approach
from termarcade.games.invaders.deluxe import ground, threats, tuning
from termarcade.games.invaders.deluxe.rules import harm, loose
from termarcade.games.invaders.deluxe.state import Invader, PitDeluxe, Rack
from termarcade.levels.v2.model import STATIONS, Wave

OWNER = -3  # of the attack that warns of its landing
_ATTACKS = {"aim": "bomb", "burn": "fire", "dive": "dive", "burrow": "burrow"}


def bring_on(state: PitDeluxe, wave: Wave) -> None:
    """Hang a wave above the field, from where it drops into view."""
    rack = state.rack = Rack(
        entering=True, harmless=wave.harmless, patient=wave.temper == "patient"
    )
    rack.x = (WIDTH - (len(wave.rows[0]) - 1) * tuning.COLUMN_PITCH) / 2
    rack.y = -len(wave.rows) * tuning.ROW_PITCH + tuning.SINK
    rack.vx = per_second(wave.speed) * state.pace * state.dice.pick((-1, 1))
    rack.sink_wait = rack.sink_ticks = ticks(wave.sink / 1000)
    rack.reload_ticks, rack.reload_wait = ticks(wave.reload / 1000), tuning.FIRST_ATTACK_TICKS
    if rack.patient:
        rack.reload_wait = tuning.PATIENT_ATTACK_TICKS
    for row, breeds in enumerate(wave.rows):
        for column, breed in enumerate(breeds):
            if breed:
                invader = loose.make(state, breed, *rack.place(column, row))
                invader.column, invader.row = column, row
    state.emit("rack")


def members(state: PitDeluxe) -> list[Invader]:
    """Give the invaders that have a place in the rack."""
    return [invader for invader in state.invaders if invader.column >= 0]


def march(state: PitDeluxe) -> None:
    """Play one tick of the rack as a whole."""
    if not (racked := members(state)):
        cancel_attacks(state, OWNER)
        return
    rack, columns = state.rack, [invader.column for invader in racked]
    rack.left = min(rack.x, tuning.RACK_LEFT - min(columns) * tuning.COLUMN_PITCH)
    rack.right = max(rack.x, tuning.RACK_RIGHT - max(columns) * tuning.COLUMN_PITCH)
    rack.x, rack.vx = ground.swing(rack.x, rack.vx, rack.left, rack.right, 1)
    if rack.entering:
        rack.y = approach(rack.y, tuning.RACK_TOP, tuning.ENTRY_SPEED)
        rack.entering = rack.y != tuning.RACK_TOP
    elif not state.power_left("winch"):
        _sink(state, max(invader.row for invader in racked))
        _take_turn(state, racked)


def winch(state: PitDeluxe) -> None:
    """Haul the rack up, and call off its landing."""
    rack = state.rack
    if not rack.entering:
        rack.y = max(tuning.RACK_TOP, rack.y - tuning.WINCH_LIFT)
    cancel_attacks(state, OWNER)


def land(state: PitDeluxe) -> None:
    """End the wave with a heart lost, unless the rack is harmless. What was left scores nothing."""
    for invader in members(state):
        state.emit("gone", invader.x, invader.y)
        cancel_attacks(state, invader.number)
    state.invaders = [invader for invader in state.invaders if invader.column < 0]
    if not state.rack.harmless:
        harm.hit_cart(state)


def mend(state: PitDeluxe, attack: Attack) -> None:
    """Bring back the invader whose number is an attack's `to_y`, with no pickup to drop."""
    rack = state.rack
    for invader in [each for each in rack.fallen if each.number == attack.to_y]:
        rack.fallen.remove(invader)
        invader.breed = replace(invader.breed, drops="none")
        invader.lives, invader.doing, invader.flash = 1, "marching", tuning.FLASH_TICKS
        invader.x, invader.y = rack.place(invader.column, invader.row)
        state.invaders.append(invader)


def _sink(state: PitDeluxe, last_row: int) -> None:
    rack = state.rack
    foot = rack.place(0, last_row)[1]
    if foot < tuning.LANDING_Y:
        cancel_attacks(state, OWNER)
        rack.sink_wait -= tuning.SHOWMAN_SINK if state.has("showman") else 1
        if rack.sink_wait <= 0:
            rack.y, rack.sink_wait = rack.y + tuning.SINK, rack.sink_ticks
            state.emit("sink")
    elif rack.harmless:
        land(state)
    elif all(attack.owner != OWNER for attack in state.attacks):
        harm.announce(state, "landing", Body(WIDTH / 2, foot), 0, OWNER)


def _take_turn(state: PitDeluxe, racked: list[Invader]) -> None:
    """Let one invader attack, when that is due: by turns the nearest to the cart, and any."""
    rack = state.rack
    if rack.turn and rack.patient:
        return
    rack.reload_wait -= state.fury
    if rack.reload_wait > 0:
        return
    rack.reload_wait, rack.turn = rack.reload_ticks, rack.turn + 1
    busy = [attack.owner for attack in state.attacks]
    free = [each for each in racked if each.doing == "marching" and each.number not in busy]
    nurses = [each for each in free if each.breed.attack == "mend"]
    if nurses and _begin_mending(state, state.dice.pick(nurses), racked):
        free = [each for each in free if each not in nurses]
    if armed := [each for each in free if each.breed.attack != "none"]:
        nearest = min(armed, key=lambda each: (abs(each.x - state.cart.x), -each.row))
        keen = [each for each in armed if each.breed.attack in _ATTACKS]
        _attack(state, nearest if rack.turn % 2 else state.dice.pick(keen or armed))


def _attack(state: PitDeluxe, invader: Invader) -> None:
    """Announce an attack. One that is not aimed falls a station or two toward the cart at most.

    While the cart has enough to dodge, it is a bomb on the rest of the pit.
    """
    kind, station = _ATTACKS.get(invader.breed.attack), state.cart.station
    if threats.count_near(state) >= tuning.MOST_NEAR:
        far = [each for each in range(STATIONS) if not threats.is_near(state, each)]
        harm.announce(state, "bomb", invader, state.dice.pick(far), invader.number)
    elif kind == "fire":
        harm.aim_fire(state, invader, invader.number)
    elif kind is None:
        station = int(approach(ground.station_at(invader.x), station, tuning.DROP_STATIONS))
        harm.announce(state, "bomb", invader, station, invader.number)
    elif kind == "bomb" or (kind == "burrow" and loose.crowded(state)):
        harm.aim_bomb(state, invader, invader.number)
    else:
        harm.announce(state, kind, invader, station, invader.number)


def _begin_mending(state: PitDeluxe, nurse: Invader, racked: list[Invader]) -> bool:
    last_row = max(invader.row for invader in racked)
    if not (patients := [each for each in state.rack.fallen if each.row <= last_row]):
        return False
    harm.announce(state, "mend", nurse, 0, nurse.number)
    state.attacks[-1].to_y = state.dice.pick(patients).number
    return True
