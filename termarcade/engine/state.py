"""What every game's state has in common, and the options that a run starts from."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from termarcade.engine.codec import SAVED_IF_SET
from termarcade.engine.dice import Dice

Difficulty = Literal["easy", "normal", "hard"]
Outcome = Literal["playing", "won", "lost"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MAX_LEVELS = 50  # files in one run
MAX_SEED = (1 << 63) - 1


@dataclass(frozen=True)
class LevelText:
    """A level file's name and contents, so that a run never needs the file again."""

    name: str
    text: str


@dataclass(frozen=True)
class Options:
    """All that decides a run, apart from the pads."""

    mode: str = "standard"
    difficulty: Difficulty = "normal"
    seed: int = 0
    levels: tuple[LevelText, ...] = ()  # in place of the game's own
    daily: str = ""  # the UTC day whose shared seed this is
    stage: int = field(default=0, metadata=SAVED_IF_SET)  # the one to practise, from 1
    campaign: str = field(default="", metadata=SAVED_IF_SET)  # the title of the levels' folder
    twist: str = field(default="", metadata=SAVED_IF_SET)  # the name of one of `twists.TWISTS`
    duel: bool = field(default=False, metadata=SAVED_IF_SET)  # whether it is one side of a duel

    @property
    def level_names(self) -> tuple[str, ...]:
        """What tells these levels from others, however they are edited. Empty if there are none."""
        return (self.campaign,) if self.campaign else tuple(level.name for level in self.levels)


class Event(NamedTuple):
    """Something that happened, for the picture and the sound to answer."""

    name: str
    tick: int
    x: float
    y: float
    points: int


@dataclass(slots=True, kw_only=True)
class State:
    """The base of a game's state. Add annotated fields with defaults; they are saved for you.

    A new field here or in a built-in game takes one of the codec's marks: see docs/formats.md.
    """

    mode: str = "standard"
    difficulty: Difficulty = "normal"
    dice: Dice = field(default_factory=Dice)
    tick: int = 0
    score: int = 0
    outcome: Outcome = "playing"
    # Recent events are for show. They are not saved, so rules must never read them.
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    def emit(self, name: str, x: float = 0.0, y: float = 0.0, points: int = 0) -> None:
        """Report that something happened at a place, and score its points."""
        self.score += points
        self.events.append(Event(name, self.tick, x, y, points))
