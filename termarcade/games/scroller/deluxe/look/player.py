"""The ship, and the state of the gamble about it: its grazes, its ready lances and the lance."""

from functools import cache

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import WIDTH, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, GOLD, GREEN
from termarcade.engine.graphics.sprite import Pixels, Sprite, silhouette
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.look import art, lean
from termarcade.games.scroller.deluxe.state import DuskDeluxe

LANCE, LANCE_EDGE = art.INKS["lance"], art.INKS["lance-edge"]
GLOW_TICKS = ticks(0.2)  # of the aura, after a graze
GLOW_Y, GLOW_LENGTH = 1.5, 5  # pixels: it trails from a wing
HALO_X = 5  # behind the ship
NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))
GHOST = art.INKS["wind"]  # the ship is white already, so it blinks to this
LANCE_GROWS = 16  # pixels a tick
LANCE_FADES = 8  # ticks in which it thins out
RIPPLE_PITCH = 16  # pixels between the rings that run along it
NOSE = 5  # pixels from the ship's middle
LANCE_X = tuning.SHIP_X + NOSE


def draw_aura(state: DuskDeluxe, canvas: Canvas) -> None:
    """Light the side that has just grazed, and mark a halo's reach. Both keep out of the way."""
    ship = state.ship
    ages = [
        canvas.now - tick if tick else GLOW_TICKS for tick in (ship.grazed_above, ship.grazed_below)
    ]
    lit = GOLD if max(ages) < GLOW_TICKS else LANCE
    for side, age in zip((-1, 1), ages, strict=True):
        if age < GLOW_TICKS:
            y = ship.y + side * GLOW_Y - 0.5
            canvas.box(ship.x - NOSE - GLOW_LENGTH, y, GLOW_LENGTH, 1, lit, mark="spark")
        if state.power_left("halo") and 0 <= ship.lane + 2 * side < lanes.COUNT:
            canvas.box(HALO_X, ship.y + 2 * side * lanes.PITCH - 0.5, 3, 1, GREEN)


@cache
def _shielded(pose: Sprite) -> Sprite:
    """Give the ship with a green outline."""
    text = [(f"({line})", GREEN) for line, _ink in pose.text]
    return Sprite(_outlined(pose.pixels, 1), text, fine=_outlined(pose.fine, 2))


def _outlined(pixels: Pixels, margin: int) -> Pixels:
    """Add a margin all round, and ink the pixels that touch the drawing."""
    inked = {(x, y): ink for y, row in enumerate(pixels) for x, ink in enumerate(row) if ink}
    rim = {(x + dx, y + dy): GREEN for x, y in inked for dx, dy in NEIGHBOURS}
    whole, across = rim | inked, range(-margin, len(pixels[0]) + margin)
    return [[whole.get((x, y)) for x in across] for y in range(-margin, len(pixels) + margin)]


def draw_ship(state: DuskDeluxe, canvas: Canvas) -> None:
    """Draw the ship and its wingmen. Its nose is lit while a lance is ready, and longer for two."""
    ship = state.ship
    if state.power_left("wingmen"):
        for side in (-1, 1):
            canvas.sprite(art.SHEET["wingman"][0], ship.x + 3, ship.y + side * lanes.PITCH)
    pose = canvas.cycle(art.POSES[sign(lanes.middle(ship.lane) - ship.y)], art.FLICKER)
    if state.power_left("shield"):
        pose = _shielded(pose)
    shown = spectacle.player_shown(state, canvas)
    canvas.sprite(pose if shown else silhouette(pose, GHOST), ship.x, ship.y)
    if state.lances and not state.lance.burning:
        canvas.sprite(art.SHEET["lance-tip"][state.lances > 1], ship.x + NOSE + 1, ship.y)


def draw_lance(state: DuskDeluxe, canvas: Canvas) -> None:
    """Draw the lance while it burns, and what it has earned so far."""
    lance, y = state.lance, state.ship.y
    if not lance.burning:
        return
    if canvas.animated:
        _draw_ray(state, canvas)
    else:
        half = state.lance_reach - 1
        canvas.box(LANCE_X, lanes.middle(lanes.at(y)) - half, WIDTH - LANCE_X, 2 * half, lean.LANCE)
    canvas.sprite(canvas.cycle(art.SHEET["lance-tip"], art.FLICKER), LANCE_X, y)
    if lance.haul and canvas.animated:
        canvas.caption(WIDTH / 2, y, f" +{lance.haul} ", GOLD, BLACK)


def _draw_ray(state: DuskDeluxe, canvas: Canvas) -> None:
    """Draw the lance as it shoots out, ripples and thins. It has no white, which is the ship's."""
    y, left, age = state.ship.y, LANCE_X, state.lance_ticks - state.lance.burning
    long = min(WIDTH - left, (age + 1) * LANCE_GROWS)
    half = (state.lance_reach - 0.5) * min(1, state.lance.burning / LANCE_FADES)
    for share, ink in ((1.2, LANCE_EDGE), (0.7, LANCE)):
        tall = max(0.5, half * share)
        canvas.polygon(((left - 2, y), (left + 4, y - tall), (left + 4, y + tall)), ink)
        canvas.box(left + 4, y - tall, long - 4, 2 * tall, ink)
    for x in range(int(left) + 4 + age // 3 * 4 % RIPPLE_PITCH, int(left + long), RIPPLE_PITCH):
        canvas.box(x, y - half - 1, 1, 2 * half + 2, LANCE, mark="spark")
