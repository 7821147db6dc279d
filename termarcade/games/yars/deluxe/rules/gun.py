"""The fly's gun, which clears the way and kills small foes, but never a core."""

from termarcade.engine.geometry import Body, Size, touching
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import feeding, foes, shield
from termarcade.games.yars.deluxe.state import Shot, YarsDeluxe


def run_gun(state: YarsDeluxe, pressed: bool) -> None:
    """Fire, unless the fly's mouth is full or it is in the zone, and fly the shots."""
    fly = state.fly
    fly.reload = max(0, fly.reload - 1)
    if pressed:
        fly.burst = tuning.BURST
    if fly.bite or state.sheltered:
        fly.burst = 0
    if fly.burst and not fly.reload:
        fly.burst, fly.reload = fly.burst - 1, tuning.GUN_TICKS
        _shoot(state)
    if state.shots:
        state.shots = [shot for shot in state.shots if _flies_on(state, shot)]


def _shoot(state: YarsDeluxe) -> None:
    x, y, speed = state.fly.x, grid.middle(state.fly.row), tuning.SHOT_SPEED
    shots = [Shot(x, y, speed)]
    if state.power_left("spread"):
        shots += [Shot(x, y + side * grid.TILE, speed) for side in (-1, 1)]
    if state.has("tail"):
        shots += [Shot(x, y, -speed), Shot(x, y, 0, -speed), Shot(x, y, 0, speed)]
    state.shots += shots
    state.emit("shot", x, y)


def _flies_on(state: YarsDeluxe, shot: Shot) -> bool:
    shot.move()
    shot.life -= 1
    cell = grid.cell_at(shot.x, shot.y)
    if cell is None or shot.life < 0 or _hits_foe(state, shot):
        return False
    # The stingers are for foes. They would waste the food on either side of a tunnel.
    if shot.vx > 0 and state.tiles[cell] != grid.EMPTY:
        _hit_tile(state, shot, cell)
        return False
    for core in state.cores:
        if touching(shot, tuning.SHOT_SIZE, core, Size(core.size, core.size)):
            state.emit("clank", shot.x, shot.y)
            state.teach("gun")
            return False
    return True


def _hits_foe(state: YarsDeluxe, shot: Shot) -> bool:
    for foe in state.foes:
        if touching(shot, tuning.SHOT_SIZE, foe, foes.FOE_SIZE) and foes.take_shot(state, foe):
            if not foe.health and state.has("scavenger"):
                feeding.load(state, tuning.SCAVENGER_FOOD)
            return True
    return False


def _hit_tile(state: YarsDeluxe, shot: Shot, cell: int) -> None:
    tile = state.tiles[cell]
    left = grid.MATERIALS[tile].when_shot
    if tile in (grid.ARMOUR, grid.MIRROR) and state.has("acid"):
        left = grid.PLAIN
    if left == grid.EMPTY or tile == grid.POWDER:
        shield.smash(state, cell)
    elif left == grid.MIRROR:
        _reflect(state, shot)
    else:
        state.set_tile(cell, left)
        state.emit("clank" if left == tile else "crack", shot.x, shot.y)


def _reflect(state: YarsDeluxe, shot: Shot) -> None:
    """Send a shot back as a bullet, unless the fly is too near to have time to see it."""
    state.emit("reflect", shot.x, shot.y)
    if shot.x - state.fly.x >= tuning.FAIR_RANGE:
        state.bullets.append(Body(shot.x, shot.y, -tuning.BULLET_SPEED))
