"""TOML that people edit: a line with a mistake is set apart, and the rest still counts."""

import codecs
import re
from contextlib import suppress
from typing import Any, NamedTuple

MAX_MISTAKES = 30  # past this, the file is taken not to be TOML at all

_LOOK_BACK = 100  # lines
_SET_APART = "#?mistake?"
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


class Parsed(NamedTuple):
    """The values; the text, with its bad lines made comments; and each mistake by line."""

    values: dict[str, Any]
    text: str
    mistakes: dict[int, str]


def encoding_of(data: bytes) -> str:
    """Name the encoding that a file was saved in."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"


def parse(text: str) -> Parsed:
    """Read as much as is valid."""
    import tomllib  # most players have no file, and start sooner without this

    lines = re.split(r"(?<=\n)", re.sub("\r(?!\n)", "\n", text))
    mistakes: dict[int, str] = {}
    while len(mistakes) < MAX_MISTAKES:
        try:
            return Parsed(tomllib.loads("".join(lines)), "".join(lines), mistakes)
        except (ValueError, RecursionError) as error:
            number = _faulty_line(lines, str(error))
            mistakes[number] = _PLACE.sub("", str(error)).lower()
            lines[number - 1] = _SET_APART + lines[number - 1]
    return Parsed({}, "".join(_SET_APART + line for line in lines), mistakes)


def with_values(text: str, table: str, values: dict[str, Any]) -> str:
    """Set values, at the top or in a table, and leave every other line as it was."""
    import tomlkit

    document = tomlkit.parse(parse(text).text)
    if table and not isinstance(document.get(table), dict):
        document[table] = {}
    target: Any = document[table] if table else document
    for name, value in values.items():
        if target.get(name) != value or isinstance(value, bool):
            target[name] = value
    return re.sub(f"(?:{re.escape(_SET_APART)})+", "", tomlkit.dumps(document))


def line_of(text: str, name: str) -> int:
    """Find the line that sets a name, or give 1."""
    setting = re.compile(rf"""^[ \t]*(?:\[|\w+\.)?["']?{re.escape(name)}["']?\s*[=\].]""", re.M)
    found = setting.search(text)
    return text.count("\n", 0, found.start()) + 1 if found else 1


def _faulty_line(lines: list[str], message: str) -> int:
    """Give the line after the last that leaves a valid file: an open quote shows only later."""
    import tomllib

    place = _PLACE.search(message)
    named = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    for number in range(named, max(named - _LOOK_BACK, 0), -1):
        with suppress(ValueError, RecursionError):
            tomllib.loads("".join(lines[: number - 1]))
            return number
    return named
