"""A picture as a list of drawing calls, in field units. It says nothing of any terminal."""

from typing import Any, Literal

# What a thing is to the player, which decides what a slow link may do to it (`render.detail`).
Mark = Literal["scenery", "decor", "spark", "actor", "threat"]
BACKGROUND: tuple[Mark, ...] = ("scenery", "decor")

# What `art` holds for each kind, and what x and y are:
#   clear    paper
#   box      width, height, ink                    top left corner
#   polygon  corners, ink                          added to each corner
#   terrain  surface, ink, text ink                unused
#   sprite   the sprite                            centre
#   tiles    the sprite                            y of the centre
#   shape    shape, degrees, ink                   centre
#   dot      the ink
#   sparks   count, pattern, spread, ink           centre
#   text     spans, paper                          centre
#   caption  text, spaced text, ink, paper         centre
#   group    painter, values, main ink             added to all that it paints
#   write    spans, paper                          column and row, on a `render.Surface` only
#   fill     columns, rows, paper                  likewise
Kind = Literal[
    "clear",
    "box",
    "polygon",
    "terrain",
    "sprite",
    "tiles",
    "shape",
    "dot",
    "sparks",
    "text",
    "caption",
    "group",
    "write",
    "fill",
]

# Kind, mark, x, y, phase, art. The phase is motion that is only for show, such as a rock's tumble,
# and may be replaced by 0. Items are plain tuples because a frame makes and compares dozens.
Item = tuple[Kind, Mark, float, float, Any, Any]


def background_length(items: list[Item]) -> int:
    """Count the items before the first that is neither scenery nor decor."""
    return next((n for n, item in enumerate(items) if item[1] not in BACKGROUND), len(items))
