"""Text for the screen: coloured spans, gauges, and users' text made safe."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from termarcade.engine.graphics.ink import DIM, WHITE, Ink

# What stands in for our own symbols where there is only ASCII.
ASCII_STAND_INS = dict(zip("█▀▄■·♥←→↑↓─│┌┐└┘►◄", '#"o#.*<>^v-|++++><', strict=True))
# The letters that are surely one cell wide, and safe.
REGULAR = frozenset(map(chr, range(32, 127))) | frozenset(ASCII_STAND_INS)
_UNSAFE_CATEGORIES = ("Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp")
# Octants, which Python takes for unassigned before 3.14.
_NEW_BLOCK_GLYPHS = (range(0x1CD00, 0x1CEB0), range(0x1FBE6, 0x1FBE8))
_MAX_CLUSTER = 4  # a letter and its marks


class Span(NamedTuple):
    """A piece of text in one ink."""

    text: str
    ink: Ink = WHITE


def gauge(fraction: float, width: int, ink: Ink) -> tuple[Span, Span]:
    """Make a bar for the HUD. It looks empty only when it is, and full only when it is."""
    filled = 0 if fraction <= 0 else min(width, max(1, int(fraction * width)))
    return Span("■" * filled, ink), Span("·" * (width - filled), DIM)


def printable(text: str) -> str:
    """Replace all that a terminal would obey instead of showing."""
    return "".join("?" if _is_unsafe(letter) else letter for letter in text)


def _is_unsafe(letter: str) -> bool:
    unsafe = unicodedata.category(letter) in _UNSAFE_CATEGORIES
    return unsafe and not any(ord(letter) in block for block in _NEW_BLOCK_GLYPHS)


def clusters(text: str) -> list[tuple[str, int]]:
    """Split text into safe letters, each with its marks and its width in cells."""
    from wcwidth import wcwidth  # slow to import, and ASCII never comes here

    found: list[tuple[str, int]] = []
    for letter in unicodedata.normalize("NFC", printable(text)):
        if (width := wcwidth(letter)) > 0:
            found.append((letter, width))
        elif found:
            base, base_width = found.pop()
            found.append(((base + letter)[:_MAX_CLUSTER], base_width))
    return found


def width_of(text: str) -> int:
    """Count the cells that text takes."""
    if text.isascii() or REGULAR.issuperset(text):
        return len(text)
    return sum(width for _, width in clusters(text))


def spans_width(spans: Iterable[Span]) -> int:
    """Count the cells that spans take."""
    return width_of("".join([span.text for span in spans]))


def clip(text: str, width: int) -> str:
    """Give as much of a text as fits in so many cells, made safe."""
    kept = ""
    for cluster, cells in clusters(text):
        if (width := width - cells) < 0:
            break
        kept += cluster
    return kept


def fitted(text: str, width: int) -> str:
    """Clip or pad text to exactly so many cells."""
    kept = clip(text, width)
    return kept + " " * (width - width_of(kept))
