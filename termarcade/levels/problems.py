"""What can be wrong with a level file."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from termarcade.engine.codec import BadData
from termarcade.engine.graphics.text import printable

_MAX_QUOTE = 40  # letters


class Problem(NamedTuple):
    """A warning lets the level play; an error does not. Line 0 is the file as a whole."""

    file: str
    line: int
    severity: Literal["error", "warning"]
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return printable(f"{place}: {self.severity}: {self.message}")


class Problems:
    """All that has been found in one file."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._found: list[Problem] = []

    @property
    def in_order(self) -> list[Problem]:
        """The problems, by line."""
        return sorted(self._found, key=lambda problem: problem.line)

    @property
    def fatal(self) -> bool:
        """Whether any is an error."""
        return any(problem.severity == "error" for problem in self._found)

    def error_between(self, first: int, last: int) -> bool:
        """Say whether any of these lines has an error."""
        return any(first <= each.line <= last and each.severity == "error" for each in self._found)

    def error(self, line: int, message: str) -> None:
        """Note something that cannot be played."""
        self._found.append(Problem(self._file, line, "error", message))

    def warn(self, line: int, message: str) -> None:
        """Note something odd that can be played."""
        self._found.append(Problem(self._file, line, "warning", message))


class LevelError(BadData):
    """A level cannot be played. The message has a line for each problem."""

    def __init__(self, problems: Problems) -> None:
        super().__init__("\n".join(map(str, problems.in_order)))


def quote(text: str) -> str:
    """Show what was found, briefly."""
    return f"'{text}'" if len(text) <= _MAX_QUOTE else f"'{text[:_MAX_QUOTE]}...'"


def suggest(word: str, known: Iterable[str]) -> str:
    """Give a sentence that names the nearest known word, if any is near."""
    from difflib import get_close_matches  # only a mistake needs it

    matches = get_close_matches(word[:_MAX_QUOTE], list(known), n=1, cutoff=0.55)
    return f" Did you mean {quote(matches[0])}?" if matches else ""
