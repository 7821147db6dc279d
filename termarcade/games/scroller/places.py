"""The three landscapes, as data: a sky, and ridges from far to near."""

from functools import cache
from typing import NamedTuple

from termarcade.engine.clock import per_second
from termarcade.engine.graphics.sheet import Sheet, read_asset

# Pixels, at a pace of 1. Each step of a ridge redraws all its edges, so the tall ones are slow.
STILL, FAR, MID, NEAR = 0, per_second(0.4), per_second(1.5), per_second(8)

Placing = tuple[str, int, int]  # a sprite's name, and where it goes


class Light(NamedTuple):
    """The lit side of each form in a ridge, which is its right."""

    ink: str
    share: float  # of the form's width
    jags: tuple[float, ...] = (0,)  # pixels by which its edge wanders, one for each of height


class Snow(NamedTuple):
    """What covers a ridge above a height."""

    line: int
    ink: str
    lit_ink: str


class Ridge(NamedTuple):
    """A strip of forms on a floor, which repeats every `length` pixels.

    Each form is `x:height` points joined by straight lines, from the left; later forms stand in
    front. A prop is placed by its bottom left corner. A ridge with no `line` is left out in text.
    """

    ink: str
    speed: float
    length: int
    floor: int
    forms: tuple[str, ...] = ()
    line: str = ""
    light: Light | None = None
    snow: Snow | None = None
    windows: str = ""  # their ink
    props: tuple[Placing, ...] = ()

    def silhouette(self) -> "Ridge":
        """Give its forms alone, in one ink."""
        return self._replace(light=None, snow=None, windows="", props=())


class Place(NamedTuple):
    """One stage's scenery. Inks and sprites are named as in the sheet."""

    name: str
    sky: tuple[tuple[int, str], ...]  # bands under the night, each from a y downward
    sights: tuple[Placing, ...]  # sprites that hang in the sky, by their centres
    ridges: tuple[Ridge, ...]
    plain_sky: str  # the one ink behind the bands, which shows where they are left out


DESERT = Place(
    "EMBER DESERT",
    ((12, "dusk-high"), (24, "dusk-low"), (32, "dusk-glow")),
    (("sun", 48, 27), ("dusk-cloud", 19, 18), ("dusk-cloud", 69, 15)),
    (
        Ridge("far-hill", STILL, 80, 8, ("0:9 9:12 17:9 27:13 40:8", "54:8 66:12 72:10 80:9")),
        Ridge(
            "mesa",
            FAR,
            120,
            6,
            (
                "6:6 14:11 15:18 16:19 26:19 27:18 28:12 32:10 38:6",
                "28:6 31:11 31.5:16 33:16 34:10 40:6",
                "58:6 64:10 65:15 66:16 68:16 69:10 75:6",
                "69:6 73:9 74:13 84:13 85:9 92:6",
                "96:6 102:11 103:20 104:21 106:21 107:18 108:18 109:11 116:6",
            ),
            "mesa-line",
            Light("mesa-lit", 0.3, (0, 0, 2, -1, 0, 1, -1, 0)),
        ),
        Ridge(
            "dune",
            MID,
            100,
            3,
            ("0:3 12:6 20:8 24:8 32:5 44:3", "34:3 44:5 50:6 56:4 62:3", "60:3 74:7 79:7 98:3"),
            "dune-line",
            Light("dune-lit", 0.5, (0, 0, 0, -5, -1, 2, 2, 0, -1)),
        ),
        Ridge(
            "ground",
            NEAR,
            130,
            2,
            ("58:2 60:4 65:4 68:2",),
            "ground-line",
            props=(("cactus", 20, 2), ("cactus", 61, 4), ("cactus", 98, 1)),
        ),
    ),
    "dusk-high",
)

CITY = Place(
    "SLEEPLESS CITY",
    ((16, "haze-high"), (24, "haze-low"), (32, "haze-glow")),
    (("moon", 66, 8), ("searchlights", 32, 17)),
    (
        Ridge(
            "far-tower",
            STILL,
            80,
            8,
            (
                "0:12 4:12 4:15 9:15 9:10 15:10 15:13 22:13 22:11 25:11 25:14 28:14 28:11 33:11 "
                "33:15 35:15 35:13 41:13 41:9 46:9 46:14 50:14 50:11 57:11 57:16 60:16 60:10 "
                "67:10 67:13 73:13 73:9 80:9",
            ),
        ),
        Ridge(
            "tower",
            FAR,
            96,
            6,
            (
                "5:18 13:18",
                "19:20 20:20 20:23 22:23 22:25 25:25 25:23 27:23 27:20 28:20",
                "38:14 48:14",
                "56:18 63:22",
                "72:15 74:15 74:17 80:17 80:15 82:15",
            ),
            "tower-line",
            Light("tower-lit", 0.25),
            windows="tower-window",
            props=(("mast", 22, 25),),
        ),
        Ridge(
            "block",
            MID,
            110,
            4,
            ("10:10 23:10", "44:13 53:13", "53:7 63:7", "84:8 99:8"),
            "block-line",
            windows="window",
            props=(("water-tank", 12, 10), ("neon", 87, 8), ("water-tank", 57, 7)),
        ),
        Ridge("road", NEAR, 90, 2, (), "ground-line", props=(("lamp", 20, 2), ("lamp", 65, 2))),
    ),
    "haze-high",
)

ICE = Place(
    "THE ICE WALL",
    ((22, "polar"), (28, "polar-glow")),
    (("aurora", 40, 9),),
    (
        Ridge("far-peak", STILL, 80, 8, ("0:10 8:16 17:10 30:15 38:10 47:17 58:10 69:15 80:10",)),
        Ridge(
            "peak",
            FAR,
            110,
            6,
            (
                "22:6 33:17 36:14 38:15 48:6",
                "0:6 9:15 11:15 17:22 22:16 24:16 34:6",
                "78:6 89:18 94:13 96:13 104:6",
                "52:6 61:16 63:15 71:24 77:17 79:17 90:6",
            ),
            "peak-line",
            Light("peak-lit", 0.5, (0, 1, 2, 1, 0, -1, 0)),
            Snow(15, "snow", "snow-lit"),
        ),
        Ridge(
            "wall",
            MID,
            104,
            4,
            ("8:4 10:10 20:10 21:8 27:8 29:4", "54:4 56:8 66:8 68:4", "65:4 68:11 73:12 76:4"),
            "wall-line",
            Light("wall-lit", 0.35, (0, 0, 1, 1, -1, -1)),
        ),
        Ridge(
            "floe",
            NEAR,
            120,
            2,
            ("78:2 80:3 90:3 92:2",),
            "ground-line",
            props=(("pine", 28, 2), ("pine", 34, 1), ("pine", 83, 3)),
        ),
    ),
    "polar",
)

PLACES = (DESERT, CITY, ICE)


def place_of(stage_number: int) -> Place:
    """Give a stage's place. After the last, the first comes round again."""
    return PLACES[stage_number % len(PLACES)]


@cache
def sheet() -> Sheet:
    """Give the scenery's inks and sprites. They are read when first drawn, not at start-up."""
    return Sheet(read_asset("scroller-places.txt"))
