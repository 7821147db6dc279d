"""The order of things in a tick of deluxe Duskwing, and what its tables bring on."""

from termarcade.engine.deluxe.course import HINT_READ_TICKS, Course
from termarcade.engine.deluxe.state import HINT_TICKS
from termarcade.engine.deluxe.tables import Spawn
from termarcade.engine.geometry import WIDTH
from termarcade.engine.pad import Pad
from termarcade.games.scroller.deluxe import stages, tuning
from termarcade.games.scroller.deluxe.goals import MEDALS
from termarcade.games.scroller.deluxe.rules import (
    arrivals,
    duel,
    flight,
    foes,
    giants,
    gun,
    hunt,
    lance,
    prizes,
    roster,
    traffic,
    volleys,
)
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Lance, Ship


def _open_stage(state: DuskDeluxe) -> None:
    least = tuning.LANCES_HELD * state.lance_cost if state.has("quiver") else 0
    state.ship, state.lance = Ship(), Lance(max(state.lance.charge, least))
    state.bolts, state.hunt, state.snipes = [], 0, 0
    state.pace *= tuning.STAGE_PACES[COURSE.stage_index(state)]
    state.stage_pace, state.flown = state.pace, 0
    arrivals.begin(state, stages.PRELUDE)
    if state.stage == 1:
        state.teach("first")


def _spawn(state: DuskDeluxe, spawn: Spawn, _number: int) -> None:
    if spawn.kind == "boss":
        giants.arrive(state, spawn.style)
    else:
        arrivals.begin(state, spawn.style)


def _play(state: DuskDeluxe, pad: Pad) -> None:
    flight.fly(state.ship, pad.y)
    lance.run_lance(state, pad.fire or pad.second)
    gun.run_gun(state)
    if state.stage_ticks % tuning.SLOW_SKIP or not state.power_left("slow"):
        _run_sky(state)
    duel.snipe(state)
    prizes.take_pickups(state)
    _end_stale_hint(state)


def _end_stale_hint(state: DuskDeluxe) -> None:
    """Take a hint away once it has been read, if the enemy or the attack that it names has gone."""
    if not 0 < state.hint_ticks < HINT_TICKS - HINT_READ_TICKS:
        return
    names_a_threat = state.hint in tuning.ATTACKS or state.hint in tuning.BREEDS
    if names_a_threat and state.hint not in _present(state):
        state.hint_ticks = 0


def _run_sky(state: DuskDeluxe) -> None:
    hunt.rush(state)
    arrivals.read_on(state)
    if state.boss and state.boss.health:
        giants.act(state, state.boss)
    foes.act(state)
    volleys.run_attacks(state)
    traffic.fly_shots(state)
    traffic.scroll_crags(state)
    traffic.meet_foes(state)
    if state.phase == "play" and not COURSE.wave(state).breather:
        hunt.press(state, COURSE.stage_index(state))
        state.chain.tick(tuning.CHAIN)


def _wave_cleared(state: DuskDeluxe) -> bool:
    """Say whether the next chart may begin. The last must also have gone by."""
    if state.script.number < len(state.script.waves) - 1:
        return arrivals.all_in(state)
    return not (state.readings or state.shots or state.foes or state.crags or state.attacks)


def _present(state: DuskDeluxe) -> list[str]:
    kinds = ["shot"] if state.shots else []
    kinds += [attack.kind for attack in state.attacks]
    kinds += [foe.kind for foe in state.foes if foe.x < WIDTH and not foe.part]
    kinds += ["aimed"] if any(shot.aimed for shot in state.shots) else []
    kinds += ["crag"] if state.crags else []
    kinds += ["formation"] if state.squads else []
    kinds += ["boss"] if state.boss else []
    return kinds + [pickup.kind for pickup in state.pickups]


COURSE: Course[DuskDeluxe] = Course(
    stages=lambda _state: stages.STAGES,
    bosses=stages.BOSSES,
    upgrades=tuning.UPGRADES,
    challenges=tuning.CHALLENGES,
    hints=stages.HINTS,
    open_stage=_open_stage,
    spawn=_spawn,
    play=_play,
    wave_cleared=_wave_cleared,
    clear_field=roster.clear_sky,
    present=_present,
    medals=MEDALS,
    duel_rules=duel.RULES,
    land_hazard=duel.land_hazard,
)
