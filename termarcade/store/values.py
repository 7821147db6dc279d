"""What a column may hold. The same checks refuse a write, and find a bad row that is there."""

import reprlib
from collections.abc import Iterable

from termarcade.engine.codec import BadData

MAX_TEXT = 1000  # characters
MAX_SETTINGS = 1_000_000  # characters
MAX_INTEGER = (1 << 63) - 1  # SQLite's
LAST_DATE = 32_503_680_000  # the year 3000, in seconds since 1970; Windows can show no later

_LONG_TEXTS = ("settings", "keys", "addresses")
_NUMBERS = {
    "score": (-MAX_INTEGER - 1, MAX_INTEGER),
    "rules": (-MAX_INTEGER - 1, MAX_INTEGER),
    "ticks": (0, MAX_INTEGER),
    "amount": (0, MAX_INTEGER),
    "loaded": (0, 1),
    "date": (0, LAST_DATE),
}


def problem_in(values: Iterable[tuple[str, object]]) -> str:
    """Say what is wrong with the first of some (column, value) pairs that is bad, if one is."""
    for column, value in values:
        check = _number_problem if column in _NUMBERS else _text_problem
        if problem := check(column, value):
            return f"the {column} {_shown(value)} {problem}"
    return ""


def check_values(**values: object) -> None:
    """Raise `BadData` unless each value suits the column that it is named for."""
    if problem := problem_in(values.items()):
        raise BadData(problem)


def _number_problem(column: str, value: object) -> str:
    low, high = _NUMBERS[column]
    if not isinstance(value, int | float):
        return "is not a number"
    if not low <= value <= high:
        return "is out of range"
    return "" if column == "date" or value == int(value) else "is not a whole number"


def _text_problem(column: str, value: object) -> str:
    limit = MAX_SETTINGS if column in _LONG_TEXTS else MAX_TEXT
    if not isinstance(value, str):
        return "is not text"
    if len(value) > limit:
        return f"is longer than {limit} characters"
    try:
        value.encode()
    except UnicodeEncodeError:
        return "is not valid Unicode"
    return ""


def _shown(value: object) -> str:
    """Give a short form of a value that is safe to print."""
    if isinstance(value, int) and value.bit_length() > 2 * MAX_INTEGER.bit_length():
        return f"of {value.bit_length()} bits"  # Python refuses to write out the longest
    return reprlib.repr(value)
