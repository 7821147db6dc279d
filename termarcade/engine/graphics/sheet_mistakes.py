"""Saying which line of a sheet is wrong, and how. Only a sheet that fails to load pays for it."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

_HEADING = re.compile(r"\[([\w-]+)\]")
_DEPTHS = (256, 16, 8)  # colours, in the order in which an ink gives them
_INK = re.compile(r"\s*\S+\s+\S+(\s+-?\d+){3}(\s.*)?")


class SheetMistake(ValueError):
    """A mistake on a `line` of a sheet's `text`, counted from 1."""

    def __init__(self, message: str, text: str = "", line: int = 1) -> None:
        super().__init__(message)
        self.text, self.line = text, line


class _Row(NamedTuple):
    number: int
    text: str


_Found = Iterator[tuple[_Row, str]]


def explain(text: str, section: str, error: Exception) -> SheetMistake:
    """Find the mistake for which a section could not be read."""
    keys: set[str] = set()
    line, what = 1, repr(error)
    for name, heading, rows in _sections(text):
        if name == section:
            found = _in_inks(rows) if name == "inks" else _in_sprite(heading, rows, keys)
            line = heading.number
            if first := next(found, None):
                line, what = first[0].number, first[1]
                break
        if name == "inks":
            keys.update(key for row in rows for key in row.text.split()[:1])
    return SheetMistake(f"sprite sheet, section [{section}]: {what}", text, line)


def doubtful_inks(text: str) -> Iterator[tuple[int, str, str]]:
    """Give a line, a mistake and a remedy for each ink that loads, but cannot show as meant."""
    for name, _, rows in _sections(text):
        keys: set[str] = set()
        for number, line in rows if name == "inks" else ():
            key, _, *shades = line.split()
            if key in keys:
                what = f"the ink key {key!r} is defined twice, and sprites get only the second"
                yield number, what, "Give it a key of its own."
            keys.add(key)
            for shade, depth in zip(shades, _DEPTHS, strict=False):
                if not 0 <= int(shade) < depth:
                    yield number, f"{shade} is not among {depth} colours", f"Use 0 to {depth - 1}."


def _sections(text: str) -> list[tuple[str, _Row, list[_Row]]]:
    sections: list[tuple[str, _Row, list[_Row]]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if heading := _HEADING.fullmatch(line):
            sections.append((heading[1], _Row(number, line), []))
        elif sections and line and not line.startswith("; "):
            sections[-1][2].append(_Row(number, line))
    return sections


def _in_inks(rows: list[_Row]) -> _Found:
    for row in rows:
        if not _INK.fullmatch(row.text):
            yield row, "an ink is a key, a name and three colours, such as `r red 196 9 1`"


def _in_sprite(heading: _Row, rows: list[_Row], keys: Collection[str]) -> _Found:
    marks = [row for row in rows if row.text.startswith("=== ")]
    if not marks:
        yield heading, "no text drawing: add a line that starts with '=== '"
        return
    pixels, letters = rows[: rows.index(marks[0])], rows[rows.index(marks[0]) + 1 :]
    parts = groupby(pixels, lambda row: row.text == "+++ fine")
    drawings = [list(part) for is_mark, part in parts if not is_mark]
    for drawing in drawings:
        yield from _unknown_keys(drawing, {*keys, "."})
        yield from _ragged(drawing)
    yield from _unknown_keys([_Row(marks[0].number, marks[0].text[4:])], keys)
    yield from _ragged(letters)
    if not (drawings and letters and marks[0].text[4:].strip()):
        yield marks[0], "a sprite needs pixels above this line, inks on it, and letters below it"
    elif len(letters[0].text.split()) != len(drawings[0][0].text.split()):
        yield letters[0], "the text drawing must have as many frames as the pixels"
    elif drawings[1:]:
        yield drawings[1][0], "each fine frame must be twice as wide and as tall as its coarse one"


def _unknown_keys(rows: list[_Row], keys: Collection[str]) -> _Found:
    for row in rows:
        for key in "".join(row.text.split()):
            if key not in keys:
                yield row, f"no ink has the key {key!r}; add one under [inks]"


def _ragged(rows: list[_Row]) -> _Found:
    widths = [[len(frame) for frame in row.text.split()] for row in rows]
    usual = max(widths, key=widths.count, default=[])
    for row, own in zip(rows, widths, strict=True):
        if own != usual:
            yield row, f"the rows of a drawing differ in length: {own} here, {usual} elsewhere"
