"""Finding the line in a game's own source that its author should look at.

This is slow to import, so import it only after a fault.
"""

import ast
import inspect
import linecache
import sysconfig
import traceback
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from termarcade.engine.codec import BadData, field_at_fault
from termarcade.engine.graphics.sheet_mistakes import SheetMistake

MAX_CAUSE = 200  # letters
_ARCADE = Path(__file__).parents[1]
_PACKAGE_FOLDERS = frozenset({"site-packages", "dist-packages"})


class Place(NamedTuple):
    """A line of a file."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{Path(self.file).name}, line {self.line}"


def cause_of(error: BaseException) -> str:
    """Say in a line what went wrong."""
    if isinstance(error, BadData | SheetMistake):
        return str(error)[:MAX_CAUSE]
    told = traceback.TracebackException(type(error), error, None).format_exception_only()
    return next((line for line in told if not line.startswith(" ")), "").strip()[:MAX_CAUSE]


def describe(error: BaseException, fallback: object = None) -> str:
    """Give the cause, and the author's line: failing that, where `fallback` is defined."""
    place = place_of_error(error) or place_of_definition(fallback)
    return f"{cause_of(error)} ({place})" if place else cause_of(error)


def place_of_error(error: BaseException) -> Place | None:
    """Give the line of the game's that raised an error, or whose text or field caused it."""
    if isinstance(error, SyntaxError) and error.filename and is_authors(error.filename):
        return Place(error.filename, error.lineno or 1)
    frames = traceback.walk_tb(error.__traceback__)
    place = innermost(Place(frame.f_code.co_filename, line) for frame, line in frames)
    if place and isinstance(error, SheetMistake):
        return place_in_text(error.text, error.line, place)
    if not place and (field := field_at_fault(error)):
        return next(filter(None, (place_of_field(*owned) for owned in field)), None)
    return place


def innermost(stack: Iterable[Place]) -> Place | None:
    """Give the last of the game's lines in a stack, leaving out libraries that the game calls."""
    places = [place for place in stack if is_authors(place.file)]
    own = [p for p in places if _package(p.file) in ("", _package(places[0].file))]
    return own[-1] if own else None


@cache
def is_authors(file: str) -> bool:
    """Say whether a file may be a game's, as it is neither the arcade's nor Python's."""
    path = Path(file)
    if file.startswith("<"):  # made by Python, as a dataclass's methods are
        return False
    if path.is_relative_to(_ARCADE):
        return _ARCADE / "games" in path.parents[1:]
    return bool(_package(file)) or not path.is_relative_to(sysconfig.get_path("stdlib"))


def place_of_definition(thing: object) -> Place | None:
    """Give the first line of a game's function or class."""
    if isinstance(thing, partial):
        thing = thing.func
    if not callable(thing):
        return None
    with suppress(TypeError, OSError, ValueError, SyntaxError):
        if is_authors(file := inspect.getfile(inspect.unwrap(thing))):
            return Place(file, inspect.getsourcelines(thing)[1])
    return None


def place_of_field(owner: type, name: str) -> Place | None:
    """Give the line that declares a field or a class attribute, if it is a game's."""
    for base in owner.__mro__:
        if not (start := place_of_definition(base)):
            continue
        for node in nodes_of(start.file):
            found = isinstance(node, ast.ClassDef) and node.name == base.__name__
            if found and (line := line_that_binds(name, ast.iter_child_nodes(node))):
                return Place(start.file, line)
    return None


def place_of_keyword(files: Iterable[str], called: str, names: Collection[str]) -> Place | None:
    """Give the line of one of some keywords in a call, such as `Game(…)`, or else of the call."""
    for file in files:
        for node in nodes_of(file):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == called:
                lines = (word.lineno for word in node.keywords if word.arg in names)
                return Place(file, next(lines, node.lineno))
    return None


def line_that_binds(name: str, statements: Iterable[ast.AST]) -> int | None:
    """Give the line of the first statement that assigns to a name."""
    for statement in statements:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            for node in ast.walk(statement):
                stored = isinstance(getattr(node, "ctx", None), ast.Store)
                if stored and getattr(node, "id", None) == name:
                    return statement.lineno
    return None


def place_in_text(text: str, line: int, user: Place) -> Place:
    """Find a line of some text: in a string of the file that used it, or in a file near that."""
    words = text.split()  # so that a string matches though it was dedented or stripped
    for node in nodes_of(user.file):
        if isinstance(node, ast.Constant) and str(node.value).split() == words:
            written = str(node.value)
            first = (node.end_lineno or node.lineno) - written.count("\n")
            shift = _leading_lines(written) - _leading_lines(text)
            return Place(user.file, max(node.lineno, first + shift + line - 1))
    folder = Path(user.file).parent
    for path in (*folder.glob("*.txt"), *folder.glob("*/*.txt")):
        with suppress(OSError, ValueError):
            if path.read_text(encoding="utf-8") == text:
                return Place(str(path), line)
    return user


def tree_of(file: str) -> ast.Module:
    """Parse a source file. One that cannot be read is taken as empty."""
    try:
        return ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError):
        return ast.parse("")


@cache
def nodes_of(file: str) -> list[ast.AST]:
    """List every node of a source file, from the top down."""
    return sorted(ast.walk(tree_of(file)), key=lambda node: getattr(node, "lineno", 0))


def _leading_lines(text: str) -> int:
    return text[: len(text) - len(text.lstrip())].count("\n")


def _package(file: str) -> str:
    """Name the installed package that holds a file, if one does."""
    path = Path(file)
    tops = (top for top in (path, *path.parents) if top.parent.name in _PACKAGE_FOLDERS)
    return next((top.name for top in tops), "")
