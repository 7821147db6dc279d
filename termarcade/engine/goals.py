"""What there is to aim at in a game: medals for its stages, feats, and a grade for a run."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from termarcade.engine.graphics.ink import DIM, GOLD, WHITE, Ink
from termarcade.engine.state import Difficulty, Event

GRADES = "EDCBAS"
MEDALS_FOR_GRADES = (0, 1, 3, 6, 10, 13)  # in a run of five stages, with gold counting as three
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


class Feat(NamedTuple):
    """Something worth trying. It is done when an event comes of which `test(state, event)` holds.

    The test sees the state at the end of that tick. `name` is stored, so it must never change.
    """

    name: str
    title: str  # up to 14 letters
    text: str  # what to do, in up to 36 letters
    event: str
    test: Callable[[Any, Event], bool] = lambda _state, _event: True


class Goals(NamedTuple):
    """A mode's medals and feats, the easiest feat first."""

    stages: Sequence[StageGoal]
    feats: Sequence[Feat]
    # Of a state: the points of each stage, by its number, that was cleared and can earn a medal.
    cleared: Callable[[Any], Mapping[int, int]]


def grade_for(amount: float, steps: Sequence[float]) -> str:
    """Give the best grade whose step an amount reaches."""
    return GRADES[max(0, sum(amount >= step for step in steps) - 1)]
