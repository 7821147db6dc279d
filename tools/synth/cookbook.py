"""Finds the recipe modules, so that a new game adds a file and edits none."""

import importlib
import pkgutil

from . import recipes as package
from .recipe import Recipe
from .songs import SONGS


def games() -> list[str]:
    """Return the name of every recipe module; those that begin with `_` are helpers."""
    found = (module.name for module in pkgutil.iter_modules(package.__path__))
    return sorted(name for name in found if not name.startswith("_"))


def load(game: str) -> dict[str, Recipe]:
    """Return a game's recipes by their full names, such as "yars-shot"."""
    module = importlib.import_module(f"{package.__name__}.{game}")
    recipes = module.RECIPES | ({"music": SONGS[game].recipe()} if game in SONGS else {})
    return {f"{game}-{name}": recipe for name, recipe in recipes.items()}
