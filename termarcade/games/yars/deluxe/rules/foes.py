"""The small enemies: where each comes from, how it acts, and what the player's shots do to it."""

from collections.abc import Callable
from typing import NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe.attacks import announce, cancel_attacks
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import (
    HEIGHT,
    WIDTH,
    Size,
    approach,
    direction,
    length,
    touching,
)
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import feeding, shield
from termarcade.games.yars.deluxe.state import Bolt, Foe, YarsDeluxe

FOE_SIZE = Size(3, 3)
MARGIN = 30  # pixels off the field, which hold a string of wasps that is yet to come on
WASP_SPEED = per_second(26)
WASP_GAP = 6  # pixels
WASPS = 4  # in a string
STRINGS = ("wasps", "dive")  # the attacks that bring one: along a row, and down a column
HORNET_SPEED = per_second(42)
ARRIVAL_WARNING = ticks(1.0)  # of wasps, a hornet or a missile
MISSILE_SPEED = per_second(13)
MISSILE_AGILITY = 0.015  # share of its course that it corrects each tick, so it overshoots
MISSILE_TICKS = ticks(7)
MINE_SPEED = per_second(7)
MINE_WARNING = ticks(0.9)
MENDER_SPEED = per_second(16)
MEND_TICKS = ticks(0.8)
LEECH_SPEED = per_second(15)
LATCH_X = tuning.CANNON_X + 2
LATCH_TICKS = ticks(4)
DRAIN_TICKS = ticks(0.5)  # for each unit of food
LANCER_SPEED = per_second(14)
LANCER_Y = 1.0  # on a rail above the top row, where the gun can still reach it
LANCER_TICKS = ticks(4.5)  # between beams
LANCER_WARNING = ticks(1.3)
SWEEP = 8.0  # pixels that its beam goes to the left
SWEEP_TICKS = ticks(0.7)
BEETLE_COLUMN = 16
BEETLE_SPEED = per_second(3)
BEETLE_SIZE = Size(4, 4)
FLIPPED_TICKS = ticks(5)
GRUB_TICKS = ticks(0.8)  # for each tile
SNAP_WARNING = ticks(0.75)
SNAP_TICKS = ticks(0.2)
FOE_FOOD = 2


def _wasp(state: YarsDeluxe, foe: Foe) -> None:
    """Fly to the left, unless it is diving."""
    if not foe.vy:
        foe.vx = -WASP_SPEED * state.pace


def _hornet(state: YarsDeluxe, foe: Foe) -> None:
    """Dash in from behind, as far as the shield."""
    foe.vx = HORNET_SPEED * state.pace
    if (cell := _tile_under(state, foe)) is not None:
        shield.smash(state, cell)
        kill(state, foe)


def _missile(state: YarsDeluxe, foe: Foe) -> None:
    """Hunt the fly. A tile in the way is blown open."""
    across, down = direction(state.fly.x - foe.x, state.fly.y - foe.y)
    speed = MISSILE_SPEED * state.pace
    foe.vx += (across * speed - foe.vx) * MISSILE_AGILITY
    foe.vy += (down * speed - foe.vy) * MISSILE_AGILITY
    if (cell := _tile_under(state, foe)) is not None:
        state.emit("burst", *grid.centre(cell))
        if any(state.tiles[each] == grid.ARMOUR for each in grid.around(cell)):
            state.emit("armour-breached", *grid.centre(cell))
        shield.blow_hole(state, cell)
        kill(state, foe)
    elif foe.age > MISSILE_TICKS or (state.zone and state.zone.holds(foe.x)):
        foe.health = 0
        state.emit("vanish", foe.x, foe.y)


def _mine(state: YarsDeluxe, foe: Foe) -> None:
    """Sink until the fly is in line, stop in the middle of a row, and burst."""
    if foe.timer:
        return
    foe.vy = MINE_SPEED * state.pace
    row_y = grid.middle(grid.line_at(foe.y))
    in_line = abs(row_y - state.fly.y) < 1 or abs(foe.x - state.fly.x) < 1
    if in_line and foe.y > 0 and abs(row_y - foe.y) < foe.vy:
        foe.y, foe.vy, foe.timer = row_y, 0, 1
        announce(state, Attack("mine", foe.x, foe.y, warning=MINE_WARNING, owner=foe.number))


def _mender(state: YarsDeluxe, foe: Foe) -> None:
    """Fly to the hole that is nearest to the core's row, and fill it with armour."""
    if foe.goal < 0 or state.tiles[foe.goal] != grid.EMPTY:
        foe.goal, foe.timer = _hole(state) if foe.age % MEND_TICKS == 1 else -1, MEND_TICKS
        return
    x, y = grid.centre(foe.goal)
    foe.x, foe.y = approach(foe.x, x, MENDER_SPEED), approach(foe.y, y, MENDER_SPEED)
    if (foe.x, foe.y) == (x, y):
        foe.timer -= 1
        if foe.timer <= 0:
            state.set_tile(foe.goal, grid.ARMOUR)
            state.emit("mend", x, y)


def _hole(state: YarsDeluxe) -> int:
    built = zip(state.tiles, state.fort.blueprint, strict=True)
    holes = [cell for cell, (tile, plan) in enumerate(built) if tile == grid.EMPTY != plan]
    core_y = state.cores[0].home_y if state.cores else 0
    return min(holes, key=lambda cell: (abs(grid.centre(cell)[1] - core_y), -cell), default=-1)


def _leech(state: YarsDeluxe, foe: Foe) -> None:
    """Swim to the cannon, drain it for a while, and make off with the food."""
    cannon = state.cannon
    if foe.timer >= LATCH_TICKS:
        foe.vx = LEECH_SPEED
    elif foe.x > LATCH_X:
        foe.x = approach(foe.x, LATCH_X, LEECH_SPEED)
        foe.y = approach(foe.y, cannon.y, LEECH_SPEED / 3)
    else:
        foe.y, foe.timer = cannon.y, foe.timer + 1
        if cannon.food and not foe.timer % DRAIN_TICKS:
            cannon.food, foe.food = cannon.food - 1, foe.food + 1
            state.emit("drain", foe.x, foe.y)


def _lancer(state: YarsDeluxe, foe: Foe) -> None:
    """Ride along the top to the fly's column, and sweep a beam leftward from there."""
    for attack in state.attacks:
        if attack.owner == foe.number:
            foe.x = attack.to_x + (attack.x - attack.to_x) * attack.lasts / SWEEP_TICKS
            return
    x = grid.middle(state.fly.column)
    foe.x = approach(foe.x, x, LANCER_SPEED * state.pace)
    foe.y = approach(foe.y, LANCER_Y, LANCER_SPEED)
    foe.timer -= 1
    if foe.timer <= 0 and foe.x == x:
        foe.timer = round(LANCER_TICKS / state.urgency)
        beam = Attack("beam", x, foe.y, x - SWEEP, foe.y, LANCER_WARNING, lasts=SWEEP_TICKS)
        beam.owner = foe.number
        announce(state, beam)


def _beetle(state: YarsDeluxe, foe: Foe) -> None:
    """Plod to the cannon's row, in front of the core, unless it is on its back."""
    foe.x = approach(foe.x, grid.middle(BEETLE_COLUMN), LANCER_SPEED)
    if foe.timer:
        foe.timer -= 1
    else:
        foe.y = approach(foe.y, state.cannon.y, BEETLE_SPEED * state.pace)


def _grub(state: YarsDeluxe, foe: Foe) -> None:
    """Burrow from tile to tile toward the fly, and snap at it from the next one."""
    if state.tiles[foe.goal] == grid.EMPTY:
        kill(state, foe)
        return
    x, y = grid.centre(foe.goal)
    foe.x, foe.y = approach(foe.x, x, MENDER_SPEED), approach(foe.y, y, MENDER_SPEED)
    foe.timer -= 1
    if foe.timer > 0:
        return
    foe.timer = round(GRUB_TICKS / state.pace)
    fly_x, fly_y = grid.middle(state.fly.column), grid.middle(state.fly.row)
    if length(fly_x - x, fly_y - y) < 1.5 * grid.TILE:
        foe.timer += SNAP_WARNING
        snap = Attack("snap", x, y, fly_x, fly_y, SNAP_WARNING, lasts=SNAP_TICKS, owner=foe.number)
        announce(state, snap)
    else:
        ways = [cell for cell in grid.around(foe.goal) if state.tiles[cell] != grid.EMPTY]
        foe.goal = min(ways, key=lambda cell: grid.gap(cell, fly_x, fly_y))


class Kind(NamedTuple):
    """What a kind of foe does, and what touching it means."""

    act: Callable[[YarsDeluxe, Foe], None]
    touch: str = "hurts"  # or "feeds", or "" for nothing
    health: int = 1  # in shots of the gun
    shootable: bool = True
    most: int = 1  # on the field at once

    @property
    def hurts(self) -> bool:
        """Whether touching it costs a heart."""
        return self.touch == "hurts"


KINDS = {
    "wasp": Kind(_wasp, most=2 * WASPS),
    "hornet": Kind(_hornet, most=2),
    "missile": Kind(_missile, shootable=False, most=2),
    "mine": Kind(_mine, most=3),
    "mender": Kind(_mender, "feeds", health=2),
    "leech": Kind(_leech, "feeds"),
    "lancer": Kind(_lancer, "", health=3),
    "beetle": Kind(_beetle),
    "grub": Kind(_grub, "", most=4),
}


def summon(state: YarsDeluxe, kind: str) -> None:
    """Bring on one foe of a kind, or a string of `wasps` or a `dive` of them, if there is room."""
    fly, one = state.fly, "wasp" if kind in STRINGS else kind
    if sum(foe.kind == one for foe in state.foes) >= KINDS[one].most:
        return
    row_y, far_y = grid.middle(fly.row), HEIGHT - 2 if fly.y < HEIGHT / 2 else 2
    if kind in STRINGS:
        x, y = (WIDTH, row_y) if kind == "wasps" else (grid.middle(fly.column), 0)
        announce(state, Attack(kind, x, y, warning=ARRIVAL_WARNING))
    elif kind in ("hornet", "missile"):
        x, y = (0, row_y) if kind == "hornet" else (grid.middle(4), far_y)
        announce(state, Attack(kind, x, y, warning=ARRIVAL_WARNING))
    elif kind == "mine":
        column = max(tuning.FLY_FIRST_COLUMN, fly.column + state.dice.pick((-2, -1, 1, 2)))
        release(state, kind, grid.middle(min(column, grid.COLUMNS - 1)), -2)
    else:
        release(state, kind, WIDTH + 2, -2 if kind == "lancer" else far_y)


def release(state: YarsDeluxe, kind: str, x: float, y: float) -> Foe:
    """Put a foe at a place."""
    foe = Foe(x, y, kind=kind, number=state.new_number(), health=KINDS[kind].health)
    state.foes.append(foe)
    return foe


def release_string(state: YarsDeluxe, attack: Attack) -> None:
    """Put the wasps that were announced just off the field, one behind another."""
    for behind in range(2, WASPS * WASP_GAP, WASP_GAP):
        if attack.kind == "wasps":
            release(state, "wasp", attack.x + behind, attack.y)
        else:
            release(state, "wasp", attack.x, attack.y - behind).vy = WASP_SPEED * state.pace


def act(state: YarsDeluxe) -> None:
    """Let every foe act for one tick."""
    for foe in state.foes:
        if foe.health:
            foe.age += 1
            KINDS[foe.kind].act(state, foe)
            foe.move()


def meet_fly(state: YarsDeluxe) -> None:
    """Have foes hurt or feed the fly that they touch, and drop those that are dead or gone."""
    for foe in state.foes:
        touch = KINDS[foe.kind].touch if foe.health else ""
        if touch == "feeds" and touching(foe, FOE_SIZE, state.fly, tuning.FLY_REACH):
            foe.health = 0
            feeding.eat(state, foe.x, foe.y, FOE_FOOD + foe.food)
        elif touch == "hurts" and touching(foe, FOE_SIZE, state.fly, tuning.FLY_HIT_BOX):
            feeding.hit_fly(state)
    state.foes = [foe for foe in state.foes if foe.health and foe.on_field(MARGIN) and foe.x > -4]


def kill(state: YarsDeluxe, foe: Foe) -> None:
    """End a foe and its attacks, for points."""
    foe.health = 0
    cancel_attacks(state, foe.number)
    state.earn("kill", foe.x, foe.y, tuning.FOE_POINTS)


def take_shot(state: YarsDeluxe, foe: Foe) -> bool:
    """Let the gun hit a foe, and say whether that stops the shot."""
    if not foe.health or not KINDS[foe.kind].shootable:
        return False
    if foe.kind == "beetle":
        state.emit("clank" if foe.timer else "flip", foe.x, foe.y)
        foe.timer = FLIPPED_TICKS
    elif foe.health > 1:
        foe.health -= 1
        state.emit("crack", foe.x, foe.y)
    else:
        kill(state, foe)
    return True


def blocks_bolt(state: YarsDeluxe, bolt: Bolt, size: Size) -> bool:
    """Kill the foes that the cannon's shot touches, and say whether a beetle has stopped it."""
    for foe in state.foes:
        if foe.kind == "beetle" and not foe.timer:
            if touching(bolt, tuning.BOLT_HIT_BOX, foe, BEETLE_SIZE):
                state.emit("blocked", bolt.x, bolt.y)
                return True
        elif foe.health and touching(bolt, size, foe, FOE_SIZE):
            kill(state, foe)
    return False


def _tile_under(state: YarsDeluxe, foe: Foe) -> int | None:
    cell = grid.cell_at(foe.x, foe.y)
    return None if cell is None or state.tiles[cell] == grid.EMPTY else cell
