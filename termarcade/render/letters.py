"""Text as stamps."""

from functools import lru_cache

from termarcade.engine.graphics.ink import Ink, Look
from termarcade.engine.graphics.text import ASCII_STAND_INS, REGULAR, clusters
from termarcade.render import cells
from termarcade.render.packers import packer_for
from termarcade.render.stamp import Stamp

CACHED_LINES = 512
_TO_ASCII = str.maketrans(ASCII_STAND_INS)


@lru_cache(maxsize=CACHED_LINES)
def text_stamp(spans: tuple[tuple[str, Ink], ...], paper: Ink | None, look: Look) -> Stamp:
    """Make one row of text, which keeps the colour behind it unless it has a paper."""
    ground = packer_for(look).grid.blank(paper.shade(look)) if paper else None
    patches: list[cells.Patch] = []
    for text, ink in spans:
        shade = ink.shade(look)
        patches += [cells.letter_patch(code, shade, ground) for code in _codes(text, look)]
    return Stamp(patches, len(patches))


def _codes(text: str, look: Look) -> list[int]:
    """Give a code for each cell that text takes, with anything unsafe replaced."""
    only_ascii = look.glyphs == "ascii"
    if REGULAR.issuperset(text):
        return list(map(ord, text.translate(_TO_ASCII) if only_ascii else text))
    codes: list[int] = []
    for cluster, width in clusters(text):
        if cluster in REGULAR:
            codes += _codes(cluster, look)
        elif only_ascii:
            codes += [ord("?")] * width
        else:
            codes += [cells.irregular_letter(cluster), *[cells.IRREGULAR] * (width - 1)]
    return codes
