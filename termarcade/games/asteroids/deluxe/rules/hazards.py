"""What announced attacks do when they strike, and the flight of bolts."""

from termarcade.engine.deluxe import attacks
from termarcade.engine.deluxe.state import Attack
from termarcade.engine.geometry import Body, rotated
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import damage, foes, haul, hulls, motion, volleys
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe
from termarcade.games.asteroids.space import within


def advance(state: AsteroidsDeluxe) -> None:
    """Let one tick pass for every attack and bolt."""
    for attack in attacks.advance_attacks(state):
        _strike(state, attack)
    for attack in state.attacks:
        if not attack.wait:
            _go_on(state, attack)
    if state.bolts:
        _fly_bolts(state)


def _strike(state: AsteroidsDeluxe, attack: Attack) -> None:
    if attack.kind in tuning.VOLLEYS:
        across, down = volleys.course(attack)
        speed = tuning.BOLT_SPEED * state.pace
        for degrees in tuning.VOLLEYS[attack.kind]:
            velocity = rotated(across * speed, down * speed, degrees)
            state.bolts.append(Body(attack.x, attack.y, *velocity))
    elif attack.kind == "charge":
        foes.begin_charge(state, attack)
    elif attack.kind == "comet":
        foes.release_comet(state, attack)
    elif attack.kind == "lunge":
        state.lunge = hulls.LUNGE_TICKS
    elif attack.kind in tuning.BLAST_RADII:
        _blast(state, attack)


def _blast(state: AsteroidsDeluxe, attack: Attack) -> None:
    """Smash what a blast covers. A rival's shell spares it all, or it would be a gift of ore."""
    if attack.owner == tuning.RIVAL_OWNER:
        return
    for solid in state.foes + state.rocks:
        if solid.health > 0 and volleys.covers(attack, solid, solid.radius):
            damage.smash(state, solid)
            if attack.kind == "blast" and solid.health <= 0:
                state.emit("blasted", solid.x, solid.y)


def _go_on(state: AsteroidsDeluxe, attack: Attack) -> None:
    """Play one tick of an attack that is live."""
    if attack.kind == "gulp":
        _gulp(state, Body(attack.x, attack.y))
    elif not volleys.covers(attack, state.ship, tuning.SHIP_RADIUS):
        return
    elif attack.kind == "tractor":
        motion.pull(state.ship, Body(attack.x, attack.y), tuning.TRACTOR_PULL)
        if not attack.lasts % tuning.TRACTOR_EVERY and haul.take(state, 1):
            state.emit("siphon", state.ship.x, state.ship.y)
    else:
        haul.hit_ship(state)


def _gulp(state: AsteroidsDeluxe, mouth: Body) -> None:
    """Draw in the ship and bite it, and swallow the loose ore."""
    if within(state.ship, mouth, tuning.JAWS_REACH, True):
        haul.hit_ship(state)
    motion.pull(state.ship, mouth, tuning.GULP_PULL)
    for nugget in state.ore:
        motion.pull(nugget, mouth, 2 * tuning.GULP_PULL)
        if within(nugget, mouth, tuning.SCOOP_REACH, True):
            nugget.life = 0


def _fly_bolts(state: AsteroidsDeluxe) -> None:
    flying = []
    for bolt in state.bolts:
        bolt.move()
        if within(bolt, state.ship, tuning.BOLT_RADIUS + tuning.SHIP_RADIUS):
            haul.hit_ship(state)
        elif bolt.on_field(1):
            flying.append(bolt)
    state.bolts = flying
