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
    """An answer: the column for cursor, the flags for kitty, a VT420's version, or else 0."""

    query: Literal["status", "cursor", "kitty", "cues", "version"]
    value: int


Input = Key | Mouse | Focus | Reply
