"""The three landscapes, as data: a sky, and ridges from far to near."""

from typing import NamedTuple

from termarcade.engine.clock import per_second

FAR, MID, NEAR = per_second(0.8), per_second(2.4), per_second(8)  # pixels, at a pace of 1


class Ridge(NamedTuple):
    """A silhouette that repeats. Its outline joins `x:height` points with straight lines."""

    ink: str
    speed: float
    outline: str
    trim: str = ""  # the ink of its snow or its windows
    snow_line: int = 0  # the height above which it is all trim
    windows: bool = False


class Place(NamedTuple):
    """One stage's scenery. Inks and sprites are named as in the sheet."""

    name: str
    sky: tuple[tuple[int, str], ...]  # bands, each from a y downward
    sights: tuple[tuple[str, int, int], ...]  # sprites that hang in the sky
    ridges: tuple[Ridge, ...]
    plain_sky: str  # the one ink behind the bands, which shows where they are left out


PLACES = (
    Place(
        "EMBER DESERT",
        ((0, "night"), (12, "dusk-high"), (22, "dusk-low"), (30, "dusk-glow")),
        (("sun", 50, 28),),
        (
            Ridge(
                "mesa",
                FAR,
                "0:8 4:8 8:13 9:19 21:19 22:14 26:13 30:8 58:8 62:12 63:17 66:17 67:12 70:12 "
                "71:15 80:15 81:11 86:8 98:8 101:12 102:21 106:21 107:13 112:8 120:8",
            ),
            Ridge("dune", MID, "0:4 18:9 24:9 36:4 50:4 66:7 72:7 82:4 100:4"),
            Ridge(
                "ground",
                NEAR,
                "0:2 20:2 21:8 22:6 23:11 24:6 25:9 26:2 60:2 62:4 67:4 69:2 "
                "95:2 96:7 97:5 98:9 99:2 130:2",
            ),
        ),
        "dusk-low",
    ),
    Place(
        "SLEEPLESS CITY",
        ((0, "night"), (16, "haze-high"), (30, "haze-low")),
        (("moon", 60, 8),),
        (
            Ridge(
                "tower",
                FAR,
                "0:10 5:10 6:20 13:20 14:12 19:12 20:24 22:24 23:29 24:24 26:24 27:10 37:10 "
                "38:16 47:16 48:8 55:8 56:22 62:22 63:14 72:14 73:18 79:18 80:10 90:10",
                trim="tower-window",
                windows=True,
            ),
            Ridge(
                "block",
                MID,
                "0:4 9:4 10:12 22:12 23:4 43:4 44:16 52:16 53:8 62:8 63:4 "
                "83:4 84:10 98:10 99:4 110:4",
                trim="window",
                windows=True,
            ),
            Ridge("road", NEAR, "0:2 20:2 21:4 22:2 60:2 61:4 62:2 100:2 101:4 102:2 120:2"),
        ),
        "haze-high",
    ),
    Place(
        "THE ICE WALL",
        ((0, "night"), (22, "polar")),
        (("aurora", 38, 9),),
        (
            Ridge(
                "peak",
                FAR,
                "0:8 14:22 24:12 29:17 38:8 48:8 65:25 78:12 83:17 92:8 100:8",
                trim="snow",
                snow_line=16,
            ),
            Ridge("berg", MID, "0:4 10:4 12:10 24:10 27:4 56:4 58:8 66:8 70:12 74:4 104:4"),
            Ridge("floe", NEAR, "0:2 30:2 32:6 34:2 80:2 81:4 88:4 89:2 120:2"),
        ),
        "polar",
    ),
)


def place_of(stage_number: int) -> Place:
    """Give a stage's place. After the last, the first comes round again."""
    return PLACES[stage_number % len(PLACES)]
