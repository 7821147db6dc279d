"""The gamble: ore that is shed, scooped up, towed in a tail, and spilt by a hit."""

from termarcade.engine.deluxe import pickups
from termarcade.engine.geometry import HEIGHT, WIDTH, Body, heading, length
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import motion
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Ore
from termarcade.games.asteroids.space import drift, offset, within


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
    ship, reach, hold = state.ship, magnet_reach(state), state.hold
    for nugget in state.ore:
        nugget.life -= 1
        if nugget.numb:
            nugget.numb -= 1
        elif state.chain.links < hold and within(nugget, ship, reach, True):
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
        state.lengthen_chain(state.chain_rules, ship.x, ship.y)
        if state.haul == state.hold:
            state.emit("full", ship.x, ship.y)


def tow(state: AsteroidsDeluxe) -> None:
    """Give the tail a gem for every few ore, and draw each along behind the one before."""
    tail, gems = state.tail, -(-state.haul // tuning.ORE_PER_GEM)
    del tail[gems:]
    if len(tail) < gems:
        tail.append(_new_gem(state))
    leader: Body = state.ship
    for gem in tail:
        _follow(gem, leader, tuning.FIRST_GEM_GAP if leader is state.ship else tuning.GEM_GAP)
        leader = gem


def _new_gem(state: AsteroidsDeluxe) -> Body:
    """Start a gem just beyond the tail's end. One that began ahead of it would fold the tail."""
    ship = state.ship
    *_, before, last = (ship, ship, *state.tail)
    across, down = motion.way_to(before, last) if state.tail else heading(ship.angle + 180)
    return Body((last.x + across) % WIDTH, (last.y + down) % HEIGHT, last.vx, last.vy)


def _follow(gem: Body, leader: Body, rope: float) -> None:
    """Coast on a rope of fixed length. Part of each tug is kept as speed, so the tail swings."""
    drift(gem)
    across, down = offset(gem, leader, True)
    if not (span := length(across, down)):
        return
    tug = (span - rope) / span * (1 if span > rope else tuning.GEM_SPRING)
    gem.x, gem.y = (gem.x + across * tug) % WIDTH, (gem.y + down * tug) % HEIGHT
    gem.vx = gem.vx * tuning.GEM_COAST + across * tug * tuning.GEM_SWING
    gem.vy = gem.vy * tuning.GEM_COAST + down * tug * tuning.GEM_SWING


def take(state: AsteroidsDeluxe, count: int) -> int:
    """Take up to so much ore off the tail, and give how much that was."""
    count = min(count, state.haul)
    state.chain.add(state.chain_rules, -count)
    return count


def hit_ship(state: AsteroidsDeluxe) -> None:
    """Hurt the ship and spill its haul, unless it is safe or has a shield to lose."""
    ship, carried = state.ship, state.haul
    if state.power_left("shield") and not state.safe:
        pickups.revoke(state, "shield")
        state.safe = tuning.SHIELD_SAFE_TICKS
        state.emit("shield-lost", ship.x, ship.y)
    elif state.hurt(ship.x, ship.y) and carried:
        state.chain.add(state.chain_rules, carried // 2 if state.has("clamps") else 0)
        _spill(state, carried - state.haul)


def _spill(state: AsteroidsDeluxe, count: int) -> None:
    """Fling ore from the tail. It is soon gone, but can be won back."""
    sources = state.tail or [state.ship]
    for number in range(count):
        source = sources[number % len(sources)]
        nugget = drop(state, source.x, source.y)
        nugget.life, nugget.numb = tuning.SPILT_TICKS, tuning.SPILT_NUMB_TICKS
        motion.launch(nugget, state.dice.below(360), tuning.SPILL_SPEED)
    state.emit("spill", state.ship.x, state.ship.y)
