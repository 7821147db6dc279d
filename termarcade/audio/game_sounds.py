"""The sounds that other packages' games bring: `sounds/ID-NAME.wav`, found with no game loaded."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from termarcade.audio import wav
from termarcade.games.entries import GAME_ID, entries

FOLDER = "sounds"
MAX_NAME = 60  # letters, so that any message about it fits version 1 of sound over SSH
_NAME = re.compile(rf"[a-z0-9-]{{1,{MAX_NAME}}}")


def prefix_of(game_id: str) -> str:
    """Give what the names of a game's sounds begin with."""
    return f"{game_id.replace('_', '-')}-"


def files_of(module: str) -> Iterator[Path]:
    """List what is in the sound folders beside a module, and in the packages around it."""
    top, *inner = module.split(".")
    spec = find_spec(top)  # for a name with no dots, this imports nothing
    if spec is None:
        return
    for root in spec.submodule_search_locations or [str(Path(spec.origin or "").parent)]:
        for depth in range(len(inner) + 1):
            folder = Path(root, *inner[:depth], FOLDER)
            yield from sorted(folder.iterdir()) if folder.is_dir() else ()


def check(path: Path, game_id: str) -> None:
    """Raise `BadSound` unless a file is named and made as a game's sound must be."""
    prefix = prefix_of(game_id)
    if not (path.suffix == ".wav" and path.stem.startswith(prefix) and _NAME.fullmatch(path.stem)):
        raise wav.BadSound(f"name it {prefix}NAME.wav, in up to {MAX_NAME} of a-z, 0-9 and -")
    wav.check(path)


@cache
def catalogue() -> dict[str, Path]:
    """Give the file of each playable sound of each installed game, by name."""
    found: dict[str, Path] = {}
    for entry in entries():
        # One broken package must not silence the rest. `games check` says what is wrong with it.
        with suppress(Exception):
            for path in files_of(entry.module) if GAME_ID.fullmatch(entry.name) else ():
                with suppress(wav.BadSound):
                    check(path, entry.name)
                    found.setdefault(path.stem, path)
    return found
