"""The sprites and inks of deluxe Stayin' Alive."""

from functools import cache

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE, Ink
from termarcade.engine.graphics.outline import outlined
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Pixels, Sprite, silhouette

_SHEET = Sheet(read_asset("alive-deluxe.txt"))
INKS = _SHEET.inks
NOTE, GOLD, GIFT, DANGER = INKS["note"], INKS["gold"], INKS["gift"], INKS["danger"]


@cache
def frames(name: str, way: int = 1, swap: tuple[Ink, Ink] | None = None) -> tuple[Sprite, ...]:
    """Give a sprite's frames, facing right or with `way` -1 left, with one ink swapped if asked."""
    if swap:
        return tuple(frame.recolored(dict([swap])) for frame in frames(name, way))
    if way < 0:
        return tuple(frame.mirrored() for frame in frames(name))
    return tuple(
        Sprite(each.pixels, each.text, fine=each.fine or _doubled(each.pixels))
        for each in _SHEET[name]
    )


@cache
def rival_poses() -> tuple[Sprite, ...]:
    """Give the dancer's poses in the rival's colours."""
    swaps = {INKS["suit"]: INKS["rival"], INKS["hair"]: INKS["rival-hair"], INKS["shirt"]: GOLD}
    return tuple(pose.recolored(swaps) for pose in frames("pose", -1))


@cache
def backing(pose: Sprite, suit: Ink) -> Sprite:
    """Give one of the dancer's pictures as a backing dancer, in a suit of some ink."""
    swaps = {"skin": INKS["backing-skin"], "hair": INKS["backing-hair"], "shirt": INKS["black"]}
    return pose.recolored({INKS["suit"]: suit, **{INKS[role]: ink for role, ink in swaps.items()}})


@cache
def glowing(sprite: Sprite) -> Sprite:
    """Give a sprite lit white, and edged."""
    return outlined(silhouette(hollowed(sprite), WHITE))


def edged(canvas: Canvas, sprite: Sprite) -> Sprite:
    """Give a sprite that stands out. With thin lines or one ink, an edge would only thicken it."""
    plain = canvas.look.dotted or canvas.look.textual or not canvas.animated
    return hollowed(sprite) if plain else outlined(sprite)


@cache
def hollowed(sprite: Sprite) -> Sprite:
    """Give a copy with holes for its black pixels, which would be lost in a single ink."""
    pixels, fine = (
        [[None if ink is INKS["black"] else ink for ink in row] for row in drawing]
        for drawing in (sprite.pixels, sprite.fine)
    )
    return Sprite(pixels, sprite.text, fine=fine)


def _at(pixels: Pixels, x: int, y: int) -> Ink | None:
    return pixels[y][x] if 0 <= y < len(pixels) and 0 <= x < len(pixels[0]) else None


def _doubled(pixels: Pixels) -> Pixels:
    """Magnify a drawing twice, and round its corners so that stairs become slopes."""

    def quarter(column: int, row: int) -> Ink | None:
        x, y, across, down = column // 2, row // 2, column % 2 * 2 - 1, row % 2 * 2 - 1
        beside, over = _at(pixels, x + across, y), _at(pixels, x, y + down)
        behind = _at(pixels, x - across, y), _at(pixels, x, y - down)
        return beside if beside is over and beside not in behind else pixels[y][x]

    columns = range(2 * len(pixels[0]))
    return [[quarter(column, row) for column in columns] for row in range(2 * len(pixels))]


_ICONS = {
    "metronome": ("metronome", None),
    "quick": ("bolt", (INKS["fire"], NOTE)),
    "hands": ("hand", None),
    "stomp": ("boot", (INKS["suit"], GOLD)),
    "moonwalk": ("moon", None),
    "showboat": ("swell", (INKS["wave"], GOLD)),
    "afterglow": ("star", (GIFT, GOLD)),
    "wind": ("heart", None),
    "crown": ("midas", (GIFT, GOLD)),
    "platforms": ("boot", None),
    "diva": ("shades", (GIFT, INKS["rival"])),
    "roller": ("record", None),
}
ICONS = {upgrade: frames(name, 1, swap)[0] for upgrade, (name, swap) in _ICONS.items()}
CAST = (
    (frames("pose")[0], "You"),
    (frames("note")[0], "Note"),
    (frames("record")[0], "Gold"),
    (frames("skull")[0], "Skull"),
    (frames("skate")[0], "Skate"),
)
