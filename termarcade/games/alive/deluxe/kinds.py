"""Every kind of thing that comes on a beat."""

from typing import NamedTuple

from termarcade.games.alive.deluxe.tuning import FALL_BEATS, GIFTS, RING_BEATS


class Kind(NamedTuple):
    """What is fixed about a kind of thing."""

    letter: str = ""  # in a chart
    reach: int = 0  # tiles either side of its own that it covers
    lasts: int = 0  # beats for which it stays after its own
    aims: int = 0  # if not 0, it follows the dancer until so many beats before it lands
    shown: int = FALL_BEATS  # beats before its own, from which it is in view
    smashable: bool = False


PICKUPS = ("heart", *GIFTS)
BOSS_TASKS = ("ring", "echo", "glint")  # of Big Tony, Miranda and the Mirror Ball
PRIZES = ("note", "record", *PICKUPS, *BOSS_TASKS)
TRAVELLERS = ("skate", "laser")  # these go one tile in each beat

KINDS = {
    "note": Kind("o"),
    "record": Kind("O"),
    "heart": Kind("h"),
    **dict.fromkeys(GIFTS, Kind()),
    "skull": Kind("x", smashable=True),
    "tomato": Kind("t", aims=2, shown=2, smashable=True),
    "speaker": Kind("w", reach=1, smashable=True),
    "skate": Kind("r", lasts=9, shown=2, smashable=True),
    "ball": Kind("b", smashable=True),
    "mask": Kind("m", smashable=True),
    "bolt": Kind("z", lasts=4, smashable=True),
    "spotlight": Kind("s", reach=1),
    "camera": Kind("c"),
    "swell": Kind("u"),
    "whistle": Kind("f", lasts=2),
    "bomb": Kind("B", reach=2),
    "drone": Kind("d", aims=1, smashable=True),
    "laser": Kind("l", lasts=4, shown=3),
    "fist": Kind("k", reach=1),
    "ring": Kind(shown=RING_BEATS),  # on a fist that has landed
    "echo": Kind("e"),  # a step that the rival dances as it is cued, a bar before it is due
}
