"""A boss's health, phases and pattern. Its shape and what its moves do are the game's."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.state import Boss, DeluxeState
from termarcade.engine.deluxe.tables import BossPlan

ARRIVAL_TICKS = ticks(2)  # before its first move
CHANGE_TICKS = ticks(1.2)  # between phases
FLASH_TICKS = ticks(0.15)
PHASE_SHARE = 5  # ending a phase is worth this part of its points


def full_health(plan: BossPlan) -> int:
    """Give a boss's health before any wound."""
    return sum(phase.health for phase in plan.phases)


def bring_on(state: DeluxeState, kind: str, plan: BossPlan, x: float, y: float) -> Boss:
    """Put a boss on the field, and emit `boss`."""
    state.boss = Boss(x, y, kind=kind, health=full_health(plan), rest=ARRIVAL_TICKS * state.pace)
    state.emit("boss", x, y)
    return state.boss


def next_move(state: DeluxeState, boss: Boss, plan: BossPlan) -> str:
    """Let one tick pass, and name the move that begins now, if one does."""
    boss.age += 1
    boss.move_ticks += 1
    boss.flash = max(0, boss.flash - 1)
    boss.rest -= state.pace
    if boss.rest > 0 or not boss.health:
        return ""
    phase = plan.phases[boss.phase]
    if boss.move_number < 0 and phase.hint:
        state.show_hint(phase.hint)
    boss.move_number = (boss.move_number + 1) % len(phase.moves)
    boss.move_name, boss.rest = phase.moves[boss.move_number]
    boss.move_ticks = 0
    return boss.move_name


def wound(state: DeluxeState, boss: Boss, plan: BossPlan, damage: int) -> bool:
    """Take health, but no more than its phase has left. Say whether that ended the phase.

    An end calls off every attack, and emits `boss-phase` or, with no health left, `boss-death`.
    """
    if not boss.health:
        return False
    floor = sum(phase.health for phase in plan.phases[boss.phase + 1 :])
    boss.health, boss.flash = max(floor, boss.health - damage), FLASH_TICKS
    if boss.health > floor:
        return False
    state.attacks = []
    if not boss.health:
        state.award("boss-death", boss.x, boss.y, plan.points)
        return True
    boss.phase += 1
    boss.move_number, boss.move_name, boss.move_ticks = -1, "", 0
    boss.rest = CHANGE_TICKS * state.pace
    state.award("boss-phase", boss.x, boss.y, plan.points // PHASE_SHARE)
    return True
