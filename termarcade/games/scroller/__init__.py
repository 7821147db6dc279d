"""Duskwing, a side-scrolling shooter."""

from termarcade.engine.figures import Counting
from termarcade.engine.game import Controls, Game, Glide
from termarcade.engine.ship import toward
from termarcade.engine.variants import DELUXE, with_variant
from termarcade.games.scroller import art, bot, ghost, rules, tuning, view
from termarcade.games.scroller.state import Scroller

# The most that a stored state may hold. Play reaches none of these.
LIMITS = {"bolts": 100, "orbs": 500, "raiders": 200, "waiting": 200}

COUNTING = Counting(
    shots=("shot",),
    hits=("dent", *(f"{kind}-down" for kind in tuning.BREEDS)),
    breaks=(),
    chain=lambda state: state.streak,
    pars={"standard": (48_000, 36_000, 12_000), "endless": (160_000, 67_000, 8200)},
)

_CLASSIC = Game(
    id="scroller",
    title="Duskwing",
    goal=(
        "Shoot down sixty raiders; the last is their flagship. One hit ends you. "
        "You have one shot a second, and hits in a row multiply your score."
    ),
    modes=tuple(tuning.COURSES),
    taglines={
        "standard": "Shoot down sixty raiders, with one shot a second",
        "endless": "The raiders never stop: each flagship speeds them up",
        DELUXE: "Graze shots to charge a lance, in five stages with bosses",
    },
    briefs={
        "endless": (
            "The raiders never stop. Every twentieth is a flagship, and each that "
            "falls makes the rest faster. One hit ends you: how far can you fly?"
        )
    },
    state=Scroller,
    step=rules.step,
    draw=view.draw,
    status=view.status,
    bot=bot.play,
    follow=lambda state, _x, y: (0, toward(y - state.ship.y)),
    effects=art.EFFECTS,
    music="scroller-music",
    controls=Controls(axes="y", glide=Glide(coast=5 / 7)),
    cast=art.CAST,
    logo_inks=art.LOGO_INKS,
    limits=LIMITS,
    ghost=ghost.pose_of,
    draw_ghost=ghost.draw,
    counting=COUNTING,
    stage=lambda state: state.stage_number + 1,
)
GAME = with_variant(_CLASSIC, DELUXE, f"{__name__}.deluxe")
