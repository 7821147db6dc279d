"""The attacks of turrets, cores and foes: how each is announced, and what it does."""

from termarcade.engine.deluxe.attacks import advance_attacks, announce
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import (
    HEIGHT,
    WIDTH,
    Body,
    Size,
    direction,
    heading,
    length,
    rotated,
)
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import cores, foes, shield
from termarcade.games.yars.deluxe.state import Core, YarsDeluxe


def begin(state: YarsDeluxe, core: Core, kind: str) -> None:
    """Have a core announce an attack on the place where the fly is now."""
    x, y = grid.middle(state.fly.column), grid.middle(state.fly.row)
    if kind == "swirl":
        cores.spin(state, core, state.fly.row)
    elif kind == "rows":
        for row in range(state.fly.row % tuning.ROW_BEAM_GAP, grid.ROWS, tuning.ROW_BEAM_GAP):
            _announce_beam(state, "row-beam", WIDTH / 2, grid.middle(row))
    elif kind == "bars":
        for column in range(state.fly.column % tuning.BAR_GAP, grid.COLUMNS, tuning.BAR_GAP):
            _announce_beam(state, "bar", grid.middle(column), HEIGHT / 2)
    elif kind == "wall":
        raise_wall(state, tuning.WALL_GAPS)
    elif kind == "mortar":
        warning, lasts = tuning.MORTAR_WARNING, tuning.BLAST_TICKS
        announce(state, Attack("mortar", x, y, core.x, core.y, warning, lasts=lasts))
    else:
        if length(core.x - x, core.y - y) < tuning.RING_RANGE:
            kind = "fan"
        announce(state, Attack(kind, core.x, core.y, x, y, tuning.FAN_WARNING, owner=core.number))


def raise_wall(state: YarsDeluxe, gaps: tuple[int, ...]) -> None:
    """Announce a wall of bullets. The middle of its gap is one of `gaps` rows from the fly's."""
    row, y = state.fly.row, grid.middle(state.fly.row)
    gap = state.dice.pick([n for n in gaps if 0 <= row + n < grid.ROWS])
    announce(state, Attack("wall", WIDTH - 1, y, 0, y + gap * grid.TILE, tuning.WALL_WARNING))


def _announce_beam(state: YarsDeluxe, kind: str, x: float, y: float) -> None:
    warning, lasts = tuning.ROW_BEAM_WARNING, tuning.ROW_BEAM_TICKS
    announce(state, Attack(kind, x, y, warning=warning, lasts=lasts))


def man_turrets(state: YarsDeluxe) -> None:
    """Let one tick pass for the turrets, which take turns to fire at a fly in their range."""
    fort, fly = state.fort, state.fly
    fort.turrets -= state.urgency
    if fort.turrets > 0:
        return
    places = map(grid.centre, grid.cells_of(state.tiles, grid.TURRETS))
    near = [(x, y) for x, y in places if length(x - fly.x, y - fly.y) < tuning.TURRET_RANGE]
    if not near:
        fort.turrets = tuning.TURRET_LOOK_TICKS
        return
    fort.turrets = tuning.TURRET_TICKS / (1 + tuning.TURRET_CROWD * (len(near) - 1))
    target = grid.middle(fly.column), grid.middle(fly.row)
    announce(state, Attack("turret", *state.dice.pick(near), *target, tuning.TURRET_WARNING))


def brood(state: YarsDeluxe) -> None:
    """Now and then, have an egg begin to hatch."""
    if not state.fort.age % tuning.HATCH_TICKS and (eggs := grid.cells_of(state.tiles, grid.EGG)):
        x, y = grid.centre(state.dice.pick(eggs))
        announce(state, Attack("hatch", x, y, warning=tuning.HATCH_WARNING))


def strike(state: YarsDeluxe) -> None:
    """Let one tick pass for what has been announced, and carry out what is due."""
    for attack in advance_attacks(state):
        state.bullets += bullets_of(state, attack)
        if attack.kind in ("blast", "mortar"):
            shield.blow_hole(state, grid.cell(grid.line_at(attack.x), grid.line_at(attack.y)))
        elif attack.kind in ("hornet", "missile"):
            foes.release(state, attack.kind, attack.x, attack.y)
        elif attack.kind in foes.STRINGS:
            foes.release_string(state, attack)
        elif attack.kind == "hatch":
            _hatch(state, attack.x, attack.y)
        elif attack.kind == "mine":
            state.foes = [foe for foe in state.foes if foe.number != attack.owner]
        elif attack.kind == "swirl":
            for core in state.cores:
                if core.number == attack.owner:
                    core.form, core.y = "flying", core.lane


def _hatch(state: YarsDeluxe, x: float, y: float) -> None:
    """Let a wasp out of an egg that is still there."""
    if state.tiles[cell := grid.cell(grid.line_at(x), grid.line_at(y))] == grid.EGG:
        shield.remove(state, cell)
        foes.release(state, "wasp", x, y)


def bullets_of(state: YarsDeluxe, attack: Attack) -> list[Body]:
    """Give the bullets that an attack fires. Each is aimed where its warning pointed."""
    speed = tuning.BULLET_SPEED * state.pace
    if attack.kind == "wall":  # its gap is three rows, about `to_y`
        rows = (y for y in map(grid.middle, range(grid.ROWS)) if abs(y - attack.to_y) > grid.TILE)
        return [Body(attack.x, y, -speed) for y in rows]
    aim = direction(attack.to_x - attack.x, attack.to_y - attack.y)
    if attack.kind == "turret":
        # One that has been eaten or shot fires nothing. The mother's move on, and still do.
        standing = state.tiles[grid.cell_at(attack.x, attack.y) or 0] != grid.EMPTY
        ways = [aim] if standing else []
    elif attack.kind == "fan":
        ways = [rotated(*aim, degrees) for degrees in tuning.FAN_DEGREES]
    elif attack.kind == "ring":
        ways = [rotated(*aim, n * 360 / tuning.RING_BULLETS) for n in range(tuning.RING_BULLETS)]
    else:
        ways = [heading(degrees) for degrees in (0, 90, 180, 270) if attack.kind == "mine"]
    return [Body(attack.x, attack.y, x * speed, y * speed) for x, y in ways]


def area(state: YarsDeluxe, attack: Attack) -> tuple[Body, Size]:
    """Give the middle and the size of what an attack that lasts will cover, or covers now."""
    if attack.kind == "row-beam":
        return Body(attack.x, attack.y), Size(WIDTH, tuning.BEAM_WIDTH)
    if attack.kind == "bar":
        return Body(attack.x, attack.y), Size(tuning.BEAM_WIDTH, HEIGHT)
    if attack.kind == "beam":
        x = attack.to_x + (attack.x - attack.to_x) * attack.lasts / foes.SWEEP_TICKS
        depth = shield.roof(state, x)
        return Body(x, depth / 2), Size(tuning.BEAM_WIDTH, depth)
    if attack.kind == "snap":
        return Body(attack.to_x, attack.to_y), foes.FOE_SIZE
    return Body(attack.x, attack.y), tuning.BLAST_SIZE
