"""Quick stand-ins for blessed's sequences that take numbers.

blessed interprets a terminfo program on every call, which takes about as long as drawing a frame.
"""

from collections.abc import Callable
from functools import lru_cache

_SAMPLES = ((211, 137), (45, 98))  # numbers that occur in no sequence by themselves


def template(slow: Callable[..., object], count: int, offset: int = 0) -> Callable[..., bytes]:
    """Give a cached function equal to `slow`, whose one or two numbers come out in reverse order.

    Where the sequence turns out to be text around decimal numbers, it is filled in directly.
    """

    def ask(*numbers: int) -> bytes:
        return str(slow(*numbers)).encode()

    def fill(*numbers: int) -> bytes:
        if count == 1:
            return pattern % (numbers[0] + offset)
        return pattern % (numbers[1] + offset, numbers[0] + offset)

    first, second = (sample[:count] for sample in _SAMPLES)
    pattern = ask(*first).replace(b"%", b"%%")
    for number in first:
        pattern = pattern.replace(b"%d" % (number + offset), b"%d")
    plain = pattern.count(b"%d") == count and fill(*second) == ask(*second)
    return lru_cache(maxsize=4096)(fill if plain else ask)
