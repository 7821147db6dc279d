"""Pads as recordings and feeds hold them: two bytes a tick, the stick and then the buttons.

In a duel, the second byte also holds the tick's signal.
"""

from functools import cache

from termarcade.engine.codec import BadData
from termarcade.engine.pad import PAD_CODES, Signal

PAD_BYTES = 2
_BUTTON_CODES = 4
_BUTTONS = bytes(range(_BUTTON_CODES))
_BUTTONS_AND_SIGNALS = bytes(range(_BUTTON_CODES * len(Signal)))
_STICKS = bytes(range(PAD_CODES // _BUTTON_CODES))


@cache
def pad_bytes(code: int) -> bytes:
    """Give the bytes of one packed pad, with any signal."""
    signal, pad = divmod(code, PAD_CODES)
    stick, buttons = divmod(pad, _BUTTON_CODES)
    return bytes((stick, signal * _BUTTON_CODES + buttons))


def pad_code(pads: bytes | bytearray, index: int) -> int:
    """Give the packed pad, with any signal, at an index that is counted in ticks."""
    signal, buttons = divmod(pads[index * PAD_BYTES + 1], _BUTTON_CODES)
    return signal * PAD_CODES + pads[index * PAD_BYTES] * _BUTTON_CODES + buttons


def check_pads(pads: bytes, *, signals: bool) -> None:
    """Raise `BadData` unless the bytes are whole, valid pads, with signals only if allowed."""
    buttons = _BUTTONS_AND_SIGNALS if signals else _BUTTONS
    invalid = pads[0::2].translate(None, _STICKS) + pads[1::2].translate(None, buttons)
    if invalid or len(pads) % PAD_BYTES:
        raise BadData("it holds a pad that no joystick gives")
