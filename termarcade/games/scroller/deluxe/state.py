"""All that a run of deluxe Duskwing must remember."""

from dataclasses import dataclass, field

from termarcade.engine.codec import SAVED_IF_SET
from termarcade.engine.deluxe.state import DeluxeState
from termarcade.engine.geometry import Body
from termarcade.games.scroller.deluxe import lanes, tuning


@dataclass(slots=True)
class Ship:
    """The player. A tap changes `lane` at once, and `y` follows."""

    x: float = tuning.SHIP_X
    y: float = lanes.middle(lanes.MIDDLE)
    lane: int = lanes.MIDDLE
    way: int = 0  # of the stick on the last tick
    held: int = 0  # ticks for which it has been that way
    reload: int = 0  # ticks
    grazed_above: int = 0  # the tick of the last graze on that side
    grazed_below: int = 0


@dataclass(slots=True)
class Lance:
    """The beam that grazing charges."""

    charge: int = 0  # in grazes
    burning: int = 0  # ticks left
    haul: int = 0  # points for what it has burnt, paid as it goes out
    harvested: int = 0  # charge that it has won back
    struck: bool = False  # whether it has reached an enemy since it was lit
    pressed: bool = False  # its button, on the last tick


@dataclass(slots=True)
class Shot(Body):
    """An enemy's shot."""

    passed: bool = False  # whether it has come level with the ship
    aimed: bool = False  # at the ship, and not one of a stream

    @property
    def arrival_y(self) -> float:
        """Its height as it comes level with the ship."""
        return self.y + self.vy * (tuning.SHIP_X - self.x) / self.vx if self.vx else self.y


@dataclass(slots=True)
class Bolt:
    """A shot of the ship's gun."""

    x: float
    y: float


@dataclass(slots=True)
class Foe(Body):
    """An enemy, or a part of a boss."""

    kind: str = ""
    number: int = 0  # by which its attacks and its squad know it
    health: int = 0
    lane: int = 0  # where it is bound; for a part, counted from the boss's own
    part: bool = False
    timer: float = 0  # ticks, at pace 1, until it next acts
    volleys: int = 0  # that it has fired
    squad: int = 0  # the number of its formation, if it has one
    path: str = ""  # a dart's: "snake", "pincer", or straight
    swing: float = 0  # pixels from its lane, at the widest of that path; for a part, along
    flash: int = 0  # ticks for which it shows a wound
    passed: bool = False
    shut: bool = False  # a part that nothing can hurt just now

    @property
    def breed(self) -> tuning.Breed:
        """Its kind's numbers."""
        return tuning.BREEDS[self.kind]


@dataclass(slots=True)
class Crag:
    """One column of rock, from one lane down to another."""

    x: float
    top: int
    bottom: int
    passed: bool = False


@dataclass(slots=True)
class Squad:
    """A formation that may yet be destroyed whole."""

    number: int
    left: int


@dataclass(slots=True)
class Reading:
    """A chart that is coming onto the field."""

    name: str
    flipped: bool = False  # top to bottom
    column: int = 0  # the next
    gap: float = 0  # pixels until that is due


@dataclass(slots=True, kw_only=True)
class DuskDeluxe(DeluxeState):
    """A run."""

    ship: Ship = field(default_factory=Ship)
    lance: Lance = field(default_factory=Lance)
    bolts: list[Bolt] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    foes: list[Foe] = field(default_factory=list)
    crags: list[Crag] = field(default_factory=list)
    squads: list[Squad] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    serial: int = 0  # the last number given to a foe or a squad
    hunt: float = 0  # ticks' worth since the chain last drew something
    hunts: int = 0  # things that it has drawn in this run
    grazes: int = 0  # toward Second Wind's next heart
    boss_lane: int = 0  # where the boss is bound
    slide: float = 0  # pixels by which the boss is still right of its place
    turn: int = 0  # counts a boss's moves, so that its parts take turns
    stage_pace: float = 1  # the pace of a ship that has no chain
    flown: float = 0  # ticks of this stage, each counted at its pace
    fitted: int = 0  # the phase of the boss whose parts are on the field
    snipes: int = field(default=0, metadata=SAVED_IF_SET)  # that a rival's sniper has yet to take

    def next_number(self) -> int:
        """Give a number that nothing else has."""
        self.serial += 1
        return self.serial

    @property
    def lance_cost(self) -> int:
        """The grazes that charge one lance."""
        return tuning.BROAD_COST if self.has("broad") else tuning.LANCE_COST

    @property
    def lances(self) -> int:
        """How many are ready."""
        return self.lance.charge // self.lance_cost

    @property
    def most_lances(self) -> int:
        """How many can be held."""
        return tuning.QUIVER_LANCES if self.has("quiver") else tuning.LANCES_HELD

    @property
    def lance_share(self) -> float:
        """How far the next is charged, from 0 to 1. It is 1 when no more can be held."""
        if self.lances == self.most_lances:
            return 1
        return self.lance.charge % self.lance_cost / self.lance_cost

    @property
    def lance_ticks(self) -> int:
        """How long one burns."""
        return tuning.LONG_LANCE_TICKS if self.has("long") else tuning.LANCE_TICKS

    @property
    def lance_reach(self) -> float:
        """How far up and down the lance burns, in pixels."""
        return tuning.BROAD_REACH if self.has("broad") else tuning.LANCE_REACH

    @property
    def graze_reach(self) -> float:
        """How far up and down a passing thing is grazed, in pixels."""
        return tuning.HALO_REACH if self.power_left("halo") else tuning.GRAZE_REACH

    @property
    def in_lesson(self) -> bool:
        """Whether the run is in its first set pieces, where the gamble is learnt in peace."""
        return self.stage == 1 and self.script.number < tuning.LESSON_WAVES and not self.boss

    @property
    def overtime(self) -> bool:
        """Whether a boss has lasted so long that only it scores."""
        return self.boss is not None and self.boss.age > tuning.OVERTIME_TICKS

    def earn(self, name: str, x: float, y: float, points: int) -> None:
        """Award points, but for in overtime: nothing may be farmed for ever."""
        self.award(name, x, y, 0 if self.overtime else points)

    def haul_in(self, name: str, x: float, y: float, points: int) -> None:
        """Emit an event whose points are earned as the lance goes out, all together."""
        self.emit(name, x, y)
        self.lance.haul += 0 if self.overtime else points * self.chain.multiplier
