"""The medals and the feats. docs/balance.md says how the medals' points are set."""

from termarcade.engine.goals import Feat, StageGoal

MEDALS = (
    StageGoal("Home Belt", silver=52_000, gold=121_000),
    StageGoal("The Rings", silver=54_000, gold=135_000),
    StageGoal("Storm Nebula", silver=84_000, gold=204_000),
    StageGoal("Sungrazer", silver=73_000, gold=171_000),
    StageGoal("The Maw", silver=101_000, gold=226_000),
)
FEATS: tuple[Feat, ...] = ()
