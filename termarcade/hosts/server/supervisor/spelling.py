"""When two names are the same, and when they only look it."""

import re
import unicodedata
from functools import lru_cache

_DIGITS_AS_LETTERS = str.maketrans("01|", "oll")
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def folded(name: str) -> str:
    """Give a name as it is owned: `ADA` is `ada`."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def skeleton(name: str) -> str:
    """Give what a name has in common with its look-alikes, after Unicode's list of them."""
    if not name.isascii():
        letters = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name))
        name = "".join(map(_usual_form, letters))
    return folded(name).translate(_DIGITS_AS_LETTERS)


def skeletons(name: str) -> set[str]:
    """Give the skeletons of a name as typed and as owned: some letters look alike in one case."""
    return {skeleton(folded(name)), skeleton(name), skeleton(name.replace("I", "l"))}


@lru_cache(maxsize=4096)
def _usual_form(letter: str) -> str:
    if letter.isascii():
        return letter
    near = _homoglyphs(letter)
    if plain := [each for each in near if each.isascii()]:
        return min(plain)
    further = {other for each in near for other in _homoglyphs(each)}
    return min(each for each in (letter, *near, *further) if len(each) == 1)


def _homoglyphs(letter: str) -> list[str]:
    from confusable_homoglyphs.confusables import confusables_data  # 10 MB, and seldom needed

    return [each["c"] for each in confusables_data.get(letter, ())]
