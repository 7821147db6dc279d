"""The ship, and the state of the gamble about it: its aura, its charge and the lance."""

from functools import cache

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import WIDTH, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE, Ink
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.look import art
from termarcade.games.scroller.deluxe.state import DuskDeluxe

LANCE, LANCE_EDGE, AURA = (art.INKS[name] for name in ("lance", "lance-edge", "aura"))
GLOW_TICKS = ticks(0.2)  # of the aura, after a graze
GAUGE_X, GAUGE_HEIGHT = 6, 8
LANCE_GROWS = 16  # pixels a tick
LANCE_FADES = 8  # ticks in which it thins out
RIPPLE_PITCH = 16  # pixels between the rings that run along it
NOSE = 5  # pixels from the ship's middle


def draw_aura(state: DuskDeluxe, canvas: Canvas) -> None:
    """Draw how far the ship grazes. The side that has just grazed is lit."""
    ship = state.ship
    ages = [
        canvas.now - tick if tick else GLOW_TICKS for tick in (ship.grazed_above, ship.grazed_below)
    ]
    lit = GOLD if max(ages) < GLOW_TICKS else LANCE
    for side, age in zip((-1, 1), ages, strict=True):
        resting = art.INKS["green"] if state.power_left("shield") else AURA
        arc = _arc(
            round(state.graze_reach), side, lit if age < GLOW_TICKS else resting, canvas.fine
        )
        canvas.sprite(arc, ship.x, ship.y, mark="spark")


@cache
def _arc(reach: int, side: int, ink: Ink, fine: bool) -> Sprite:
    picture = Painting(2 * reach + 2, 2 * reach, 2 if fine else 1, centred=True)
    ring = picture.oval((0, 0), reach + 1, reach) & ~picture.oval((0, 0), reach + 0.5, reach - 1)
    picture.paint(
        ring & picture.box(-reach / 2 - 1, 3 if side > 0 else -3 - reach, reach + 2, reach), ink
    )
    rows = [""] * reach
    rows[0 if side < 0 else -1] = ".----." if side < 0 else "'----'"
    text, arc = [(row.center(picture.width, CLEAR), ink) for row in rows], picture.sprite(ink)
    return Sprite(arc.pixels, text, fine=arc.fine)


def draw_ship(state: DuskDeluxe, canvas: Canvas) -> None:
    """Draw the ship, its wingmen, and its charge."""
    ship = state.ship
    _draw_charge(state, canvas)
    if state.power_left("wingmen"):
        for side in (-1, 1):
            canvas.sprite(art.SHEET["wingman"][0], ship.x + 3, ship.y + side * lanes.PITCH)
    if spectacle.player_shown(state, canvas):
        pose = art.POSES[sign(lanes.middle(ship.lane) - ship.y)]
        canvas.sprite(canvas.cycle(pose, art.FLICKER), ship.x, ship.y)
    if state.lances and not state.lance.burning:
        tip = canvas.cycle(art.SHEET["lance-tip"], 3)
        canvas.sprite(tip, ship.x + NOSE + 1, ship.y)


def _draw_charge(state: DuskDeluxe, canvas: Canvas) -> None:
    """Draw a gauge behind the ship for the next lance, and a chevron for each that is ready."""
    y, full = state.ship.y, state.lances == state.most_lances
    filled, foot = round(GAUGE_HEIGHT * state.lance_share), y + GAUGE_HEIGHT / 2
    canvas.box(GAUGE_X - 1, foot - GAUGE_HEIGHT, 1, GAUGE_HEIGHT, AURA)
    if filled:
        canvas.box(GAUGE_X - 1, foot - filled, 1, filled, WHITE if full else LANCE)
    for number in range(state.lances):
        offset = (number - (state.lances - 1) / 2) * lanes.PITCH
        canvas.sprite(art.SHEET["lance-ready"][0], GAUGE_X - 3.5, y + offset)


def draw_lance(state: DuskDeluxe, canvas: Canvas) -> None:
    """Draw the lance while it burns, and what it has earned so far."""
    lance, y, left = state.lance, state.ship.y, tuning.SHIP_X + NOSE
    if not lance.burning:
        return
    age = state.lance_ticks - lance.burning
    long = min(WIDTH - left, (age + 1) * LANCE_GROWS)
    half = (state.lance_reach - 0.5) * min(1, lance.burning / LANCE_FADES)
    for share, ink in ((1.2, LANCE_EDGE), (0.8, LANCE), (0.4, WHITE)):
        tall = max(0.5, half * share)
        canvas.polygon(((left - 2, y), (left + 4, y - tall), (left + 4, y + tall)), ink)
        canvas.box(left + 4, y - tall, long - 4, 2 * tall, ink)
    for x in range(int(left) + 4 + age // 3 * 4 % RIPPLE_PITCH, int(left + long), RIPPLE_PITCH):
        canvas.box(x, y - half - 2, 1, 2 * half + 4, LANCE, mark="spark")
    canvas.sprite(canvas.cycle(art.SHEET["lance-tip"], art.FLICKER), left, y)
    if lance.haul:
        canvas.caption(WIDTH / 2, y, f" +{lance.haul} ", GOLD, BLACK)
