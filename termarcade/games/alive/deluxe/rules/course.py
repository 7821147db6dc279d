"""The order of things in a tick of deluxe Stayin' Alive, and what its tables bring on."""

from termarcade.engine.deluxe.course import Course
from termarcade.engine.deluxe.tables import Spawn
from termarcade.engine.pad import Pad
from termarcade.games.alive.deluxe import stages, tuning
from termarcade.games.alive.deluxe.goals import MEDALS
from termarcade.games.alive.deluxe.rules import (
    danceoff,
    dancing,
    duel,
    groove,
    hazards,
    holding,
    reader,
    teaching,
)
from termarcade.games.alive.deluxe.state import AliveDeluxe, Dancer, Keys, Reading

UNHECKLED_ACTS = 3  # at the start of the first stage


def _open_stage(state: AliveDeluxe) -> None:
    state.clock, state.beat_ticks = 0, tuning.VENUE_BEATS[COURSE.stage_index(state)]
    # The press that took an upgrade may still be down, and is no pose.
    state.keys = Keys(fire=True, second=True)
    state.dancer, state.reading, state.cues = Dancer(), Reading(), []
    state.fevers = state.missed = state.volley = 0
    if not state.gifts:
        state.gifts = 1 + state.dice.below(len(tuning.GIFTS))


def _spawn(state: AliveDeluxe, spawn: Spawn, _number: int) -> None:
    if spawn.kind == "boss":
        danceoff.arrive(state, spawn.style)
    else:
        reader.begin(state, spawn.style)


def _play(state: AliveDeluxe, pad: Pad) -> None:
    state.clock += 1
    dancing.dance(state, pad)
    if state.phase != "play":
        return
    groove.cool(state)
    holding.keep(state)
    if state.boss:
        danceoff.dance(state, state.boss)
    if not state.clock % state.beat_ticks:
        duel.throw(state)
    if not state.clock % state.beat_ticks or not state.reading.row:
        reader.read_on(state, _is_heckled(state))
        teaching.follow_action(state)
    hazards.advance(state)


def _is_heckled(state: AliveDeluxe) -> bool:
    learning = state.stage == 1 and state.script.waves[state.script.number].act < UNHECKLED_ACTS
    wave = COURSE.wave(state)
    return not (learning or wave.breather or wave.name in stages.LESSONS)


def _wave_cleared(state: AliveDeluxe) -> bool:
    """A chart runs straight into the next, but a song's last must land before the song ends."""
    if state.reading.name:
        return False
    has_boss = COURSE.stage(state).acts[-1].waves[0].name in stages.BOSSES
    charts = len(state.script.waves) - has_boss
    if state.script.number < charts - 1:
        return True
    return not state.cues and state.clock >= state.reading.beat * state.beat_ticks


def _clear_field(state: AliveDeluxe) -> None:
    state.cues, state.reading, state.glints, state.dancer.hold = [], Reading(), [], None


def _present(state: AliveDeluxe) -> list[str]:
    kinds = teaching.kinds_in_view(state)
    return [*kinds, state.boss.kind] if state.boss else kinds


COURSE: Course[AliveDeluxe] = Course(
    stages=lambda _state: stages.STAGES,
    bosses=stages.BOSSES,
    upgrades=tuning.UPGRADES,
    challenges=tuning.CHALLENGES,
    hints=stages.HINTS,
    open_stage=_open_stage,
    spawn=_spawn,
    play=_play,
    wave_cleared=_wave_cleared,
    clear_field=_clear_field,
    present=_present,
    medals=MEDALS,
    duel_rules=duel.RULES,
    land_hazard=duel.land_hazard,
)
