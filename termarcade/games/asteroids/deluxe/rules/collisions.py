"""Bodies that meet: the ship and solids, the ship and pickups, the flail, and flying iron."""

from termarcade.engine.deluxe import pickups
from termarcade.engine.geometry import HEIGHT, WIDTH, Size, length
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.rules import damage, flight, foes, haul, motion
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe, Solid
from termarcade.games.asteroids.space import within

_PICKUP_BOX = Size(tuning.PICKUP_REACH, tuning.PICKUP_REACH)


def resolve(state: AsteroidsDeluxe) -> None:
    """Play out all that touches on this tick."""
    _meet_ship(state)
    _take_pickups(state)
    for rock in state.rocks:
        if rock.kind == "iron" and length(rock.vx, rock.vy) > tuning.IRON_SMASH_SPEED:
            _plough(state, rock)
    if state.tail and not state.tick % tuning.FLAIL_EVERY and state.has("flail"):
        _flail(state)


def _meet_ship(state: AsteroidsDeluxe) -> None:
    ship, drilling = state.ship, state.power_left("drill")
    radius = tuning.DRILL_RADIUS if drilling else tuning.SHIP_RADIUS
    for solid in state.foes + state.rocks:
        if not within(ship, solid, solid.radius + radius, True) or solid.health <= 0:
            continue
        if drilling:
            damage.smash(state, solid)
        elif solid.age > tuning.GRACE_TICKS and solid.kind not in foes.HARMLESS and not state.safe:
            haul.hit_ship(state)
            flight.bounce(ship, solid)
            damage.strike(state, solid, 1)
    for part in state.parts:
        if within(ship, part, part.radius + tuning.SHIP_RADIUS, True):
            _meet_boss(state, part)


def _meet_boss(state: AsteroidsDeluxe, part: Solid) -> None:
    """Throw the ship off a boss. Only its lunge does harm by touch."""
    boss, ship = state.boss, state.ship
    if not boss or not boss.health:
        return
    flight.bounce(ship, boss if boss.kind == "castle" else part)
    if state.lunge and part.kind == "armour":
        haul.hit_ship(state)
    elif part.kind == "armour":  # thrust must not carry the ship in among the guns
        across, down = motion.way_to(part, ship)
        reach = part.radius + tuning.SHIP_RADIUS
        ship.x, ship.y = (part.x + across * reach) % WIDTH, (part.y + down * reach) % HEIGHT


def _take_pickups(state: AsteroidsDeluxe) -> None:
    for pickup in pickups.collect(state, state.ship, _PICKUP_BOX):
        if pickup.kind == "heart":
            state.heal()
        else:
            pickups.grant(state, pickup.kind, tuning.POWER_TICKS[pickup.kind])


def _plough(state: AsteroidsDeluxe, iron: Solid) -> None:
    for solid in state.foes + state.rocks:
        if solid.kind != "iron" and within(iron, solid, iron.radius + solid.radius, True):
            if solid.kind in tuning.FOES and solid.health > 0:
                state.emit("bowled", solid.x, solid.y)
            damage.smash(state, solid)


def _flail(state: AsteroidsDeluxe) -> None:
    for solid in state.foes + state.rocks:
        reach = solid.radius + tuning.FLAIL_REACH
        if any(within(gem, solid, reach, True) for gem in state.tail):
            damage.strike(state, solid, 1)
