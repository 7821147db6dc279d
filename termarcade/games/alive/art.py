"""The sprites, inks and effects of Stayin' Alive."""

from collections.abc import Sequence
from typing import NamedTuple

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREEN, RED, WHITE, Ink
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.engine.graphics.stars import Stars
from termarcade.games.alive import tuning

SHEET = Sheet(read_asset("alive.txt"))
INKS = SHEET.inks
PINK = INKS["heart"]
LINEUP_GAP = 1  # pixels


class Outfit(NamedTuple):
    """The dancer's poses in one suit."""

    dance: Sequence[Sprite]
    left: Sequence[Sprite]
    right: Sequence[Sprite]
    cheer: Sprite


def _outfit(suit: Ink) -> Outfit:
    dance, run, cheer = (
        [frame.recolored({INKS["suit"]: suit}) for frame in SHEET[pose]]
        for pose in ("dance", "run", "cheer")
    )
    return Outfit(dance, [frame.mirrored() for frame in run], run, cheer[0])


def _lineup(*names: str) -> Sprite:
    """Stand sprites side by side, for the title card. Its text drawing takes one ink."""
    sprites = [SHEET[name][0] for name in names]
    pixels: list[list[Ink | None]] = [[] for _ in range(max(s.height for s in sprites))]
    lines = [""] * max(len(sprite.text) for sprite in sprites)
    for sprite in sprites:
        for y, row in enumerate(pixels):
            row += sprite.pixels[y] if y < sprite.height else [None] * sprite.width
            row += [None] * LINEUP_GAP
        for y in range(len(lines)):
            line = sprite.text[y][0] if y < len(sprite.text) else ""
            lines[y] += line.ljust(len(sprite.text[0][0]) + LINEUP_GAP, CLEAR)
    ink = sprites[0].text[0][1]
    text = [(line[:-LINEUP_GAP], ink) for line in lines]
    return Sprite([row[:-LINEUP_GAP] for row in pixels], text)


WHITE_SUIT = _outfit(INKS["suit"])
GOLD_SUIT = _outfit(INKS["gold"])
WINCE = SHEET["wince"][0].recolored({INKS["suit"]: INKS["danger"]})
FALLEN = SHEET["fallen"][0]
DROPS = {kind: SHEET[kind][0] for kind in tuning.HEALTH}
BALL = SHEET["ball"]
SPEAKER = SHEET["speaker"][0]
SPECKS = Stars(26, (INKS["speck"], INKS["speck-dim"]), height=tuning.FLOOR - 2)
LIT_TILES = tuple(INKS[f"tile-{hue}"] for hue in ("rose", "blue", "amber", "teal"))
# The two spotlights, which change with each song.
BEAMS = tuple(
    (INKS[f"beam-{left}"], INKS[f"beam-{right}"])
    for left, right in (("plum", "navy"), ("teal", "plum"), ("navy", "teal"))
)
FEVER_TILES = (INKS["gold"], INKS["tile-amber"])
DARK_TILES = (INKS["tile-off"], INKS["tile-deep"])
LOGO_INKS = (WHITE, PINK, PINK, INKS["shirt"], INKS["shirt"], CYAN)

CAST = (
    (WHITE_SUIT.dance[0], "You"),
    (_lineup("heart", "note"), "Catch these"),
    (_lineup("skull", "cross"), "Dodge these"),
    (DROPS["star"], "Fever"),
    (DROPS["hourglass"], "Slow dance"),
)

EFFECTS = {
    "note": Effect("alive-note", 3, (CYAN,), seconds=0.2),
    "cocktail": Effect("alive-cocktail", 3, (GREEN,), seconds=0.2),
    "heart": Effect("alive-heart", 4, (PINK,), seconds=0.25),
    "star": Effect("alive-fever", 10, (WHITE, GOLD), 12, caption="FEVER!", paper=BLACK),
    "hourglass": Effect("alive-slow", 8, (WHITE, CYAN), 10, caption="SLOW DANCE", paper=BLACK),
    "fade": Effect("alive-fade"),
    "streak": Effect("alive-streak", caption="GROOVY!", paper=BLACK),
    "smash": Effect("alive-smash", 5, (GOLD, RED), seconds=0.25),
    "ouch": Effect("alive-ouch", 6, (WHITE, RED), 8, 0.3, caption="OUCH!", paper=BLACK),
    "alarm": Effect("alive-alarm", bell=True),
    "encore": Effect("alive-finale", 10, (WHITE, PINK, CYAN), 14, caption="ENCORE!", paper=BLACK),
    "count": Effect("alive-count"),
    "collapse": Effect("alive-collapse", 10, (WHITE, RED), 10, 0.8, bell=True),
    "finale": Effect("alive-finale", 30, (WHITE, GOLD, PINK, CYAN), 30, 1.4),
}
