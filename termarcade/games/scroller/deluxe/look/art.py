"""The small sprites and the inks of deluxe Duskwing."""

from functools import cache

from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.scroller.deluxe import tuning

SHEET = Sheet(read_asset("scroller-deluxe.txt"))
INKS = SHEET.inks
FLICKER = 5  # frames a second

POSES = {-1: SHEET["ship-climbing"], 0: SHEET["ship"], 1: SHEET["ship-diving"]}
SHOT, SLANT_SHOT = SHEET["shot"][0], SHEET["slant-shot"][0]
# The parts of bosses that are drawn as something else.
_ALIASES = {"maw": "sac"}
FOES = {kind: SHEET[_ALIASES.get(kind, kind)] for kind in tuning.BREEDS}
ICONS = {upgrade.name: SHEET[f"icon-{upgrade.name}"][0] for upgrade in tuning.UPGRADES}
CAST = (
    (SHEET["ship"][0], "You"),
    (SHOT, "Graze it"),
    (SHEET["squad-dart"][0], "Shoot them all"),
    (SHEET["bulwark"][0], "Lance it"),
    (SHEET["cell"][0], "Fetch it"),
)


@cache
def gust_arrow(way: int) -> Sprite:
    """Give an arrow that points up (-1) or down (1)."""
    up = SHEET["gust"][0]
    if way < 0:
        return up
    return Sprite(up.pixels[::-1], [("`\\v/`", up.text[0][1])], fine=up.fine[::-1])
