"""Watching what rules take from outside their state: `random`, the clock and inexact maths."""

import inspect
import math
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from termarcade.engine.blame import Place, is_authors
from termarcade.engine.clock import TICKS_PER_SECOND

# A check is over in moments, so each reading of the clock is put further ahead, by an odd amount.
LEAP_SECONDS = 3637.37
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
_INEXACT = ("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "hypot", "pow", "exp", "log")
_NS_PER_SECOND = 10**9


class Outside:
    """Wraps `random`, `time` and `math` for good, so make it before the game is imported.

    Once `tamed`, the first two give the rules the same on every play, so other faults can show.
    """

    def __init__(self, *, tamed: bool = False) -> None:
        self.tamed = tamed
        self.uses: dict[Place, str] = {}  # what the rules have called, by the line that did
        self.inexact: dict[Place, str] = {}  # likewise, from `math`
        self._tick: int | None = None  # while the rules are running
        self._ahead = random.random() * LEAP_SECONDS
        self._seed = random.seed
        for name in random.__all__:
            if inspect.isroutine(function := getattr(random, name)):
                setattr(random, name, self._watched(f"random.{name}", function, self.uses))
        for name in _INEXACT:
            setattr(math, name, self._watched(f"math.{name}", getattr(math, name), self.inexact))
        for name in _CLOCKS:
            self._bend(name, float)
            self._bend(f"{name}_ns", lambda seconds: int(seconds * _NS_PER_SECOND))

    @contextmanager
    def rules_at(self, tick: int) -> Iterator[None]:
        """Mark a block in which the rules play a tick."""
        self._tick = tick
        if self.tamed:
            self._seed(tick)
        try:
            yield
        finally:
            self._tick = None

    def _bend(self, name: str, in_units: Callable[[float], float]) -> None:
        real = getattr(time, name)

        def read() -> Any:
            if self._tick is None:
                return real()
            if self.tamed:
                return in_units(self._tick / TICKS_PER_SECOND)
            self._ahead += LEAP_SECONDS
            return real() + in_units(self._ahead)

        setattr(time, name, self._watched(f"time.{name}", read, self.uses))

    def _watched(
        self, name: str, function: Callable[..., Any], uses: dict[Place, str]
    ) -> Callable[..., Any]:
        def call(*arguments: Any, **named: Any) -> Any:
            frame = inspect.currentframe()
            caller = frame and frame.f_back
            if self._tick is not None and caller and is_authors(caller.f_code.co_filename):
                uses[Place(caller.f_code.co_filename, caller.f_lineno)] = name
            return function(*arguments, **named)

        return call
