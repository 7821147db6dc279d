"""The small things: foes, bullets and pickups."""

from termarcade.engine.deluxe import spectacle
from termarcade.engine.geometry import WIDTH, direction
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import ORANGE
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.yars.deluxe.look import art
from termarcade.games.yars.deluxe.look.art import SHEET
from termarcade.games.yars.deluxe.state import Foe, YarsDeluxe

BEATS = 6  # frames a second
LEECH_TAIL = 4  # pixels from its middle, where what it has stolen swells


def draw_pickups(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw crumbs and prizes. A prize stands still, and so keeps its inks on a thin link."""
    for pickup in state.pickups:
        if spectacle.pickup_shown(pickup, canvas):
            sprite = canvas.cycle(SHEET[pickup.kind], BEATS)
            canvas.sprite(sprite, pickup.x, pickup.y, still=not pickup.vx)


def draw_foes(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw the foes, in ice while they are frozen."""
    frozen = state.power_left("freeze")
    for foe in state.foes:
        if foe.x < WIDTH + LEECH_TAIL:
            _draw_trimmings(foe, canvas)
            sprite = _sprite_of(state, foe, canvas)
            shown = silhouette(SHEET[foe.kind][0], art.ICE) if frozen else sprite
            canvas.sprite(shown, foe.x, foe.y, mark="threat")


def draw_bullets(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw the enemy's bullets."""
    for bullet in state.bullets:
        canvas.sprite(SHEET["bullet"][0], bullet.x, bullet.y, mark="threat")


_LEAVING_LEECH = tuple(frame.mirrored() for frame in SHEET["leech"])


def _sprite_of(state: YarsDeluxe, foe: Foe, canvas: Canvas) -> Sprite:
    frames = SHEET[foe.kind]
    if foe.kind == "beetle":
        return frames[-1] if foe.timer else canvas.cycle(frames[:-1], BEATS / 2)
    if foe.kind in ("mine", "grub"):
        return frames[any(attack.owner == foe.number for attack in state.attacks)]
    if foe.kind == "leech" and foe.vx > 0:
        frames = _LEAVING_LEECH
    return canvas.cycle(frames, BEATS, foe.number)


def _draw_trimmings(foe: Foe, canvas: Canvas) -> None:
    """Draw a missile's exhaust, or the food that a leech has stolen."""
    if foe.kind == "missile" and (foe.vx or foe.vy):
        across, down = direction(foe.vx, foe.vy)
        for far, side, ink in ((5, 1, art.BLOOD), (3, 2, ORANGE)):
            x, y = foe.x - across * far - side / 2, foe.y - down * far - side / 2
            canvas.box(x, y, side, side, ink, mark="spark")
    elif foe.kind == "leech" and foe.food:
        behind = -LEECH_TAIL if foe.vx > 0 else LEECH_TAIL
        sac = SHEET["lantern"][min(foe.food // 3, len(SHEET["lantern"]) - 1)]
        canvas.sprite(sac, foe.x + behind, foe.y)
