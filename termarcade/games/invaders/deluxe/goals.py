"""The medals and the feats. docs/balance.md says how the medals' points are set."""

from termarcade.engine.goals import Feat, StageGoal

MEDALS = (
    StageGoal("Sunset Canyon", silver=30_000, gold=69_000),
    StageGoal("Glowcap Grotto", silver=35_000, gold=84_000),
    StageGoal("Aurora Glacier", silver=23_000, gold=57_000),
    StageGoal("Thunder Bridge", silver=46_000, gold=104_000),
    StageGoal("The Hive", silver=45_000, gold=101_000),
)
FEATS = (
    Feat("bank-lob", "Off the wall", "Kill with a bank shot as it falls", "bank-lob", times=5),
    Feat("air", "Air mail", "Fly off a lip, and hit from the air", "air-hit", times=5),
    Feat("sweep", "Clean sweep", "Fire the big ball as 3 bombs fall", "sweep"),
    Feat("squash", "Road hog", "Dodge a borer, then run it over", "squash"),
)
