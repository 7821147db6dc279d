"""A pilot that mines, hauls and banks with one tap of an arrow at a time."""

from math import atan2, degrees
from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.dodging import Danger, Step, nearby, risk
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import Body, heading, length, rotated, sign
from termarcade.engine.pad import IDLE, Pad
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import (
    banking,
    flight,
    foes,
    forces,
    gun,
    motion,
    volleys,
)
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid
from termarcade.games.asteroids.space import offset

BEAT = 9  # ticks from one tap to the next
LOOKS = (4, 12, 20, 30, 42)  # ticks after its tap lands, at which a path is checked
ROOM = 2.2  # pixels that it likes to have about it
REACH = 20  # pixels that it can go within its last look
CAUTIOUS_HAUL = 6  # ore
BOLD_HAUL = 21
PATIENCE = ticks(35)  # into a wave, after which it settles for less than a long tail
FIRING_RANGE = 22  # pixels
GUARD_RANGE = 13  # pixels, within which what comes at it is shot before anything else
ORE_RANGE = 30  # pixels
CRUISE = tuning.TOP_SPEED * 0.5
TURN_COST = 1.5  # pixels of distance that one turn is worth
BERTH = tuning.DOCK_REACH - 1  # pixels from the station, within which it means to stop
GULP_ROOM = 9  # pixels
NOVA_RISK = 5.0
BOX_SHARE = 0.9  # of a circle's radius, for the box that stands for it
LANE_MARKS = (-10, -5, 0, 5, 10)  # pixels along a lane, from its nearest place
_BURST_GAIN = tuning.THRUST * tuning.BURST_TICKS
_URGENT = {"limpet": 14, "thief": 8, "sniper": 10, "saucer": 6, "carrier": 8, "weak": 10}


class Plan(NamedTuple):
    """So many turns, clockwise if above 0, and then a push of the stick: -1 is thrust."""

    turns: int
    push: int


_ESCAPES = (
    Plan(0, 0),
    Plan(0, -1),
    Plan(0, 1),
    *(Plan(side * turns, -1) for turns in (1, 2, 3) for side in (-1, 1)),
)


def play(state: AsteroidsDeluxe, lag: int = 0, bold: bool = True) -> Pad:
    """Give the pad for a tick that comes `lag` ticks from now. A `bold` pilot tows long tails."""
    if state.tick % BEAT:
        return IDLE
    plan = _wish(state, lag, bold)
    dangers = nearby(_dangers(state), 0, 0, REACH, lag + LOOKS[-1])
    peril = risk(_path(state, plan, lag), dangers, ROOM) if dangers else 0
    if peril:
        rated = [(risk(_path(state, each, lag), dangers, ROOM), each) for each in _ESCAPES]
        peril, plan = min([(peril, plan), *rated], key=lambda each: each[0])
    # It cannot see its last tap yet, so it waits a beat whenever that tap may have been enough.
    sure = not lag or abs(plan.turns) > 2 or state.tick // BEAT % 2 == 0
    return Pad(
        x=sign(plan.turns) if sure else 0,
        y=0 if plan.turns else plan.push,
        fire=_worth_firing(state),
        second=peril > NOVA_RISK and state.novas > 0,
    )


def _wish(state: AsteroidsDeluxe, lag: int, bold: bool) -> Plan:
    """Choose what it would do if nothing were in the way."""
    ship = state.ship
    here = Body(ship.x + ship.vx * lag, ship.y + ship.vy * lag, ship.vx, ship.vy)
    quarry = min(filter(_shootable, state.solids), key=lambda s: _effort(state, s), default=None)
    if quarry and (state.shut or _closing(here, quarry)):
        return _attack(state, here, quarry)
    if _wants_to_bank(state, bold):
        return _dock(state, here)
    prizes: list[Body] = [*state.pickups] if bold else []
    prizes += [nugget for nugget in state.ore if nugget.life > lag + 4 * motion.gap(here, nugget)]
    prize = min(prizes, key=lambda each: motion.gap(here, each), default=None)
    if prize and (not quarry or motion.gap(here, prize) < ORE_RANGE):
        return _travel(state, here, prize)
    return _attack(state, here, quarry) if quarry else Plan(0, 0)


def _wants_to_bank(state: AsteroidsDeluxe, bold: bool) -> bool:
    owed = state.quota - state.banked if state.quota else BOLD_HAUL
    enough = min(BOLD_HAUL, max(owed, tuning.BIG_HAUL)) if bold else CAUTIOUS_HAUL
    if state.script.ticks > PATIENCE:
        enough = min(enough, tuning.BIG_HAUL)
    return state.haul >= max(enough, state.order)


def _dock(state: AsteroidsDeluxe, here: Body) -> Plan:
    """Fly to the station, and brake when that would bring it to rest there."""
    run_on = 1 / (flight.braking(state.weight) + flight.drag(state.weight))  # ticks
    rest = Body(here.x + here.vx * run_on, here.y + here.vy * run_on)
    arriving = motion.gap(rest, state.station) < BERTH or motion.gap(here, state.station) < BERTH
    if arriving and banking.wanted(state):
        return Plan(0, 1)
    return _travel(state, here, state.station)


def _shootable(solid: Solid) -> bool:
    return solid.kind not in ("iron", "comet") and solid.mode not in ("aiming", "charging")


def _effort(state: AsteroidsDeluxe, solid: Solid) -> float:
    across, down = offset(state.ship, solid, True)
    urgency = tuning.WHOLE_FIELD if solid.mode == "latched" else _URGENT.get(solid.kind, 0)
    return length(across, down) + abs(_turns(state, across, down)) * TURN_COST - urgency


def _closing(here: Body, solid: Solid) -> bool:
    across, down = offset(here, solid, True)
    coming = across * (solid.vx - here.vx) + down * (solid.vy - here.vy) < 0
    return coming and solid.kind in tuning.FOES and length(across, down) < GUARD_RANGE


def _turns(state: AsteroidsDeluxe, across: float, down: float) -> int:
    """Count the turns that would point the ship along a vector."""
    return round(
        ((degrees(atan2(down, across)) - state.ship.angle + 180) % 360 - 180) / tuning.TURN
    )


def _attack(state: AsteroidsDeluxe, here: Body, solid: Solid) -> Plan:
    across, down = offset(here, solid, True)
    turns = _turns(state, across + solid.vx * 2 * BEAT, down + solid.vy * 2 * BEAT)
    far = length(across, down) > FIRING_RANGE and state.ship.speed < CRUISE
    return Plan(turns, -1 if far else 0)


def _travel(state: AsteroidsDeluxe, here: Body, goal: Body) -> Plan:
    """Point at a goal, and thrust unless it is already coasting there."""
    across, down = offset(here, goal, True)
    span = length(across, down) or 1
    closing = (here.vx * across + here.vy * down) / span
    return Plan(_turns(state, across, down), -1 if closing < min(CRUISE, span / 50) else 0)


def _worth_firing(state: AsteroidsDeluxe) -> bool:
    solid = gun.target(state, state.ship.angle)
    if solid is None or state.tick // BEAT % 2:
        return False
    return solid.kind != "powder" or motion.gap(state.ship, solid) > tuning.BLAST_RADII["blast"]


def _path(state: AsteroidsDeluxe, plan: Plan, lag: int) -> list[Step]:
    """Foresee where a plan takes the ship, from where it is now."""
    ship, weight = state.ship, state.weight
    drag, flow = flight.drag(weight), forces.carry(state, ship)
    start = lag + abs(plan.turns) * BEAT * (1.4 if lag else 1) + tuning.BURST_TICKS / 2
    kick_x, kick_y = _kick(state, plan, 1 / (1 + drag * start))
    path = []
    for look in LOOKS:
        tick, since = lag + look, max(0, lag + look - start)
        coast, burst = tick / (1 + drag * tick / 2), since / (1 + drag * since / 2)
        x = ship.vx * coast + kick_x * burst + flow * tick
        path.append((tick, x, ship.vy * coast + kick_y * burst))
    return path


def _kick(state: AsteroidsDeluxe, plan: Plan, kept: float) -> tuple[float, float]:
    """Give the change of velocity that a plan's push makes, when a share of the speed is left."""
    ship = state.ship
    if not plan.push:
        return 0, 0
    if plan.push > 0 and ship.speed > tuning.STILL_SPEED:
        brake = flight.braking(state.weight)
        lost = kept * brake / (brake + flight.drag(state.weight))
        return -ship.vx * lost, -ship.vy * lost
    across, down = heading(ship.angle + plan.turns * tuning.TURN)
    gain = _BURST_GAIN / state.weight * (1 if plan.push < 0 else -tuning.REVERSE_SHARE)
    slip = (ship.vy * across - ship.vx * down) * kept / 2
    return across * gain + down * slip, down * gain - across * slip


def _dangers(state: AsteroidsDeluxe) -> list[Danger]:
    """List all that hurts, in places measured from the ship."""
    ship, dangers = state.ship, []
    solids = [] if state.power_left("drill") > LOOKS[-1] else state.foes + state.rocks
    # A hull only throws it off, so that is the least of its cares while anything else is about.
    hull = state.parts if state.lunge or not (state.bolts or state.attacks) else []
    for solid in solids + hull + state.arrivals:
        if solid.kind not in foes.HARMLESS:
            half = solid.radius * BOX_SHARE + tuning.SHIP_RADIUS
            vx = solid.vx + (0 if solid.kind in tuning.FOES else forces.carry(state, solid))
            x, y = offset(ship, solid, solid.kind != "comet")
            dangers.append(Danger(x, y, vx, solid.vy, half, half, max(0, -solid.age)))
    half = tuning.BOLT_RADIUS + tuning.SHIP_RADIUS
    dangers += [Danger(b.x - ship.x, b.y - ship.y, b.vx, b.vy, half, half) for b in state.bolts]
    if state.force == "well":
        half = 2 * tuning.WELL_RADIUS
        dangers.append(Danger(*offset(ship, forces.WELL, True), 0, 0, half, half))
    for attack in state.attacks:
        dangers += _foresee(state, attack)
    return dangers


def _foresee(state: AsteroidsDeluxe, attack: Attack) -> list[Danger]:
    """List what an attack will make dangerous. It shuns a marked place from the start."""
    ship, (across, down) = state.ship, volleys.course(attack)
    x, y = attack.x - ship.x, attack.y - ship.y
    if attack.kind in tuning.VOLLEYS:
        speed, half = tuning.BOLT_SPEED * state.pace, tuning.BOLT_RADIUS + tuning.SHIP_RADIUS
        ways = (rotated(across * speed, down * speed, by) for by in tuning.VOLLEYS[attack.kind])
        return [Danger(x, y, *way, half, half, attack.wait) for way in ways]
    start = min(attack.wait, LOOKS[-1])
    if attack.kind in tuning.BLAST_RADII:
        half = tuning.BLAST_RADII[attack.kind] * BOX_SHARE
        return [Danger(x, y, 0, 0, half, half, start)]
    if attack.kind == "gulp":
        return [Danger(x, y, 0, 0, GULP_ROOM, GULP_ROOM, start)]
    half = tuning.LANE_HALF_WIDTHS[attack.kind] + tuning.SHIP_RADIUS
    x, y = volleys.nearest_on_lane(attack, ship.x, ship.y)
    marks = ((x + across * mark - ship.x, y + down * mark - ship.y) for mark in LANE_MARKS)
    return [Danger(*mark, 0, 0, half, half, start) for mark in marks]
