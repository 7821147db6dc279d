"""Asteroids: a ship among tumbling rocks."""

from termarcade.engine.figures import Counting
from termarcade.engine.game import Controls, Game, Glide
from termarcade.engine.variants import DELUXE, with_variant
from termarcade.games.asteroids import art, bot, ghost, pointing, rules, tuning, view
from termarcade.games.asteroids.state import Asteroids

# The most that a stored state may hold. Play reaches none of these.
LIMITS = {"shots": 100, "rocks": 200, "visitors": 50, "bolts": 200, "ship.x": 1000, "ship.y": 1000}

COUNTING = Counting(
    shots=("shot",),
    hits=("hit",),
    breaks=("miss", "crash", "wreck"),
    pars={"standard": (120_000, 60_000, 30_000), "original": (110_000, 74_000, 36_000)},
)

_CLASSIC = Game(
    id="asteroids",
    title="Asteroids",
    goal=(
        "Turn, thrust and shoot the rocks to dust before they wear your health away. "
        "Saucers shoot back. Hyperspace gets you out of a tight spot."
    ),
    modes=tuple(tuning.MODES),
    taglines={
        "standard": "Shoot the rocks to dust, with a health bar and brakes",
        "original": "The 1979 rules: three ships, and one hit kills",
        DELUXE: "Haul ore to the station, in five stages with bosses",
    },
    briefs={
        "original": (
            "As in 1979: three ships, one more every 10,000, and one hit kills. "
            "No reverse and no comets. Four shots at a time, and they wrap."
        )
    },
    quiet_modes=("original",),
    state=Asteroids,
    start=rules.start,
    step=rules.step,
    draw=view.draw,
    status=view.status,
    bot=bot.play,
    follow=pointing.follow,
    effects=art.EFFECTS,
    music="asteroids-music",
    controls=Controls(
        "fly",
        second="hyperspace",
        turn_ticks=tuning.TAP_TICKS,
        trigger_ticks=tuning.HELD_RELOAD - 1,
        step_ticks=8,  # of thrust
        glide=Glide(burst_ticks=8, coast=1 / 7),  # momentum does the coasting
    ),
    cast=art.CAST,
    casts={"original": art.CAST[:-1]},  # which has no comet
    logo_inks=art.LOGO_INKS,
    limits=LIMITS,
    ghost=ghost.pose_of,
    draw_ghost=ghost.draw,
    counting=COUNTING,
    stage=lambda state: max(1, state.wave),
)
GAME = with_variant(_CLASSIC, DELUXE, f"{__name__}.deluxe")
