"""Visitors: the large saucer fires at random, the small one aims, and the comet only flies."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, clamp, heading
from termarcade.games.asteroids import space, tuning
from termarcade.games.asteroids.state import Asteroids, Visitor


def act(state: Asteroids) -> None:
    """Let visitors arrive, fly, attack and leave."""
    gap = int(state.challenge.visit_ticks * state.variant.visit_gap)
    if state.rocks and state.wave_ticks % gap == 0:
        _arrive(state)
    for visitor in state.visitors:
        visitor.move()
        visitor.y = clamp(visitor.y, tuning.VISITOR_LANE, HEIGHT - tuning.VISITOR_LANE)
        visitor.attack -= 1
        if visitor.species != "comet" and not visitor.attack:
            _shoot(state, visitor)
    for bolt in state.bolts:
        bolt.move()
    state.visitors = [v for v in state.visitors if v.on_field(tuning.VISITORS[v.species].radius)]
    state.bolts = [bolt for bolt in state.bolts if bolt.on_field()]


def touched_by(state: Asteroids, body: Body, radius: float) -> Visitor | None:
    """Give the visitor that a body touches, if any."""
    for visitor in state.visitors:
        if space.within(body, visitor, radius + tuning.VISITORS[visitor.species].radius):
            return visitor
    return None


def _arrive(state: Asteroids) -> None:
    """Enter on the side that is farther from the ship."""
    due = state.plan.visitors[state.visits % len(state.plan.visitors)]
    species: tuning.Species = "comet" if state.dice.chance(state.variant.comet_chance) else due
    state.visits += 1
    kind = tuning.VISITORS[species]
    y = state.dice.between(tuning.VISITOR_LANE, HEIGHT - tuning.VISITOR_LANE)
    if state.ship.x > WIDTH / 2:
        visitor = Visitor(-kind.radius, y, kind.speed, species=species)
    else:
        visitor = Visitor(WIDTH + kind.radius, y, -kind.speed, species=species)
    state.visitors.append(visitor)
    state.emit("glimmer" if species == "comet" else "siren", visitor.x, y)


def _shoot(state: Asteroids, saucer: Visitor) -> None:
    across, down = heading(state.dice.below(360))
    bolt = Body(saucer.x, saucer.y, across * tuning.BOLT.speed, down * tuning.BOLT.speed)
    if saucer.species == "small":
        bolt.aim(state.ship.x, state.ship.y, tuning.BOLT.speed)
    state.bolts.append(bolt)
    state.emit("bolt", saucer.x, saucer.y)
    saucer.attack = tuning.ATTACK_TICKS
    saucer.vy = abs(saucer.vx) * state.dice.pick(tuning.SAUCER_SWERVES)
