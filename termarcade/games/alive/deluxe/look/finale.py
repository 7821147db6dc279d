"""The scene that follows a win: the Mirror Ball bursts, he rides home, and it rises as the sun."""

from termarcade.engine.clock import ticks
from termarcade.engine.game import Finale
from termarcade.engine.geometry import HEIGHT, WIDTH, clamp, eased, heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, WHITE, Ink
from termarcade.engine.graphics.stars import Stars
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.look import art, finale_art, portraits, room, venues

STORY = (
    "One last pose, and the ball gives way.",
    "He rides a gold record home.",
    "The pieces come up as the sun...",
    "and nobody has stopped dancing.",
)
LINE_TICKS = ticks(3.5)  # for each line of the story
BEAT = tuning.BOSS_BEAT  # ticks
MIDDLE = WIDTH / 2

BALL_Y = 13
STRIKE_TICK, BURST_TICK = 3 * BEAT, 4 * BEAT
SHARDS = 40
SHARD_SPEED = 0.22  # pixels a tick, of the slowest
SHARD_GRAVITY = 0.002  # pixels a tick, each tick
RING_SPEED = 0.8  # pixels a tick
METEORS = 9
METEOR_SPEED = 0.5  # pixels a tick, of the slowest
RAINBOW = (
    Ink(201, 13, 5, "~"),
    Ink(208, 9, 1, "~"),
    Ink(226, 11, 3, "~"),
    Ink(83, 10, 2, "~"),
    Ink(45, 14, 6, "~"),
)
RIDE_Y = 11  # of the record, at the left edge
GLIDE = 0.3  # pixels down for each across

SUNRISE_TICKS = 5 * BEAT
LANDING_TICK = 6 * BEAT  # these are into the dawn
GUESTS_TICK, TITLE_TICK = 8 * BEAT, 10 * BEAT
HERO_Y = 25
GUEST_X, GUEST_Y = 12, 24  # pixels from the side, and from the top
TITLE_Y = 4
FLOOR_ROW = 2  # pixels high
FLOOR_SPREAD = 0.07  # by which the floor widens with each pixel toward the eye
FLOOR_DARK = Ink(54, 0, 0, ".")
CONFETTI = 16
_STARS = Stars(40)


def _draw(canvas: Canvas) -> None:
    canvas.clear()
    if canvas.now < LINE_TICKS:
        _draw_last_pose(canvas, canvas.now)
    elif canvas.now < 2 * LINE_TICKS:
        _draw_ride(canvas, canvas.now - LINE_TICKS)
    else:
        _draw_dawn(canvas, canvas.now - 2 * LINE_TICKS)


def _turn(canvas: Canvas, age: int) -> int:
    """Count the changes of the lights, which stand still for a player who wants calm."""
    return 0 if canvas.calm else age // BEAT


def _draw_last_pose(canvas: Canvas, age: int) -> None:
    if not canvas.look.dotted:
        club = venues.backdrop(venues.FINALE, canvas.fine, 0)
        canvas.sprite(club, MIDDLE, tiles.FLOOR_Y / 2, True)
    _draw_floor(canvas, age)
    for number, x in enumerate(() if canvas.look.dotted else room.CROWD):
        fan = art.frames("fan")[2 * (age >= BURST_TICK) + (age // BEAT + number) % 2]
        canvas.sprite(fan, x, room.CROWD_Y, mark="decor")
    if age < BURST_TICK:
        _draw_ball(canvas, age)
    else:
        _draw_burst(canvas, age - BURST_TICK)
    dancer = art.frames("pose")[(2, 3, 0, 1)[min(3, age // BEAT)]]
    canvas.sprite(art.edged(canvas, dancer), MIDDLE, tiles.FLOOR_Y - dancer.height / 2)


def _draw_ball(canvas: Canvas, age: int) -> None:
    """It cracks further with each pose, until the last is a beam."""
    struck = age >= STRIKE_TICK
    ball = portraits.portrait("globe", portraits.Pose(min(2, age // BEAT), 0, 0, struck), 1)
    if struck and not canvas.look.textual:
        beam = (
            (MIDDLE - 3, tiles.FLOOR_Y),
            (MIDDLE - 18, 0),
            (MIDDLE + 18, 0),
            (MIDDLE + 3, tiles.FLOOR_Y),
        )
        canvas.polygon(beam, GOLD, mark="decor")
    shudder = age // 3 % 2 * 2 - 1 if struck and not canvas.calm else 0
    canvas.sprite(art.edged(canvas, ball), MIDDLE + shudder, BALL_Y, True)


def _draw_burst(canvas: Canvas, age: int) -> None:
    for number, ink in enumerate(RAINBOW):
        radius = (age - 4 * number) * RING_SPEED + portraits.BALL_RADIUS
        for degrees in range(0, 360, 12) if 0 < radius < WIDTH else ():
            across, down = heading(degrees)
            x, y = MIDDLE + radius * across, BALL_Y + radius * down
            canvas.box(x - 1, y - 1, 2, 2, ink, mark="spark")
    for number in range(SHARDS):
        across, down = heading(number * 137)
        far = 3 + number % 7 + age * SHARD_SPEED * (1 + number % 5 / 2)
        x, y = MIDDLE + far * across, BALL_Y + far * down / 2 + SHARD_GRAVITY * age * age / 2
        canvas.polygon(
            ((x - 2, y), (x, y - 2), (x + 2, y), (x, y + 2)), portraits.FACETS[number % 3]
        )


def _draw_ride(canvas: Canvas, age: int) -> None:
    _STARS.draw(canvas)
    share = age / LINE_TICKS
    y = HEIGHT - finale_art.EARTH_HEIGHT / 2 + 2 * round(7 * (1 - share))
    canvas.sprite(finale_art.earth(canvas.fine), MIDDLE, y, True)
    for number in range(METEORS):
        x = (number * 37 + age * METEOR_SPEED * (1 + number % 3 / 2)) % (WIDTH + 20)
        y = number * 13 % 34 - 14 + x * GLIDE
        canvas.polygon(((x - 9, y - 9 * GLIDE), (x, y - 0.8), (x, y + 0.8)), portraits.FACETS[2])
        canvas.box(x - 1, y - 1, 2, 2, WHITE)
    _draw_rider(canvas, 8 + share * (WIDTH - 14), age)


def _draw_rider(canvas: Canvas, x: float, age: int) -> None:
    y = RIDE_Y + x * GLIDE
    for number, ink in enumerate(RAINBOW):
        top, near = RIDE_Y + 2 * number - 5, y + number * 0.8 - 2
        canvas.polygon(((0, top), (x, near), (x, near + 0.8), (0, top + 2)), ink, mark="decor")
    canvas.sprite(art.edged(canvas, finale_art.board(canvas.fine)), x, y)
    dancer = art.frames("pose")[(0, 3, 1, 4)[age // (2 * BEAT) % 4]]
    canvas.sprite(art.edged(canvas, dancer), x, y - dancer.height / 2)


def _draw_dawn(canvas: Canvas, age: int) -> None:
    if not canvas.look.dotted:
        _draw_sunrise(canvas, age)
        _draw_confetti(canvas, age - LANDING_TICK)
    for kind, way, x in (("bouncer", 1, GUEST_X), ("rival", -1, WIDTH - GUEST_X)):
        guest = finale_art.guest(kind, age // BEAT % 2, way)
        away = portraits.SIZE[0] * (1 - eased(age - GUESTS_TICK, BEAT))
        canvas.sprite(art.edged(canvas, guest), x - way * away, GUEST_Y, True)
    _draw_floor(canvas, age)
    _draw_hero(canvas, age)
    if age >= TITLE_TICK:
        y = TITLE_Y - 2 * TITLE_Y * (1 - eased(age - TITLE_TICK, BEAT))
        canvas.sprite(art.edged(canvas, finale_art.title("STILL ALIVE")), MIDDLE, y, True)


def _draw_sunrise(canvas: Canvas, age: int) -> None:
    risen, turn = eased(age, SUNRISE_TICKS), _turn(canvas, age) % 2
    light = int(risen * finale_art.DAYLIGHT)
    sky = finale_art.sky(canvas.fine, light, turn if light == finale_art.DAYLIGHT else 0)
    canvas.sprite(sky, MIDDLE, tiles.FLOOR_Y / 2, True)
    y = finale_art.SUN_Y + round(1.6 * finale_art.SUN_RADIUS * (1 - risen))
    canvas.sprite(finale_art.sun(canvas.fine, turn), MIDDLE, y, True)
    city = finale_art.skyline(canvas.fine)
    canvas.sprite(city, MIDDLE, tiles.FLOOR_Y - city.height / 2, True)


def _draw_hero(canvas: Canvas, age: int) -> None:
    """He drops in, and dances until the title comes."""
    to_fall = clamp((LANDING_TICK - age) / BEAT, 0, 1)
    pointing = not LANDING_TICK <= age < TITLE_TICK or age // BEAT % 2 == 0
    hero = finale_art.hero(canvas.fine, pointing)
    canvas.sprite(art.edged(canvas, hero), MIDDLE, HERO_Y - HEIGHT * to_fall, True)


def _draw_floor(canvas: Canvas, age: int) -> None:
    """Draw the tiles in perspective, with a rainbow running through them."""
    for row, top in enumerate(range(tiles.FLOOR_Y, HEIGHT, FLOOR_ROW)):
        pitch = tiles.PITCH * (1 + FLOOR_SPREAD * FLOOR_ROW * row)
        for tile in range(-tiles.CENTRE - 1, tiles.CENTRE + 2):
            step = tile + row + _turn(canvas, age)
            ink = FLOOR_DARK if step % 2 else RAINBOW[(step // 2 + row) % len(RAINBOW)]
            left, right = (round(MIDDLE + (tile + side) * pitch) for side in (-0.5, 0.5))
            canvas.box(left, top, right - left, FLOOR_ROW, ink, mark="scenery")


def _draw_confetti(canvas: Canvas, age: int) -> None:
    for number in range(0 if canvas.calm or canvas.look.textual else CONFETTI):
        y = age // room.CONFETTI_TICKS - number * 17 % tiles.FLOOR_Y
        if y >= 0:
            ink = RAINBOW[number % len(RAINBOW)]
            canvas.box(number * 31 % WIDTH, y % tiles.FLOOR_Y, 1, 1, ink, mark="decor")


FINALE = Finale(_draw, len(STORY) * LINE_TICKS, STORY, "alive-cellar-music")
