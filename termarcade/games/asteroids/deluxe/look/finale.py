"""The scene that follows a win: out of the Maw, the long haul home, and a ring of gold for it."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.dice import Dice
from termarcade.engine.game import Finale
from termarcade.engine.geometry import HEIGHT, WIDTH, clamp, heading, rotated, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, WHITE
from termarcade.engine.graphics.shape import Point
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look import craft_art, finale_art, scenery, ship_view
from termarcade.games.asteroids.deluxe.look.sheet import INKS, SHEET

BEAT_TICKS = ticks(3.5)  # for each line of the story. Home has two
STORY = (
    "The Maw takes the Red Corsair.",
    "You take the longest haul of all...",
    "...home, where the lights are out.",
    "They will never go out again.",
)
MAW = 4  # the number of its scenery
HOARD = 14  # gems
GEM_TICKS = 7  # by which each gem follows the one before
STREAKS = 22
HOME = 39.0, 23.0
RING_RADII = 33.0, 8.5  # pixels
RING_TILT = 11  # degrees
RING_STEP = 6  # degrees, of each piece
RING_START = 170  # degrees: at its left end, from where it goes behind the planet
# From the outside in: two shares of the ring's radii, and the ink between them.
RING_BANDS = ((1.0, 0.84, "ore"), (0.84, 0.7, "ore-loose"))
SUN_REACH = 16  # pixels
GLINTS = (40, 150, 95, 335, 200)  # degrees round the ring
GLINT_TICKS = ticks(0.5)


def _draw(canvas: Canvas) -> None:
    beats = canvas.now / BEAT_TICKS
    if beats < 1:
        _draw_escape(canvas, beats)
    elif beats < 2:
        _draw_voyage(canvas, beats - 1)
    else:
        _draw_home(canvas, laid=min(1, beats - 2), dawn=clamp((beats - 2.8) * 1.5, 0, 1))


def _draw_escape(canvas: Canvas, part: float) -> None:
    """The Corsair spirals down the well in flames, while the ship draws her hoard out after it."""
    scenery.draw(canvas, MAW, "")
    (well_x, well_y), sunk = tuning.WELL, min(1, part / 0.8)
    across, down = heading(170 + 260 * sunk * sunk)
    x, y = well_x + across * 20 * (1 - sunk), well_y + down * 11 * (1 - sunk)
    if sunk < 1:
        canvas.sprite(finale_art.wreck(int(sunk**2 * finale_art.WRECK_STEPS), canvas.fine), x, y)
    for number, (i, j) in enumerate(((-8, 3), (6, -4), (-2, 5), (7, 3), (-3, -3))):
        at = x + i * (1 - sunk), y + j * (1 - sunk)
        spectacle.draw_fireball(canvas, at, 4, canvas.now - number * ticks(0.35))
    spectacle.draw_fireball(canvas, tuning.WELL, 11, canvas.now - int(BEAT_TICKS * 0.78))
    for number in range(HOARD, 0, -1):
        if (behind := canvas.now - number * GEM_TICKS) > 0:
            canvas.sprite(SHEET["gem"][2], *_getaway(behind / BEAT_TICKS))
    _draw_ship(canvas, _getaway(part), _getaway(part + 0.01))


def _getaway(part: float) -> Point:
    """Give the ship's place on its swing round the well, which flings it off to the right."""
    across, down = heading(195 - 215 * part)
    return WIDTH / 2 + across * (17 + 36 * part * part), HEIGHT / 2 + down * 17


def _draw_ship(canvas: Canvas, at: Point, toward: Point) -> None:
    across, down = toward[0] - at[0], toward[1] - at[1]
    angles = range(0, 360, tuning.TURN)
    angle = max(angles, key=lambda each: heading(each)[0] * across + heading(each)[1] * down)
    flame = canvas.cycle(craft_art.FLAMES["thrust"], 0 if canvas.calm else 12)
    canvas.sprite(flame.facing(angle, canvas.fine), *at)
    canvas.sprite(ship_view.hull(canvas, angle, edged=True), *at)


def _draw_voyage(canvas: Canvas, part: float) -> None:
    """The ship, close up, runs back past the places of the run."""
    canvas.clear()
    _draw_streaks(canvas)
    canvas.sprite(finale_art.world("sun", canvas.fine), 75 - 150 * part, 8, mark="decor")
    canvas.sprite(finale_art.world("rings", canvas.fine), 150 - 150 * part, 35, mark="decor")
    nose = 30 + 30 * part + 45 * part**8

    def height(x: float) -> float:
        return HEIGHT / 2 + (1 + (nose - x) / 9) * sine(x * 7 + part * 800)

    for number in range(2 * HOARD):
        x = nose - 21 - number * tuning.GEM_GAP
        glints = not canvas.calm and (canvas.now // 4 - number) % 9 == 0
        canvas.sprite(SHEET["gem"][2 + glints], x, height(x))
    flame = canvas.cycle((13, 15), 0 if canvas.calm else 12)
    canvas.sprite(finale_art.close_ship(flame, canvas.fine), nose, height(nose))


def _draw_streaks(canvas: Canvas) -> None:
    dice, now = Dice(2), canvas.now // (3 if canvas.calm else 1)
    for number in range(STREAKS):
        speed, ink = ((0.6, "navy"), (1.1, "rim"), (1.8, "ice-dark"))[number % 3]
        x = (dice.below(2 * WIDTH) - now * speed) % (WIDTH + 20) - 20
        y = number * HEIGHT // STREAKS
        canvas.box(x, y, speed * 8, 0.5 if canvas.fine else 1, INKS[ink], mark="scenery")


def _draw_home(canvas: Canvas, laid: float, dawn: float) -> None:
    """The ship lays its haul round the dark planet, and the sun comes up on it."""
    step, look = round(dawn * finale_art.DAWN_STEPS), canvas.look
    reached = int(laid * 360) // RING_STEP * RING_STEP
    ship = RING_START + 360 * laid
    canvas.clear()
    scenery.STARS.draw(canvas)
    if not look.textual and not look.dotted:
        canvas.sprite(finale_art.sky(step, canvas.fine), WIDTH / 2, HEIGHT / 2, mark="decor")
    canvas.group(_paint_ring, reached, False)
    behind = laid < 1 and sine(ship) < 0
    if behind:
        _draw_ship(canvas, _on_ring(ship), _on_ring(ship + 5))
    canvas.sprite(finale_art.home(step, canvas.fine), *HOME, still=True)
    if reach := SUN_REACH * step // finale_art.DAWN_STEPS:
        canvas.sprite(finale_art.sun(reach, canvas.fine), *finale_art.SUN)
    canvas.group(_paint_ring, reached, True)
    _draw_harbour(canvas, laid)
    if laid < 1 and not behind:
        _draw_ship(canvas, _on_ring(ship), _on_ring(ship + 5))


def _draw_harbour(canvas: Canvas, laid: float) -> None:
    """Draw the station, and once the ring is whole, its glints and the ship's salute."""
    for sprite in SHEET["panels"][0], canvas.cycle(SHEET["station"], 1):
        canvas.sprite(sprite, 71, 7)
    if laid < 1:
        return
    if not canvas.calm:
        x, y = _on_ring(GLINTS[canvas.now // GLINT_TICKS % len(GLINTS)], 0.86)
        canvas.box(x - 2, y, 5, 1, WHITE, mark="spark")
        canvas.box(x, y - 2, 1, 5, WHITE, mark="spark")
    near = min(1, (canvas.now - 3 * BEAT_TICKS) / ticks(1.5))
    x, y = _on_ring(RING_START)
    eased = near * (2 - near)
    if near < 0.4:
        _draw_ship(canvas, (x - 40 * near, y - 25 * near), (x - 41, y - 26))
    else:
        canvas.sprite(finale_art.close_ship(9, canvas.fine), 15 - 80 * (1 - eased), 35)


def _on_ring(degrees: float, share: float = 1) -> Point:
    across, down = heading(degrees)
    x, y = rotated(across * RING_RADII[0] * share, down * RING_RADII[1] * share, RING_TILT)
    return HOME[0] + x, HOME[1] + y


def _paint_ring(canvas: Canvas, reached: int, front: bool) -> None:
    """Paint the near or the far half of the ring, as far as it has been laid."""
    for start in range(RING_START, RING_START + reached, RING_STEP):
        if (sine(start) >= 0) != front:
            continue
        end = start + RING_STEP
        for outer, inner, ink in RING_BANDS:
            corners = (start, outer), (end, outer), (end, inner), (start, inner)
            shade = GOLD if canvas.look.textual else INKS[ink]
            canvas.polygon(tuple(_on_ring(*corner) for corner in corners), shade)


FINALE = Finale(_draw, len(STORY) * BEAT_TICKS, STORY, "asteroids-deluxe-music")
