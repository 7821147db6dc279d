"""How invaders, the saucer and pickups look."""

from termarcade.engine.deluxe import spectacle
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, GOLD, WHITE
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.invaders import art as classic
from termarcade.games.invaders.deluxe.look import art
from termarcade.games.invaders.deluxe.look.art import SHEET
from termarcade.games.invaders.deluxe.state import Invader, PitDeluxe

STEPS_A_SECOND = 2
SHIELD_DROPS = {"below": 2, "above": -3}  # pixels
MOST_PIPS = 3


def draw_invaders(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw every invader. One that is about to attack glows."""
    winding = {attack.owner: attack.kind for attack in state.attacks}
    for invader in state.invaders:
        if invader.doing in ("tunnelling", "lurking"):
            mound = canvas.cycle(SHEET["mound"], art.FLICKER)
            canvas.sprite(mound, invader.x, invader.y + 1, mark="threat")
        elif invader.doing != "waiting":
            _draw_invader(invader, _sprite(invader, winding.get(invader.number), canvas), canvas)


def _sprite(invader: Invader, attack: str | None, canvas: Canvas) -> Sprite:
    sprite = canvas.cycle(art.frames_of(invader.breed.kind), STEPS_A_SECOND, invader.row)
    if invader.flash and not canvas.calm:
        return silhouette(sprite, WHITE)
    if attack == "mend":
        return silhouette(sprite, art.MINT)
    return art.enraged(sprite) if attack or invader.doing == "diving" else sprite


def _draw_invader(invader: Invader, sprite: Sprite, canvas: Canvas) -> None:
    x, y, breed = round(invader.x), round(invader.y), invader.breed
    canvas.sprite(sprite, x, y, mark="actor" if invader.doing == "marching" else "threat")
    if breed.shield != "none":
        drop = SHIELD_DROPS[breed.shield]
        canvas.sprite(SHEET[breed.shield][0], x, y + drop + (canvas.look.textual and drop > 0))
    if invader.doing == "dazed":
        canvas.text(x, y - 3, "* *", GOLD)
    elif breed.drops != "none":
        canvas.box(x - 1, y + 2, 2, 2, CYAN)
    pips = min(MOST_PIPS, invader.lives)
    for pip in range(pips if pips > 1 else 0):
        canvas.box(x - pips + 2 * pip, y - 3, 1, 1, art.STEEL)


def draw_gifts(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw the saucer and the pickups."""
    if saucer := state.saucer:
        frames = classic.MYSTERY[1 if saucer.vx > 0 else -1]
        canvas.sprite(canvas.cycle(frames, art.FLICKER), round(saucer.x), saucer.y - 0.5)
        canvas.box(round(saucer.x) - 1, saucer.y + 1, 2, 2, CYAN)
    for pickup in state.pickups:
        if spectacle.pickup_shown(pickup, canvas):
            canvas.sprite(SHEET[pickup.kind][0], pickup.x, pickup.y)
