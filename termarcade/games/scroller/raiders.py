"""What raiders do: fly, take aim, fire, and strike the ship."""

from termarcade.engine.geometry import Body, touching
from termarcade.games.scroller import tuning
from termarcade.games.scroller.state import Raider, Scroller


def act(state: Scroller) -> None:
    """Move the raiders and their orbs for one tick, and forget those that have left."""
    pace = state.pace
    for raider in state.raiders:
        breed = raider.breed
        raider.x = max(raider.x - breed.speed * pace, breed.halt_x)
        raider.y = raider.height_after(1, pace)
        raider.phase += raider.turn * pace
        _work_gun(state, raider)
    for orb in state.orbs:
        orb.move()
    state.raiders = [raider for raider in state.raiders if raider.x > -tuning.EXIT_MARGIN]
    state.orbs = [orb for orb in state.orbs if orb.on_field(tuning.ORB_SIZE.width)]


def strike_ship(state: Scroller) -> bool:
    """Say whether a raider or an orb is touching the ship."""
    ship, size = state.ship, tuning.SHIP_SIZE
    rammed = any(touching(ship, size, raider, raider.breed.size) for raider in state.raiders)
    return rammed or any(touching(ship, size, orb, tuning.ORB_SIZE) for orb in state.orbs)


def _work_gun(state: Scroller, raider: Raider) -> None:
    raider.reload -= 1
    if raider.x < tuning.POINT_BLANK_X:
        raider.warning = 0
    elif raider.warning:
        raider.warning -= 1
        if not raider.warning:
            _fire(state, raider)
    elif raider.reload <= 0:
        raider.reload = round(raider.breed.reload / state.pace)
        if _wants_to_fire(state):
            raider.warning = tuning.WARNING_TICKS


def _wants_to_fire(state: Scroller) -> bool:
    challenge = tuning.CHALLENGES[state.difficulty]
    return state.tick > challenge.truce and state.dice.chance(challenge.trigger)


def _fire(state: Scroller, raider: Raider) -> None:
    muzzle = raider.x - raider.breed.size.width / 2
    for offset in raider.breed.fan:
        orb = Body(muzzle, raider.y)
        orb.aim(state.ship.x, state.ship.y + offset, tuning.ORB_SPEED * state.pace)
        state.orbs.append(orb)
    state.emit("volley", muzzle, raider.y)
