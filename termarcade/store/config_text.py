"""TOML that people edit: a line with a mistake is set apart, and the rest still counts."""

import re
from typing import Any, NamedTuple

from termarcade.engine.codec import checksum

MAX_MISTAKES = 30  # past this, the file is taken not to be TOML at all

_MAX_WORK = 300_000  # letters parsed, over all attempts; this bounds the time
_MAX_KEY_PARTS = 16  # parsers take quadratic time, or worse, over a.b.c.d...
_KEY_PART = re.compile(r"""\.[ \t]*[\w"'-]""")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


class Parsed(NamedTuple):
    """The values, the file's lines, and the parser's complaint about each bad one, from 1."""

    values: dict[str, Any]
    lines: list[str]
    mistakes: dict[int, str]
    abandoned: bool = False  # there were too many mistakes, so there are no values


class _TooMuchWork(Exception):
    """The search for bad lines has used up its allowance."""


class _Attempts:
    """Parses parts of one file, for a limited amount of work."""

    def __init__(self) -> None:
        self._work = 0

    def read(self, lines: list[str]) -> dict[str, Any] | str:
        """Give the values, or the parser's complaint."""
        import tomllib  # most players have no file, and start sooner without this

        text = "".join(lines)
        self._work += len(text)
        if self._work > _MAX_WORK:
            raise _TooMuchWork
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            return str(error)

    def faulty_line(self, lines: list[str], complaint: str) -> int:
        """Give the line after the last that leaves a valid file: an open quote shows only later."""
        place = _PLACE.search(complaint)
        number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        while isinstance(self.read(lines[: number - 1]), str):
            number -= 1
        return number


def parse(text: str) -> Parsed:
    """Read as much as is valid, in bounded time."""
    lines = re.split(r"(?<=\n)", re.sub("\r(?!\n)", "\n", text))
    mistakes = {n: "too many dots" for n, line in enumerate(lines, 1) if _is_too_deep(line)}
    attempts = _Attempts()
    try:
        while len(mistakes) < MAX_MISTAKES:
            rest = ["\n" if n in mistakes else line for n, line in enumerate(lines, 1)]
            result = attempts.read(rest)
            if isinstance(result, dict):
                return Parsed(result, lines, mistakes)
            mistakes[attempts.faulty_line(rest, result)] = _PLACE.sub("", result).lower()
    except _TooMuchWork:
        pass
    return Parsed({}, lines, mistakes, abandoned=True)


def with_values(parsed: Parsed, table: str, values: dict[str, Any]) -> str:
    """Set values, at the top or in a table, and leave every other line as it was."""
    import tomlkit

    # Each bad line sits out as a comment that the file cannot hold by chance.
    mark = "#" + checksum("".join(parsed.lines).encode())
    lines = [
        f"{mark}:{number}\n" if number in parsed.mistakes else line
        for number, line in enumerate(parsed.lines, 1)
    ]
    document = tomlkit.parse("".join(lines))
    if table and not isinstance(document.get(table), dict):
        document[table] = {}
    target: Any = document[table] if table else document
    for name, value in values.items():
        old = target.get(name)
        if old != value or not isinstance(old, type(value)) or isinstance(old, bool):
            target[name] = value

    def bad_line(found: re.Match[str]) -> str:
        return parsed.lines[int(found[1]) - 1].removesuffix("\n") + "\n"

    return re.sub(rf"{mark}:(\d+)\r?\n", bad_line, tomlkit.dumps(document))


def line_of(parsed: Parsed, name: str, table: str = "") -> int:
    """Find the valid line that sets a name, at the top or in a table, or else its table's, or 1."""
    start = line_of(parsed, table) if table else 1
    setting = re.compile(rf"""[ \t]*(?:\[+ *|\w+\.)?["']?{re.escape(name)}["']?\s*[=\].]""")
    for number, line in enumerate(parsed.lines[start - 1 :], start):
        if number not in parsed.mistakes and setting.match(line):
            return number
    return start


def _is_too_deep(line: str) -> bool:
    return not line.lstrip().startswith("#") and len(_KEY_PART.findall(line)) > _MAX_KEY_PARTS
