"""The player's gun: bolts, what they hit, and the streak."""

from termarcade.engine.geometry import WIDTH, Body, Size, touching
from termarcade.engine.pad import Pad
from termarcade.games.scroller import tuning
from termarcade.games.scroller.state import Raider, Scroller


def run_gun(state: Scroller, pad: Pad) -> None:
    """Fire if asked and able, and fly each bolt for one tick."""
    ship = state.ship
    if ship.gun.fires(pad.fire, tuning.RELOAD_TICKS):
        state.bolts.append(Body(tuning.MUZZLE_X, ship.y, tuning.BOLT_SPEED * state.stage.pace))
        state.emit("shot", tuning.MUZZLE_X, ship.y)
    state.bolts = [bolt for bolt in state.bolts if _flies_on(state, bolt)]


def _flies_on(state: Scroller, bolt: Body) -> bool:
    # Test the whole stretch that it covers, so that no speed lets it skip a raider.
    middle = Body(bolt.x + bolt.vx / 2, bolt.y)
    stretch = Size(tuning.BOLT_SIZE.width + bolt.vx, tuning.BOLT_SIZE.height)
    bolt.move()
    in_view = (raider for raider in state.raiders if raider.x < WIDTH + 1)
    if met := [each for each in in_view if touching(middle, stretch, each, each.breed.size)]:
        _hit(state, min(met, key=lambda raider: raider.x))
        return False
    if bolt.x <= WIDTH:
        return True
    if state.multiplier > 1:
        state.emit("streak-lost", tuning.NOTICE_X, state.ship.y)
    state.streak = 0
    return False


def _hit(state: Scroller, raider: Raider) -> None:
    breed, multiplier = raider.breed, state.multiplier
    raider.damage += 1
    if raider.kind != "flagship":
        raider.warning = 0  # the jolt spoils its aim
    state.streak += 1
    if raider.damage < breed.hits:
        state.emit("dent", raider.x, raider.y, tuning.DENT_POINTS * multiplier)
        raider.x += tuning.KNOCKBACK
    else:
        state.raiders.remove(raider)
        state.kills += 1
        if raider.kind == "flagship":
            state.orbs.clear()  # so that no stray shot spoils the victory
        state.emit(f"{raider.kind}-down", raider.x, raider.y, breed.points * multiplier)
    if state.multiplier > multiplier:
        state.emit(f"streak-{state.multiplier}", tuning.NOTICE_X, state.ship.y)
