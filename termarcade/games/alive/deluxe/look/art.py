"""The sprites and inks of deluxe Stayin' Alive."""

from functools import cache

from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Pixels, Sprite

_SHEET = Sheet(read_asset("alive-deluxe.txt"))
INKS = _SHEET.inks
NOTE, GOLD, GIFT, DANGER = INKS["note"], INKS["gold"], INKS["gift"], INKS["danger"]
_SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))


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
def outlined(sprite: Sprite) -> Sprite:
    """Give a copy with a black edge, which stands out from whatever is behind it."""
    return Sprite(_edged(sprite.pixels, 1), sprite.text, fine=_edged(sprite.fine, 2))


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


def _edged(pixels: Pixels, margin: int) -> Pixels:
    def ink(x: int, y: int) -> Ink | None:
        beside = any(_at(pixels, x + across, y + down) for across, down in _SIDES)
        return _at(pixels, x, y) or (BLACK if beside else None)

    columns = range(-margin, len(pixels[0]) + margin)
    return [[ink(x, y) for x in columns] for y in range(-margin, len(pixels) + margin)]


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
    (frames("note")[0], "Pose"),
    (frames("record")[0], "Gold"),
    (frames("skull")[0], "Dodge"),
    (frames("skate")[0], "Slide"),
)
