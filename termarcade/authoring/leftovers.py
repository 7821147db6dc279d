"""What a game keeps outside its state: module globals, class attributes and default arguments."""

import ast
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from termarcade.authoring.portrait import portrait
from termarcade.authoring.subject import Subject
from termarcade.engine import blame
from termarcade.engine.blame import Place


class Holder(NamedTuple):
    """Something that outlives a run: a name in a module or a class, or a function's defaults."""

    owner: Any
    name: str

    def __str__(self) -> str:
        if isinstance(self.owner, ModuleType):
            return f"the global `{self.name}`"
        if isinstance(self.owner, type):
            return f"the class attribute `{self.owner.__name__}.{self.name}`"
        return f"a default argument or closure of `{self.name}`"

    def place(self) -> Place | None:
        """Give the line that makes it."""
        if isinstance(self.owner, ModuleType):
            file = self.owner.__file__ or ""
            line = blame.line_that_binds(self.name, ast.iter_child_nodes(blame.tree_of(file)))
            return Place(file, line) if line else None
        field = isinstance(self.owner, type) and blame.place_of_field(self.owner, self.name)
        return field or blame.place_of_definition(self.owner)


def survey(subject: Subject) -> dict[Holder, Any]:
    """Give a portrait of all that the game holds now."""
    return {holder: portrait(value) for each in subject.modules() for holder, value in _held(each)}


def changed(before: dict[Holder, Any], after: dict[Holder, Any]) -> list[Holder]:
    """List what differs between two surveys."""
    return [holder for holder, value in after.items() if before.get(holder) != value]


def _held(module: ModuleType) -> Iterator[tuple[Holder, object]]:
    for name, value in _public(module):
        own = getattr(value, "__module__", None) == module.__name__
        if isinstance(value, FunctionType) and own:
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            yield Holder(value, name), (value.__defaults__, value.__kwdefaults__, cells)
        elif isinstance(value, type) and own:
            yield from ((Holder(value, key), item) for key, item in _public(value))
        elif not isinstance(value, type | ModuleType):
            yield Holder(module, name), value


def _public(owner: object) -> list[tuple[str, object]]:
    return [(name, value) for name, value in vars(owner).items() if not name.startswith("__")]
