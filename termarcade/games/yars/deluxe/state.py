"""Everything that a run of deluxe Yars must remember."""

from dataclasses import dataclass, field
from typing import Literal

from termarcade.engine.deluxe.chain import ChainRules
from termarcade.engine.deluxe.state import DeluxeState
from termarcade.engine.geometry import Body
from termarcade.games.yars.deluxe import grid, tuning


@dataclass(slots=True)
class Stepper:
    """One axis of the stick, as steps from cell to cell."""

    way: int = 0  # of the stick on the last tick
    push: float = 0  # pixels' worth of holding since the last step
    wish: int = 0  # a step that is yet to be taken
    tapped: bool = False  # whether that came of a new press, and so outlasts its release


@dataclass(slots=True)
class Fly:
    """The player. It is at, or on its way to, the middle of a cell."""

    column: int = tuning.FLY_START[0]
    row: int = tuning.FLY_START[1]
    x: float = grid.middle(tuning.FLY_START[0])
    y: float = grid.middle(tuning.FLY_START[1])
    across: Stepper = field(default_factory=Stepper)
    down: Stepper = field(default_factory=Stepper)
    bite: int = 0  # ticks until it has eaten the next cell in the way that it is biting
    bite_x: int = 0
    bite_y: int = 0
    reload: int = 0  # ticks
    burst: int = 0  # shots still to come of the last press

    @property
    def destination(self) -> tuple[int, int]:
        """The column and row that it will be in, once any bite is done."""
        if self.bite:
            return self.column + self.bite_x, self.row + self.bite_y
        return self.column, self.row

    @property
    def bitten(self) -> int:
        """The cell that it is biting, or was last."""
        return grid.cell(self.column + self.bite_x, self.row + self.bite_y)


@dataclass(slots=True)
class Cannon:
    """The cannon at the left edge. It follows the fly's row until it is fired."""

    y: float = grid.middle(tuning.FLY_START[1])
    food: int = 0
    wind_up: int = 0  # ticks until a shot leaves
    loaded: int = 0  # the size of that shot
    hot: bool = False  # whether it has turned hot before it leaves
    held: bool = False  # its button, on the last tick

    @property
    def size(self) -> int:
        """The size of shot that its food is enough for, from 0 to 3."""
        return sum(self.food >= calibre.food for calibre in tuning.CALIBRES)


@dataclass(slots=True)
class Bolt(Body):
    """The cannon's shot."""

    size: int = 1
    plough: int = 0  # tiles that it can still go through
    hot: bool = False  # the fly stayed late in its row
    passed: bool = False  # the fly

    @property
    def calibre(self) -> tuning.Calibre:
        """The numbers of its size."""
        return tuning.CALIBRES[self.size - 1]


@dataclass(slots=True)
class Shot(Body):
    """The gun's shot."""

    life: int = tuning.SHOT_TICKS


@dataclass(slots=True)
class Core(Body):
    """What only the cannon can hurt: the thing in a fortress, or a boss's weak point."""

    number: int = 0  # which its attacks name as their owner
    size: float = tuning.CORE_SIZE
    home_x: float = 0
    home_y: float = 0
    speed: float = tuning.CORE_SPEED  # at which it goes home
    form: Literal["home", "spinning", "flying", "returning"] = "home"
    lane: float = 0  # the y along which its swirl flies
    open: bool = True  # a shut one cannot be hurt
    health: int = 0  # a boss has its own instead
    flash: int = 0  # ticks for which it shows a wound
    rested: int = 0  # ticks at this row of its patrol


@dataclass(slots=True)
class Fort:
    """The fortress in play."""

    name: str = ""
    blueprint: str = grid.NO_TILES
    front: int = 0  # the leftmost column that has been built
    rows: list[int] = field(default_factory=list)  # that its core patrols, in order
    age: int = 0  # ticks
    temper: float = 0  # ticks until its core attacks
    attacks: int = 0  # so far
    turrets: float = 0  # ticks until one fires

    @property
    def building(self) -> bool:
        """Whether it is still going up, and sweeps the fly before it."""
        return self.front > tuning.FIRST_FORT_COLUMN


@dataclass(slots=True)
class Ruin:
    """What was there when a core or a boss fell, for the picture of its end."""

    x: float
    y: float
    tiles: str
    age: int = 0  # ticks


@dataclass(slots=True)
class Foe(Body):
    """A small enemy."""

    kind: str = ""
    number: int = 0  # which its attacks name as their owner
    health: int = 1
    age: int = 0  # ticks
    timer: int = 0  # ticks until its next act; for a beetle, until it is back on its feet
    goal: int = -1  # the cell that it is making for, if any
    food: int = 0  # that it has stolen


@dataclass(slots=True)
class Sprout:
    """A vine that will grow back."""

    cell: int
    ticks: int


@dataclass(slots=True)
class Zone:
    """The neutral zone: a band that swallows bullets and missiles, and in which nothing fires."""

    x: float = tuning.ZONE_RANGE[0]
    way: int = 1

    def holds(self, x: float) -> bool:
        """Say whether a place is inside it."""
        return abs(x - self.x) <= tuning.ZONE_WIDTH / 2


@dataclass(slots=True, kw_only=True)
class YarsDeluxe(DeluxeState):
    """A run."""

    fly: Fly = field(default_factory=Fly)
    cannon: Cannon = field(default_factory=Cannon)
    shots: list[Shot] = field(default_factory=list)
    bolts: list[Bolt] = field(default_factory=list)
    tiles: str = grid.NO_TILES  # a letter for each cell
    sprouts: list[Sprout] = field(default_factory=list)
    fort: Fort = field(default_factory=Fort)
    cores: list[Core] = field(default_factory=list)
    ruin: Ruin | None = None
    foes: list[Foe] = field(default_factory=list)
    bullets: list[Body] = field(default_factory=list)
    zone: Zone | None = None
    route: list[int] = field(default_factory=list)  # the cells that the serpent will go through
    trail: list[int] = field(default_factory=list)  # those that it has left, the oldest first
    turns: int = 0  # steps that the serpent or the rings have made
    serial: int = 0  # the last number given to a core or a foe

    @property
    def chain_rules(self) -> ChainRules:
        """How the chain grows and fades."""
        return tuning.CROWN_CHAIN if self.has("crown") else tuning.CHAIN

    @property
    def overtime(self) -> bool:
        """Whether this fight has gone on so long that only its core is worth points."""
        limit = tuning.BOSS_OVERTIME_TICKS if self.boss else tuning.OVERTIME_TICKS
        return bool(self.cores) and self.fort.age > limit

    @property
    def urgency(self) -> float:
        """By how many ticks the clocks of attacks run down on each tick."""
        return self.pace * (tuning.OVERTIME_PACE if self.overtime else 1)

    @property
    def sheltered(self) -> bool:
        """Whether the fly is in the neutral zone."""
        return self.zone is not None and self.zone.holds(self.fly.x)

    def earn(self, name: str, x: float, y: float, points: int) -> None:
        """Award the points of something that could be done for ever, unless in overtime."""
        self.award(name, x, y, 0 if self.overtime else points)

    def new_number(self) -> int:
        """Give a number that no core or foe has had."""
        self.serial += 1
        return self.serial

    def set_tile(self, cell: int, tile: str) -> None:
        """Put a tile in a cell."""
        self.tiles = self.tiles[:cell] + tile + self.tiles[cell + 1 :]
