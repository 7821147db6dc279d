"""Which terminals draw the finest glyphs themselves, whatever the font.

No query proves that a glyph will draw: the box for a missing one is a cell wide too. The versions
come from each terminal's changelog or source.
"""

import re
from collections.abc import Mapping

from termarcade.engine.graphics.ink import Glyphs

Version = tuple[int, ...]

WINDOWS_TERMINAL = "Windows Terminal"  # which gives no version
_OCTANTS_SINCE: dict[str, Version] = {
    "kitty": (0, 40),
    "ghostty": (1, 1, 1),
    "foot": (1, 20),
    "vte": (7800,),
    WINDOWS_TERMINAL.lower(): (),
}
_SEXTANTS_SINCE: dict[str, Version] = {
    "kitty": (0, 19, 3),
    "vte": (6000,),
    "wezterm": (20210814,),
    "konsole": (22, 4),
    "iterm2": (3, 6, 9),
    "xterm.js": (6, 1),
    "alacritty": (1302,),
}
_NAME = re.compile(r"(?P<name>.*?)(?:[ (](?P<version>\d+(?:\.\d+)*).*)?", re.ASCII | re.DOTALL)
_MULTIPLEXER_VARIABLES = ("TMUX", "STY", "ZELLIJ")


def finest_glyphs(terminal: str) -> Glyphs | None:
    """Give the finest set that a terminal named like "kitty(0.40.1)" is known to draw, if any."""
    found = _NAME.fullmatch(terminal.lower())
    name, digits = (found["name"], found["version"]) if found else ("", "")
    version = tuple(map(int, digits.split("."))) if digits else ()
    if name in _OCTANTS_SINCE and version >= _OCTANTS_SINCE[name]:
        return "octants"
    return "sextants" if name in _SEXTANTS_SINCE and version >= _SEXTANTS_SINCE[name] else None


def is_multiplexed(environment: Mapping[str, str]) -> bool:
    """Say whether tmux or the like hides the terminal, and may have inherited another's name."""
    inside = any(variable in environment for variable in _MULTIPLEXER_VARIABLES)
    return inside or environment.get("TERM", "").startswith(("screen", "tmux"))


def name_in(environment: Mapping[str, str], model_version: int) -> str:
    """Name a terminal that does not name itself, by its variables and its model's version."""
    if environment.get("TERM", "").startswith("alacritty") or "ALACRITTY_WINDOW_ID" in environment:
        return f"Alacritty({model_version})"
    if environment.get("VTE_VERSION") == str(model_version):  # so it was not merely inherited
        return f"VTE({model_version})"
    # An editor that was started from Windows Terminal inherits its variable, and adds its own.
    own = "WT_SESSION" in environment and "TERM_PROGRAM" not in environment
    return WINDOWS_TERMINAL if own else ""
