"""What becomes of an enemy that is hit."""

from termarcade.engine.deluxe import attacks, bosses
from termarcade.games.scroller.deluxe import lanes, stages, tuning
from termarcade.games.scroller.deluxe.rules import prizes
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Foe, Shot


def wound(state: DuskDeluxe, foe: Foe, damage: int, lanced: bool = False) -> None:
    """Take health from an enemy, and from the boss if it is a part of that."""
    if (foe.part and state.slide) or foe.shut or foe.health <= 0:
        return
    damage = min(damage, foe.health)
    foe.health -= damage
    foe.flash = tuning.FLASH_TICKS
    if foe.health <= 0:
        _destroy(state, foe, lanced)
    if foe.part and (boss := state.boss):
        bosses.wound(state, boss, stages.BOSSES[boss.kind], damage)
        if not lanced:  # the gun would keep its bar flickering
            boss.flash = 0


def land_blow(state: DuskDeluxe, foe: Foe) -> None:
    """Burst a keg or a coupling, which hurts the boss while it has no parts."""
    state.foes = [other for other in state.foes if other is not foe]
    state.earn("big-kill", foe.x, foe.y, foe.breed.points)
    if (boss := state.boss) and stages.FORMS[boss.kind][boss.phase].blows:
        bosses.wound(state, boss, stages.BOSSES[boss.kind], tuning.BLOW)


def _destroy(state: DuskDeluxe, foe: Foe, lanced: bool) -> None:
    if foe.kind == "keg":
        foe.vx = tuning.KEG_RETURN_SPEED
        state.emit("launch", foe.x, foe.y)
    elif foe.kind == "coupling":
        land_blow(state, foe)
    else:
        _remove(state, foe, lanced)


def _remove(state: DuskDeluxe, foe: Foe, lanced: bool) -> None:
    state.foes = [other for other in state.foes if other is not foe]
    attacks.cancel_attacks(state, foe.number)
    _score(state, foe, lanced)
    if foe.kind == "carrier":
        prizes.drop(state, foe.x, foe.y)
    elif foe.kind == "pod" and foe.x > tuning.POD_FAIR_X:
        _burst(state, foe)
    elif foe.kind == "chaser" and foe.passed:  # one that rammed the ship did not pass it
        state.emit("chaser-tailed", foe.x, foe.y)
    elif foe.squad:
        _thin_squad(state, foe)


def _score(state: DuskDeluxe, foe: Foe, lanced: bool) -> None:
    """Pay for a kill. What the lance takes of the small fry goes into its haul."""
    points = foe.breed.points * (tuning.LANCE_KILL_FACTOR if lanced else 1)
    name = "shatter" if foe.kind == "crystal" else "kill"
    if foe.part or foe.kind == "carrier":
        state.award("big-kill", foe.x, foe.y, points)
    elif lanced:
        state.haul_in(name, foe.x, foe.y, points)
    else:
        state.earn(name, foe.x, foe.y, points)


def _burst(state: DuskDeluxe, pod: Foe) -> None:
    """Fill the lanes on both sides of a pod with its seeds."""
    state.emit("burst", pod.x, pod.y)
    for lane in (pod.lane - 1, pod.lane + 1):
        for number in range(tuning.POD_SHOTS if lane == lanes.nearest(lane) else 0):
            x = pod.x + number * lanes.PITCH
            state.shots.append(Shot(x, lanes.middle(lane), -tuning.SCROLL))


def _thin_squad(state: DuskDeluxe, dart: Foe) -> None:
    for squad in state.squads:
        if squad.number == dart.squad:
            squad.left -= 1
            if not squad.left:
                state.earn("formation", dart.x, dart.y, tuning.FORMATION_POINTS)
                state.lengthen_chain(tuning.CHAIN, dart.x, dart.y, tuning.FORMATION_LINKS)
                prizes.drop(state, dart.x, dart.y)
    state.squads = [squad for squad in state.squads if squad.left]
