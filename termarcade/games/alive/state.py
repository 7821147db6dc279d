"""Everything that a run of Stayin' Alive must remember."""

from dataclasses import dataclass, field
from typing import Literal

from termarcade.engine.geometry import WIDTH
from termarcade.engine.ship import Stride
from termarcade.engine.state import State
from termarcade.games.alive import tuning
from termarcade.games.alive.tuning import Challenge, Kind, Night


@dataclass(slots=True)
class Dancer:
    """The player."""

    x: float = WIDTH / 2
    stride: Stride = field(default_factory=Stride)
    cheer: int = 0  # ticks left
    wince: int = 0  # ticks left


@dataclass(slots=True)
class Drop:
    """A falling thing. Once caught it falls on unseen, which keeps the spacing even."""

    kind: Kind = "note"
    x: float = 0.0
    y: float = 0.0
    caught: bool = False

    @property
    def good(self) -> bool:
        """Whether catching it adds health."""
        return tuning.HEALTH[self.kind] > 0


@dataclass(slots=True)
class Alive(State):
    """A run. Its `tick` is the counter."""

    health: float = tuning.FULL_HEALTH
    dancer: Dancer = field(default_factory=Dancer)
    drops: list[Drop] = field(default_factory=list)
    trail: float = WIDTH / 2  # where the last good thing was let fall
    streak: int = 0
    power: Literal["none", "fever", "slow"] = "none"
    power_ticks: int = 0  # left of it
    power_due: int = tuning.POWER_GAP[0]  # the tick from which the next may fall

    @property
    def challenge(self) -> Challenge:
        """The numbers of this difficulty."""
        return tuning.CHALLENGES[self.difficulty]

    @property
    def night(self) -> Night:
        """The numbers of this mode."""
        return tuning.NIGHTS[self.mode]

    @property
    def encores(self) -> int:
        """How many songs have been danced to the end, in a mode that counts them."""
        return self.tick // tuning.SONG_TICKS if self.night.encore_points else 0

    @property
    def drain(self) -> float:
        """The health that this tick takes."""
        first = self.night.drains.get(self.difficulty, self.challenge.drain)
        return first * (1 + self.night.fatigue * self.encores) * self.tempo

    @property
    def mark(self) -> int | None:
        """The tick on which the run is won, in a mode that has one."""
        return self.challenge.mark if self.night.has_mark else None

    @property
    def tempo(self) -> float:
        """The share of their usual rate at which things fall and health drains."""
        return tuning.SLOW_PACE if self.power == "slow" else 1.0

    @property
    def pace(self) -> float:
        """How far things fall in this tick."""
        challenge = self.challenge
        gain = (challenge.last_pace - challenge.first_pace) * self.tick / challenge.mark
        return min(challenge.first_pace + gain, tuning.TOP_PACE) * self.tempo

    @property
    def multiplier(self) -> int:
        """What the streak and a fever multiply points by."""
        earned = min(1 + self.streak // tuning.STREAK_STEP, tuning.MAX_MULTIPLIER)
        return earned * (tuning.FEVER_FACTOR if self.power == "fever" else 1)
