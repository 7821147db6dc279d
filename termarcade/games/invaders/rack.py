"""The formation: rows that march together, and come down from above as others clear."""

from dataclasses import dataclass, field

from termarcade.engine.geometry import WIDTH, clamp
from termarcade.games.invaders import tuning
from termarcade.levels.model import Enemy, Level, Row

_REACH_X = (tuning.INVADER_SIZE.width + tuning.SHOT_SIZE.width) / 2
_REACH_Y = (tuning.INVADER_SIZE.height + tuning.SHOT_SIZE.height) / 2


@dataclass(slots=True)
class Rank:
    """A row on the field."""

    enemy: Enemy
    x: int  # of its first column
    y: int
    lives: list[int]  # left in each column; 0 is a gap

    def column_x(self, column: int) -> int:
        """Give the centre of a column."""
        return self.x + column * tuning.COLUMN_PITCH

    def living(self) -> list[int]:
        """Give the columns that still hold an invader."""
        return [column for column, lives in enumerate(self.lives) if lives]

    def column_at(self, x: float) -> int | None:
        """Give the column of the invader that a shot at `x` would touch."""
        column = round((x - self.x) / tuning.COLUMN_PITCH)
        there = 0 <= column < len(self.lives) and self.lives[column]
        return column if there and abs(x - self.column_x(column)) < _REACH_X else None


@dataclass(slots=True)
class Rack:
    """All the invaders of a level."""

    ranks: list[Rank] = field(default_factory=list)  # from the bottom
    waiting: list[Row] = field(default_factory=list)  # from the top
    total: int = 1
    left: int = 0  # waiting ones included
    way: int = 1
    steps: int = 0
    beat: int = 0  # ticks between steps
    rest: int = 0  # ticks until the next
    fastest: int = tuning.MARCH_FASTEST  # the beat that it nears as invaders fall
    haste: float = 1.0  # which divides the beat

    def span(self) -> tuple[int, int]:
        """Give the x of the leftmost and the rightmost invader."""
        places = [rank.column_x(column) for rank in self.ranks for column in rank.living()]
        return min(places, default=tuning.MIDDLE), max(places, default=tuning.MIDDLE)

    def struck(self, x: float, y: float) -> tuple[Rank, int] | None:
        """Give the invader that a shot touches. None can be hit above the screen."""
        for rank in self.ranks:
            if abs(y - rank.y) < _REACH_Y and rank.y > 0:
                column = rank.column_at(x)
                return None if column is None else (rank, column)
        return None

    def bury(self) -> None:
        """Count one invader out, and let a waiting row in if its own is now clear."""
        self.left -= 1
        self.ranks = [rank for rank in self.ranks if any(rank.lives)]
        self.refill()

    def refill(self) -> None:
        """Line up waiting rows just above the screen, and set the beat for those that are left."""
        while self.waiting and len(self.ranks) < tuning.ROWS_SHOWN:
            self.ranks.append(self._line_up(self.waiting.pop()))
        shown = sum(len(rank.living()) for rank in self.ranks)
        slack = shown * tuning.MARCH_PER_INVADER + tuning.MARCH_FRESH * self.left / self.total
        self.beat = max(tuning.MARCH_LIMIT, int((self.fastest + slack) / self.haste))

    def march(self, sink: int) -> bool:
        """Run one tick, and say whether the rack took a step. At a wall it sinks and turns."""
        self.rest -= 1
        if self.rest > 0:
            return False
        low, high = self.span()
        room = WIDTH - high if self.way > 0 else low
        if room < tuning.RACK_MARGIN + tuning.MARCH_STEP:
            self.way = -self.way
            self.lower(sink)
        for rank in self.ranks:
            rank.x += self.way * tuning.MARCH_STEP
        self.steps, self.rest = self.steps + 1, self.beat
        return True

    def lower(self, pixels: int) -> None:
        """Bring every row down."""
        for rank in self.ranks:
            rank.y += pixels

    def clearance(self) -> int:
        """Give the pixels that the lowest row has yet to come down before it lands."""
        return tuning.LANDING_Y - (self.ranks[0].y if self.ranks else 0)

    def descend(self, pixels: int) -> None:
        """Lower the rows that stand in the way of those above."""
        for slot, rank in enumerate(reversed(self.ranks)):
            place = tuning.TOP_ROW + slot * tuning.ROW_PITCH
            if rank.y < place:
                rank.y = min(place, rank.y + pixels)

    def _line_up(self, row: Row) -> Rank:
        """Centre a row over the others, so that together they always have room to march."""
        width = (row.count - 1) * tuning.COLUMN_PITCH
        x = (sum(self.span()) - width) // 2
        x = int(clamp(x, tuning.RACK_MARGIN, WIDTH - tuning.RACK_MARGIN - width))
        y = min([tuning.TOP_ROW - tuning.DESCENT_STEP, *(rank.y for rank in self.ranks)])
        return Rank(row.enemy, x, y - tuning.ROW_PITCH, [max(1, row.enemy.lives)] * row.count)


def muster(level: Level, way: int, fastest: int, haste: float) -> Rack:
    """Give a level's rack, with its first rows in place."""
    total = sum(row.count for row in level.rows)
    rack = Rack(waiting=level.formation(), total=total, left=total, way=way)
    rack.fastest, rack.haste = fastest, haste
    rack.refill()
    rack.descend(2 * tuning.ROWS_SHOWN * tuning.ROW_PITCH)
    rack.rest = rack.beat
    return rack
