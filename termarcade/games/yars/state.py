"""Everything that a run of Yars' Revenge must remember."""

from dataclasses import dataclass, field
from typing import Literal

from termarcade.engine.geometry import Body
from termarcade.engine.ship import Gun, Stride
from termarcade.engine.state import State
from termarcade.games.yars.modes import MODES, Mode
from termarcade.games.yars.shield import Shield
from termarcade.games.yars.tuning import FRENZY_FACTOR, SHIP_START, SWIRL_PERIOD


@dataclass(slots=True)
class Ship:
    """The player's fly."""

    x: float = SHIP_START[0]
    y: float = SHIP_START[1]
    across: Stride = field(default_factory=Stride)
    down: Stride = field(default_factory=Stride)
    gun: Gun = field(default_factory=Gun)
    bite: int = 0  # ticks spent pushing against a chunk
    facing_x: int = 1  # each is -1, 0 or 1
    facing_y: int = 0


@dataclass(slots=True)
class Enemy(Body):
    """The thing in the shield. It is a swirl while `spinning` and `flying`."""

    form: Literal["home", "spinning", "flying", "returning"] = "home"
    spin: int = 0  # ticks until it flies

    @property
    def is_swirl(self) -> bool:
        """Whether only the cannon can touch it."""
        return self.form in ("spinning", "flying")


@dataclass(slots=True)
class Cannon(Body):
    """The cannon, and then its shot."""

    stage: Literal["armed", "charging", "flying"] = "armed"
    charge: int = 0  # ticks until it leaves


@dataclass(slots=True)
class Missile(Body):
    """A slow hunter that nothing stops."""

    warning: int = 0  # ticks until it leaves the enemy


@dataclass(slots=True)
class Yars(State):
    """A run."""

    level: int = 1
    lives: int = 0
    phase: Literal["fight", "death", "victory"] = "fight"
    phase_ticks: int = 0
    swirl_clock: int = SWIRL_PERIOD  # ticks until the next swirl
    ship: Ship = field(default_factory=Ship)
    shots: list[Body] = field(default_factory=list)
    cannon: Cannon | None = None
    shield: Shield = field(default_factory=Shield)
    enemy: Enemy = field(default_factory=Enemy)
    missiles: list[Missile] = field(default_factory=list)

    @property
    def ruleset(self) -> Mode:
        """The rules of this run's mode."""
        return MODES[self.mode]

    @property
    def swirl_period(self) -> int:
        """The ticks from one swirl to the next, at this score."""
        mode = self.ruleset
        return mode.swirl_period // (FRENZY_FACTOR if self.score >= mode.frenzy_score else 1)

    @property
    def sheltered(self) -> bool:
        """Whether the ship is in the neutral zone: safe from missiles, and unable to fire."""
        zone = self.ruleset.zone
        return zone is not None and zone[0] <= self.ship.x <= zone[1]
