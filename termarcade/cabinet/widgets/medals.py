"""Medals, as pictures."""

from collections.abc import Sequence
from functools import cache, partial
from math import ceil

from termarcade.cabinet.widgets.flow import Block
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.goals import MEDAL_INKS, Medal
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.painting import Painting, painted
from termarcade.engine.graphics.shape import polar
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import width_of
from termarcade.render.surface import Surface

SIZE = (6, 6)  # pixels
PITCH = 11  # pixels from one to the next
_RIBBON = Ink(26, 4, 4)
_SHADES = (Ink(236, 8, 4), Ink(130, 1, 1), Ink(247, 7, 6), Ink(178, 3, 3))  # by medal


def medals_block(surface: Surface, medals: Sequence[Medal], new: set[int], need: int) -> Block:
    """Make a row with a medal, or an empty place, for each stage. `new` has stages' numbers."""
    layout = surface.layout
    tall = ceil(SIZE[1] * len(layout.field) / HEIGHT)

    def draw(rows: range) -> None:
        for number, medal in enumerate(medals, 1):
            x = WIDTH / 2 + (number - (len(medals) + 1) / 2) * PITCH
            surface.sprite(_sprite(medal, surface.fine), x, layout.y_at(rows.start + tall / 2))
            label = "NEW!" if number in new else medal.name.lower() if medal else str(number)
            label = label if width_of(label) < PITCH * layout.scale else label[0]
            column = layout.field_columns.start + round(x * layout.scale - len(label) / 2)
            surface.write(column, rows.start + tall, label, MEDAL_INKS[medal])

    return Block(tall + 1 if medals else 0, need, draw)


@cache
def _sprite(medal: Medal, fine: bool) -> Sprite:
    face = f"({medal.name[0]})" if medal else "( )"
    text = [("\\ /" if medal else "   ", _RIBBON), (face, MEDAL_INKS[medal])]
    return painted(partial(_paint, medal), SIZE, fine, text)


def _paint(medal: Medal, picture: Painting) -> None:
    if not medal:
        picture.paint(picture.disc(0, 0.5, 2.5) & ~picture.disc(0, 0.5, 1.7), _SHADES[medal])
        return
    picture.paint(picture.polygon([(-3, -3), (3, -3), (0, 1)]), _RIBBON)
    picture.paint(picture.disc(0, 0.5, 2.6), MEDAL_INKS[medal])
    star = [polar(36 * point - 90, 0.9 if point % 2 else 2) for point in range(10)]
    picture.paint(picture.polygon([(x, y + 0.5) for x, y in star]), _SHADES[medal])
