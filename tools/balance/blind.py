"""Ways of playing that never look at the field. Each gives the pad for a tick, and all fire."""

from random import Random

from termarcade.engine.clock import ticks
from termarcade.engine.pad import IDLE, Pad
from termarcade.engine.run import Run

SWING_TICKS = ticks(0.8)  # for each stroke of a rock or a circle
SWEEP_TICKS = (ticks(2), ticks(3))  # for each stroke from one side to the other
MASH_TICKS = ticks(0.15)
TRIGGER_TICKS = ticks(0.1)  # down, and then up, since some guns fire faster when tapped
SECOND_TICKS = ticks(2)
CRUISE_TICKS = ticks(10)  # between the taps of Right of one who holds Up
TAP_TICKS = 3
DRIFT_TICKS = (ticks(1.5), ticks(2 / 3))  # between a drifter's taps of Right, and of Up
LIP_TICKS = 10  # for each step of a run up the left side of a pit, a wait, and a way back
_LIP = (-1,) * 4 + (0,) * 6 + (1,) * 3
_ROUND = ((1, 0), (0, 1), (-1, 0), (0, -1))


def _firing(tick, x=0, y=0):
    return Pad(x, y, tick // TRIGGER_TICKS % 2 == 0, tick % SECOND_TICKS < TRIGGER_TICKS)


def _swing(tick, stroke=SWING_TICKS):
    return 1 if tick // stroke % 2 else -1


def _lip(tick):
    tapping = tick % LIP_TICKS < TAP_TICKS
    return _firing(tick, x=_LIP[tick // LIP_TICKS % len(_LIP)] if tapping else 0)


def _drift(tick):
    turning, thrusting = (int(tick % every < TAP_TICKS) for every in DRIFT_TICKS)
    return _firing(tick, x=turning, y=-thrusting)


def _mash(tick):
    dice = Random(tick // MASH_TICKS)
    return Pad(dice.randint(-1, 1), dice.randint(-1, 1), dice.random() < 0.6, dice.random() < 0.1)


STRATEGIES = {
    "stand": lambda _tick: Pad(fire=True),
    "corner": lambda _tick: Pad(-1, -1, fire=True),
    "rock": lambda tick: _firing(tick, x=_swing(tick)),
    "bob": lambda tick: _firing(tick, y=_swing(tick)),
    "sweep": lambda tick: _firing(tick, x=_swing(tick, SWEEP_TICKS[0])),
    "long sweep": lambda tick: _firing(tick, x=_swing(tick, SWEEP_TICKS[1])),
    "cruise": lambda tick: _firing(tick, x=int(tick % CRUISE_TICKS < TAP_TICKS), y=-1),
    "drift": _drift,
    "lip": _lip,
    "spin": lambda tick: _firing(tick, x=1)._replace(second=False),
    "push": lambda tick: _firing(tick, x=1, y=_swing(tick)),
    "circle": lambda tick: _firing(tick, *_ROUND[tick // SWING_TICKS % len(_ROUND)]),
    "mash": _mash,
}


def play_blind(game, options, strategy, max_ticks):
    """Play a strategy, or with `idle` press nothing, and give the last state."""
    run = Run(game, options)
    while not run.over and run.state.tick < max_ticks:
        run.step(IDLE if strategy == "idle" else STRATEGIES[strategy](run.state.tick))
    return run.state
