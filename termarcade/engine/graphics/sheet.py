"""Read a palette and sprites from text. docs/sprites.md describes the format."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import Pixels, Sprite

# Not through importlib.resources, whose import would hold up the first frame.
ASSETS = Path(__file__).parents[2] / "assets"

_HEADING = re.compile(r"^\[([\w-]+)\]$", re.MULTILINE)
_TEXT_MARK = "=== "
_FINE_MARK = "+++ fine"
_COMMENT = "; "
_NO_PIXEL = "."


class Sheet:
    """A game's art: `inks` by name, and each sprite's frames by `sheet[name]`."""

    def __init__(self, text: str) -> None:
        self.inks: dict[str, Ink] = {}
        self._keys: dict[str, Ink] = {}
        self._frames: dict[str, tuple[Sprite, ...]] = {}
        _, *parts = _HEADING.split(text)
        for name, body in zip(parts[::2], parts[1::2], strict=True):
            lines = [line for line in body.splitlines() if line and not line.startswith(_COMMENT)]
            try:
                self._add(name, lines)
            except (KeyError, ValueError, IndexError) as error:
                from termarcade.engine.graphics.sheet_mistakes import explain

                raise explain(text, name, error) from None

    def __getitem__(self, name: str) -> tuple[Sprite, ...]:
        return self._frames[name]

    def _add(self, name: str, lines: list[str]) -> None:
        if name != "inks":
            self._frames[name] = _read_frames(lines, self._keys)
            return
        for line in lines:
            key, role, of256, of16, of8, *glyph = line.split()
            ink = Ink(int(of256), int(of16), int(of8), glyph[0] if glyph else " ")
            self.inks[role] = self._keys[key] = ink


def read_asset(name: str) -> str:
    """Read one of the package's text assets."""
    return (ASSETS / name).read_text(encoding="utf-8")


def _side_by_side(lines: list[str]) -> list[tuple[str, ...]]:
    drawings = list(zip(*(line.split() for line in lines), strict=True))
    if any(len(row) != len(drawing[0]) for drawing in drawings for row in drawing):
        raise ValueError("the rows of a drawing differ in length")
    return drawings


def _read_frames(lines: list[str], keys: Mapping[str, Ink]) -> tuple[Sprite, ...]:
    marks = [number for number, line in enumerate(lines) if line.startswith(_TEXT_MARK)]
    if not marks:
        raise ValueError(f"no text drawing: add a line that starts with {_TEXT_MARK!r}")
    mark = marks[0]
    row_inks = [keys[key] for key in lines[mark].split()[1:]]
    fine_mark = lines.index(_FINE_MARK) if _FINE_MARK in lines[:mark] else mark
    coarse = [_pixels(rows, keys) for rows in _side_by_side(lines[:fine_mark])]
    fine = [_pixels(rows, keys) for rows in _side_by_side(lines[fine_mark + 1 : mark])]
    if fine and [_size(each, 1) for each in fine] != [_size(each, 2) for each in coarse]:
        raise ValueError("each fine frame must be twice as wide and as tall as its coarse one")
    texts = [
        [(line, row_inks[min(row, len(row_inks) - 1)]) for row, line in enumerate(rows)]
        for rows in _side_by_side(lines[mark + 1 :])
    ]
    drawings = zip(coarse, texts, fine or [()] * len(coarse), strict=True)
    return tuple(Sprite(pixels, text, fine=finer) for pixels, text, finer in drawings)


def _pixels(rows: Sequence[str], keys: Mapping[str, Ink]) -> Pixels:
    return [[None if key == _NO_PIXEL else keys[key] for key in row] for row in rows]


def _size(pixels: Pixels, times: int) -> tuple[int, int]:
    return len(pixels[0]) * times, len(pixels) * times
