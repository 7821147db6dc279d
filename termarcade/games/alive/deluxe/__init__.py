"""Stayin' Alive deluxe: five venues, in which everything lands on the beat."""

from dataclasses import replace

from termarcade.engine.deluxe.assembly import Deluxe
from termarcade.engine.game import Controls
from termarcade.engine.geometry import sign
from termarcade.games.alive.deluxe import bot, tiles, tuning
from termarcade.games.alive.deluxe.goals import FEATS
from termarcade.games.alive.deluxe.look.view import PRESENTATION
from termarcade.games.alive.deluxe.rules.course import COURSE
from termarcade.games.alive.deluxe.state import AliveDeluxe

# The most that a stored state may hold. Play reaches none of these.
LIMITS = {
    "cues": 100,
    "cues.tile": 2 * tiles.COUNT,
    "glints": 2 * tiles.COUNT,
    "dancer.tile": tiles.COUNT,
    "beat_ticks": 2 * max(tuning.VENUE_BEATS),
    "volley": tuning.MOST_VOLLEY_TOMATOES,
    "groove": 2 * tuning.FULL_GROOVE,
}


def _follow(state: AliveDeluxe, x: float, _y: float) -> tuple[float, float]:
    """Tap toward the tile under the pointer, a step at a time."""
    if state.keys.way or state.dancer.steps:
        return 0, 0
    return sign(tiles.under(x) - state.dancer.tile), 0


DELUXE = Deluxe(
    state=AliveDeluxe,
    course=COURSE,
    presentation=PRESENTATION,
    controls=Controls(
        "step", "x", fire="pose", second="slide", step_ticks=3, autofire=False, step_name="tile"
    ),
    bot=bot.play,
    follow=_follow,
    limits=LIMITS,
    feats=FEATS,
)
# A lapse here is a missed beat, which breaks the chain.
GAME = replace(DELUXE.game("alive", "Stayin' Alive"), lapse_factor=0.35)
