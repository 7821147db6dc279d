"""The sprites, inks and effects of Yars' Revenge."""

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREEN, ORANGE, RED, WHITE
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.stars import Stars

SHEET = Sheet(read_asset("yars.txt"))
INKS = SHEET.inks


def _by_facing(name: str, up: str, down: str) -> dict[tuple[int, int], list[Sprite]]:
    """Give a thing's frames for each of eight ways. Those to the left are mirror images."""
    ways = {(0, -1): list(SHEET[f"{name}-{up}"]), (0, 1): list(SHEET[f"{name}-{down}"])}
    for y, suffix in ((-1, "-rising"), (0, ""), (1, "-diving")):
        ways[1, y] = list(SHEET[name + suffix])
        ways[-1, y] = [frame.mirrored() for frame in ways[1, y]]
    return ways


SHIPS = _by_facing("ship", "up", "down")
BANKING = {-1: SHEET["ship-climbing"], 0: SHEET["ship"], 1: SHEET["ship-sinking"]}
BITING = {(1, 0): SHEET["ship-biting"], (-1, 0): [s.mirrored() for s in SHEET["ship-biting"]]}
WRECKS = {facing: frames[0].tinted(WHITE) for facing, frames in SHIPS.items()}
WING = SHEET["wing"]
BUBBLE = SHEET["bubble"][0]
SHOTS = _by_facing("shot", "upright", "upright")
SWIRL = SHEET["swirl"]
SWIRL_GHOST = [frame.tinted(INKS["afterimage"]) for frame in SWIRL]
MISSILE = SHEET["missile"]
MISSILE_GLOW = [frame.tinted(WHITE) for frame in MISSILE]
CANNON = SHEET["cannon"]
CANNON_FLASH = (CANNON[0].tinted(WHITE), CANNON[0])
BOLT = SHEET["bolt"]
EMITTERS = SHEET["emitter"]
STARS = Stars(34, (INKS["star"], INKS["star-far"]))

# The enemy from cold to hot, as its swirl comes due.
HEAT_INKS = (INKS["hide"], INKS["warm"], INKS["flame"], INKS["danger"])
_MOODS = ("enemy", "enemy-awake", "enemy-awake", "enemy-raging")
ENEMY_BY_HEAT = [
    [frame.recolored({INKS["hide"]: hide}) for frame in SHEET[mood]]
    for mood, hide in zip(_MOODS, HEAT_INKS, strict=True)
]
ENEMY_STRUCK = SHEET["enemy-raging"][0].recolored({INKS["hide"]: WHITE})
LOGO_INKS = (INKS["glow"], GOLD, GOLD, ORANGE, ORANGE, RED)

CAST = (
    (SHIPS[1, 0][0], "You"),
    (CANNON[0], "Cannon"),
    (SHEET["shield"][0], "Shield"),
    (SHEET["enemy-awake"][0], "Enemy"),
    (SWIRL[0], "Deadly swirl"),
    (MISSILE[0], "Missile"),
)

EFFECTS = {
    "shot": Effect("yars-shot"),
    "nibble": Effect("yars-nibble", sparks=2, inks=(INKS["glint"],), reach=3, seconds=0.25),
    "chunk": Effect("yars-chunk", 3, (WHITE,), reach=5, seconds=0.2, paper=BLACK),
    "armed": Effect("yars-armed", caption="CANNON ARMED"),
    "charge": Effect("yars-charge", caption="MOVE!"),
    "cannon": Effect("yars-cannon", sparks=5, inks=(WHITE, INKS["cannon"])),
    "transform": Effect("yars-transform", sparks=10, reach=9, bell=True),
    "swirl": Effect("yars-swirl"),
    "life": Effect("yars-life", 14, (WHITE, CYAN, GREEN), 12, 0.7, caption="EXTRA LIFE"),
    "kill": Effect("yars-kill", sparks=14, reach=34, seconds=0.8, paper=BLACK),
    "death": Effect("yars-death", 18, (WHITE, GOLD, GOLD, ORANGE), 13, 1.1, bell=True),
}
