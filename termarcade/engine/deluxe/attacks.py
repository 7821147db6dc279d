"""Attacks that are announced before they strike."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.state import Attack, DeluxeState

LEAST_WARNING = ticks(0.4)


def announce(state: DeluxeState, attack: Attack) -> None:
    """Begin an attack's warning, and emit `KIND-warning`.

    A faster pace shortens the warning, but never to less than `LEAST_WARNING`.
    """
    attack.wait = attack.warning = max(LEAST_WARNING, round(attack.warning / state.pace))
    state.attacks.append(attack)
    state.emit(f"{attack.kind}-warning", attack.x, attack.y)


def advance_attacks(state: DeluxeState) -> list[Attack]:
    """Let one tick pass, and give the attacks whose warnings end now. Each emits its kind.

    An attack stays in `state.attacks`, with no `wait`, for as long as it `lasts`.
    """
    if not state.attacks:
        return []
    striking = []
    for attack in state.attacks:
        if not attack.wait:
            attack.lasts -= 1
            continue
        attack.wait -= 1
        if not attack.wait:
            striking.append(attack)
            state.emit(attack.kind, attack.x, attack.y)
    state.attacks = [attack for attack in state.attacks if attack.wait or attack.lasts > 0]
    return striking


def cancel_attacks(state: DeluxeState, owner: int) -> None:
    """Call off all that one source has announced."""
    state.attacks = [attack for attack in state.attacks if attack.owner != owner]


def readiness(attack: Attack) -> float:
    """Give how much of an attack's warning has passed, from 0 to 1."""
    return 1 - attack.wait / max(1, attack.warning)
