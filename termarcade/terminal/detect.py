"""A first guess at what a terminal can show, from its environment alone."""

from collections.abc import Mapping
from typing import NamedTuple

from termarcade.engine.graphics.ink import Glyphs, Look
from termarcade.terminal.capabilities import capabilities, known_kind

_ASCII_TERMINALS = ("vt1", "vt2", "vt3", "wy", "sun", "hpterm", "cons25")


class Detected(NamedTuple):
    """What a terminal can show, and the evidence for its glyphs, in words for the player."""

    look: Look
    reason: str


def first_guess(environment: Mapping[str, str]) -> Detected:
    """Give what to draw with until the terminal answers."""
    look, term = guess_look(environment), environment.get("TERM", "")
    if term.startswith(_ASCII_TERMINALS) or not look.braille_lines:
        return Detected(look, f"TERM is {term}")
    if best_look(environment).glyphs == "ascii":
        return Detected(look, "the locale is not UTF-8")
    return Detected(look, "the terminal has not given its name")


def guess_look(environment: Mapping[str, str]) -> Look:
    """Choose colours and glyphs."""
    has_braille = not environment.get("TERM", "").startswith("linux")
    return Look(_colors(environment), _glyphs(environment), braille_lines=has_braille)


def locale_of(environment: Mapping[str, str]) -> str:
    """Give the locale that decides the encoding, or nothing if none is set."""
    return next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")


def names_no_encoding(locale: str) -> bool:
    """Say whether a locale's name leaves its encoding open: en_IN is UTF-8, and en_US is not."""
    return locale not in ("", "C", "POSIX") and "." not in locale and not locale.endswith("@euro")


def best_look(environment: Mapping[str, str]) -> Look:
    """Give the look to use if the terminal shows that it draws block glyphs properly."""
    if names_no_encoding(locale_of(environment)):
        return guess_look({**environment, "LC_ALL": "C.UTF-8"})
    return guess_look(environment)


def _colors(environment: Mapping[str, str]) -> int:
    term = environment.get("TERM", "")
    if environment.get("NO_COLOR"):
        return 0
    # COLORTERM outlives the terminal that set it, so it never overrules a definite TERM.
    vague = term.startswith("xterm") or known_kind(term) is None
    rich = environment.get("COLORTERM") in ("truecolor", "24bit") or "direct" in term
    if vague and (rich or (term == "xterm" and "XTERM_VERSION" in environment)):
        return 256
    return max(depth for depth in (0, 8, 16, 256) if depth <= capabilities(term).colors)


def _glyphs(environment: Mapping[str, str]) -> Glyphs:
    term, locale = environment.get("TERM", ""), locale_of(environment)
    unicode = not locale or "utf8" in locale.lower().replace("-", "")
    if not unicode or term.startswith(_ASCII_TERMINALS):
        return "ascii"
    return "halves"
