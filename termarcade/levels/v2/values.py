"""The values of version 2: numbers, words from a list, a pit's heights and a row's picture."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from termarcade.levels.numbers import Range, bare
from termarcade.levels.problems import Problems, quote, suggest
from termarcade.levels.syntax import Entry
from termarcade.levels.v2.model import MAX_COLUMNS, PITS, STATIONS, Breed

MAX_WAVES = 60
LEVEL_NUMBERS = {"wind": Range((0, 6), (0, 10)), "par": Range((10, 600), (0, 3600), "s")}
ENEMY_NUMBERS = {"lives": Range((1, 4), (1, 20))}
WAVE_NUMBERS = {
    "speed": Range((0, 12), (0, 30), whole=False),
    "sink": Range((800, 8000), (200, 20_000), "ms"),
    "reload": Range((500, 5000), (200, 60_000), "ms"),
}
GROUP_NUMBERS = {"play": Range((1, MAX_WAVES), (1, MAX_WAVES))}

_GAPS = ".-_·–—"  # editors turn one into another
_BETWEEN_WORDS = re.compile(r"[\s_‐–—-]")
_BETWEEN_ITEMS = re.compile(r"[\s,]")
_HEIGHTS = re.compile(rf"[0-9]{{{STATIONS}}}")


def read_words(
    entries: Mapping[str, Entry], choices: Mapping[str, Collection[str]], problems: Problems
) -> dict[str, Any]:
    """Give the value of each key that names one of its choices, and report the others."""
    words = {}
    for key, allowed in choices.items():
        if entry := entries.get(key):
            if word := _find(entry.value, allowed):
                words[key] = word
            else:
                _report(entry, allowed, "", problems)
    return words


def read_pit(entry: Entry, problems: Problems) -> tuple[int, ...] | None:
    """Give the heights that a shape's name or a digit for each station stands for."""
    if name := _find(entry.value, PITS):
        return PITS[name]
    digits = _BETWEEN_ITEMS.sub("", bare(entry.value))
    if _HEIGHTS.fullmatch(digits):
        return tuple(map(int, digits))
    _report(entry, PITS, f", or {STATIONS} heights from 0 to 9", problems)
    return None


def read_row(
    entry: Entry, breeds: Mapping[str, Breed], problems: Problems
) -> tuple[Breed | None, ...]:
    """Give a row's invaders and gaps. Spaces and commas in it mean nothing."""
    letters = row_letters(entry)
    if not 0 < len(letters) <= MAX_COLUMNS:
        message = f"row has {len(letters)} places; allowed: 1 to {MAX_COLUMNS} letters or dots"
        problems.error(entry.line, message)
    letters = letters[:MAX_COLUMNS]
    for letter in dict.fromkeys(letters):
        if letter not in breeds and letter not in _GAPS:
            known = " ".join(sorted(breeds))
            message = f"{quote(letter)} has no [enemy.LETTER] section; allowed: {known}, or a dot"
            problems.error(entry.line, message)
    return tuple(map(breeds.get, letters))


def row_letters(entry: Entry) -> str:
    """Give a row's places, one letter each."""
    return _BETWEEN_ITEMS.sub("", bare(entry.value))


def _find(text: str, allowed: Collection[str]) -> str:
    """Find a word however its parts are joined: `see-saw`, `See saw` and `seesaw` are one."""
    wanted = _BETWEEN_WORDS.sub("", bare(text))
    return next((word for word in allowed if word.replace("-", "") == wanted), "")


def _report(entry: Entry, allowed: Collection[str], others: str, problems: Problems) -> None:
    message = f"{entry.key} is {quote(entry.value)}; allowed: {', '.join(allowed)}{others}."
    problems.error(entry.line, message + suggest(bare(entry.value), allowed))
