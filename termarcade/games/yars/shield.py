"""The shield: a grid of chunks that drifts, turns and wears away."""

from dataclasses import dataclass, field
from functools import cache
from math import ceil, floor
from typing import NamedTuple

from termarcade.engine.geometry import HEIGHT, WIDTH, Size
from termarcade.games.yars.tuning import CHUNK

# The upper half of each shape, against the right edge. A digit is a chunk in that ring.
_HALVES = (
    "......555 ....55444 ..5544333 .54433222 .54322111 54321.... 54321....",
    "5555555555 5443333333 5432211111 554321.... 554321....",
    "........55 ......5544 ....554433 ...5443322 ..54332211 .54321.... 554321....",
    ".55..55..55 .4444444444 ..333333333 55443222222 ..54321.... 5554321....",
)
SHAPES = len(_HALVES)
GONE, PLAIN, GLINT = 0, 1, 2  # what a place holds; glints show the turning of a whole shield
_GLINT_SPACING = 13  # places


class Place(NamedTuple):
    """Where a chunk can be: columns from the field's left, and rows from the shield's middle."""

    column: int
    row: int
    ring: int


class Layout(NamedTuple):
    """One shape. `places` runs ring by ring, each from its top end round to its bottom end."""

    places: tuple[Place, ...]
    numbers: dict[tuple[int, int], int]  # of the place at each column and row
    rings: tuple[slice, ...]
    left: float
    reach: float  # pixels above and below the middle


@cache
def layout(shape: int) -> Layout:
    """Work out one of the shapes."""
    half = _HALVES[shape].split()
    first = WIDTH // CHUNK - len(half[0])
    places = [
        Place(first + column, row - len(half), int(mark))
        for row, line in enumerate(half + half[::-1])
        for column, mark in enumerate(line)
        if mark != "."
    ]
    places.sort(key=lambda place: (place.ring, (place.row + 0.5) / (WIDTH / CHUNK - place.column)))
    starts = [n for n, place in enumerate(places) if n == 0 or place.ring != places[n - 1].ring]
    rings = tuple(map(slice, starts, [*starts[1:], len(places)]))
    numbers = {(place.column, place.row): number for number, place in enumerate(places)}
    return Layout(tuple(places), numbers, rings, first * CHUNK, len(half) * CHUNK)


@dataclass(slots=True)
class Shield:
    """The chunks that are left, by place."""

    shape: int = 0
    y: float = HEIGHT / 2
    way: int = 1  # of the drift
    chunks: list[int] = field(default_factory=list)

    def drift(self, speed: float) -> None:
        """Float up and down for one tick."""
        room = HEIGHT / 2 - layout(self.shape).reach
        if (self.y - HEIGHT / 2) * self.way >= room:
            self.way = -self.way
        self.y += self.way * speed

    def rotate(self) -> None:
        """Move every chunk and hole on by one place. Neighbouring rings go opposite ways."""
        for number, ring in enumerate(layout(self.shape).rings):
            chunks = self.chunks[ring]
            cut = 1 if number % 2 else -1
            self.chunks[ring] = chunks[cut:] + chunks[:cut]

    def centre_of(self, number: int) -> tuple[float, float]:
        """Give the middle of a place."""
        place = layout(self.shape).places[number]
        return (place.column + 0.5) * CHUNK, self.y + (place.row + 0.5) * CHUNK

    def chunk_at(self, x: float, y: float, size: Size) -> int | None:
        """Give the place of a chunk under a box: the leftmost, and then the most central."""
        if x + size.width / 2 <= layout(self.shape).left:
            return None
        under = self._under(x, y, size)
        return min(under, key=lambda number: self._rank(number, y)) if under else None

    def _rank(self, number: int, y: float) -> tuple[float, float]:
        chunk_x, chunk_y = self.centre_of(number)
        return chunk_x, abs(chunk_y - y)

    def _under(self, x: float, y: float, size: Size) -> list[int]:
        numbers, under = layout(self.shape).numbers, []
        left, top = (x - size.width / 2) / CHUNK, (y - self.y - size.height / 2) / CHUNK
        rows = range(floor(top), ceil(top + size.height / CHUNK))
        for column in range(floor(left), ceil(left + size.width / CHUNK)):
            for row in rows:
                number = numbers.get((column, row))
                if number is not None and self.chunks[number]:
                    under.append(number)
        return under


def whole_shield(shape: int, way: int) -> Shield:
    """Make a shield with every chunk in place."""
    count = len(layout(shape).places)
    chunks = [PLAIN if number % _GLINT_SPACING else GLINT for number in range(count)]
    return Shield(shape, HEIGHT / 2, way, chunks)
