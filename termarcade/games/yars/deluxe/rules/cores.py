"""Cores: how they go home, fly as swirls, are wounded and fall."""

from termarcade.engine.deluxe import attacks, bosses
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import approach
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.stages import BOSSES
from termarcade.games.yars.deluxe.state import Core, Ruin, YarsDeluxe


def new_core(state: YarsDeluxe, x: float, y: float, size: float = tuning.CORE_SIZE) -> Core:
    """Put a core on the field, at home."""
    core = Core(x, y, number=state.new_number(), size=size, home_x=x, home_y=y)
    state.cores.append(core)
    return core


def move(state: YarsDeluxe, core: Core) -> None:
    """Move a core for one tick, as its form has it."""
    if core.form == "home":
        core.y = approach(core.y, core.home_y, core.speed)
    elif core.form == "spinning":
        core.y = approach(core.y, core.lane, tuning.SLIDE_SPEED * state.pace)
    elif core.form == "flying":
        core.x -= tuning.SWIRL_SPEED * state.pace
        if core.x < 0:
            core.form = "returning"
    else:
        core.x = approach(core.x, core.home_x, tuning.RETURN_SPEED)
        core.y = approach(core.y, core.home_y, tuning.RETURN_SPEED)
        if (core.x, core.y) == (core.home_x, core.home_y):
            core.form, core.rested = "home", 0


def spin(state: YarsDeluxe, core: Core, row: int) -> None:
    """Announce that a core will fly along a row."""
    core.form, core.lane = "spinning", grid.middle(row)
    warning = tuning.SWIRL_WARNING
    attacks.announce(state, Attack("swirl", core.x, core.lane, warning=warning, owner=core.number))
    if state.cannon.size and "late" in state.met:
        state.teach("swirl")


def wound(state: YarsDeluxe, core: Core, damage: int) -> None:
    """Take health from a core, or from the boss that it is a part of. A swirl is sent home."""
    core.flash = tuning.CORE_FLASH_TICKS
    if core.form == "flying":
        core.form = "returning"
    if boss := state.boss:
        boss.x, boss.y = core.x, core.y
        if bosses.wound(state, boss, BOSSES[boss.kind], damage):
            _end_phase(state)
        if not boss.health:
            _fall(state, core)
        return
    core.health -= damage
    if core.health <= 0:
        state.award("core-death", core.x, core.y, tuning.CORE_POINTS)
        _fall(state, core)


def _end_phase(state: YarsDeluxe) -> None:
    state.bullets = []
    for core in state.cores:
        if core.form != "home":
            core.form = "returning"


def _fall(state: YarsDeluxe, core: Core) -> None:
    state.ruin = Ruin(core.x, core.y, state.tiles)
    clear_field(state)


def clear_field(state: YarsDeluxe) -> None:
    """Take away the fortress and all that guards it."""
    for foe in state.foes:
        state.emit("vanish", foe.x, foe.y)
    state.tiles, state.zone, state.fly.bite = grid.NO_TILES, None, 0
    state.cores, state.foes, state.bullets, state.attacks = [], [], [], []
    state.sprouts, state.route, state.trail, state.pickups = [], [], [], []
