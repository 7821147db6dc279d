"""A cache that lets go of what has not been asked for lately."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import inf
from typing import Generic, TypeVar

T = TypeVar("T")


class RecentCache(Generic[T]):
    """`get(*key)` gives `make(*key)`, which is kept until it has gone unused for `seconds` or so.

    A bound on the count alone would be filled by the art of stages that are long past. It holds
    twice `most` at worst. Two threads may share it: the worst that follows is a thing made twice.
    """

    def __init__(self, make: Callable[..., T], most: int, seconds: float) -> None:
        self._make, self._most, self._seconds = make, most, seconds
        self._new: dict[Hashable, T] = {}
        self._old: dict[Hashable, T] = {}
        self._aged_at = -inf
        self.get = lru_cache(most)(self._fetch)  # so that a hit runs no Python

    def age(self, now: float) -> None:
        """Take the time. What is not asked for between two sweeps is dropped."""
        if abs(now - self._aged_at) >= self._seconds:
            self._aged_at = now
            self._sweep()

    def _sweep(self) -> None:
        self._old, self._new = self._new, {}
        self.get.cache_clear()

    def _fetch(self, *key: Hashable) -> T:
        if len(self._new) >= self._most:
            self._sweep()
        if (value := self._old.pop(key, None)) is None:
            value = self._make(*key)
        self._new[key] = value
        return value
