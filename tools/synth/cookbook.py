"""Finds the recipe modules, so that a new game adds a file and edits none."""

import importlib
import pkgutil

from . import recipes as package
from .recipe import Recipe
from .songs import SONGS

DELUXE = "_deluxe"


def games() -> list[str]:
    """Return the name of every recipe module; those that begin with `_` are helpers."""
    found = (module.name for module in pkgutil.iter_modules(package.__path__))
    return sorted(name for name in found if not name.startswith("_"))


def load(module: str) -> dict[str, Recipe]:
    """Return a module's recipes by their full names, such as "yars-shot".

    GAME_deluxe adds to GAME's names. Raise ValueError if it repeats one.
    """
    game = module.removesuffix(DELUXE)
    recipes = {f"{game}-{name}": recipe for name, recipe in _recipes(module).items()}
    if game != module and (repeated := sorted(recipes.keys() & load(game).keys())):
        raise ValueError(f"{module}.py repeats sounds of {game}.py: {', '.join(repeated)}")
    return recipes


def _recipes(module: str) -> dict[str, Recipe]:
    source = importlib.import_module(f"{package.__name__}.{module}")
    songs = {"music": SONGS[module]} if module in SONGS else getattr(source, "SONGS", {})
    effects: dict[str, Recipe] = source.RECIPES
    return effects | {name: song.recipe() for name, song in songs.items()}
