"""Putting enemies on the field, alone and in formations, and clearing it."""

from typing import NamedTuple

from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Foe, Squad


class Place(NamedTuple):
    """Where one dart of a formation flies."""

    behind: float  # pixels, after the first
    lane: int = 0  # from the first one's, toward the middle of the sky
    swing: float = 0  # pixels


FORMATIONS = {
    "line": [Place(7 * number) for number in range(5)],
    "snake": [Place(7 * number, swing=7) for number in range(6)],
    "pincer": [Place(7 * number, swing=15 if number % 2 else -15) for number in range(6)],
    "stairs": [Place(7 * number + 8 * (number // 2), number // 2) for number in range(6)],
}


def add(state: DuskDeluxe, kind: str, x: float, lane: int) -> Foe:
    """Put one enemy in a lane, flying as its kind first does."""
    breed = tuning.BREEDS[kind]
    foe = Foe(x, lanes.middle(lane), -breed.speed, kind=kind, health=breed.health, lane=lane)
    foe.number = state.next_number()
    state.foes.append(foe)
    return foe


def add_formation(state: DuskDeluxe, name: str, x: float, lane: int) -> None:
    """Bring on a squad of darts."""
    squad = Squad(state.next_number(), len(FORMATIONS[name]))
    inward = 1 if lane <= lanes.MIDDLE else -1
    state.squads.append(squad)
    for place in FORMATIONS[name]:
        dart = add(state, "dart", x + place.behind, lane + inward * place.lane)
        dart.squad, dart.path, dart.swing = squad.number, name, place.swing


def clear_sky(state: DuskDeluxe) -> None:
    """Take away all that can hurt, and all that was to come."""
    for shot in state.shots:
        state.emit("burn", shot.x, shot.y)
    for foe in state.foes:
        state.emit("kill", foe.x, foe.y)
    state.shots, state.foes, state.crags, state.squads = [], [], [], []
    state.readings, state.attacks = [], []
