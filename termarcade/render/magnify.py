"""Enlarge one letter of a text drawing, so that a line stays a line and an eye stays one eye."""

from functools import cache

from termarcade.engine.graphics.sprite import CLEAR

_FILLS = "#%@:*+!8WZ"
_LEVELS = {"_": 1.0, "-": 0.5, "=": 0.5, "~": 0.5, '"': 0.0, ".": 1.0}  # share of the way down
_HALVES = {"o": "()", "O": "()", "x": "><", "X": "><"}
_POINTS = {"v": "\\/", "V": "\\/", "^": "/\\", "A": "/\\"}
_BRACKETS = dict.fromkeys("(<{", "/\\") | dict.fromkeys(")>}", "\\/")  # upper and lower stroke
_UPRIGHTS = "|[]"


@cache
def magnified(letter: str, width: int, height: int) -> tuple[str, ...]:
    """Give the rows of a block of cells that shows what one letter did."""
    if letter in _FILLS + CLEAR + " " or width == height == 1:
        return (letter * width,) * height
    if letter in _HALVES and width > 1:
        left = magnified(_HALVES[letter][0], width // 2, height)
        right = magnified(_HALVES[letter][1], width - width // 2, height)
        return tuple(map(str.__add__, left, right))
    return tuple(_row(letter, width, height, row).ljust(width, CLEAR) for row in range(height))


def _row(letter: str, width: int, height: int, row: int) -> str:
    indent = CLEAR * ((width - 1) // 2)
    if letter in "/\\":
        steps = row if letter == "\\" else height - 1 - row
        return CLEAR * (steps * width // height) + letter
    if letter in _UPRIGHTS:
        return indent + letter
    if letter in _BRACKETS and row * 2 != height - 1:
        return indent + _BRACKETS[letter][row * 2 >= height]
    if letter == "=" and height == 2:  # its two strokes meet between the rows
        return '_"'[row] * width
    if row != int(_LEVELS.get(letter, 0.5) * (height - 1)):
        return ""
    if letter in _POINTS and width > 1:
        return _POINTS[letter].center(width, CLEAR)
    return letter * width if letter in _LEVELS else indent + letter
