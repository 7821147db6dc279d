"""What the operator of a server offers its players."""

from typing import NamedTuple

from termarcade.engine.state import LevelText


class Campaign(NamedTuple):
    """Levels of Pit Invaders, and the mode that plays them."""

    title: str
    mode: str
    levels: tuple[LevelText, ...]


class Arcade(NamedTuple):
    """Any of it may be empty, and all of it is for local play."""

    name: str = ""
    welcome: str = ""
    campaigns: tuple[Campaign, ...] = ()
