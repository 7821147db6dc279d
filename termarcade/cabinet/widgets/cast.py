"""Who is who in a game: its sprites in a row, with their labels."""

from collections.abc import Sequence
from math import ceil

from termarcade.cabinet.widgets.flow import Block
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.ink import GREY, WHITE
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import width_of
from termarcade.render.surface import Surface


def cast_block(surface: Surface, cast: Sequence[tuple[Sprite, str]], need: int) -> Block:
    """Make the block. Labels that would run together take two rows in turn."""
    layout = surface.layout
    share = len(layout.field_columns) / max(1, len(cast))  # columns for each
    tall = ceil(max((sprite.height for sprite, _ in cast), default=0) * len(layout.field) / HEIGHT)
    label_rows = 2 if any(width_of(label) >= share for _, label in cast) else 1

    def draw(rows: range) -> None:
        for number, (sprite, label) in enumerate(cast):
            middle = (number + 0.5) / len(cast)
            # On the field it loses detail as it will in play.
            canvas = surface.field if rows.start >= layout.field.start else surface
            canvas.sprite(sprite, WIDTH * middle, layout.y_at(rows.start + tall / 2))
            column = layout.field_columns.start + int(share * (number + 0.5)) - width_of(label) // 2
            column = max(0, min(column, layout.columns - width_of(label)))
            row = rows.start + tall + number % label_rows
            surface.write(column, row, label, GREY if number else WHITE)

    return Block(tall + label_rows if cast else 0, need, draw)
