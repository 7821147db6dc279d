"""What a terminal can tell us."""

from typing import Literal, NamedTuple

Motion = Literal["press", "repeat", "release"]


class Key(NamedTuple):
    """A key. `name` is lower case and the same in every layout; `text` is what it typed."""

    name: str
    motion: Motion = "press"
    shift: bool = False
    text: str = ""


class Mouse(NamedTuple):
    """The pointer, in cells from 0. Buttons are 0 left, 1 middle, 2 right and 3 none.

    For a notch of the wheel, `button` is its way: 0 up, 1 down, 2 left and 3 right.
    """

    column: int
    row: int
    button: int
    motion: Literal["press", "release", "move", "wheel"]


class Focus(NamedTuple):
    """The window gained or lost the keyboard."""

    gained: bool


class Reply(NamedTuple):
    """An answer. `value` is the cursor's column, kitty's flags, a mode's state or a version.

    `text` is the terminal's name, or its model's number.
    """

    query: Literal["status", "cursor", "kitty", "cues", "model", "name", "synchronised"]
    value: int
    text: str = ""


Input = Key | Mouse | Focus | Reply
