"""Visitors: the jelly sheds spores, the ray lunges, and the ember only drifts."""

from termarcade.engine.geometry import HEIGHT, WIDTH, Body, heading
from termarcade.games.asteroids import space, tuning
from termarcade.games.asteroids.state import Rimewake, Visitor

BEARINGS = range(0, 360, 5)  # degrees that a ray can face


def act(state: Rimewake) -> None:
    """Let visitors arrive, swim, attack and leave."""
    if state.ice and state.wave_ticks % state.challenge.visit_ticks == 0:
        _arrive(state)
    for visitor in state.visitors:
        visitor.move()
        visitor.attack -= 1
        if visitor.species == "jelly" and not visitor.attack:
            _shed(state, visitor)
        elif visitor.species == "ray":
            _stalk(state, visitor)
    for spore in state.spores:
        spore.move()
    state.visitors = [v for v in state.visitors if v.on_field(tuning.VISITORS[v.species].radius)]
    state.spores = [spore for spore in state.spores if spore.on_field()]


def touched_by(state: Rimewake, body: Body, radius: float) -> Visitor | None:
    """Give the visitor that a body touches, if any."""
    for visitor in state.visitors:
        if space.within(body, visitor, radius + tuning.VISITORS[visitor.species].radius):
            return visitor
    return None


def _arrive(state: Rimewake) -> None:
    """Enter on the side that is farther from the ship."""
    species = state.front.visitors[state.visits % len(state.front.visitors)]
    state.visits += 1
    kind = tuning.VISITORS[species]
    y = state.dice.between(tuning.VISITOR_LANE, HEIGHT - tuning.VISITOR_LANE)
    if state.ship.x > WIDTH / 2:
        visitor = Visitor(-kind.radius, y, kind.speed, species=species)
    else:
        visitor = Visitor(WIDTH + kind.radius, y, -kind.speed, species=species, angle=180.0)
    state.visitors.append(visitor)
    state.emit("glimmer" if species == "ember" else "call", visitor.x, y)


def _shed(state: Rimewake, jelly: Visitor) -> None:
    jelly.attack = tuning.ATTACK_TICKS
    first, speed = state.dice.below(360), tuning.SPORE.speed
    for spore in range(tuning.SPORES):
        across, down = heading(first + spore * 360 / tuning.SPORES)
        state.spores.append(Body(jelly.x, jelly.y, across * speed, down * speed))
    state.emit("attack", jelly.x, jelly.y)


def _stalk(state: Rimewake, ray: Visitor) -> None:
    """Stop and face the ship, then lunge at where it was."""
    if ray.attack == tuning.WARNING_TICKS:
        across, down = space.offset(ray, state.ship, wraps=False)
        ray.angle = float(
            max(BEARINGS, key=lambda a: heading(a)[0] * across + heading(a)[1] * down)
        )
        ray.vx = ray.vy = 0.0
    elif not ray.attack:
        across, down = heading(ray.angle)
        ray.vx, ray.vy = across * tuning.LUNGE_SPEED, down * tuning.LUNGE_SPEED
        state.emit("attack", ray.x, ray.y)
