"""Pit Invaders deluxe: five pits, and trick shots off their walls and lips."""

from dataclasses import replace

from termarcade.engine.deluxe.assembly import Deluxe
from termarcade.engine.game import Controls
from termarcade.engine.geometry import WIDTH, sign
from termarcade.engine.state import MAX_LEVELS
from termarcade.games.invaders.deluxe import bot, ground, tuning
from termarcade.games.invaders.deluxe.goals import FEATS
from termarcade.games.invaders.deluxe.look.view import PRESENTATION
from termarcade.games.invaders.deluxe.rules.course import COURSE
from termarcade.games.invaders.deluxe.state import LAST_STATION, PitDeluxe
from termarcade.levels.decoding import MAX_BYTES
from termarcade.levels.v2.model import STATIONS
from termarcade.levels.v2.values import MAX_WAVES

# The most that a stored state may hold. No run, on any level file, passes these.
LIMITS = {
    "levels": MAX_LEVELS,
    "levels.text": MAX_BYTES,
    "script.waves": MAX_WAVES,
    "pit.shape": STATIONS,
    "pit.heights": STATIONS,
    "pit.flames": STATIONS,
    "pit.lamps": STATIONS,
    "cart.station": LAST_STATION,
    "shots": 100,
    "shots.struck": 200,
    "invaders": 200,
    "rack.fallen": 50,
    "bombs": 200,
}


def _follow(state: PitDeluxe, x: float, y: float) -> tuple[float, float]:
    """Head for the station under the pointer. High up over a lip, it asks for a launch."""
    station = ground.station_at(x)
    if station in (0, LAST_STATION) and y < tuning.LANDING_Y:
        return sign(x - WIDTH / 2), 0
    return sign(station - state.cart.station), 0


DELUXE = Deluxe(
    state=PitDeluxe,
    course=COURSE,
    presentation=PRESENTATION,
    controls=Controls(move="roll", axes="x", second="big ball"),
    bot=bot.play,
    follow=_follow,
    limits=LIMITS,
    feats=FEATS,
)
# With the usual lapses, rolling from side to side beats the first bot on `easy`.
GAME = replace(DELUXE.game("invaders", "Pit Invaders"), lapse_factor=0.85)
