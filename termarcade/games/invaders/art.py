"""The sprites, inks and effects of Pit Invaders."""

from functools import cache

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREEN, RED, WHITE
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.stars import Stars

SHEET = Sheet(read_asset("invaders.txt"))
INKS = SHEET.inks

BODY = SHEET["cart"]  # level, then nose up to the right and to the left
HURT_BODY = tuple(frame.tinted(RED) for frame in BODY)
BARREL = SHEET["barrel"]  # leaning left, upright, leaning right
CHARGED_BARREL = tuple(frame.tinted(INKS["force"]) for frame in BARREL)
EMPTY_BARREL = tuple(frame.tinted(INKS["iron"]) for frame in BARREL)
WRECK = SHEET["wreck"][0]
DUST = SHEET["dust"][0]
SHOT, HEAVY_SHOT = SHEET["shot"][0], SHEET["heavy-shot"][0]
BOMB, HEAVY_BOMB = SHEET["bomb"][0], SHEET["heavy-bomb"][0]
DUD = BOMB.tinted(INKS["iron"])
MYSTERY = SHEET["mystery"]
DROPS = {"health": SHEET["health"][0], "bullet": SHEET["bullet"][0]}
STARS = Stars(16, (INKS["star"],), height=28)
LOGO_INKS = (INKS["moth"], INKS["moth"], INKS["jelly"], INKS["jelly"], INKS["eye"], INKS["eye"])

_KINDS = {1: "eye", 2: "moth", 3: "jelly"}


@cache
def invader(kind: int, frame: int, armoured: bool, wear: int) -> Sprite:
    """Give an invader, in a steel cap if it takes more than one hit, and with 0 to 2 wounds."""
    name = _KINDS[kind]
    sprite = SHEET[f"{name}-{wear}" if wear else name][frame]
    return sprite.recolored({INKS[name]: INKS["steel"]}) if armoured else sprite


@cache
def glowing(sprite: Sprite) -> Sprite:
    """Give an invader that is about to fire. Without colour, its underside shows it."""
    lit = sprite.tinted(INKS["glow"])
    return Sprite(lit.pixels, [lit.text[0], ("`!!!!`", INKS["glow"])])


CAST = (
    (SHEET["portrait"][0], "You"),
    (SHEET["jelly"][0], "Fires wild"),
    (SHEET["moth"][0], "Aims near"),
    (SHEET["eye"][0], "Aims at you"),
    (DROPS["health"], "More lives"),
    (DROPS["bullet"], "Piercing"),
)

EFFECTS = {
    "shot": Effect("invaders-shot"),
    "blast": Effect("invaders-blast", 5, (WHITE, CYAN), reach=4, seconds=0.2),
    "dent": Effect("invaders-dent", 3, (WHITE,), reach=4, seconds=0.15, paper=BLACK),
    "kill": Effect("invaders-kill", 5, (WHITE, GOLD), reach=5, seconds=0.27, paper=BLACK),
    "tramp": Effect("invaders-tramp"),
    "stamp": Effect("invaders-stamp"),
    "bomb": Effect("invaders-bomb"),
    "chip": Effect("invaders-chip", 3, (INKS["bunker"],), reach=3, seconds=0.2),
    "hurt": Effect("invaders-hurt", 10, reach=8, seconds=0.5, bell=True),
    "wreck": Effect("invaders-wreck", 20, reach=15, seconds=1.2),
    "siren": Effect("invaders-siren"),
    "mystery": Effect("invaders-mystery", 14, reach=10, seconds=0.6, paper=BLACK),
    "health": Effect("invaders-health", 4, (WHITE, GREEN), caption="LIVES", paper=BLACK),
    "bullet": Effect("invaders-bullet", 4, (WHITE, CYAN), caption="FORCE", paper=BLACK),
    "cleared": Effect("invaders-cleared"),
}
