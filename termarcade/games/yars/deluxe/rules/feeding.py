"""The gamble: what is eaten loads the cannon and lengthens the chain."""

from termarcade.engine.deluxe import pickups
from termarcade.games.yars.deluxe import grid, tuning
from termarcade.games.yars.deluxe.rules import shield
from termarcade.games.yars.deluxe.state import YarsDeluxe


def bite_ticks(state: YarsDeluxe, tile: str) -> int:
    """Give how long the fly takes to eat a tile."""
    if state.power_left("frenzy"):
        return 1
    factor = tuning.JAWS_FACTOR if state.has("jaws") else 1
    factor *= tuning.HIDE_FACTOR if state.has("hide") else 1
    return round(grid.MATERIALS[tile].bite_ticks * factor)


def eat_tile(state: YarsDeluxe, cell: int) -> None:
    """Finish a bite. It angers the fortress, and lights powder."""
    _swallow(state, cell)
    state.fort.temper -= tuning.BITE_ANGER
    state.fort.turrets -= tuning.BITE_ANGER
    if state.has("glutton"):
        soft = (grid.PLAIN, grid.CRACKED, grid.VINE, grid.HONEY)
        for second in [each for each in grid.around(cell) if state.tiles[each] in soft][:1]:
            _swallow(state, second)


def _swallow(state: YarsDeluxe, cell: int) -> None:
    tile = state.tiles[cell]
    if tile == grid.POWDER:
        shield.light(state, cell)
    elif tile != grid.LIT_POWDER:
        shield.remove(state, cell)
    if food := grid.MATERIALS[tile].food:
        eat(state, *grid.centre(cell), food)
    if tile in grid.TURRETS:
        state.emit("turret-eaten", *grid.centre(cell))


def eat(state: YarsDeluxe, x: float, y: float, food: int) -> None:
    """Take food from a place."""
    state.lengthen_chain(state.chain_rules, x, y, food)
    state.earn("eat" if food == 1 else "feast", x, y, tuning.BITE_POINTS * food)
    load(state, food)


def load(state: YarsDeluxe, food: int) -> None:
    """Put food in the cannon. A larger size emits `size-N`."""
    cannon, before = state.cannon, state.cannon.size
    cannon.food = min(tuning.FULL, cannon.food + food)
    if cannon.size > before:
        state.emit(f"size-{cannon.size}", state.fly.x, state.fly.y)
        state.teach("armed" if cannon.size > 1 else "loaded")
        if state.has("belch"):
            state.bullets = []
            state.emit("belch", state.fly.x, state.fly.y)


def relieve_famine(state: YarsDeluxe) -> None:
    """Load the cannon slowly once a fortress is nearly eaten, so that it can always be won."""
    if not state.tick % tuning.FAMINE_TICKS:
        left = len(state.tiles) - state.tiles.count(grid.EMPTY)
        if left <= tuning.FAMINE_TILES and not state.route:
            load(state, 1)


def take_pickups(state: YarsDeluxe) -> None:
    """Give the fly what it touches."""
    for pickup in pickups.collect(state, state.fly, tuning.FLY_REACH):
        if pickup.kind == "crumb":
            eat(state, pickup.x, pickup.y, 1)
        elif pickup.kind == "heart":
            state.heal()
        elif pickup.kind == "jelly":
            load(state, tuning.FULL)
        else:
            pickups.grant(state, pickup.kind, tuning.POWER_TICKS[pickup.kind])
        if pickup.kind == "freeze":
            state.bullets = []


def hit_fly(state: YarsDeluxe) -> None:
    """Hurt the fly, unless it is safe or its bubble bursts instead."""
    fly = state.fly
    if state.power_left("bubble") and not state.safe and state.phase == "play":
        pickups.revoke(state, "bubble")
        state.safe = tuning.BUBBLE_SAFE_TICKS
        state.emit("pop", fly.x, fly.y)
    else:
        state.hurt(fly.x, fly.y)
