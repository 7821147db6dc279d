"""The one kind of input that a game sees."""

from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

NOTCHES = 7  # stick positions on each side of the centre
_POSITIONS = 2 * NOTCHES + 1
PAD_CODES = _POSITIONS * _POSITIONS * 4


class Pad(NamedTuple):
    """What a joystick says on one tick. `x` runs from -1 (left) to 1, `y` from -1 (up) to 1."""

    x: float = 0.0
    y: float = 0.0
    fire: bool = False
    second: bool = False


IDLE = Pad()


class Signal(IntEnum):
    """What a duel tells a run on one tick. It is recorded with the pad, so replays verify."""

    NONE = 0
    HAZARD = 1  # a rival has sent one
    TIME_UP = 2


def with_signal(code: int, signal: Signal) -> int:
    """Add a signal to a packed pad. `divmod` by `PAD_CODES` takes them apart."""
    return signal * PAD_CODES + code


@lru_cache(maxsize=256)
def pack(pad: Pad) -> int:
    """Reduce a pad to a small number, rounding the stick to its nearest notch."""
    stick = _notch(pad.x) * _POSITIONS + _notch(pad.y)
    return stick * 4 + bool(pad.fire) * 2 + bool(pad.second)


@cache
def unpack(code: int) -> Pad:
    """Give the pad that `pack` reduced to this number."""
    across, down = divmod(code // 4, _POSITIONS)
    return Pad(
        x=(across - NOTCHES) / NOTCHES,
        y=(down - NOTCHES) / NOTCHES,
        fire=bool(code & 2),
        second=bool(code & 1),
    )


def _notch(tilt: float) -> int:
    if -1 < tilt < 1:
        return round(tilt * NOTCHES) + NOTCHES
    return 2 * NOTCHES if tilt > 0 else 0
