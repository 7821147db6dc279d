"""The invaders' fire."""

from termarcade.engine.geometry import WIDTH, clamp, touching
from termarcade.games.invaders import bunkers, tuning
from termarcade.games.invaders.state import Bomb, Gunner, Invaders


def take_turns(state: Invaders) -> None:
    """Choose one invader at a time, which gives warning and then fires."""
    state.bomb_clock -= 1
    if gunner := state.gunner:
        gunner.warning -= 1
        if not gunner.warning:
            _fire(state, gunner)
    elif state.bomb_clock <= 0:
        _choose_gunner(state)


def fly_bombs(state: Invaders) -> None:
    """Move each enemy shot, until it meets a bunker, the cart or the ground."""
    state.cart.safe = max(0, state.cart.safe - 1)
    flying, ground = [], state.style.ground
    for bomb in state.bombs:
        bomb.move()
        if not (bunkers.stops(state, bomb.x, bomb.y, 1 + bomb.damage) or _hits_cart(state, bomb)):
            flying.append(bomb)
    state.bombs = [bomb for bomb in flying if bomb.on_field() and bomb.y < ground(bomb.x)]


def hand_on(state: Invaders, fallen: Gunner, x: float) -> None:
    """Give a fallen gunner's bomb to its nearest neighbour, so that firing is no shelter."""
    if places := _places(state):
        warning = max(fallen.warning, tuning.HANDED_WARNING_TICKS)
        state.gunner = Gunner(*_foot_nearest(state, places, x), warning)


def _places(state: Invaders) -> list[tuple[int, int]]:
    ranks = enumerate(state.rack.ranks)
    return [(row, column) for row, rank in ranks if rank.y > 0 for column in rank.living()]


def _choose_gunner(state: Invaders) -> None:
    if places := _places(state):
        row, column = state.dice.pick(places)
        if state.style.plumb_bombs:  # which cannot slant, so the choice of column is their aim
            target = _target(state, state.rack.ranks[row].enemy.type)
            row, column = _foot_nearest(state, places, target)
        state.gunner = Gunner(row, column, tuning.WARNING_TICKS)
        spread = state.dice.between(*tuning.BOMB_GAP_SPREAD)
        state.bomb_clock = int(state.challenge.bomb_gap * spread)


def _foot_nearest(state: Invaders, places: list[tuple[int, int]], target: float) -> tuple[int, int]:
    """Give the lowest invader of the column that is nearest to a target."""
    across = {(row, column): state.rack.ranks[row].column_x(column) for row, column in places}
    x = min(across.values(), key=lambda x: abs(x - target))
    return min(place for place in places if abs(across[place] - x) < tuning.COLUMN_PITCH)


def _fire(state: Invaders, gunner: Gunner) -> None:
    rank = state.rack.ranks[gunner.row]
    bomb = Bomb(float(rank.column_x(gunner.column)), float(rank.y), damage=rank.enemy.damage)
    x = bomb.x if state.style.plumb_bombs else _target(state, rank.enemy.type)
    bomb.aim(x, state.style.ground(x) - tuning.CART_LIFT, state.challenge.bomb_speed)
    state.bombs.append(bomb)
    state.gunner = None
    state.emit("bomb", bomb.x, bomb.y)


def _target(state: Invaders, kind: int) -> float:
    """Type 1 aims at the cart, 2 near it, and 3 anywhere."""
    if kind == 1:
        return state.cart.x
    if kind == 2:
        miss = state.dice.pick((-1, 1)) * state.dice.between(*tuning.NEAR_MISS)
        return clamp(state.cart.x + miss, 0, WIDTH)
    return state.dice.between(0, WIDTH)


def _hits_cart(state: Invaders, bomb: Bomb) -> bool:
    cart = state.cart
    if cart.safe or not touching(bomb, tuning.BOMB_SIZE, cart, tuning.CART_SIZE):
        return False
    if bomb.damage:
        state.lives = max(0, state.lives - bomb.damage)
        cart.safe = tuning.SAFE_TICKS
    state.emit("hurt" if bomb.damage else "chip", cart.x, cart.y)
    return True
