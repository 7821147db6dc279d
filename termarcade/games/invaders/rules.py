"""The course of a run of Pit Invaders: levels, and the order of things in a tick."""

from termarcade.engine.pad import Pad
from termarcade.engine.state import Options
from termarcade.games.invaders import bombing, bonuses, gunnery, mystery, tuning
from termarcade.games.invaders.campaign import campaign
from termarcade.games.invaders.levels.reader import parse_level
from termarcade.games.invaders.rack import muster
from termarcade.games.invaders.state import Invaders


def start(state: Invaders, options: Options) -> None:
    """Read the levels that were named, or else the campaign, and set up the first."""
    state.levels = tuple(parse_level(source) for source in options.levels or campaign())
    _begin_level(state)


def step(state: Invaders, pad: Pad) -> None:
    """Play one tick."""
    state.phase_ticks += 1
    state.cart.roll(pad.x, state.level.weight_cart)
    gunnery.pull_trigger(state, pad.fire)
    gunnery.fly_shots(state)
    bonuses.fall(state)
    mystery.cross(state)
    if state.phase == "fight":
        _fight(state)
    elif state.phase_ticks >= tuning.CLEARED_TICKS:
        state.number += 1
        _begin_level(state)


def _fight(state: Invaders) -> None:
    if not state.rack.left:
        _clear_level(state)
        return
    if state.rack.march():
        state.emit("tramp" if state.rack.steps % 2 else "stamp")
    if state.phase_ticks % tuning.DESCENT_TICKS == 0:
        state.rack.descend(tuning.DESCENT_STEP)
    bombing.take_turns(state)
    bombing.fly_bombs(state)
    if not state.lives:
        state.emit("wreck", state.cart.x, state.cart.y)
        state.outcome = "lost"


def _begin_level(state: Invaders) -> None:
    state.phase, state.phase_ticks = "fight", 0
    state.lives = state.level.lives_cart
    state.cart.gun.reload = state.cart.safe = 0
    state.shots, state.drops = [], []
    state.rack = muster(state.level, state.dice.pick((-1, 1)))
    state.bunkers = bombing.whole_bunkers()
    state.bomb_clock = tuning.OPENING_TICKS
    mystery.send_away(state)


def _clear_level(state: Invaders) -> None:
    state.phase, state.phase_ticks = "cleared", 0
    state.bombs, state.gunner = [], None
    if state.number == len(state.levels):
        state.outcome = "won"
    else:
        state.emit("cleared")
