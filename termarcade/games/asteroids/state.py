"""Everything that a run of Rimewake must remember."""

from dataclasses import dataclass, field

from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.engine.ship import Gun
from termarcade.engine.state import State
from termarcade.games.asteroids import tuning


@dataclass(slots=True)
class Ship(Body):
    """The player's ice cutter."""

    angle: float = 270.0  # degrees: 0 points right and 90 down
    burn: int = 0  # 1 ahead, -1 astern
    safe: int = 0  # ticks for which nothing hurts
    pulse: int = 0  # ticks until the pulse is ready
    gun: Gun = field(default_factory=Gun)


@dataclass(slots=True)
class Ice(Body):
    """A berg, a floe or a shard."""

    size: int = tuning.BERG
    cut: int = 0  # which outline it has
    spin: float = 0.0  # degrees a tick
    wraps: bool = True  # false until it has come wholly onto the field


@dataclass(slots=True)
class Visitor(Body):
    """A creature or an ember, which crosses the field once."""

    species: tuning.Species = "jelly"
    attack: int = tuning.ATTACK_TICKS  # ticks until the next one
    angle: float = 0.0  # degrees; where it faces


@dataclass(slots=True)
class Rimewake(State):
    """A run."""

    wave: int = 0
    wave_ticks: int = 0
    rest: int = 0  # ticks since the last ice broke
    visits: int = 0  # in this wave
    hull: int = tuning.HULL
    ship: Ship = field(default_factory=lambda: Ship(WIDTH / 2, HEIGHT / 2))
    shots: list[Body] = field(default_factory=list)
    ice: list[Ice] = field(default_factory=list)
    visitors: list[Visitor] = field(default_factory=list)
    spores: list[Body] = field(default_factory=list)

    @property
    def front(self) -> tuning.Front:
        """What this wave is made of."""
        return tuning.FRONTS[(self.wave - 1) % len(tuning.FRONTS)]

    @property
    def challenge(self) -> tuning.Challenge:
        """What the difficulty changes."""
        return tuning.CHALLENGES[self.difficulty]
