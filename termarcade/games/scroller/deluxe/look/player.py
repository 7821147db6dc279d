"""The ship, and the state of the gamble about it: its grazes, its ready lances and the lance."""

from functools import cache

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import WIDTH, sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE, Ink
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import CLEAR, Sprite, silhouette
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.look import art
from termarcade.games.scroller.deluxe.state import DuskDeluxe

LANCE, LANCE_EDGE = art.INKS["lance"], art.INKS["lance-edge"]
GLOW_TICKS = ticks(0.2)  # of the aura, after a graze
SKY_TOP = 2  # above this y there is only the boss's name
GHOST = art.INKS["wind"]  # the ship is white already, so it blinks to this
LANCE_GROWS = 16  # pixels a tick
LANCE_FADES = 8  # ticks in which it thins out
RIPPLE_PITCH = 16  # pixels between the rings that run along it
NOSE = 5  # pixels from the ship's middle


def draw_aura(state: DuskDeluxe, canvas: Canvas) -> None:
    """Light the side that has just grazed. A shield or a halo shows on both sides."""
    ship = state.ship
    ages = [
        canvas.now - tick if tick else GLOW_TICKS for tick in (ship.grazed_above, ship.grazed_below)
    ]
    lit = GOLD if max(ages) < GLOW_TICKS else LANCE
    for side, age in zip((-1, 1), ages, strict=True):
        ink = lit if age < GLOW_TICKS else _resting_ink(state)
        if ink and ship.y + side * state.graze_reach > SKY_TOP:
            arc = _arc(round(state.graze_reach), side, ink, canvas.fine)
            canvas.sprite(arc, ship.x, ship.y, mark="spark")


def _resting_ink(state: DuskDeluxe) -> Ink | None:
    if state.power_left("shield"):
        return art.INKS["green"]
    return art.INKS["aura"] if state.power_left("halo") else None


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
    """Draw the ship and its wingmen. Its nose is lit while a lance is ready, and longer for two."""
    ship = state.ship
    if state.power_left("wingmen"):
        for side in (-1, 1):
            canvas.sprite(art.SHEET["wingman"][0], ship.x + 3, ship.y + side * lanes.PITCH)
    pose = canvas.cycle(art.POSES[sign(lanes.middle(ship.lane) - ship.y)], art.FLICKER)
    shown = spectacle.player_shown(state, canvas)
    canvas.sprite(pose if shown else silhouette(pose, GHOST), ship.x, ship.y)
    if state.lances and not state.lance.burning:
        canvas.sprite(art.SHEET["lance-tip"][state.lances > 1], ship.x + NOSE + 1, ship.y)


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
