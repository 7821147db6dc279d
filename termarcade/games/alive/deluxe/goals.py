"""The medals and the feats. docs/balance.md says how the medals' points are set."""

from termarcade.engine.goals import Feat, StageGoal

MEDALS = (
    StageGoal("The Cellar", silver=27_000, gold=71_000),
    StageGoal("Roller Rink", silver=56_000, gold=148_000),
    StageGoal("The Rooftop", silver=47_000, gold=117_000),
    StageGoal("Riverboat", silver=69_000, gold=163_000),
    StageGoal("Club Orbit", silver=91_000, gold=215_000),
)
FEATS: tuple[Feat, ...] = ()
