"""A version 2 level, as its file describes it. The defaults here are those of a key left out."""

from dataclasses import dataclass
from typing import Literal

STATIONS = 13  # places in the pit at which the cart can stand
MAX_COLUMNS = 8
MAX_ROWS = 4

Kind = Literal[
    "jelly",
    "eye",
    "moth",
    "keg",
    "turtle",
    "slime",
    "nurse",
    "parasol",
    "firefly",
    "borer",
    "lantern",
    "mite",
]
Tactic = Literal["none", "drop", "aim", "dive", "burn", "burrow", "mend"]
Shield = Literal["none", "below", "above"]
Gift = Literal["none", "cluster", "rubber", "heavy", "winch", "helmet", "heart"]
BossName = Literal["none", "drill", "toadstool", "mothership", "cloud", "queen"]
Temper = Literal["keen", "patient"]
Floor = Literal["rock", "ice", "see-saw", "soft"]
PlaceName = Literal[
    "canyon", "grotto", "glacier", "storm", "hive", "quarry", "gallery", "crystals", "magma"
]
Music = Literal["rails", "depths", "boss", "classic", "none"]

PITS = {
    "half-pipe": (9, 6, 4, 2, 1, 0, 0, 0, 1, 2, 4, 6, 9),
    "double-dip": (9, 5, 3, 1, 1, 3, 5, 3, 1, 1, 3, 5, 9),
    "vee": (9, 7, 5, 4, 2, 1, 0, 1, 2, 4, 5, 7, 9),
    "dish": (9, 7, 5, 4, 3, 3, 3, 3, 3, 4, 5, 7, 9),
    "flat": (2,) * STATIONS,
}


@dataclass(frozen=True)
class Breed:
    """What a letter in a row stands for. The kind gives its look, and what its death does."""

    kind: Kind = "jelly"
    attack: Tactic = "drop"
    shield: Shield = "none"
    lives: int = 1
    drops: Gift = "none"


# Every kind has its first letter, until a file gives that letter to something else.
BREEDS = {
    breed.kind[0]: breed
    for breed in (
        Breed("jelly"),
        Breed("eye", "aim"),
        Breed("moth", "dive"),
        Breed("keg", "none"),
        Breed("turtle", shield="below"),
        Breed("slime"),
        Breed("nurse", "mend", lives=2),
        Breed("parasol", "aim", shield="above"),
        Breed("firefly", "burn"),
        Breed("borer", "burrow"),
        Breed("lantern", "none"),
    )
}


@dataclass(frozen=True)
class Wave:
    """A rack of invaders, or else a boss."""

    name: str
    rows: tuple[tuple[Breed | None, ...], ...] = ()  # from the top; None is a gap
    speed: float = 4.0  # pixels a second
    sink: int = 3000  # ms between steps down
    reload: int = 1500  # ms between attacks
    saucer: Gift = "none"  # what a passing saucer carries
    boss: BossName = "none"
    temper: Temper = "keen"  # a patient rack attacks once, and then waits for a trick

    @property
    def breeds(self) -> list[Breed]:
        """Each of its invaders, in reading order."""
        return [breed for row in self.rows for breed in row if breed]

    @property
    def harmless(self) -> bool:
        """Whether it is a breather: a rack that never attacks, and does no harm by landing."""
        return self.boss == "none" and all(breed.attack == "none" for breed in self.breeds)


@dataclass(frozen=True)
class Group:
    """The waves that share a number. The seed picks and orders `play` of them."""

    waves: tuple[Wave, ...]
    play: int = 1


@dataclass(frozen=True)
class StageLevel:
    """One stage. It has at least one wave."""

    title: str  # printable, and at most 40 letters
    groups: tuple[Group, ...]
    motto: str = ""
    place: PlaceName = "canyon"
    music: Music = "rails"
    pit: tuple[int, ...] = PITS["half-pipe"]  # each station's height
    floor: Floor = "rock"
    wind: int = 0
    par: int = 100  # seconds
