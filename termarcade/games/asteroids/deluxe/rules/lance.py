"""The lance that a banked haul fires at a boss, and what guards each boss from it."""

from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import fights, hulls, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid


def power(state: AsteroidsDeluxe) -> int:
    """Give the wound that the haul would deal to a boss with no guard."""
    return state.haul * (tuning.LANCE_BASE + state.chain.multiplier) // 2


def guarded(state: AsteroidsDeluxe) -> bool:
    """Say whether a lance would now be blunted, by a wall, by shut jaws or by a hull."""
    if not state.boss or state.dazed:
        return False
    if state.boss.kind == "leviathan":
        return not hulls.attacking(state)
    return state.boss.kind == "pirate" or bool(_walls_in_line(state))


def fire(state: AsteroidsDeluxe, wound: int) -> None:
    """Strike the boss's weak point from the station, and break any wall in between."""
    weak, blunted = state.parts[0], guarded(state)
    for wall in _walls_in_line(state):
        wall.health = 0
    state.emit("lance-blunted" if blunted else "lance", weak.x, weak.y)
    _pierce(state, int(wound * tuning.GUARDED_LANCE) if blunted else wound)


def _pierce(state: AsteroidsDeluxe, wound: int) -> None:
    """Carry what is left of a wound on into the next phase, so that a big haul is not wasted."""
    for _ in range(tuning.LANCE_PHASES):
        if wound and (boss := state.boss):
            before = boss.health
            fights.wound(state, wound)
            wound -= before - boss.health


def _walls_in_line(state: AsteroidsDeluxe) -> list[Solid]:
    walls = [part for part in state.parts if part.kind == "wall"]
    return [w for w in walls if volleys.gap_to_line(w, state.station, state.parts[0]) < w.radius]
