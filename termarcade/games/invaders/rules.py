"""The course of a run of Pit Invaders: levels, and the order of things in a tick."""

from termarcade.engine.pad import Pad
from termarcade.engine.state import Options
from termarcade.games.invaders import bombing, bonuses, bunkers, gunnery, mystery, tuning
from termarcade.games.invaders.campaign import campaign
from termarcade.games.invaders.rack import muster
from termarcade.games.invaders.state import Invaders
from termarcade.levels.reader import parse_level


def start(state: Invaders, options: Options) -> None:
    """Take the levels that were named, or else the mode's own, and set up the first."""
    if state.style.wave and not options.levels:
        state.levels, state.endless = (state.style.wave,), True
    else:
        state.levels = tuple(parse_level(source) for source in options.levels or campaign())
    _begin_level(state)


def step(state: Invaders, pad: Pad) -> None:
    """Play one tick."""
    state.phase_ticks += 1
    state.style.drive(state.cart, pad.x, state.level.weight_cart)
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
    if state.rack.march(state.style.sink):
        _tread(state)
    if state.phase_ticks % tuning.DESCENT_TICKS == 0:
        state.rack.descend(tuning.DESCENT_STEP)
    bombing.take_turns(state)
    bombing.fly_bombs(state)
    if state.style.sink and state.rack.clearance() <= 0:
        state.lives = 0
    if not state.lives:
        state.emit("wreck", state.cart.x, state.cart.y)
        state.outcome = "lost"


def _tread(state: Invaders) -> None:
    """Flatten what is underfoot, and sound the step. A fast march sounds only some."""
    bunkers.trample(state)
    sounded, skipped = divmod(state.rack.steps, 1 + (tuning.TRAMP_TICKS - 1) // state.rack.beat)
    if not skipped:
        state.emit("tramp" if sounded % 2 else "stamp")


def _begin_level(state: Invaders) -> None:
    state.phase, state.phase_ticks = "fight", 0
    if state.number <= len(state.levels):  # a wave that comes round again brings no new lives
        state.lives = state.level.lives_cart
    state.cart.gun.reload = state.cart.safe = 0
    state.shots, state.drops = [], []
    _muster_rack(state)
    state.bunkers = bunkers.whole()
    state.bomb_clock = tuning.OPENING_TICKS
    mystery.send_away(state)


def _muster_rack(state: Invaders) -> None:
    style, laps = state.style, (state.number - 1) // len(state.levels)
    haste = state.challenge.haste * (1 + laps * tuning.WAVE_HASTE)
    state.rack = muster(state.level, state.dice.pick((-1, 1)), style.march_fastest, haste)
    state.rack.lower(style.head_starts[min(state.number, len(style.head_starts)) - 1])


def _clear_level(state: Invaders) -> None:
    state.phase, state.phase_ticks = "cleared", 0
    state.bombs, state.gunner = [], None
    if state.number == len(state.levels) and not state.endless:
        state.outcome = "won"
    else:
        state.emit("cleared")
