"""Pit Invaders."""

from dataclasses import replace

from termarcade.engine.figures import Counting
from termarcade.engine.game import Controls, Game
from termarcade.engine.variants import DELUXE, with_variant
from termarcade.games.invaders import art, bot, ghost, pointing, rules, tuning, view
from termarcade.games.invaders.modes import MODES
from termarcade.games.invaders.state import Invaders

# The most that a stored state may hold. No run, on any level file, passes these.
LIMITS = {
    "levels": 50,
    "levels.title": 200,
    "levels.rows": 2000,
    "levels.rows.count": 500,
    "levels.bonuses": 2000,
    "rack.waiting": 2000,
    "rack.waiting.count": 500,
    "rack.ranks": 20,
    "rack.ranks.lives": 20,
    "shots": 1000,
    "bombs": 200,
    "bunkers": 80,
}

CONTROLS = Controls(move="push", axes="x", fine_ticks=tuning.NUDGE_TICKS)
SPRING_TICKS = round(tuning.DRAG / tuning.SLOPE_PULL)

COUNTING = Counting(
    shots=("fired",),  # as a fast gun does not sound every "shot"
    hits=("hit",),
    breaks=("miss", "hurt"),
    pars={"standard": (47_000, 50_000, 46_000), "original": (2000, 1700, 1100)},
)

_CLASSIC = Game(
    id="invaders",
    title="Pit Invaders",
    goal=(
        "Roll up the slopes and lob shots along the dashed arc: they hit going up and coming "
        "down. Clear every invader, dodge their fire, catch what drops."
    ),
    modes=tuple(MODES),
    taglines={
        "standard": "Lob shots from a sloping pit, through ten levels",
        "original": "The 1978 rules: a flat floor, and one shot at a time",
        DELUXE: "Trick shots load a big ball, in five stages with bosses",
    },
    briefs={
        "original": (
            "Shoot straight up, one shot at a time, before the rack lands. Jellies score 10, "
            "moths 20 and eyes 30. Later waves start lower."
        )
    },
    state=Invaders,
    start=rules.start,
    step=rules.step,
    draw=view.draw,
    status=view.status,
    bot=bot.play,
    follow=pointing.follow,
    effects=art.EFFECTS,
    music="invaders-music",
    controls=CONTROLS,
    mode_controls={"standard": replace(CONTROLS, step_ticks=3, spring_ticks=SPRING_TICKS)},
    cast=art.CAST,
    casts={"original": art.CAST[:-2]},  # which drops no bonuses
    logo_inks=art.LOGO_INKS,
    limits=LIMITS,
    ghost=ghost.pose_of,
    draw_ghost=ghost.draw,
    counting=COUNTING,
    stage=lambda state: state.number,
)
GAME = with_variant(_CLASSIC, DELUXE, f"{__name__}.deluxe")
