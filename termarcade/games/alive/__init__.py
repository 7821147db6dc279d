"""Stayin' Alive."""

from termarcade.engine.figures import Counting
from termarcade.engine.game import Controls, Game
from termarcade.engine.ship import toward
from termarcade.engine.variants import DELUXE, with_variant
from termarcade.games.alive import art, bot, ghost, rules, tuning, view
from termarcade.games.alive.state import Alive

# The most that a stored state may hold. Play reaches none of these.
LIMITS = {"drops": 200}

_GOOD = tuple(kind for kind, health in tuning.HEALTH.items() if health > 0)
COUNTING = Counting(
    shots=(*_GOOD, "ouch"),  # a smash is meant, and counts neither way
    hits=_GOOD,
    breaks=("ouch",),
    chain=lambda state: state.streak,
    pars={"standard": (3200, 4500, 4400), "endless": (32_000, 10_000, 3900)},
)

_CLASSIC = Game(
    id="alive",
    title="Stayin' Alive",
    goal=(
        "Dancing drains your health. Catch hearts, notes and drinks; dodge skulls, "
        "crosses and bolts. Stay on your feet until the counter reaches its mark."
    ),
    modes=tuple(tuning.NIGHTS),
    taglines={
        "standard": "Catch the good, dodge the bad, and last until time is up",
        "endless": "Dance until you drop: each song tires you faster",
        DELUXE: "Step and pose on the beat, in five venues with bosses",
    },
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
    ghost=ghost.pose_of,
    draw_ghost=ghost.draw,
    counting=COUNTING,
    stage=lambda state: state.encores + 1,
)
GAME = with_variant(_CLASSIC, DELUXE, f"{__name__}.deluxe")
