"""Stayin' Alive."""

from termarcade.engine.game import Controls, Game
from termarcade.engine.ship import toward
from termarcade.engine.variants import DELUXE, with_variant
from termarcade.games.alive import art, bot, rules, tuning, view
from termarcade.games.alive.state import Alive

# The most that a stored state may hold. Play reaches none of these.
LIMITS = {"drops": 200}

_CLASSIC = Game(
    id="alive",
    title="Stayin' Alive",
    goal=(
        "Dancing drains your health. Catch hearts, notes and drinks; dodge skulls, "
        "crosses and bolts. Stay on your feet until the counter reaches its mark."
    ),
    modes=tuple(tuning.NIGHTS),
    briefs={
        "endless": (
            "Catch hearts, notes and drinks; dodge the rest. The counter has no mark: "
            "each song pays for the health you have left, and the next tires you more."
        )
    },
    state=Alive,
    start=rules.start,
    step=rules.step,
    draw=view.draw,
    status=view.status,
    bot=bot.play,
    follow=lambda state, x, _y: (toward(x - state.dancer.x), 0),
    effects=art.EFFECTS,
    music="alive-music",
    controls=Controls(axes="x", fire="", step_ticks=5),
    cast=art.CAST,
    logo_inks=art.LOGO_INKS,
    limits=LIMITS,
    stage=lambda state: state.encores + 1,
)
GAME = with_variant(_CLASSIC, DELUXE, f"{__name__}.deluxe")
