"""The medals and the feats. docs/balance.md says how the medals' points are set."""

from termarcade.engine.goals import Feat, StageGoal

MEDALS = (
    StageGoal("Moon Gate", silver=50_000, gold=115_000),
    StageGoal("Powder Mines", silver=35_000, gold=85_000),
    StageGoal("Glass Garden", silver=63_000, gold=151_000),
    StageGoal("Storm Forge", silver=38_000, gold=95_000),
    StageGoal("The Hive", silver=75_000, gold=182_000),
)
FEATS = (
    Feat("hot", "Hot shot", "Dodge your shot once it is orange", "hot", times=2),
    Feat("turret", "Iron stomach", "Eat a turret", "turret-eaten"),
    Feat("jackpot", "Jackpot", "Hit a flying swirl with the cannon", "jackpot"),
    Feat("missile", "Safecracker", "Lead a missile into armour", "armour-breached"),
)
