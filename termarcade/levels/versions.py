"""Which mode plays a set of level files: version 2 is for `deluxe`, and version 1 for the rest."""

from collections.abc import Sequence

from termarcade.engine.codec import BadData
from termarcade.engine.state import LevelText
from termarcade.engine.variants import DELUXE
from termarcade.levels.reader import parse_any_level
from termarcade.levels.v2.model import StageLevel


def mode_for(sources: Sequence[LevelText], asked: str | None) -> str:
    """Give the mode that was asked for, or else the one that sound files imply.

    Raise `BadData` if the files are of two versions, or of one that the mode does not play.
    """
    new: list[str] = []
    old: list[str] = []
    for source in sources:
        (new if isinstance(parse_any_level(source), StageLevel) else old).append(source.name)
    if new and old:
        raise BadData(f"{new[0]} is version 2 but {old[0]} is version 1; play them apart")
    if new and asked not in (None, DELUXE):
        raise BadData(f"{new[0]} is a version 2 level, which only mode {DELUXE} plays")
    if old and asked == DELUXE:
        raise BadData(f"{old[0]} is a version 1 level, and mode {DELUXE} plays only version 2")
    return asked or (DELUXE if new else "standard")
