"""The built-in levels, which are ordinary level files."""

from functools import cache

from termarcade.engine.graphics.sheet import ASSETS
from termarcade.engine.state import LevelText


@cache
def campaign(subfolder: str = "") -> tuple[LevelText, ...]:
    """Give the files of `assets/levels`, or of a folder in it, in the order of their names."""
    folder = ASSETS / "levels" / subfolder
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".txt"))
    return tuple(LevelText(name, (folder / name).read_text(encoding="utf-8")) for name in names)
