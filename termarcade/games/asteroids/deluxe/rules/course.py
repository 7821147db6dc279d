"""The order of things in a tick of deluxe Asteroids, and the course that it plays."""

from termarcade.engine.deluxe.course import Course
from termarcade.engine.pad import Pad
from termarcade.games.asteroids.deluxe import stages, tuning
from termarcade.games.asteroids.deluxe.goals import MEDALS
from termarcade.games.asteroids.deluxe.rules import (
    arrivals,
    banking,
    collisions,
    damage,
    duel,
    fights,
    flight,
    foes,
    forces,
    gun,
    haul,
    hazards,
    rocks,
    shelling,
    shocks,
    spawning,
    tail,
)
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Ship, Station


def _open_stage(state: AsteroidsDeluxe) -> None:
    x, y, angle = tuning.STARTS[COURSE.stage_index(state)]
    state.ship = Ship(x, y, angle=angle)
    place = banking.orbit_place(state, tuning.ORBIT_START)
    state.station = Station(place.x, place.y, degrees=tuning.ORBIT_START)
    state.chain.drop()
    state.tail, state.shots, state.ore, state.shocks = [], [], [], []
    state.rocks, state.foes, state.quota, state.banked = [], [], 0, 0


def _play(state: AsteroidsDeluxe, pad: Pad) -> None:
    flight.fly(state, pad)
    forces.apply(state)
    gun.run_gun(state, pad.fire)
    shocks.work_nova(state, pad.second)
    arrivals.admit(state)
    rocks.move(state)
    foes.act(state)
    if state.boss and state.boss.health:
        fights.act(state, state.boss)
    shelling.bombard(state)
    hazards.advance(state)
    collisions.resolve(state)
    haul.gather(state)
    banking.run_station(state)
    tail.tow(state)
    if state.shocks:
        shocks.widen(state)
    damage.sweep_up(state)


def _wave_cleared(state: AsteroidsDeluxe) -> bool:
    return 0 < state.quota <= state.banked


def _clear_field(state: AsteroidsDeluxe) -> None:
    """Pay for what is still in the tail, and break all that is left."""
    state.parts, state.arrivals, state.bolts, state.force = [], [], [], ""
    state.lunge = 0
    if state.haul:
        banking.bank(state)
    if state.boss:
        state.loose_shock("bank", state.boss, tuning.WHOLE_FIELD)


def _present(state: AsteroidsDeluxe) -> list[str]:
    kinds = [solid.kind for solid in state.rocks + state.foes + state.arrivals + state.parts[:1]]
    kinds += [attack.kind for attack in state.attacks]
    cues = {
        "station": state.haul >= tuning.ORE_PER_GEM,
        "weight": state.haul >= tuning.BIG_HAUL,
        "order": state.order > tuning.ORE_PER_GEM,
        "shells": shelling.draws_shells(state),
        "cut": state.cut_rest > 0,
        "greed": state.total.gambles > 0 and bool(state.ore),
        "nova": state.novas > 0 and bool(state.rocks),
        "ore": bool(state.ore),
        "overtime": state.overtime,
        state.force: bool(state.force),
    }
    kinds += [kind for kind, holds in cues.items() if holds]
    return kinds + [pickup.kind for pickup in state.pickups]


COURSE: Course[AsteroidsDeluxe] = Course(
    stages=lambda _state: stages.STAGES,
    bosses=stages.BOSSES,
    upgrades=tuning.UPGRADES,
    challenges=tuning.CHALLENGES,
    hints=stages.HINTS,
    open_stage=_open_stage,
    spawn=spawning.spawn,
    play=_play,
    wave_cleared=_wave_cleared,
    clear_field=_clear_field,
    present=_present,
    medals=MEDALS,
    duel_rules=duel.RULES,
    land_hazard=duel.land_hazard,
)
