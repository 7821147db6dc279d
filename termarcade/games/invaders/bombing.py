"""The invaders' fire, and the bunkers that stop it."""

from termarcade.engine.geometry import WIDTH, clamp, touching
from termarcade.games.invaders import tuning
from termarcade.games.invaders.pit import ground
from termarcade.games.invaders.state import Bomb, Gunner, Invaders


def whole_bunkers() -> list[int]:
    """Give the height of each block across the field, before any wear."""
    blocks = [0] * (WIDTH // tuning.BUNKER_BLOCK)
    for left in tuning.BUNKER_LEFTS:
        first = left // tuning.BUNKER_BLOCK
        blocks[first : first + len(tuning.BUNKER_SHAPE)] = tuning.BUNKER_SHAPE
    return blocks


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
    flying = []
    for bomb in state.bombs:
        bomb.move()
        if not (_hits_bunker(state, bomb) or _hits_cart(state, bomb)):
            flying.append(bomb)
    state.bombs = [bomb for bomb in flying if bomb.on_field() and bomb.y < ground(bomb.x)]


def _choose_gunner(state: Invaders) -> None:
    ranks = enumerate(state.rack.ranks)
    places = [(row, column) for row, rank in ranks if rank.y > 0 for column in rank.living()]
    if places:
        state.gunner = Gunner(*state.dice.pick(places), tuning.WARNING_TICKS)
        gap = tuning.CHALLENGES[state.difficulty].bomb_gap
        state.bomb_clock = int(gap * state.dice.between(*tuning.BOMB_GAP_SPREAD))


def _fire(state: Invaders, gunner: Gunner) -> None:
    rank = state.rack.ranks[gunner.row]
    bomb = Bomb(float(rank.column_x(gunner.column)), float(rank.y), damage=rank.enemy.damage)
    x = _target(state, rank.enemy.type)
    bomb.aim(x, ground(x) - tuning.CART_LIFT, tuning.CHALLENGES[state.difficulty].bomb_speed)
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


def _hits_bunker(state: Invaders, bomb: Bomb) -> bool:
    block = int(bomb.x // tuning.BUNKER_BLOCK)
    height = state.bunkers[block] if 0 <= block < len(state.bunkers) else 0
    if not (height and tuning.BUNKER_BASE - height <= bomb.y + 1 <= tuning.BUNKER_BASE + 1):
        return False
    state.bunkers[block] = max(0, height - 1 - bomb.damage)
    state.emit("chip", bomb.x, bomb.y)
    return True


def _hits_cart(state: Invaders, bomb: Bomb) -> bool:
    cart = state.cart
    if cart.safe or not touching(bomb, tuning.BOMB_SIZE, cart, tuning.CART_SIZE):
        return False
    if bomb.damage:
        state.lives = max(0, state.lives - bomb.damage)
        cart.safe = tuning.SAFE_TICKS
    state.emit("hurt" if bomb.damage else "chip", cart.x, cart.y)
    return True
