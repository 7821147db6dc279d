"""Pads as recordings and feeds hold them: two bytes a tick, the stick and then the buttons."""

from functools import cache

from termarcade.engine.codec import BadData
from termarcade.engine.pad import PAD_CODES

PAD_BYTES = 2
_BUTTON_CODES = 4
_BUTTONS = bytes(range(_BUTTON_CODES))
_STICKS = bytes(range(PAD_CODES // _BUTTON_CODES))


@cache
def pad_bytes(code: int) -> bytes:
    """Give the bytes of one packed pad."""
    return bytes(divmod(code, _BUTTON_CODES))


def pad_code(pads: bytes | bytearray, index: int) -> int:
    """Give the packed pad at an index, counted in ticks."""
    return pads[index * PAD_BYTES] * _BUTTON_CODES + pads[index * PAD_BYTES + 1]


def check_pads(pads: bytes) -> None:
    """Raise `BadData` unless the bytes are whole, valid pads."""
    invalid = pads[0::2].translate(None, _STICKS) + pads[1::2].translate(None, _BUTTONS)
    if invalid or len(pads) % PAD_BYTES:
        raise BadData("it holds a pad that no joystick gives")
