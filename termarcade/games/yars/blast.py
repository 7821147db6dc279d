"""The enemy's end: it is held for a moment, and then a fireball scatters its shield."""

from functools import cache

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.dice import Dice
from termarcade.engine.geometry import heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, ORANGE, RED, WHITE, Ink
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.yars import art, scenery
from termarcade.games.yars.shield import layout
from termarcade.games.yars.stages import stage_of
from termarcade.games.yars.state import Yars
from termarcade.games.yars.tuning import CHUNK

HOLD_TICKS = ticks(0.25)
FRAME_TICKS = ticks(0.1)
# For each frame of the fireball, in fine pixels: its radius, and that of the hole in it.
FIREBALL = ((9, 0), (16, 0), (22, 0), (27, 6), (31, 14), (34, 22), (36, 28), (38, 33), (39, 37))
FLAMES = (WHITE, GOLD, ORANGE, RED, art.INKS["ember"])  # from its core outward
FRAMES_PER_FLAME = 3  # after which it cools by one colour
BILLOWS = 17
SCATTER = per_second(3.5)  # of a chunk's distance from the enemy
DEBRIS_SPACING = 3  # places of the shield for each chunk that is seen to fly


def draw_blast(state: Yars, canvas: Canvas) -> None:
    """Draw a victory. A calm one has no white in it."""
    enemy, age = state.enemy, state.phase_ticks - HOLD_TICKS
    if age < 0:
        scenery.draw_shield(state.shield, canvas)
        sprite = art.ENEMY_BY_HEAT[-1][0] if canvas.calm else art.ENEMY_STRUCK
        canvas.sprite(sprite, enemy.x, enemy.y)
        return
    frame = age // FRAME_TICKS
    if frame < len(FIREBALL):
        canvas.sprite(_fireball(frame, canvas.calm), enemy.x, enemy.y)
    _draw_debris(state, age, canvas)


def _draw_debris(state: Yars, age: int, canvas: Canvas) -> None:
    shield, enemy = state.shield, state.enemy
    stage, places = stage_of(shield), layout(shield.shape).places
    for number in range(0, len(places), DEBRIS_SPACING):
        if chunk := shield.chunks[number]:
            x, y = shield.centre_of(number)
            flown = age * SCATTER * (1 - number % 5 / 8)  # at five speeds, to break up the rings
            x, y = x + (x - enemy.x) * flown, y + (y - enemy.y) * flown
            ink = stage.chunk_ink(places[number].ring, chunk)
            canvas.box(x - CHUNK / 4, y - CHUNK / 4, CHUNK * 0.75, CHUNK * 0.75, ink, mark="spark")


@cache
def _fireball(frame: int, calm: bool) -> Sprite:
    radius, hole = FIREBALL[frame]
    picture = Painting(2 * radius + 2, 2 * radius + 2)
    flames = FLAMES[max(frame // FRAMES_PER_FLAME, int(calm)) :][:4]
    for layer, ink in enumerate(reversed(flames)):
        _billow(picture, radius - (radius - hole) * layer / len(flames), layer, ink)
    if hole:
        _billow(picture, hole, frame, None)
    return picture.fine_sprite(flames[1])


def _billow(picture: Painting, radius: float, seed: int, ink: Ink | None) -> None:
    """Fill a circle with a lumpy edge, in the middle of a picture."""
    middle, dice = picture.width // 2, Dice(seed)
    cloud = picture.disc(middle, middle, round(radius * 0.72))
    for billow in range(BILLOWS):
        across, down = heading((billow + dice.fraction()) * 360 / BILLOWS)
        lump = max(1, round(radius * dice.between(0.1, 0.3)))
        far = radius * dice.between(0.85, 1) - lump
        cloud |= picture.disc(middle + across * far, round(middle + down * far), lump)
    picture.paint(cloud, ink)
