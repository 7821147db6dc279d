"""What there is to aim at in a game: medals for its stages, feats, and a grade for a run."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from termarcade.engine.graphics.ink import DIM, GOLD, WHITE, Ink
from termarcade.engine.state import Difficulty, Event

GRADES = "EDCBAS"
# In a run of five stages. Gold counts as three, and the stage that ended it as the part done.
MEDALS_FOR_GRADES = (0, 0.5, 2, 5, 9, 13)
SHARES_FOR_GRADES = (0, 0.1, 0.25, 0.5, 0.8, 1.1)  # of par


class Medal(IntEnum):
    """What a stage has earned. Clearing it is worth bronze."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


MEDAL_INKS = (DIM, Ink(173, 3, 1), WHITE, GOLD)  # by medal


class StageGoal(NamedTuple):
    """A stage, and the points that must be scored in it for its better medals."""

    name: str
    silver: int
    gold: int

    def medal(self, points: int, difficulty: Difficulty) -> Medal:
        """Give the medal for clearing it with so many points. Gold is not won on `easy`."""
        if points >= self.gold and difficulty != "easy":
            return Medal.GOLD
        return Medal.SILVER if points >= self.silver else Medal.BRONZE

    def points_for(self, medal: Medal) -> int:
        """Give the points that a medal asks for."""
        return {Medal.SILVER: self.silver, Medal.GOLD: self.gold}.get(medal, 0)


HIT_EVENTS = ("hurt", "wreck")


class Feat(NamedTuple):
    """Something worth trying. It takes `times` events of which `test(state, event)` holds.

    They must come with no hit between them, so that flailing about does not do it. The test sees
    the state at the end of the event's tick. `name` is stored, so it must never change.
    """

    name: str
    title: str  # up to 14 letters
    text: str  # what to do, in up to 36 letters
    event: str
    test: Callable[[Any, Event], bool] = lambda _state, _event: True
    times: int = 1

    @property
    def task(self) -> str:
        """What to do, and how often."""
        return f"{self.text} x{self.times}" if self.times > 1 else self.text


class Goals(NamedTuple):
    """A mode's medals and feats, the easiest feat first."""

    stages: Sequence[StageGoal]
    feats: Sequence[Feat]
    # Of a state: the points of each stage, by its number, that was cleared and can earn a medal.
    cleared: Callable[[Any], Mapping[int, int]]
    way: Callable[[Any], float]  # of a state: the part of its stage that is done, from 0 to 1


def grade_for(amount: float, steps: Sequence[float]) -> str:
    """Give the best grade whose step an amount reaches."""
    return GRADES[max(0, sum(amount >= step for step in steps) - 1)]
