"""The scene that follows a win: the Hive bursts, and its captives fly home to light the gate."""

from functools import cache

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.dice import Dice
from termarcade.engine.game import Finale
from termarcade.engine.geometry import HEIGHT, WIDTH, eased, heading, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD
from termarcade.engine.graphics.outline import outlined
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.stars import Stars
from termarcade.games.yars.deluxe.look import art, bosses, cores, finale_art, places, player
from termarcade.games.yars.deluxe.look.art import SHEET
from termarcade.games.yars.deluxe.look.finale_art import GATE_AT, LAMP_DEGREES

STORY = (
    "The Hive falls, and its cells break.",
    "Every stolen light follows you home.",
    "The Moon Gate shines again.",
    "And for once, you are not hungry.",
)
BEAT_TICKS = ticks(3.5)  # for each line of the story
MIDDLE = WIDTH / 2, HEIGHT / 2

MOTHER_AT, WATCHER_AT = (52, 22), (10, 30)
LAST_PHASE = 2
EYE_SIZE = 8  # pixels
CAPTIVES = 14
SCATTER_TICKS = ticks(1.4)  # in which they fly out of her wreck
SCATTER_REACH = (12, 26)  # pixels: the least and the most

WAY_HOME = places.PLACES[3:0:-1]
TRAIN_SPEED = per_second(20)
TRAIN_GAP = 5  # pixels from one fly to the next
TRAIN_START_X = 74  # of its leader

MOONRISE_TICKS, MOONRISE = ticks(3.5), 26  # and the pixels by which it rises
LAMP_GAP_TICKS = ticks(0.3)  # between the flies that set out for the lamps
LAMP_FLIGHT_TICKS = ticks(1.2)
FLARE_TICKS = ticks(0.25)  # for which a lamp is larger, as it is lit
LAMP_RADIUS, FLARE_RADIUS = 2.6, 4  # pixels
HERO_AT = (63, 24)
LANDING_FROM, LANDING_TICKS = ticks(2.6), ticks(1.6)  # into the scene at the gate
LANDING_WAY = (26, -38)  # pixels from its perch to where it starts
GLINTS = ((37, 9), (39, 7), (41, 5), (43, 3))  # on the lake: each one's y and half its width
FIREFLIES = 12
_STARS = Stars(34, (finale_art.LIT_STONE, finale_art.MOON), height=11)


def _draw(canvas: Canvas) -> None:
    if canvas.now < BEAT_TICKS:
        _draw_fall(canvas, canvas.now)
    elif canvas.now < 2 * BEAT_TICKS:
        _draw_way_home(canvas, canvas.now - BEAT_TICKS)
    else:
        _draw_gate(canvas, canvas.now - 2 * BEAT_TICKS)


def _draw_fall(canvas: Canvas, age: int) -> None:
    places.draw_place(places.PLACES[-1], canvas)
    x, y = MOTHER_AT
    if age < spectacle.BREAK_TICKS:
        canvas.sprite(bosses.wings(canvas.fine), x, y, still=True)
        shaken = x + spectacle.shudder(age, canvas)
        canvas.sprite(bosses.queen(LAST_PHASE, True, canvas.fine), shaken, y, still=True)
        canvas.sprite(cores.eye(EYE_SIZE, cores.Face(), canvas.fine), shaken, y)
    spectacle.draw_boss_death(canvas, MOTHER_AT, bosses.SIZES["mother"], age)
    if flown := eased(age - spectacle.BREAK_TICKS, SCATTER_TICKS):
        dice = Dice(CAPTIVES)
        for number in range(CAPTIVES):
            across, down = heading(number * 360 / CAPTIVES)
            far = flown * (SCATTER_REACH[number % 2] + dice.between(-2, 0))
            _draw_fly(canvas, (x + across * far, y + down * far * 0.7), number + 1, across < 0)
    _draw_fly(canvas, (WATCHER_AT[0], WATCHER_AT[1] + sine(age * 3)), 0, False)


def _draw_way_home(canvas: Canvas, age: int) -> None:
    """Fly back through the stages, in a train that winds along the way that its leader went."""
    places.draw_place(WAY_HOME[age * len(WAY_HOME) // BEAT_TICKS], canvas)
    for number in reversed(range(CAPTIVES + 1)):
        x = TRAIN_START_X + number * TRAIN_GAP - age * TRAIN_SPEED
        side = (1 if number % 2 else -1) * min(number, 5)
        _draw_fly(canvas, (x, HEIGHT / 2 + side + 9 * sine(x * 5 - age)), number, True)


def _draw_fly(canvas: Canvas, at: Point, number: int, leftward: bool) -> None:
    """Draw the player, who is number 0, or a captive."""
    frame = canvas.cycle(range(len(player.FLYING)), player.WING_BEATS, number)
    fly, lantern = _fly(frame, bool(number), leftward)
    (x, y), behind = at, player.LANTERN_BEHIND * (1 if leftward else -1)
    if not canvas.look.textual:
        canvas.sprite(outlined(fly), x, y)
        canvas.sprite(lantern, x + behind, y)
    canvas.sprite(fly, x, y)


@cache
def _fly(frame: int, captive: bool, leftward: bool) -> tuple[Sprite, Sprite]:
    """Give a fly and its lantern. The captives are gold."""
    fly, lantern = player.posed(player.FLYING[frame], 1, False, True), SHEET["lantern"][2]
    if captive:
        fly = fly.recolored({art.LIME: art.AMBER})
        lantern = SHEET["lantern"][1].recolored({art.ENERGY: GOLD})
    return (fly.mirrored(), lantern.mirrored()) if leftward else (fly, lantern)


def _draw_gate(canvas: Canvas, age: int) -> None:
    canvas.clear()
    if not canvas.look.dotted:  # in braille, a sky of solid colour swamps the dots
        canvas.sprite(finale_art.sky(canvas.fine), *MIDDLE, still=True)
    _STARS.draw(canvas, "decor")
    risen = eased(age, MOONRISE_TICKS)
    if not canvas.look.textual or risen == 1:  # in text, the land would not hide it
        moon_y = GATE_AT[1] + round(MOONRISE * (1 - risen))
        canvas.sprite(finale_art.moon(canvas.fine), GATE_AT[0], moon_y, still=True)
    canvas.sprite(finale_art.land(canvas.fine), *MIDDLE, still=True)
    _draw_glints(canvas, risen)
    for number, degrees in enumerate(LAMP_DEGREES):
        _draw_lamp(canvas, number, finale_art.on_gate(degrees), age - number * LAMP_GAP_TICKS)
    _draw_fireflies(canvas, age - MOONRISE_TICKS)
    _draw_hero(canvas, age - LANDING_FROM)


def _draw_glints(canvas: Canvas, risen: float) -> None:
    for number, (y, half) in enumerate(GLINTS):
        x, wide = GATE_AT[0] + canvas.cycle((0, 1, 0, -1), 2, number), round(half * risen)
        canvas.box(x - wide - 4, y, 2 * wide + 8, 1, finale_art.RIPPLE, mark="scenery")
        if wide:
            canvas.box(x - wide, y, 2 * wide, 1, finale_art.MOON, mark="scenery")


def _draw_lamp(canvas: Canvas, number: int, at: Point, age: int) -> None:
    """Draw a captive on its way to a lamp, and then the lamp alight."""
    if age >= LAMP_FLIGHT_TICKS:
        flaring = age < LAMP_FLIGHT_TICKS + FLARE_TICKS and not canvas.calm
        radius = FLARE_RADIUS if flaring else LAMP_RADIUS
        canvas.sprite(finale_art.lamp(radius, canvas.fine), *at, still=True)
    elif age >= 0:
        (x, y), left = at, 1 - eased(age, LAMP_FLIGHT_TICKS)
        place = x + (WIDTH + 4 - x) * left, y + 7 * sine(left * 300) * left
        _draw_fly(canvas, place, number + 1, True)


def _draw_fireflies(canvas: Canvas, age: int) -> None:
    dice = Dice(FIREFLIES)
    for number in range(min(FIREFLIES, age // LAMP_GAP_TICKS * 2)):
        x, y, turn = dice.between(2, WIDTH - 2), dice.between(6, 40), age + number * 80
        canvas.box(x + 3 * sine(turn), y + 2 * sine(turn * 1.5), 1, 1, GOLD, mark="spark")


def _draw_hero(canvas: Canvas, age: int) -> None:
    if age < 0:
        return
    left = 1 - eased(age, LANDING_TICKS)
    lift = canvas.cycle((0, 2), player.WING_BEATS) if left else canvas.cycle((0, 1, 2, 1), 2)
    x, y = (perch + round(way * left) for perch, way in zip(HERO_AT, LANDING_WAY, strict=True))
    canvas.sprite(finale_art.hero(lift, canvas.fine), x, y, still=True)


FINALE = Finale(_draw, len(STORY) * BEAT_TICKS, STORY, "yars-deluxe-music")
