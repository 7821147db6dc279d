"""What puts a terminal right after a program that could not."""

_NO_KITTY = b"\x1b[<99u"  # pops more than any terminal's stack holds
_STRAY_MODES = (1, 1000, 1002, 1003, 1004, 1006, 2004, 2026)  # arrows, mouse, focus, paste, frame
# Each screen has its own keyboard modes. Entering the alternate one first gives the terminal a
# cursor to restore on leaving it, whichever screen it was on.
REPAIR = b"\x1b[?1049h" + _NO_KITTY + b"\x1b[?1049l" + _NO_KITTY
REPAIR += b"".join(b"\x1b[?%dl" % mode for mode in _STRAY_MODES) + b"\x1b[?7h\x1b[?25h\x1b[m"
