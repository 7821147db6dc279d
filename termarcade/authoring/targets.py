"""From the word after `games check` to the modules that hold the games. Nothing is loaded."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from termarcade.games import BUILT_IN
from termarcade.games.entries import GROUP, entries


class BadTarget(ValueError):
    """There is nothing to check. The message gives the cause and the remedy."""


class Target(NamedTuple):
    """Where a game is to be found."""

    module: str
    attribute: str = ""  # if empty: `GAME`, or else any game in the module
    entry_name: str = ""  # the id that its package promises
    root: str = ""  # the folder to import from, if it is not installed
    file: str = ""  # to load, if the module is in no package


def targets_of(word: str) -> list[Target]:
    """Find a game by id, or else those of a file or a folder, or raise `BadTarget`."""
    if target := installed_target(word):
        return [target]
    path = Path(word)
    try:
        if word and path.is_dir():
            return _of_folder(path.resolve())
        if path.is_file() and path.suffix == ".py":
            return [_of_file(path.resolve())]
    except OSError as error:
        raise BadTarget(f"cannot read {word}: {error.strerror}") from None
    games = ", ".join(dict.fromkeys([*BUILT_IN, *(entry.name for entry in entries())]))
    raise BadTarget(f"{word!r} is not a .py file, a folder or a game; the games are {games}")


def installed_target(game_id: str) -> Target | None:
    """Find an installed game, even one that the arcade skips."""
    if game_id in BUILT_IN:
        return Target(f"termarcade.games.{game_id}", "GAME", game_id)
    return next((_of_entry(e.name, e.value) for e in entries() if e.name == game_id), None)


def _of_entry(name: str, value: str, root: str = "") -> Target:
    module, _, attribute = value.partition("[")[0].partition(":")
    return Target(module.strip(), attribute.strip() or "__name__", name, root)


def _of_folder(folder: Path) -> list[Target]:
    if (project := folder / "pyproject.toml").is_file():
        root = folder / "src" if (folder / "src").is_dir() else folder
        return [_of_entry(name, str(value), str(root)) for name, value in _declared(project)]
    if (folder / "__init__.py").is_file():
        return [_of_file(folder / "__init__.py")]
    raise BadTarget(f"{folder} has no pyproject.toml or __init__.py; name the game's .py file")


def _declared(project: Path) -> list[tuple[str, object]]:
    try:
        settings = tomllib.loads(project.read_text(encoding="utf-8"))
        declared = list(settings["project"]["entry-points"][GROUP].items())
    except ValueError as error:
        raise BadTarget(f"{project} is not valid TOML: {error}") from None
    except (KeyError, TypeError, AttributeError):
        declared = []
    if not declared:
        raise BadTarget(f'{project} has no game; name one under [project.entry-points."{GROUP}"]')
    return declared


def _of_file(file: Path) -> Target:
    """Import a file of a package as part of it, so that its relative imports work."""
    root, names = file.parent, [] if file.stem == "__init__" else [file.stem]
    while (root / "__init__.py").is_file() and root != root.parent:
        root, names = root.parent, [root.name, *names]
    if root == file.parent:
        return Target(file.stem.replace(".", "_"), root=str(root), file=str(file))
    return Target(".".join(names), root=str(root))
