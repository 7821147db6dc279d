"""All that a run of deluxe Pit Invaders must remember."""

from dataclasses import dataclass, field
from typing import Literal

from termarcade.engine.deluxe.chain import ChainRules
from termarcade.engine.deluxe.state import DeluxeState
from termarcade.engine.geometry import Body, sign
from termarcade.engine.ship import Gun
from termarcade.engine.state import LevelText
from termarcade.games.invaders.deluxe import tuning
from termarcade.levels.v2.model import STATIONS, Breed, Floor

LAST_STATION = STATIONS - 1
MIDDLE_STATION = STATIONS // 2


def side_of(station: int) -> int:
    """Give -1 for a station left of the middle, 1 for one right of it, and 0 for the middle."""
    return sign(station - MIDDLE_STATION)


ShotKind = Literal["plain", "cluster", "rubber", "heavy"]
BombKind = Literal["bomb", "fire", "rock", "egg", "spike"]
# What an invader is doing. One waits inside a boss until its attack strikes. A borer tunnels,
# lurks under its target, and is dazed after its snap.
Doing = Literal[
    "marching",
    "waiting",
    "diving",
    "returning",
    "hopping",
    "dropping",
    "tunnelling",
    "lurking",
    "dazed",
]


@dataclass(slots=True)
class Spike:
    """It sticks in the rail, and bars the way."""

    station: int
    left: int  # ticks


@dataclass(slots=True)
class Pit:
    """The ground. Each list has an item for each station."""

    floor: Floor = "rock"
    wind: int = 0  # the strength of its gusts
    shape: list[float] = field(default_factory=lambda: [0.0] * STATIONS)  # as the level gives it
    heights: list[float] = field(default_factory=lambda: [0.0] * STATIONS)  # as it is now
    tilt: int = 0  # of a see-saw, in notches; the right end is down when it is above 0
    flames: list[int] = field(default_factory=lambda: [0] * STATIONS)  # ticks left
    lamps: list[bool] = field(default_factory=lambda: [False] * STATIONS)
    spike: Spike | None = None
    streak: int = 0  # tricks in a row from one side: below 0 from the left


@dataclass(slots=True)
class Cart:
    """The player. It is at its `station`, or on its way there."""

    x: float = 0.0
    y: float = 0.0
    station: int = MIDDLE_STATION
    way: int = 0  # of the stick on the last tick
    repeat: int = 0  # ticks until a held stick steps again
    run_up: int = 0  # steps in a row one way: below 0 to the left
    still: int = 0  # ticks since its last step
    air: int = 0  # ticks until it lands
    air_ticks: int = 1  # that its last launch lasted in all
    air_steps: int = 0  # that it can still take in this flight
    air_lamps: int = 0  # that shots from its last flight can still light
    rewind: int = 0  # ticks on the ground until its springs work again
    scorch: int = 0  # ticks that it has spent in flames
    helmet: bool = False
    gun: Gun = field(default_factory=Gun)


@dataclass(slots=True)
class Shot(Body):
    """One of the cart's shots."""

    kind: ShotKind = "plain"
    pull: float = 0.0  # of the wind as it was fired, so that it keeps to the arc that was shown
    station: int = 0  # from which it was fired
    air: bool = False
    banked: bool = False
    bounces: int = 0  # off the floor
    mark: int = 0  # the number of what the arc showed that it would hit, or 0
    struck: list[int] = field(default_factory=list)  # the numbers of all that it has hit
    scored: bool = False  # whether it has had its links
    counted: bool = False  # among the few that may be aloft
    splinter: bool = False  # whether it split from another
    wild: bool = False  # whether it was aimed at nothing
    stale: bool = False  # whether it was fired from a stale side


@dataclass(slots=True)
class Ball(Body):
    """The big ball."""

    life: int = 0  # ticks left
    bite: int = 0  # ticks until it can wound a boss again


@dataclass(slots=True)
class Flight:
    """A way from a place down to a station."""

    from_x: float = 0.0
    from_y: float = 0.0
    station: int = 0
    ticks: int = 1
    age: int = 0
    hump: float = 0.0  # pixels by which it arches

    @property
    def left(self) -> int:
        """The ticks until it lands."""
        return self.ticks - self.age


@dataclass(slots=True)
class Bomb:
    """Something that falls on a station."""

    x: float
    y: float
    kind: BombKind
    flight: Flight


@dataclass(slots=True)
class Invader:
    """An invader, in the rack or out of it."""

    number: int  # no two in a run share one
    breed: Breed
    lives: int
    column: int = -1  # of its place in the rack; -1 if it has none
    row: int = 0
    x: float = 0.0
    y: float = 0.0
    doing: Doing = "marching"
    flight: Flight = field(default_factory=Flight)
    wait: int = 0  # ticks until it recovers, when dazed
    turns: int = 0  # hops or snaps left
    flash: int = 0  # ticks for which it shows a wound


@dataclass(slots=True)
class Rack:
    """The formation. `x` and `y` are the middle of its top left place."""

    x: float = 0.0
    y: float = 0.0
    vx: float = 0.0
    left: float = 0.0  # the least and the most that `x` can be, with those that remain
    right: float = 0.0
    entering: bool = False
    harmless: bool = False
    patient: bool = False  # whether it holds its fire after one attack. A trick ends that
    sink_ticks: int = 1
    sink_wait: float = 0.0  # ticks
    reload_ticks: int = 1
    reload_wait: float = 0.0  # ticks, at pace 1
    turn: int = 0  # how many attacks it has made
    fallen: list[Invader] = field(default_factory=list)  # which a nurse may bring back

    def place(self, column: int, row: int) -> tuple[float, float]:
        """Give where one of its places is now."""
        return self.x + column * tuning.COLUMN_PITCH, self.y + row * tuning.ROW_PITCH


@dataclass(slots=True)
class Saucer(Body):
    """It crosses over the rack with a pickup."""

    gift: str = ""


@dataclass(slots=True, kw_only=True)
class PitDeluxe(DeluxeState):
    """A run."""

    levels: tuple[LevelText, ...] = ()  # in place of the built-in stages
    pit: Pit = field(default_factory=Pit)
    cart: Cart = field(default_factory=Cart)
    shots: list[Shot] = field(default_factory=list)
    ball: Ball | None = None
    rack: Rack = field(default_factory=Rack)
    invaders: list[Invader] = field(default_factory=list)
    invaders_made: int = 0
    bombs: list[Bomb] = field(default_factory=list)
    saucer: Saucer | None = None
    buried: bool = False  # whether the boss is under the floor

    @property
    def chain_rules(self) -> ChainRules:
        """How the chain grows, in this stage and with the upgrades that have been taken."""
        top = tuning.CHAIN.top
        if not self.levels:
            top = min(top, tuning.FIRST_TOP + self.stage - 1)
        return tuning.CHAIN._replace(top=top + tuning.SHOWMAN_STEPS * self.has("showman"))

    def stale(self, station: int) -> bool:
        """Say whether a station's side has had so many tricks in a row that more earn nothing."""
        return self.pit.streak * side_of(station) >= tuning.FRESH_TRICKS

    @property
    def lamps_needed(self) -> int:
        """How many lit lamps load the big ball."""
        return tuning.FEW_LAMPS if self.has("fuse") else tuning.LAMPS

    @property
    def loaded(self) -> bool:
        """Whether the big ball is ready."""
        return self.pit.lamps.count(True) >= self.lamps_needed

    @property
    def overtime(self) -> bool:
        """Whether a boss has lasted so long that only the ends of its phases score."""
        return self.boss is not None and self.boss.age >= tuning.BOSS_OVERTIME

    @property
    def spite(self) -> int:
        """How many more bombs the multiplier brings with each that is aimed."""
        return sum(self.chain.multiplier >= each for each in tuning.SPITE_FROM)

    @property
    def fury(self) -> float:
        """A factor on how often things attack, which the multiplier raises."""
        return self.pace * (1 + tuning.ANGER * (self.chain.multiplier - 1))
