"""Drawing that every deluxe mode needs: blinks, the colour of a warning, and explosions."""

from functools import cache

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.attacks import readiness
from termarcade.engine.deluxe.state import Attack, DeluxeState, Pickup
from termarcade.engine.dice import Dice
from termarcade.engine.geometry import heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, ORANGE, RED, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, Stencil
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import Sprite

BLINK_TICKS = ticks(0.2)  # from one blink to the next
CALM_BLINK_TICKS = ticks(0.6)
DARK_TICKS = ticks(0.07)  # of each blink
FADING_TICKS = ticks(2)  # of its life left, from which a pickup blinks
IMMINENT = 0.7  # of a warning, after which it is at its hottest
EARLY_WARNING = Ink(125, 1, 1, ".")
LATE_WARNING = Ink(197, 9, 1, ":")
LAST_WARNING = Ink(218, 15, 7, "!")

EMBER = Ink(88, 1, 1, ".")
FLAMES = (WHITE, GOLD, ORANGE, RED, EMBER)  # from a fireball's middle outward
FRAME_TICKS = ticks(0.1)
# For each frame of a fireball, as parts of its full radius: its own, and that of the hole in it.
FIREBALL = ((0.35, 0), (0.6, 0), (0.78, 0), (0.88, 0.25), (0.95, 0.5), (1, 0.72), (1, 0.88))
FIREBALL_TICKS = len(FIREBALL) * FRAME_TICKS
FRAMES_PER_FLAME = 3  # after which it cools by one colour
BILLOWS = 13

BREAK_TICKS = ticks(1.8)  # into its death, at which a boss bursts and is drawn no more
DEATH_TICKS = ticks(3)
POP_TICKS = ticks(0.2)  # between the small fireballs that come before that
POP_RADII = (3, 5, 4)  # pixels
LAST_RADII = (10, 20)  # pixels: the least and the most, of the fireball that ends it
SHARDS = 18
SHARD_REACH = 46  # pixels


def player_shown(state: DeluxeState, canvas: Canvas) -> bool:
    """Say whether to draw the player, who blinks while safe after a hit."""
    return state.phase != "play" or _lit(state.safe, canvas)


def pickup_shown(pickup: Pickup, canvas: Canvas) -> bool:
    """Say whether to draw a pickup, which blinks as it runs out."""
    return pickup.life > FADING_TICKS or _lit(pickup.life, canvas)


def warning_ink(attack: Attack, canvas: Canvas) -> Ink:
    """Give the ink that marks where an attack will land: dull, then red, then flickering pale."""
    ready = readiness(attack)
    if ready < IMMINENT:
        return EARLY_WARNING if ready < IMMINENT / 2 else LATE_WARNING
    return LAST_WARNING if canvas.calm or _lit(attack.wait, canvas) else LATE_WARNING


def _lit(ticks_left: int, canvas: Canvas) -> bool:
    period = CALM_BLINK_TICKS if canvas.calm else BLINK_TICKS
    return ticks_left % period < period - DARK_TICKS


def draw_fireball(canvas: Canvas, at: Point, radius: int, age: int) -> None:
    """Draw a fireball that began `age` ticks ago. Outside `FIREBALL_TICKS` there is none."""
    if 0 <= age < FIREBALL_TICKS:
        canvas.sprite(_fireball(radius, age // FRAME_TICKS, canvas.calm, canvas.fine), *at)


def draw_boss_death(canvas: Canvas, at: Point, size: tuple[float, float], age: int) -> None:
    """Draw the `DEATH_TICKS` of a boss of some width and height, which died `age` ticks ago.

    Draw the boss first, moved by `shudder`, for as long as `age < BREAK_TICKS`.
    """
    (x, y), (width, height), dice = at, size, Dice(0)
    for number in range(BREAK_TICKS // POP_TICKS):
        place = x + width * dice.between(-0.45, 0.45), y + height * dice.between(-0.45, 0.45)
        draw_fireball(canvas, place, POP_RADII[number % len(POP_RADII)], age - number * POP_TICKS)
    if BREAK_TICKS <= age < DEATH_TICKS:
        least, most = LAST_RADII
        radius = max(least, min(most, round(max(size) * 0.7)))
        progress = (age - BREAK_TICKS) / (DEATH_TICKS - BREAK_TICKS)
        draw_fireball(canvas, at, radius, int(progress * FIREBALL_TICKS))
        _draw_shards(canvas, at, progress)


def shudder(age: int, canvas: Canvas) -> int:
    """Give how many pixels to one side a thing is drawn that has shaken for `age` ticks."""
    return 0 if canvas.calm or not canvas.animated else (0, 1, 0, -1)[age // DARK_TICKS % 4]


def _draw_shards(canvas: Canvas, at: Point, progress: float) -> None:
    ink, dice = FLAMES[1 + int(progress * (len(FLAMES) - 1))], Dice(1)
    for number in range(SHARDS):
        across, down = heading((number + dice.fraction()) * 360 / SHARDS)
        far = SHARD_REACH * dice.between(0.5, 1) * progress * (2 - progress)
        canvas.box(at[0] + across * far, at[1] + down * far, 1 + number % 2, 1, ink, mark="spark")


@cache
def _fireball(radius: int, frame: int, calm: bool, fine: bool) -> Sprite:
    outer, hole = (radius * part for part in FIREBALL[frame])
    picture = Painting(2 * radius, 2 * radius, 2 if fine else 1, centred=True)
    hottest = max(frame // FRAMES_PER_FLAME, int(calm))
    flames = FLAMES[hottest:][:4]
    for layer, ink in enumerate(reversed(flames)):
        picture.paint(_cloud(picture, outer - (outer - hole) * layer / len(flames), layer), ink)
    if hole:
        picture.paint(_cloud(picture, hole, frame), None)
    return picture.sprite(flames[1])


def _cloud(picture: Painting, radius: float, seed: int) -> Stencil:
    """Cut a circle with a lumpy edge, in the middle of a picture."""
    dice, cloud = Dice(seed), picture.disc(0, 0, radius * 0.75)
    for billow in range(BILLOWS):
        across, down = heading((billow + dice.fraction()) * 360 / BILLOWS)
        lump = radius * dice.between(0.15, 0.3)
        far = radius * dice.between(0.85, 1) - lump
        cloud |= picture.disc(across * far, down * far, lump)
    return cloud
