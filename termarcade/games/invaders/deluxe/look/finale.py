"""The scene that follows a win: one last launch, a flip past the moon, and a party in the pit."""

from functools import partial

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.game import Finale
from termarcade.engine.geometry import WIDTH, clamp, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GOLD, WHITE
from termarcade.engine.graphics.outline import outlined
from termarcade.engine.graphics.stars import Stars
from termarcade.games.invaders import art as classic
from termarcade.games.invaders.brushes import backdrop_ink, bands, dome
from termarcade.games.invaders.deluxe import ground, tuning
from termarcade.games.invaders.deluxe.look import art, bosses, finale_art, pit
from termarcade.games.invaders.deluxe.look.places import PLACES

BEAT_TICKS = ticks(3.5)  # for each line of the story. The party has two
STORY = (
    "The Queen falls. One last run-up...",
    "...for the biggest air of all.",
    "The swarm has never seen the like.",
    "Long live the Queen of the Pit!",
)
HIVE = (9.0, 7.0, 5.0, 4.0, 3.0, 2.0, 2.0, 2.0, 3.0, 4.0, 5.0, 7.0, 9.0)  # heights, by station
CANYON = (11.0, 8.0, 5.0, 3.0, 1.5, 1.0, 1.0, 1.0, 1.5, 3.0, 5.0, 8.0, 11.0)
QUEEN_AT = 40.0, 15.0
LAUNCH = 0.8  # of the first beat
STARS = Stars(34, (backdrop_ink(103, 8), backdrop_ink(153, 7)))
CLOUDS = ((4, 40, 13), (24, 44, 14), (52, 45, 15), (74, 40, 13))  # x, y and radius
# The kind and the x of each.
GUESTS = (
    ("jelly", 4),
    ("moth", 11),
    ("slime", 18),
    ("eye", 25),
    ("borer", 55),
    ("turtle", 62),
    ("nurse", 69),
    ("parasol", 76),
)
GUEST_TICKS = ticks(0.2)  # from one's arrival to the next
LANTERNS = (5, 16, 64, 75)  # x
FIREWORKS = ((14, 15, CYAN), (66, 16, art.INKS["pink"]), (27, 7, GOLD), (54, 7, art.MINT))
FIREWORK_TICKS = ticks(1.4)
FIREWORK_RADIUS = 6  # pixels
LANDING_TICKS = ticks(0.7)  # into the third beat


def _draw(canvas: Canvas) -> None:
    canvas.clear()
    beats = canvas.now / BEAT_TICKS
    if beats < 1:
        _draw_hive(canvas, beats)
    elif beats < 2:
        _draw_flight(canvas, beats - 1)
    else:
        _draw_party(canvas, canvas.now - 2 * BEAT_TICKS)


def _has_backdrop(canvas: Canvas) -> bool:
    return not canvas.look.textual and not canvas.look.dotted


def _draw_hive(canvas: Canvas, part: float) -> None:
    """The Queen bursts, and her crown flies up. The cart takes a run-up, and goes after it."""
    if _has_backdrop(canvas):
        canvas.group(PLACES["hive"].paint, mark="scenery")
    canvas.group(pit.paint_ground, PLACES["hive"], HIVE, False, mark="scenery")
    (x, y), age = QUEEN_AT, canvas.now
    if age < spectacle.BREAK_TICKS:
        queen = bosses.portrait("queen", bosses.Pose(2, canvas.cycle((0, 1), 6)), canvas.fine)
        canvas.sprite(queen, x + spectacle.shudder(age, canvas), y)
    spectacle.draw_boss_death(canvas, QUEEN_AT, bosses.SIZES["queen"], age)
    if (flown := age - spectacle.BREAK_TICKS) >= 0:
        canvas.sprite(art.SHEET["crown"][0], x + flown * 0.25, y - 2 - flown * 0.2)
    _draw_run_up(canvas, part)


def _draw_run_up(canvas: Canvas, part: float) -> None:
    run = min(1, part / LAUNCH)
    x = WIDTH / 2 - 36 * sine(270 * run**1.5)
    y = ground.surface(HIVE, x) - tuning.CART_LIFT - max(0, part - LAUNCH) * 200
    tilt = round(clamp((x - WIDTH / 2) / 14, -2, 2))
    if not canvas.look.textual:
        canvas.box(x - 1, y - 5, 2, 4, WHITE)
    canvas.sprite(classic.BODY[len(classic.BODY) // 2 + tilt], x, y)


def _draw_flight(canvas: Canvas, part: float) -> None:
    """The cart flips across the moon, slowest at the top, where it meets the crown."""
    if _has_backdrop(canvas):
        canvas.group(_paint_night, mark="scenery")
    STARS.draw(canvas)
    canvas.sprite(finale_art.moon(canvas.fine), WIDTH / 2, 21, mark="decor")
    if _has_backdrop(canvas):
        canvas.group(_paint_clouds, mark="scenery")
    for behind in range(2, 14):
        x, y = _flight(part - behind * 0.022)
        canvas.box(x, y + 3, 1, 1, GOLD, mark="spark")
    crowned, step = part >= 0.5, finale_art.CART_STEP
    if not crowned:
        canvas.sprite(art.SHEET["crown"][0], 28 + 24 * part, 13 - 64 * (0.5 - part) ** 2)
    degrees = round(360 * _hang(part) / step) * step % 360
    canvas.sprite(finale_art.close_cart(degrees, crowned, canvas.fine), *_flight(part))


def _hang(part: float) -> float:
    """Give how far along its flight the cart is, from -1 to 1. It lingers about 0."""
    along = 2 * part - 1
    return along * (0.15 + 0.85 * along * along)


def _flight(part: float) -> tuple[float, float]:
    along = _hang(part)
    return WIDTH / 2 - 44 * along, 23 + 32 * along * along


def _paint_night(canvas: Canvas) -> None:
    bands(canvas, (0, backdrop_ink(232)), (14, backdrop_ink(233)), (27, backdrop_ink(17)))


def _paint_clouds(canvas: Canvas) -> None:
    for drop, ink in (0, backdrop_ink(103, 8)), (1.5, backdrop_ink(60, 4)):
        for x, y, radius in CLOUDS:
            dome(canvas, (x, y + drop), radius, radius * 0.5, ink, 360)


def _draw_party(canvas: Canvas, age: int) -> None:
    """The cart lands where the run began, the sun rises, and the swarm comes to cheer."""
    if _has_backdrop(canvas):
        dawn = min(finale_art.DAWN_STEPS, age * finale_art.DAWN_STEPS // BEAT_TICKS)
        canvas.group(finale_art.paint_morning, dawn, mark="scenery")
    _draw_fireworks(canvas, age - BEAT_TICKS)
    canvas.group(pit.paint_ground, PLACES["canyon"], CANYON, False, mark="scenery")
    landed = age >= LANDING_TICKS
    chase = canvas.now // pit.CHASE_TICKS % 3 if not canvas.calm else 0
    canvas.group(pit.paint_lamps, CANYON, (False,) * len(CANYON), landed, phase=chase)
    _draw_guests(canvas, age - LANDING_TICKS)
    floor, fall = ground.surface(CANYON, WIDTH / 2), min(1, age / LANDING_TICKS)
    y = floor - 8 - 44 * (1 - fall * fall)
    canvas.sprite(finale_art.close_cart(0, True, canvas.fine), WIDTH / 2, y)
    for side in (-1, 1):
        spectacle.draw_fireball(canvas, (WIDTH / 2 + 9 * side, floor - 2), 3, age - LANDING_TICKS)


def _draw_guests(canvas: Canvas, age: int) -> None:
    """Drop the invaders onto the slopes, where a wave runs along them, and lower lanterns."""
    surface = partial(ground.surface, CANYON)
    for number, (kind, x) in enumerate(GUESTS):
        above = max(0, ticks(1.2) + number * GUEST_TICKS - age) * 0.7
        hop = 3 * max(0, sine(age * 5 - number * 45))
        frame = outlined(art.frames_of(kind)[hop > 0])
        canvas.sprite(frame, x, round(surface(x) - 3 - above - hop))
    for number, x in enumerate(LANTERNS):
        rest = 4 if number in (0, len(LANTERNS) - 1) else 3
        y = min(rest, (age - ticks(3)) * 0.1 - rest) + 0.6 * sine(age * 2 + number * 90)
        canvas.sprite(canvas.cycle(art.SHEET["lantern"], 2, number), x, y)


def _draw_fireworks(canvas: Canvas, age: int) -> None:
    """Let each open twice, or in a calm picture once, and then stay open."""
    for number, (x, y, ink) in enumerate(FIREWORKS):
        since = age - number * FIREWORK_TICKS // len(FIREWORKS)
        if since < 0:
            continue
        if since >= FIREWORK_TICKS and not canvas.calm:
            since -= FIREWORK_TICKS
        radius = min(FIREWORK_RADIUS, 1 + since // 4)
        canvas.sprite(finale_art.firework(radius, ink, canvas.fine), x, y)


FINALE = Finale(_draw, len(STORY) * BEAT_TICKS, STORY, "invaders-rails-music")
