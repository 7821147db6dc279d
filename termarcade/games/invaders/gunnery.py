"""The cart's gun, and what its shots do."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import touching
from termarcade.games.invaders import bombing, bonuses, bunkers, mystery, tuning
from termarcade.games.invaders.rack import Rank
from termarcade.games.invaders.state import Invaders, Shot


def reload_ticks(state: Invaders) -> int:
    """Give the level's reload time. The gun fires at most once a tick."""
    return max(1, ticks(state.level.interval_cart / 1000))


def blocked(state: Invaders) -> bool:
    """Say whether as many shots are in flight as the mode allows."""
    return len(state.shots) >= state.style.most_shots


def pull_trigger(state: Invaders, pressed: bool) -> None:
    """Fire if the gun is loaded, spending any force that was caught."""
    cart = state.cart
    if blocked(state):  # keep the gun a tick short of loaded, so that an early press still counts
        cart.gun.reload = max(cart.gun.reload, 2)
    if not cart.gun.fires(pressed, reload_ticks(state)):
        return
    arc = state.style.aim(cart.x, cart.vx)
    state.shots.append(Shot(arc, arc.x, arc.y, power=1 + cart.force))
    state.emit("fired")
    if state.tick >= state.quiet_until:
        state.emit("blast" if cart.force else "shot", arc.x, arc.y)
        state.quiet_until = state.tick + tuning.REPORT_TICKS
    cart.force = 0


def fly_shots(state: Invaders) -> None:
    """Move each shot along its arc, until it is spent or lands."""
    style = state.style
    for shot in state.shots:
        shot.age += 1
        shot.x, shot.y = shot.arc.at(shot.age)
        if target := state.rack.struck(shot.x, shot.y):
            _hit(state, shot, *target)
        elif state.mystery and touching(shot, tuning.SHOT_SIZE, state.mystery, tuning.MYSTERY_SIZE):
            shot.power -= 1
            state.emit("mystery", shot.x, shot.y, state.level.mystery_ship_score)
            _count_hit(state, shot)
            mystery.send_away(state)
        elif style.shot_wear and bunkers.stops(state, shot.x, shot.y, style.shot_wear):
            shot.power = 0
    state.shots = [shot for shot in state.shots if _flies_on(state, shot)]


def _flies_on(state: Invaders, shot: Shot) -> bool:
    if shot.power and state.style.ceiling < shot.y < state.style.ground(shot.x):
        return True
    if not shot.has_hit:
        state.emit("miss")
    return False


def _count_hit(state: Invaders, shot: Shot) -> None:
    """Report a shot's first hit only, as one that pierces is still one shot."""
    if not shot.has_hit:
        shot.has_hit = True
        state.emit("hit")


def _hit(state: Invaders, shot: Shot, rank: Rank, column: int) -> None:
    """Take as many lives as the shot can. What is left of it pierces."""
    taken = min(shot.power, rank.lives[column])
    shot.power -= taken
    rank.lives[column] -= taken
    x = rank.column_x(column)
    bounty = 0 if rank.lives[column] else state.style.bounties[rank.enemy.type - 1]
    state.emit("dent" if rank.lives[column] else "kill", x, rank.y, state.level.fire_score + bounty)
    _count_hit(state, shot)
    bonuses.shake_loose(state, x, rank.y)
    if not rank.lives[column]:
        gunner = state.gunner
        _silence_gunner(state, rank, column)
        state.rack.bury()
        if gunner and not state.gunner and state.style.plumb_bombs:
            bombing.hand_on(state, gunner, x)


def _silence_gunner(state: Invaders, rank: Rank, column: int) -> None:
    """Call off a dead gunner's shot, or keep track of its row if a lower one is about to go."""
    gunner = state.gunner
    if gunner is None:
        return
    row = state.rack.ranks.index(rank)
    if (row, column) == (gunner.row, gunner.column):
        state.gunner = None
    elif row < gunner.row and not any(rank.lives):
        gunner.row -= 1
