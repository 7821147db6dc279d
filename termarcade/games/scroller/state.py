"""Everything that a run of Duskwing must remember."""

from dataclasses import dataclass, field

from termarcade.engine.geometry import Body, sine
from termarcade.engine.ship import Gun, Stride
from termarcade.engine.state import Outcome, State
from termarcade.games.scroller import tuning
from termarcade.games.scroller.tuning import Breed, Course, Kind, Stage


@dataclass(slots=True)
class Ship:
    """The player's fighter."""

    x: float = tuning.SHIP_X
    y: float = tuning.MIDDLE
    down: Stride = field(default_factory=Stride)
    gun: Gun = field(default_factory=Gun)


@dataclass(slots=True)
class Raider:
    """An enemy, flying left on a wave about its lane."""

    kind: Kind = "dart"
    x: float = tuning.ENTRY_X
    y: float = tuning.MIDDLE
    lane: float = tuning.MIDDLE
    swing: float = 0.0  # pixels
    turn: float = 0.0  # degrees a tick
    phase: float = 0.0  # degrees
    damage: int = 0
    reload: int = 0  # ticks until it next thinks of firing
    warning: int = 0  # ticks until it fires, once it has decided to
    delay: int = 0  # ticks from its arrival to the next

    @property
    def breed(self) -> Breed:
        """Its kind's numbers."""
        return tuning.BREEDS[self.kind]

    def height_after(self, ticks: float, pace: float) -> float:
        """Say where its wave will have taken it."""
        return self.lane + self.swing * sine(self.phase + self.turn * pace * ticks)


@dataclass(slots=True)
class Scroller(State):
    """A run."""

    kills: int = 0
    streak: int = 0  # hits since the last miss
    stage_number: int = 0
    stage_ticks: int = 0
    scrolled: float = 0.0  # ticks of flight, weighted by pace
    lull: int = tuning.FIRST_ARRIVAL_TICKS  # ticks until the next arrival
    fate: Outcome = "playing"  # the outcome, once the deciding hit has landed
    finale_ticks: int = 0
    ship: Ship = field(default_factory=Ship)
    bolts: list[Body] = field(default_factory=list)
    orbs: list[Body] = field(default_factory=list)
    raiders: list[Raider] = field(default_factory=list)
    waiting: list[Raider] = field(default_factory=list)  # the rest of the formation

    @property
    def course(self) -> Course:
        """The mode's goal and flagships."""
        return tuning.COURSES[self.mode]

    @property
    def stage(self) -> Stage:
        """The stage being flown."""
        return tuning.stage(self.stage_number)

    @property
    def leg_kills(self) -> int:
        """The kills since the last flagship fell, or since the start."""
        return self.kills % self.course.leg

    @property
    def pace(self) -> float:
        """How much faster than its base speed everything hostile goes."""
        return self.stage.pace * tuning.CHALLENGES[self.difficulty].pace

    @property
    def multiplier(self) -> int:
        """What the streak multiplies points by."""
        return min(1 + self.streak // tuning.STREAK_STEP, tuning.MAX_MULTIPLIER)
