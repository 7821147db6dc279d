"""Everything that a run of Asteroids must remember."""

from dataclasses import dataclass, field

from termarcade.engine.geometry import HEIGHT, WIDTH, Body
from termarcade.engine.ship import Gun
from termarcade.engine.state import State
from termarcade.games.asteroids import tuning


@dataclass(slots=True)
class Ship(Body):
    """The player's ship."""

    angle: float = 270.0  # degrees: 0 points right and 90 down
    burn: int = 0  # 1 ahead, -1 astern
    safe: int = 0  # ticks for which nothing hurts
    jump: int = 0  # ticks until hyperspace is ready
    gun: Gun = field(default_factory=Gun)


@dataclass(slots=True)
class Shot(Body):
    """One of the ship's shots."""

    life: int = 0  # ticks left, for a shot that wraps


@dataclass(slots=True)
class Rock(Body):
    """An asteroid of any size."""

    size: int = tuning.LARGE
    cut: int = 0  # which outline it has
    spin: float = 0.0  # degrees a tick
    wraps: bool = True  # false until it has come wholly onto the field


@dataclass(slots=True)
class Visitor(Body):
    """A saucer or a comet, which crosses the field once."""

    species: tuning.Species = "large"
    attack: int = tuning.ATTACK_TICKS  # ticks until the next one


@dataclass(slots=True)
class Asteroids(State):
    """A run."""

    wave: int = 0
    wave_ticks: int = 0
    rest: int = 0  # ticks since the last rock broke
    visits: int = 0  # in this wave
    health: int = tuning.HEALTH
    spares: int = 0  # ships, besides the one in play
    bonuses: int = 0  # extra ships earned so far
    launch: int = 0  # ticks until the next ship, after a wreck
    beats: int = 0  # of the heart, in this wave
    next_beat: int = 0  # in `wave_ticks`
    ship: Ship = field(default_factory=lambda: Ship(WIDTH / 2, HEIGHT / 2))
    shots: list[Shot] = field(default_factory=list)
    rocks: list[Rock] = field(default_factory=list)
    visitors: list[Visitor] = field(default_factory=list)
    bolts: list[Body] = field(default_factory=list)

    @property
    def plan(self) -> tuning.Wave:
        """What this wave is made of."""
        return tuning.WAVES[min(self.wave, len(tuning.WAVES)) - 1]

    @property
    def variant(self) -> tuning.Mode:
        """What the mode changes."""
        return tuning.MODES[self.mode]

    @property
    def challenge(self) -> tuning.Challenge:
        """What the difficulty changes."""
        return tuning.CHALLENGES[self.difficulty]
