"""The numeric keys: what each allows, and how a number may be written."""

import re
from typing import NamedTuple

from termarcade.levels.model import MAX_INVADERS
from termarcade.levels.problems import Problems, quote
from termarcade.levels.syntax import Entry, fold

_MOST = 9999
_MOST_POINTS = 1_000_000
_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,2})?", re.ASCII)
_GROUPED = re.compile(r"[+-]?\d{1,3}(?:[ _']\d{3})+", re.ASCII)
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[.,]\d{3})+", re.ASCII)
_TIGHT_COMMENT = re.compile(r"[#;]|//")


class Range(NamedTuple):
    """Outside `usual` a value gets a warning; outside `playable`, an error."""

    usual: tuple[int, int]
    playable: tuple[int, int]
    unit: str = ""  # which may follow the number
    whole: bool = True


ENEMY_KEYS = {
    "damage": Range((0, _MOST), (0, _MOST)),
    "lives": Range((0, _MOST), (0, _MOST)),
    "type": Range((1, 3), (1, 3)),
}
BONUS_KEYS = {
    "probability": Range((0, 100), (0, _MOST), "%", whole=False),
    "force": Range((0, 5), (0, _MOST)),
    "health": Range((0, 5), (0, _MOST)),
}
LEVEL_KEYS = {
    "weight_cart": Range((5, 15), (1, 1000), whole=False),
    "interval_cart": Range((1000, 10_000), (0, 600_000), "ms"),
    "lives_cart": Range((1, 10), (1, _MOST)),
    "interval_mystery_ship": Range((5000, 500_000), (1, 1_000_000_000), "ms"),
    "mystery_ship_score": Range((0, 5000), (0, _MOST_POINTS)),
    "fire_score": Range((0, 250), (0, _MOST_POINTS)),
}
COUNT = Range((1, MAX_INVADERS), (0, MAX_INVADERS))
VERSION = Range((1, _MOST), (1, _MOST))


def bare(value: str) -> str:
    """Give a number or a word without a comment that touches it."""
    return fold(_TIGHT_COMMENT.split(value, maxsplit=1)[0].strip())


def read_number(entry: Entry, allowed: Range, problems: Problems) -> float | None:
    """Give an entry's value, or report why it cannot be used."""
    text = bare(entry.value).removesuffix(allowed.unit).strip().replace("−", "-")
    found = f"{entry.key} is {quote(entry.value)}"
    if _AMBIGUOUS.fullmatch(text):
        plain = re.sub("[.,]", "", text)
        problems.error(entry.line, f"{found}, which could be a fraction or {plain}; write it plain")
        return None
    number, (low, high) = _parse(text), allowed.playable
    if number is None or not low <= number <= high or (allowed.whole and number % 1):
        problems.error(entry.line, f"{found}; allowed: {_describe(allowed)}")
        return None
    if not allowed.usual[0] <= number <= allowed.usual[1]:
        usual = "{} to {}".format(*allowed.usual)
        problems.warn(entry.line, f"{found}, outside the usual {usual}; it plays as written")
    return int(number) if allowed.whole else number


def _parse(text: str) -> float | None:
    if _GROUPED.fullmatch(text):
        text = re.sub("[ _']", "", text)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _describe(allowed: Range) -> str:
    kind = "a whole number" if allowed.whole else "a number"
    words = "{} from {} to {} {}".format(kind, *allowed.playable, allowed.unit).rstrip()
    usual = ", usually {} to {}".format(*allowed.usual)
    return words if allowed.usual == allowed.playable else words + usual
