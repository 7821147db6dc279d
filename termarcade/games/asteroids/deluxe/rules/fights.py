"""What all three bosses have in common: how they come, act, are wounded and die."""

from termarcade.engine.deluxe import bosses
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.games.asteroids.deluxe import stages, tuning
from termarcade.games.asteroids.deluxe.rules import castle, haul, hulls, leviathan, motion, pirate
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid

_ARRIVALS = {"castle": castle.arrive, "leviathan": leviathan.arrive, "pirate": pirate.arrive}
_ACTS = {"castle": castle.act, "leviathan": leviathan.act, "pirate": pirate.act}


def bring_on(state: AsteroidsDeluxe, kind: str) -> None:
    """Put a boss on the field. One that sails comes as far from the ship as it can."""
    margin = tuning.TURNING_MARGIN
    far = margin if state.ship.x > WIDTH / 2 else WIDTH - margin, HEIGHT / 2
    place = castle.HOME if kind == "castle" else far
    boss = bosses.bring_on(state, kind, stages.BOSSES[kind], *place)
    state.boss_facing, state.lunge = -1 if boss.x > WIDTH / 2 else 1, 0
    state.bait_rest, state.dazed = bosses.ARRIVAL_TICKS, 0
    _ARRIVALS[kind](state, boss)


def act(state: AsteroidsDeluxe, boss: Boss) -> None:
    """Play one tick of a living boss. The haul hurries its pattern, which waits for an attack."""
    if hulls.attacking(state):
        boss.rest += state.pace
    elif boss.move_name:
        boss.rest -= state.heat - state.pace
    for part in state.parts:
        part.age, part.flash = part.age + 1, max(0, part.flash - 1)
    state.bait_rest, state.dazed = max(0, state.bait_rest - 1), max(0, state.dazed - 1)
    _ACTS[boss.kind](state, boss, bosses.next_move(state, boss, stages.BOSSES[boss.kind]))
    if pirate.tail_cuts_line(state, boss):
        state.bait_rest = tuning.TOW_REST
        state.emit("line-cut", state.station.x, state.station.y)
        wound(state, state.haul * tuning.TOW_CUT_WOUND)


def wound(state: AsteroidsDeluxe, damage: int) -> None:
    """Take health from the boss. The end of a phase clears the air, and sheds ore."""
    boss = state.boss
    if boss and bosses.wound(state, boss, stages.BOSSES[boss.kind], damage):
        state.bolts = []
        if boss.health:
            haul.shed(state, state.parts[0], tuning.PHASE_ORE)


def strike_part(state: AsteroidsDeluxe, part: Solid, damage: int) -> None:
    """Hit a part. It gives ore but no health, and the weak point drops the boss's guard."""
    part.flash = tuning.FLASH_TICKS
    if part.kind == "wall":
        part.health -= min(damage, tuning.WALL.health - 1)  # no one blow fells a whole wall
        if part.health <= 0:
            state.earn("wall", part, tuning.WALL.points)
            _chip(state, part, tuning.WALL.ore)
        return
    if part.kind == "weak":
        state.earn("weak-hit", part, tuning.WEAK_POINTS)
        state.dazed = tuning.DAZE_TICKS
    else:
        state.emit("clank", part.x, part.y)
    ore, part.load = divmod(part.load + damage, tuning.CHIPS_PER_ORE)
    _chip(state, part, ore)


def _chip(state: AsteroidsDeluxe, part: Solid, count: int) -> None:
    """Knock ore off a part, toward the ship, where it can be reached."""
    across, down = motion.way_to(part, state.ship)
    for _ in range(count):
        nugget = haul.drop(state, part.x + across * part.radius, part.y + down * part.radius)
        motion.launch(nugget, state.dice.below(360), tuning.ORE_SPEED)
        motion.pull(nugget, state.ship, tuning.CHIP_SPEED)
