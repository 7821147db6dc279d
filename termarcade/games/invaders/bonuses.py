"""Bonuses: shaken loose by hits, and caught by the cart."""

from termarcade.engine.geometry import touching
from termarcade.games.invaders import tuning
from termarcade.games.invaders.state import Drop, Invaders


def shake_loose(state: Invaders, x: float, y: float) -> None:
    """Give each bonus its chance. Those of one type from one hit fall as one, added up."""
    drops: dict[str, Drop] = {}
    for bonus in state.level.bonuses:
        if state.dice.chance(bonus.probability / 100):
            healing = bonus.type == "health"
            aside = -tuning.DROP_SPREAD if healing else tuning.DROP_SPREAD
            fresh = Drop(x + aside, y, vy=-tuning.DROP_TOSS, type=bonus.type)
            drops.setdefault(bonus.type, fresh).amount += bonus.health if healing else bonus.force
    state.drops += drops.values()


def fall(state: Invaders) -> None:
    """Let bonuses fall, until they are caught or meet the ground."""
    falling = []
    for drop in state.drops:
        drop.vy = min(drop.vy + tuning.DROP_GRAVITY, tuning.DROP_FASTEST)
        drop.move()
        if touching(drop, tuning.DROP_SIZE, state.cart, tuning.CATCH_SIZE):
            _catch(state, drop)
        elif drop.y < state.style.ground(drop.x):
            falling.append(drop)
    state.drops = falling


def _catch(state: Invaders, drop: Drop) -> None:
    if drop.type == "health":
        state.lives += drop.amount
    else:
        state.cart.force += drop.amount
    state.emit(drop.type, drop.x, drop.y)
