"""The game under check: loading it, and finding things in its source."""

import ast
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from termarcade.authoring.faults import Fault
from termarcade.authoring.targets import Target
from termarcade.engine import blame
from termarcade.engine.blame import Place
from termarcade.engine.game import AnyGame, Game


@dataclass(frozen=True)
class Subject:
    """A game, and the module that offers it."""

    game: AnyGame
    module: ModuleType

    def modules(self) -> list[ModuleType]:
        """List the game's own modules: the first, those of its package, and those beside it."""
        name, folder = self.module.__name__, Path(self.module.__file__ or "").parent
        package = name if name.startswith("termarcade.") else name.partition(".")[0]
        others = [
            module
            for key, module in sorted(sys.modules.items())
            if (file := getattr(module, "__file__", None)) and module is not self.module
            if f"{key}.".startswith(f"{package}.") or _is_beside(file, folder)
        ]
        return [self.module, *others]

    def files(self) -> list[str]:
        """List the files of those modules."""
        return [module.__file__ for module in self.modules() if module.__file__]

    def find(self, wanted: Callable[[Any], bool]) -> Iterator[Place]:
        """Give the line of each node of the source's syntax that is wanted."""
        for file in self.files():
            for node in filter(wanted, blame.nodes_of(file)):
                yield Place(file, getattr(node, "lineno", 1))

    def place_of_text(self, text: str) -> Place | None:
        """Give the first line that has a string."""
        return next(self.find(lambda n: isinstance(n, ast.Constant) and n.value == text), None)

    def place_of_assignment(self, attribute: str) -> Place | None:
        """Give the first line that sets an attribute, of any object."""

        def assigns(node: Any) -> bool:
            stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            return stored and node.attr == attribute

        return next(self.find(assigns), None)

    def place_of_member(self, *members: str) -> Place | None:
        """Give the line at which the `Game` is given one of some members."""
        return blame.place_of_keyword(self.files(), "Game", members)

    def place_of_function(self, member: str, mode: str = "standard") -> Place | None:
        """Give the first line of one of the game's functions, or of its state."""
        function = getattr(self.game.variant(mode), member)
        return blame.place_of_definition(function) or self.place_of_member(member)


def load(target: Target) -> Subject | Fault:
    """Import a game, or say why that fails."""
    if target.root:
        sys.path.insert(0, target.root)
    try:
        module = _from_file(target) if target.file else import_module(target.module)
    except BaseException as error:
        what = f"importing it fails: {blame.cause_of(error)}"
        place = blame.place_of_error(error)
        return Fault("error", place, what, "" if place else "Check its entry point's module.")
    if isinstance(game := _game_in(module, target.attribute), Game):
        return Subject(game, module)
    return _no_game(module, target)


def _no_game(module: ModuleType, target: Target) -> Fault:
    if found := next((key for key, value in vars(module).items() if isinstance(value, Game)), ""):
        entry = f'{target.entry_name} = "{target.module}:{found}"'
        remedy = f"In pyproject.toml write `{entry}`, and install it again."
        return Fault("game", None, "its entry point does not name its termarcade.Game", remedy)
    name = target.attribute.replace("__name__", "") or "GAME"
    remedy = f"Make one with `{name} = termarcade.Game(...)`; an entry point is `MODULE:{name}`."
    what = f"{target.module} has no termarcade.Game named {name}"
    return Fault("game", Place(module.__file__ or target.module, 1), what, remedy)


def _from_file(target: Target) -> ModuleType:
    taken = target.module in sys.modules or target.module in sys.stdlib_module_names
    spec = spec_from_file_location(f"{target.module}_game" if taken else target.module, target.file)
    assert spec and spec.loader  # as its name ends in .py
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _game_in(module: ModuleType, attribute: str) -> object:
    if attribute:
        with suppress(AttributeError):
            return attrgetter(attribute)(module)
        return None
    values = (getattr(module, "GAME", None), *vars(module).values())
    return next((value for value in values if isinstance(value, Game)), None)


def _is_beside(file: str, folder: Path) -> bool:
    return Path(file).parent == folder and not folder.name.endswith("-packages")
