"""How each event of deluxe Pit Invaders looks and sounds."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import HEIGHT, WIDTH, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREY, WHITE
from termarcade.games.invaders import art as classic
from termarcade.games.invaders.deluxe import tuning
from termarcade.games.invaders.deluxe.look import art
from termarcade.games.invaders.deluxe.rules.wounds import TRICK_NAMES
from termarcade.games.invaders.deluxe.state import PitDeluxe

# Pixels of radius, for the events that end in a fireball.
FIREBALLS = {"burst": 9, "ball": 3, "thud": 3, "saucer-down": 5, "boss-phase": 10, "wreck": 7}
FIREBALLS["boss-death"] = 10  # all that is seen of it, if a level has more waves to come
FIREBALL_SPEED = 2  # times the usual, so that it soon uncovers the field
POP_FRAME_TICKS = ticks(0.08)
CALL_TICKS = ticks(0.8)  # for which a trick is named
CALL_INSET = 9  # pixels from the side of the field to its middle
CALL_GATHERS = ticks(0.25)  # within which hits count as one trick
GIFTS = ("cluster", "rubber", "heavy", "winch", "helmet", "heart")

_METAL, _FIRE = (WHITE, art.STEEL, art.IRON), (WHITE, art.HOT, art.BLOOD)
_TRICKS = tuple(TRICK_NAMES.values())
_HEARD = ["shot", "rack", "sink", "launch", "ball", "burst", "flames", "saucer", "split", "stale"]
_HEARD += [*tuning.WARNINGS, *(f"{kind}-warning" for kind in tuning.WARNINGS)]
# The sounds of the other modes that these events keep.
_CLASSIC = {"sink": "stamp", "saucer": "siren", "saucer-down": "mystery"}


def _sound(event: str) -> str:
    return f"invaders-{_CLASSIC.get(event, event)}"


EFFECTS = {
    **{name: Effect(_sound(name)) for name in _HEARD},
    **{name: Effect(_sound(name), 4, reach=3, seconds=0.2, shows_points=False) for name in _TRICKS},
    **{name: Effect(_sound(name), 4, _METAL, 4, 0.2) for name in ("clank", "dent", "flak")},
    **{name: Effect(_sound(name), 4, (GREY,), 4, 0.2) for name in ("touchdown", "slip", "gone")},
    **{
        name: Effect(_sound(name), 5, (WHITE, GOLD), 5, 0.25) for name in ("bounce", "lamp", "kill")
    },
    **{
        f"pickup-{gift}": Effect(
            _sound(f"pickup-{gift}"), 6, (WHITE, CYAN), caption=gift.upper(), paper=BLACK
        )
        for gift in GIFTS
    },
    "pop": Effect(),
    "thud": Effect(_sound("thud"), 6, _FIRE, 4, 0.3),
    "ball-bounce": Effect(_sound("ball-bounce"), 8, reach=7, seconds=0.3),
    "boss-hit": Effect(_sound("boss-hit"), 5, reach=5, seconds=0.25, paper=BLACK),
    "saucer-down": Effect(_sound("saucer-down"), paper=BLACK),
    "squash": Effect(_sound("squash"), 8, caption="SQUASH", paper=BLACK),
    "wild": Effect(_sound("wild"), 3, (GREY,), 3, 0.3, caption="WILD", paper=BLACK),
    "loaded": Effect(_sound("loaded"), 16, (WHITE, GOLD), 14, 0.6, "BIG BALL", BLACK),
    "helmet-lost": Effect(_sound("helmet-lost"), 12, (WHITE, CYAN), 9, 0.5, bell=True),
    # Only feats answer these. Each comes with another event that is seen and heard.
    "air-hit": Effect(),
    "sweep": Effect(),
}


def draw_bursts(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw the explosions of recent events."""
    for event in state.events:
        age = canvas.now - event.tick
        if (radius := FIREBALLS.get(event.name)) and canvas.animated:
            spectacle.draw_fireball(canvas, (event.x, event.y), radius, age * FIREBALL_SPEED)
        elif event.name == "pop" and age < POP_FRAME_TICKS * len(classic.BURST):
            canvas.sprite(classic.BURST[age // POP_FRAME_TICKS], event.x, event.y, mark="spark")


def draw_call(state: PitDeluxe, canvas: Canvas) -> None:
    """Under the slope of the last trick, name it, or say that the side is stale."""
    side = sign(state.pit.streak) or -1
    x, y = WIDTH / 2 + side * (WIDTH / 2 - CALL_INSET), HEIGHT - 1
    if state.phase == "play" and state.stale(state.cart.station):
        canvas.caption(x, y, " STALE: CROSS ", BLACK, art.STEEL)
    elif text := _last_trick(state, canvas.now):
        canvas.caption(x, y, text, BLACK, GOLD)


def _last_trick(state: PitDeluxe, now: int) -> str:
    """Name a recent trick, with the points of all its hits."""
    tricks = [event for event in state.events if event.name in _TRICKS]
    if not tricks or now - tricks[-1].tick >= CALL_TICKS:
        return ""
    last = tricks[-1]
    points = sum(event.points for event in tricks if last.tick - event.tick < CALL_GATHERS)
    return f" {last.name.replace('-', ' ').upper()} {points} "
