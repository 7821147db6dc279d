"""What a terminal's 256 colours look like, near enough to tell which are alike."""

from functools import cache

_NAMED = (0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5)
_BRIGHT = (0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF)
_LEVELS = (0, 95, 135, 175, 215, 255)  # of each of red, green and blue, in the colour cube
_FIRST_CUBE, _FIRST_GREY = 16, 232
_WEIGHTS = (3, 6, 1)  # of red, green and blue, to the eye


def is_black(shade: int) -> bool:
    """Say whether a colour is black."""
    return shade in (0, _FIRST_CUBE)


def black_beside(shade: int) -> int:
    """Give a black that any terminal which has this colour has too."""
    return _FIRST_CUBE if shade >= _FIRST_CUBE else 0


@cache
def brightness(shade: int) -> int:
    """Give a number that is larger for a brighter colour."""
    return sum(weight * level for weight, level in zip(_WEIGHTS, _rgb(shade), strict=True))


@cache
def difference(one: int, other: int) -> int:
    """Give a number that is larger for colours that look less alike, and 0 for the same."""
    parts = zip(_WEIGHTS, _rgb(one), _rgb(other), strict=True)
    return sum(weight * (first - second) ** 2 for weight, first, second in parts)


def _rgb(shade: int) -> tuple[int, ...]:
    if shade < _FIRST_CUBE:
        return tuple((*_NAMED, *_BRIGHT)[shade].to_bytes(3))
    if shade >= _FIRST_GREY:
        return (8 + 10 * (shade - _FIRST_GREY),) * 3
    place = shade - _FIRST_CUBE
    return _LEVELS[place // 36], _LEVELS[place // 6 % 6], _LEVELS[place % 6]
