"""The look of each stage. There is one for each shape of the shield."""

from collections.abc import Callable
from functools import cached_property

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.yars import backdrops
from termarcade.games.yars.art import INKS, SHEET
from termarcade.games.yars.shield import GLINT, Shield

_LAYERS = {1: "inner", 2: "middle", 3: "middle", 4: "outer", 5: "outer"}  # by the shield's ring


class Stage:
    """A place, and the shield that stands there. `name` prefixes its parts in the sheet."""

    def __init__(self, name: str, title: str, paint: Callable[[Painting], None], chunk: Sprite):
        self.title = title
        self.landmark = SHEET[f"{name}-landmark"][0]
        self.main_ink = INKS[f"{name}-middle"]
        self._paint = paint
        self._inks = {ring: INKS[f"{name}-{layer}"] for ring, layer in _LAYERS.items()}
        # A sprite's text ink is also its only ink on the thinnest link.
        self.chunks = {
            ink: chunk.recolored({INKS["orbit-inner"]: ink, INKS["orbit-middle"]: self.main_ink})
            for ink in (*self._inks.values(), INKS["glint"])
        }

    def chunk_ink(self, ring: int, chunk: int) -> Ink:
        """Give the colour of what a place in one of the shield's rings holds."""
        return INKS["glint"] if chunk == GLINT else self._inks[ring]

    @cached_property
    def backdrop(self) -> Sprite:
        """Its scenery, as large as the field. It is painted when first wanted."""
        picture = Painting(2 * WIDTH, 2 * HEIGHT)
        self._paint(picture)
        return picture.fine_sprite(BLACK)


_TILE, _PEBBLE, _LINK, _SCALE = SHEET["chunk"]
STAGES = (
    Stage("orbit", "RINGED GIANT", backdrops.paint_orbit, _TILE),
    Stage("cavern", "CRYSTAL CAVERN", backdrops.paint_cavern, _PEBBLE),
    Stage("eclipse", "BLACK SUN", backdrops.paint_eclipse, _LINK),
    Stage("hive", "BROKEN HIVE", backdrops.paint_hive, _SCALE),
)


def stage_of(shield: Shield) -> Stage:
    """Give the stage on which a shield stands."""
    return STAGES[shield.shape]
