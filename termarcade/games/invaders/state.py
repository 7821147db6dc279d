"""Everything that a run of Pit Invaders must remember."""

from dataclasses import dataclass, field
from typing import Literal

from termarcade.engine.geometry import Body
from termarcade.engine.state import State
from termarcade.games.invaders.modes import MODES, Mode
from termarcade.games.invaders.pit import Arc, Cart
from termarcade.games.invaders.rack import Rack
from termarcade.games.invaders.tuning import Challenge
from termarcade.levels.model import Level


@dataclass(slots=True)
class Shot:
    """One of the cart's shots."""

    arc: Arc
    x: float
    y: float
    power: int = 1  # the lives that it can still take
    age: int = 0
    has_hit: bool = field(default=False, compare=False)  # not saved: it decides only events


@dataclass(slots=True)
class Bomb(Body):
    """An invader's shot."""

    damage: int = 1


@dataclass(slots=True)
class Drop(Body):
    """A falling bonus."""

    type: Literal["bullet", "health"] = "health"
    amount: int = 0


@dataclass(slots=True)
class Gunner:
    """The invader that is about to fire."""

    row: int  # from the bottom
    column: int
    warning: int  # ticks until it does


@dataclass(slots=True)
class Invaders(State):
    """A run."""

    levels: tuple[Level, ...] = ()
    endless: bool = False  # the levels come round again
    number: int = 1  # of the level in play
    phase: Literal["fight", "cleared"] = "fight"
    phase_ticks: int = 0
    lives: int = 0
    cart: Cart = field(default_factory=Cart)
    quiet_until: int = 0  # the tick before which the gun makes no new sound
    shots: list[Shot] = field(default_factory=list)
    drops: list[Drop] = field(default_factory=list)
    rack: Rack = field(default_factory=Rack)
    gunner: Gunner | None = None
    bomb_clock: int = 0  # ticks until the next gunner is chosen
    bombs: list[Bomb] = field(default_factory=list)
    bunkers: list[int] = field(default_factory=list)  # the height of each block across the field
    mystery: Body | None = None
    mystery_clock: int = 0  # ticks until its next pass

    @property
    def level(self) -> Level:
        """The level in play."""
        return self.levels[(self.number - 1) % len(self.levels)]

    @property
    def style(self) -> Mode:
        """What the mode changes."""
        return MODES[self.mode]

    @property
    def challenge(self) -> Challenge:
        """What the difficulty changes."""
        return self.style.challenges[self.difficulty]
