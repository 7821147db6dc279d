"""The sprites, inks and effects of Pit Invaders."""

from functools import cache

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, WHITE, Ink
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import CLEAR, Pixels, Sprite, silhouette

SHEET = Sheet(read_asset("invaders.txt"))
INKS = SHEET.inks

BODY = SHEET["cart"]  # from high on the left slope to high on the right
BARREL = SHEET["barrel"]  # from leaning left to leaning right
WRECK = SHEET["wreck"]
DUST = SHEET["dust"]
SHOT, HEAVY_SHOT = SHEET["shot"][0], SHEET["heavy-shot"][0]
DUD = (SHEET["bomb"][0].tinted(INKS["cold"]),)
BOMBS = DUD, SHEET["bomb"], SHEET["heavy-bomb"]  # by damage
CHARGE = SHEET["charge"]
MYSTERY = {-1: SHEET["mystery"], 1: tuple(frame.mirrored() for frame in SHEET["mystery"])}
BURST = SHEET["burst"]
DROPS = {"health": SHEET["health"][0], "bullet": SHEET["bullet"][0]}
LOGO_INKS = (INKS["moth"], INKS["moth"], INKS["jelly"], INKS["jelly"], INKS["eye"], INKS["eye"])

_KINDS = {1: "eye", 2: "moth", 3: "jelly"}


def invader(kind: int, whole: int, lives: int, frame: int) -> Sprite:
    """Give an invader with `lives` left of `whole`. Hits break its cap, and never its body."""
    if lives <= 1:
        return SHEET[_KINDS[kind]][frame]
    return _capped(_KINDS[kind], frame, 0 if lives >= whole else 1 if lives * 2 > whole else 2)


@cache
def _capped(name: str, frame: int, wear: int) -> Sprite:
    body, cap = SHEET[name][frame], SHEET[f"{name}-cap"][wear]
    (bare, _), *lower = body.text
    letters, steel = cap.text[0]
    top = "".join(old if new == CLEAR else new for old, new in zip(bare, letters, strict=True))
    pixels, fine = _overlaid(body.pixels, cap.pixels), _overlaid(body.fine, cap.fine)
    return Sprite(pixels, [(top, steel), *lower], fine=fine)


def _overlaid(below: Pixels, above: Pixels) -> Pixels:
    """Lay one drawing over another. Its black cuts a hole through both."""
    black = INKS["black"]
    return [
        [None if new is black else new or old for old, new in zip(*rows, strict=True)]
        for rows in zip(below, above, strict=True)
    ]


@cache
def coarse(sprite: Sprite) -> Sprite:
    """Give a sprite without its fine drawing."""
    return Sprite(sprite.pixels, sprite.text)


@cache
def glowing(sprite: Sprite, ink: Ink) -> Sprite:
    """Give an invader that is about to fire. Without colour, its underside shows it."""
    hot = silhouette(sprite, ink)
    return Sprite(hot.pixels, [hot.text[0], ("`!!!!`", ink)], fine=hot.fine)


CAST = (
    (SHEET["portrait"][0], "You"),
    (SHEET["jelly"][0], "Fires wild"),
    (SHEET["moth"][0], "Aims near"),
    (SHEET["eye"][0], "Aims at you"),
    (SHEET["bomb"][0], "Dodge"),
    (DROPS["health"], "Lives"),
    (DROPS["bullet"], "Piercing"),
)

EFFECTS = {
    "shot": Effect("invaders-shot"),
    "blast": Effect("invaders-blast", 5, (WHITE, CYAN), reach=4, seconds=0.2),
    "dent": Effect("invaders-dent", 3, (GOLD, INKS["steel"]), reach=5, seconds=0.15, paper=BLACK),
    "kill": Effect("invaders-kill", 4, (GOLD,), reach=7, seconds=0.27, paper=BLACK),
    "tramp": Effect("invaders-tramp"),
    "stamp": Effect("invaders-stamp"),
    "bomb": Effect("invaders-bomb"),
    "chip": Effect("invaders-chip", 3, (INKS["bunker"],), reach=3, seconds=0.2),
    "hurt": Effect("invaders-hurt", 10, reach=8, seconds=0.5, bell=True),
    "wreck": Effect("invaders-wreck", 20, reach=15, seconds=1.2),
    "siren": Effect("invaders-siren"),
    "mystery": Effect("invaders-mystery", 14, reach=10, seconds=0.6, paper=BLACK),
    "health": Effect("invaders-health", 4, (WHITE, INKS["health"]), caption="LIVES", paper=BLACK),
    "bullet": Effect("invaders-bullet", 4, (WHITE, CYAN), caption="PIERCE", paper=BLACK),
    "cleared": Effect("invaders-cleared"),
}
