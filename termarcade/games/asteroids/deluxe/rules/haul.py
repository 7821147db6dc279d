"""The gamble: ore that is shed, scooped up, and spilt by a hit."""

from termarcade.engine.deluxe import pickups
from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import motion
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Ore
from termarcade.games.asteroids.space import within


def drop(state: AsteroidsDeluxe, x: float, y: float) -> Ore:
    """Put a nugget on the field, at rest. On a crowded field the oldest gives way."""
    nugget = Ore(x % WIDTH, y % HEIGHT, life=tuning.ORE_TICKS)
    state.ore = [*state.ore[1 - tuning.MOST_ORE :], nugget]
    return nugget


def shed(state: AsteroidsDeluxe, source: Body, count: int) -> None:
    """Scatter ore evenly about a place."""
    first = state.dice.below(360)
    for number in range(count):
        nugget = drop(state, source.x, source.y)
        motion.launch(nugget, first + number * 360 / count, tuning.ORE_SPEED)


def magnet_reach(state: AsteroidsDeluxe) -> float:
    """Give the distance from which ore flies to the ship."""
    if state.power_left("magnet"):
        return tuning.WHOLE_FIELD
    return tuning.WIDE_MAGNET_REACH if state.has("scoop") else tuning.MAGNET_REACH


def gather(state: AsteroidsDeluxe) -> None:
    """Move and age the loose ore for one tick, and scoop up what the tail has room for."""
    if not state.ore:
        return
    ship, reach = state.ship, magnet_reach(state)
    for nugget in state.ore:
        nugget.life -= 1
        if nugget.numb:
            nugget.numb -= 1
        elif within(nugget, ship, reach, True) and state.haul < tuning.HOLD:
            _attract(state, nugget)
        motion.coast(nugget, tuning.ORE_DRAG)
    state.ore = [nugget for nugget in state.ore if nugget.life > 0]


def _attract(state: AsteroidsDeluxe, nugget: Ore) -> None:
    ship = state.ship
    across, down = motion.way_to(nugget, ship)
    nugget.vx, nugget.vy = across * tuning.MAGNET_SPEED, down * tuning.MAGNET_SPEED
    if within(nugget, ship, tuning.SCOOP_REACH, True):
        nugget.life = 0
        state.earn("scoop", ship, tuning.ORE_POINTS)
        state.lengthen_chain(tuning.CHAIN, ship.x, ship.y)
        if state.haul == tuning.HOLD:
            state.emit("full", ship.x, ship.y)


def take(state: AsteroidsDeluxe, count: int) -> int:
    """Take up to so much ore off the tail, and give how much that was."""
    count = min(count, state.haul)
    state.chain.add(tuning.CHAIN, -count)
    return count


def hit_ship(state: AsteroidsDeluxe) -> None:
    """Hurt the ship and spill its haul, unless it is safe or has a shield to lose."""
    ship, carried = state.ship, state.haul
    if state.power_left("shield") and not state.safe:
        pickups.revoke(state, "shield")
        state.safe = tuning.SHIELD_SAFE_TICKS
        state.emit("shield-lost", ship.x, ship.y)
    elif state.hurt(ship.x, ship.y) and carried:
        state.chain.add(tuning.CHAIN, carried // 2 if state.has("clamps") else 0)
        fling(state, state.tail or [ship], carried - state.haul)
        state.emit("spill", ship.x, ship.y)


def fling(state: AsteroidsDeluxe, sources: list[Body], count: int) -> None:
    """Throw ore from some places. It is soon gone, but can be won back."""
    for number in range(count):
        source = sources[number % len(sources)]
        nugget = drop(state, source.x, source.y)
        nugget.life, nugget.numb = tuning.SPILT_TICKS, tuning.SPILT_NUMB_TICKS
        motion.launch(nugget, state.dice.below(360), tuning.SPILL_SPEED)
