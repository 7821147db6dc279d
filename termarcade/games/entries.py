"""The entry points through which other packages offer games. Nothing here loads one."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "termarcade.games"
GAME_ID = re.compile(r"[a-z][a-z0-9_-]{0,23}")


def entries() -> list[EntryPoint]:
    """List them by name, whether or not they work."""
    from importlib.metadata import entry_points

    return sorted(entry_points(group=GROUP), key=lambda entry: entry.name)


def entry_names() -> list[str]:
    """List their ids for `--help`, which importing `importlib.metadata` would slow by a third."""
    names: set[str] = set()
    for folder in sys.path:
        with suppress(OSError), os.scandir(folder or ".") as listing:
            for info in listing:
                if info.name.endswith((".dist-info", ".egg-info")):
                    names.update(_names_in(f"{info.path}/entry_points.txt"))
    return sorted(filter(GAME_ID.fullmatch, names))


def _names_in(path: str) -> list[str]:
    with suppress(OSError, ValueError), open(path, encoding="utf-8") as file:  # noqa: PTH123
        section = file.read().partition(f"[{GROUP}]")[2].partition("\n[")[0]
        return [line.partition("=")[0].strip() for line in section.splitlines()]
    return []
