"""The medals and the feats. docs/balance.md says how the medals' points are set."""

from termarcade.engine.goals import Feat, StageGoal

MEDALS = (
    StageGoal("Ember Desert", silver=50_000, gold=107_000),
    StageGoal("Razor Canyon", silver=76_000, gold=175_000),
    StageGoal("Thunderhead", silver=86_000, gold=202_000),
    StageGoal("Glimmer Cave", silver=104_000, gold=236_000),
    StageGoal("High Orbit", silver=144_000, gold=332_000),
)
FEATS: tuple[Feat, ...] = ()
