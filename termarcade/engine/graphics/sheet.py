"""Read a palette and sprites from text. docs/sprites.md describes the format."""

import re
from collections.abc import Mapping
from pathlib import Path

from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import Sprite

# Not through importlib.resources, whose import would hold up the first frame.
ASSETS = Path(__file__).parents[2] / "assets"

_HEADING = re.compile(r"^\[([\w-]+)\]$", re.MULTILINE)
_TEXT_MARK = "=== "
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
                raise ValueError(f"sprite sheet, section [{name}]: {error!r}") from error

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
    frames = []
    drawings = zip(_side_by_side(lines[:mark]), _side_by_side(lines[mark + 1 :]), strict=True)
    for pixel_rows, text_rows in drawings:
        pixels = [[None if key == _NO_PIXEL else keys[key] for key in row] for row in pixel_rows]
        text = [(line, row_inks[min(row, len(row_inks) - 1)]) for row, line in enumerate(text_rows)]
        frames.append(Sprite(pixels, text))
    return tuple(frames)
