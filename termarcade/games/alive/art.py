"""The sprites, inks and effects of Stayin' Alive."""

from collections.abc import Sequence
from typing import NamedTuple

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREEN, RED, WHITE, Ink
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import CLEAR, Pixels, Sprite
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
    showpiece: Sequence[Sprite]  # danced in a fever, and on winning


class Tiles(NamedTuple):
    """The inks of the floor's lit tiles: those in front of the dancer, and behind him."""

    near: tuple[Ink, ...]
    far: Ink


class Lights(NamedTuple):
    """How the room is lit."""

    wall: Ink
    glow: Ink  # behind the DJ
    beam: Ink
    inner_beam: Ink
    tiles: Tiles


def _outfit(suit: Ink) -> Outfit:
    (up, down, strut, dip), run, (cheer,), (leap,) = (
        [frame.recolored({INKS["suit"]: suit}) for frame in SHEET[pose]]
        for pose in ("dance", "run", "cheer", "leap")
    )
    up_left, down_left, strut_left = up.mirrored(), down.mirrored(), strut.mirrored()
    dance = [up, down, up, down, strut, strut_left, strut, dip]
    dance += [up_left, down_left, up_left, down_left, strut_left, strut, strut_left, dip]
    showpiece = (up, dip, leap, dip, up_left, dip, leap, dip)
    return Outfit(dance, [frame.mirrored() for frame in run], run, cheer, showpiece)


def _lights(wall: str, glow: str, beam: str, far: str, *near: str) -> Lights:
    tiles = Tiles(tuple(INKS[f"tile-{hue}"] for hue in near), INKS[f"far-{far}"])
    return Lights(INKS[wall], INKS[f"{glow}-glow"], INKS[beam], INKS["haze"], tiles)


def _hollowed(sprite: Sprite) -> Sprite:
    """Give a copy with holes for its black pixels, which would be lost in a single ink."""
    fine = [[None if ink is INKS["shades"] else ink for ink in row] for row in sprite.fine]
    return Sprite(sprite.pixels, sprite.text, fine=fine)


def _side_by_side(drawings: Sequence[Pixels], gap: int) -> Pixels:
    rows: list[list[Ink | None]] = [[] for _ in range(max(map(len, drawings)))]
    for drawing in drawings:
        for y, row in enumerate(rows):
            row += drawing[y] if y < len(drawing) else [None] * len(drawing[0])
            row += [None] * gap
    return [row[:-gap] for row in rows]


def _lineup(*names: str) -> Sprite:
    """Stand sprites side by side, for the title card. Its text drawing takes one ink."""
    sprites = [SHEET[name][0] for name in names]
    lines = [""] * max(len(sprite.text) for sprite in sprites)
    for sprite in sprites:
        for y in range(len(lines)):
            line = sprite.text[y][0] if y < len(sprite.text) else ""
            lines[y] += line.ljust(len(sprite.text[0][0]) + LINEUP_GAP, CLEAR)
    ink = sprites[0].text[0][1]
    text = [(line[:-LINEUP_GAP], ink) for line in lines]
    pixels = _side_by_side([sprite.pixels for sprite in sprites], LINEUP_GAP)
    fine = _side_by_side([sprite.fine for sprite in sprites], LINEUP_GAP * 2)
    return Sprite(pixels, text, fine=fine)


WHITE_SUIT = _outfit(INKS["suit"])
GOLD_SUIT = _outfit(INKS["gold"])
STUMBLE = tuple(frame.recolored({INKS["suit"]: INKS["danger"]}) for frame in SHEET["stumble"])
FALLEN = SHEET["fallen"][0]
GLITTER = SHEET["glitter"]
SWEAT = SHEET["sweat"]
DROPS = {kind: SHEET[kind] for kind in tuning.HEALTH}
PLAIN_DROPS = {kind: _hollowed(frames[0]) for kind, frames in DROPS.items()}
# What is left for a moment where a thing met the dancer, by the event's name.
BURSTS: dict[str, Sequence[Sprite]] = {
    **{kind: [ring.tinted(INKS[kind]) for ring in SHEET["pop"]] for kind in tuning.GOODS},
    **dict.fromkeys(tuning.POWERS, SHEET["pop"]),
    "ouch": SHEET["blast"],
    "smash": [blast.tinted(INKS["gold"]) for blast in SHEET["blast"]],
}

BALL = SHEET["ball"]
_DIMMING = {"mirror-glint": "mirror-mid", "mirror": "mirror-dark", "mirror-mid": "rig"}
DIM_BALL = BALL[0].recolored({INKS[old]: INKS[new] for old, new in _DIMMING.items()})
LAMP = SHEET["lamp"][0]
SPEAKER = SHEET["speaker"][0]
DJ = SHEET["dj"]
DESK = SHEET["desk"]
CROWD = (
    SHEET["crowd"],
    SHEET["friends"],
    *([frame.mirrored() for frame in SHEET[name]] for name in ("crowd", "friends")),
)
SPECKS = Stars(20, (INKS["speck"], INKS["speck-dim"]), height=24)
SONG_LIGHTS = (
    _lights("navy", "plum", "plum", "violet", "rose", "blue", "amber", "teal"),
    _lights("plum", "navy", "navy", "blue", "rose", "amber", "blue"),
    _lights("navy", "navy", "teal", "teal", "teal", "blue", "rose"),
    _lights("plum", "plum", "teal", "violet", "amber", "teal", "rose"),
)
SLOW_LIGHTS = _lights("navy", "navy", "navy", "blue", "blue", "teal")
FEVER_LIGHTS = Lights(
    wall=INKS["plum"],
    glow=INKS["plum-glow"],
    beam=INKS["plum-glow"],
    inner_beam=INKS["navy-glow"],
    tiles=Tiles((INKS["tile-gold"], INKS["tile-amber"]), INKS["far-amber"]),
)
DARK_TILES = Tiles((INKS["cone"],), INKS["haze"])
LOGO_INKS = (WHITE, PINK, PINK, INKS["shirt"], INKS["shirt"], CYAN)

CAST = (
    (WHITE_SUIT.dance[0], "You"),
    (_lineup("heart", "cocktail"), "Catch these"),
    (_lineup("skull", "bolt"), "Dodge these"),
    (DROPS["star"][0], "Fever"),
    (DROPS["hourglass"][0], "Slow dance"),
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
