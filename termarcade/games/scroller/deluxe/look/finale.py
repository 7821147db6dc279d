"""The scene that follows a win: out of the wreck, down through the air, and into the sunrise."""

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.dice import Dice
from termarcade.engine.game import Finale
from termarcade.engine.geometry import HEIGHT, WIDTH, eased
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, ORANGE, WHITE
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.stars import Stars
from termarcade.games.scroller.deluxe.look import art, finale_art, hulls, player, skies

STORY = (
    "The Sovereign breaks up behind you.",
    "You ride its embers down the sky.",
    "The long dusk is over.",
    "Duskwing flies home by daylight.",
)
BEAT_TICKS = ticks(3.5)  # for each line of the story
MIDDLE = WIDTH / 2, HEIGHT / 2

WRECK_AT = (22, 20)
ESCAPE_FROM, ESCAPE_TICKS = spectacle.BREAK_TICKS, ticks(1.7)
ESCAPE_WAY = (66, 14)  # pixels from the wreck to where the ship leaves the field

DIVE_FROM, DIVE_WAY = (18, 10), (32, 16)  # pixels
DIVE_SPEED = per_second(50)  # across, of the clouds that it passes
CLOUDS, EMBERS = 6, 7
DIVE_WRAP = 40  # pixels beyond the field, in which a cloud or an ember goes round unseen
NIGHT_SUNK, DAWN_SUNK = 36, 14  # pixels by which the light is low, as the dive and the dawn begin

SUNRISE_TICKS = ticks(4.5)
SUN_AT, SUN_RISE = (56, 27), 22  # and the pixels by which it rises
SAND_SPEED = per_second(14)
ARRIVAL_TICKS = ticks(2.5)
ARRIVAL_WAY = 70  # pixels, from the left
SHIP_AT, SHIP_FROM = (30, 11), ticks(1.2)
WINGMEN = (((20, 25), ticks(0)), ((66, 6), ticks(0.5)))  # each one's place, and when it sets out
TRAIL_LENGTH = 18  # pixels, behind a small ship
TRAIL_INKS = (player.LANCE_EDGE, player.LANCE, WHITE)  # from its edge inward
_STARS = Stars(30, (skies.HAZE, finale_art.KEEL), height=28)


def _draw(canvas: Canvas) -> None:
    if canvas.now < BEAT_TICKS:
        _draw_escape(canvas, canvas.now)
    elif canvas.now < 2 * BEAT_TICKS:
        _draw_dive(canvas, canvas.now - BEAT_TICKS)
    else:
        _draw_dawn(canvas, canvas.now - 2 * BEAT_TICKS)


def _draw_escape(canvas: Canvas, age: int) -> None:
    skies.draw(canvas, len(skies.SKIES) - 1, age)
    x, y = WRECK_AT
    if age < spectacle.BREAK_TICKS:
        canvas.sprite(hulls.stern(canvas.fine), x + spectacle.shudder(age, canvas), y, still=True)
    spectacle.draw_boss_death(canvas, WRECK_AT, hulls.SIZES["flagship"], age)
    if age >= ESCAPE_FROM:
        gone = (age - ESCAPE_FROM) / ESCAPE_TICKS
        at = x + ESCAPE_WAY[0] * gone, y + ESCAPE_WAY[1] * gone * gone * gone
        _draw_small_ship(canvas, at, max(x, at[0] - TRAIL_LENGTH))


def _draw_small_ship(canvas: Canvas, at: Point, trail_x: float) -> None:
    x, y = at
    if x - 4 > trail_x:
        canvas.box(trail_x, y, x - 4 - trail_x, 1, player.LANCE_EDGE)
    canvas.sprite(canvas.cycle(art.POSES[0], art.FLICKER), x, y)


def _draw_sky(canvas: Canvas, sunk: float) -> None:
    """Draw the sky in steps of a whole cell, each of which is painted once."""
    canvas.clear()
    step = round(sunk / 2) * 2
    if not canvas.look.dotted:  # in braille, a sky of solid colour swamps the dots
        canvas.sprite(finale_art.sky(step, canvas.fine), *MIDDLE, still=True)
    _STARS.draw(canvas, "decor", above=step + 4)


def _draw_dive(canvas: Canvas, age: int) -> None:
    done, dice = age / BEAT_TICKS, Dice(CLOUDS)
    _draw_sky(canvas, NIGHT_SUNK + (DAWN_SUNK - NIGHT_SUNK) * done)
    for number in range(CLOUDS):
        x, y = _passing(dice, number / CLOUDS, age * DIVE_SPEED)
        canvas.sprite(finale_art.cloud(16 + number % 3 * 6, canvas.fine), x, y, mark="decor")
    for number in range(EMBERS):
        x, y = _passing(dice, number / EMBERS, -age * DIVE_SPEED * (2 + number % 3) / 8)
        canvas.polygon(((x - 10, y - 5), (x + 0.5, y - 0.8), (x - 0.5, y + 0.8)), ORANGE)
        canvas.box(x - 1, y - 1, 2, 2, GOLD)
    x, y = (start + way * done for start, way in zip(DIVE_FROM, DIVE_WAY, strict=True))
    lick = 0 if canvas.calm else canvas.cycle(range(3), 2 * art.FLICKER)
    canvas.sprite(finale_art.shroud(lick, canvas.fine), x, y, still=True)
    canvas.sprite(art.POSES[1][0], x, y)


def _passing(dice: Dice, share: float, flown: float) -> Point:
    """Place a thing that the dive has left `flown` pixels behind. `share` spreads them across."""
    wide, tall = WIDTH + DIVE_WRAP, HEIGHT + DIVE_WRAP / 2
    x, y = (share * wide - flown) % wide, (dice.between(0, tall) - flown / 2) % tall
    return x - DIVE_WRAP / 2, y - DIVE_WRAP / 4


def _draw_dawn(canvas: Canvas, age: int) -> None:
    dark = _still_to_go(age, SUNRISE_TICKS)
    _draw_sky(canvas, DAWN_SUNK * dark - 4 * (1 - dark))
    sun_y = SUN_AT[1] + round(SUN_RISE * dark)
    canvas.sprite(finale_art.sun(canvas.fine), SUN_AT[0], sun_y, still=True)
    mesas_y = HEIGHT - 2 - finale_art.MESAS_HEIGHT / 2
    canvas.sprite(finale_art.mesas(canvas.fine), WIDTH / 2, mesas_y, still=True)
    sand_y = HEIGHT - finale_art.DUNES_HEIGHT / 2
    canvas.tiles(finale_art.dunes(canvas.fine), sand_y, (age - BEAT_TICKS) * SAND_SPEED)
    for (x, y), start in WINGMEN:
        behind = ARRIVAL_WAY * _still_to_go(age - start, ARRIVAL_TICKS)
        _draw_small_ship(canvas, (x - behind, y), max(0, x - behind - TRAIL_LENGTH))
    _draw_ship(canvas, age - SHIP_FROM)


def _draw_ship(canvas: Canvas, age: int) -> None:
    x = SHIP_AT[0] - round(ARRIVAL_WAY * _still_to_go(age, ARRIVAL_TICKS))
    y = SHIP_AT[1] + canvas.cycle((0, 1), 0.8)
    nozzle = x - finale_art.SHIP_SIZE[0] / 2 + 1
    flicker = 0 if canvas.calm else canvas.cycle((0, 2), art.FLICKER)
    for ink, half, long in zip(TRAIL_INKS, (2, 1.4, 0.8), (34, 16, 7), strict=True):
        tip = nozzle - long - flicker, y + 0.5
        canvas.polygon(((nozzle, y + 0.5 - half), (nozzle, y + 0.5 + half), tip), ink)
    canvas.sprite(finale_art.ship(canvas.fine), x, y, still=True)


def _still_to_go(age: int, length: int) -> float:
    """Give the part of a move that is left, from 1 to 0. It slows as it ends."""
    return 1 - eased(age, length)


FINALE = Finale(_draw, len(STORY) * BEAT_TICKS, STORY, "scroller-deluxe-music")
