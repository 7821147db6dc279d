"""Yars' Revenge."""

from termarcade.engine.figures import Counting
from termarcade.engine.game import Controls, Game
from termarcade.engine.ship import toward
from termarcade.engine.variants import DELUXE, with_variant
from termarcade.games.yars import art, bot, ghost, rules, tuning, view
from termarcade.games.yars.modes import MODES
from termarcade.games.yars.state import Yars

# The most that a stored state may hold. Play reaches none of these.
LIMITS = {"shots": 100, "missiles": 100, "shield.chunks": 500}

COUNTING = Counting(
    shots=("shot", "cannon"),
    hits=("hit",),
    breaks=("miss", "death"),
    pars={"standard": (4000, 2700, 3200), "original": (25_000, 16_000, 15_000)},
)

_CLASSIC = Game(
    id="yars",
    title="Yars' Revenge",
    goal=(
        "Blast through the shield and shoot the enemy inside. Eat a chunk to arm the cannon: "
        "hit the swirl with it for a life, but keep out of its way."
    ),
    modes=tuple(MODES),
    taglines={
        "standard": "Shoot through the shield, then the enemy inside it",
        "original": "The 1982 rules: only the cannon kills, and a zone shelters",
        DELUXE: "Eat the shield under fire, in five stages with bosses",
    },
    briefs={
        "original": (
            "Only the cannon kills: eat a chunk to arm it, clear a path, fire, dodge. "
            "The neutral zone stops missiles and your weapons, but not the swirl."
        )
    },
    state=Yars,
    start=rules.start,
    step=rules.step,
    draw=view.draw,
    status=view.status,
    bot=bot.play,
    follow=lambda state, x, y: (toward(x - state.ship.x), toward(y - state.ship.y)),
    effects=art.EFFECTS,
    music="yars-music",
    controls=Controls(second="cannon", trigger_ticks=tuning.RELOAD_TICKS - 1, step_ticks=7),
    cast=art.CAST,
    logo_inks=art.LOGO_INKS,
    limits=LIMITS,
    ghost=ghost.pose_of,
    draw_ghost=ghost.draw,
    counting=COUNTING,
    stage=lambda state: state.level,
)
GAME = with_variant(_CLASSIC, DELUXE, f"{__name__}.deluxe")
