"""How the cart looks: it tilts with the slope and kicks when it fires."""

from termarcade.engine.geometry import sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import RED
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.invaders import art, tuning
from termarcade.games.invaders.state import Invaders

TILTS_FROM = (10, 24)  # pixels from the middle, from which the cart tilts a little, and a lot
LEANS_FROM = (0.12, 0.32)  # the shot's pixels a tick sideways, likewise for the barrel
BARREL_LIFT = 2  # pixels
RECOIL = 1  # pixels
RECOIL_TICKS = 5
HURT_BLINK_TICKS = 12  # for which a hurt cart is red, and then is not
DUST_BEHIND = 5  # pixels
DUST_SPEED = 0.2  # pixels a tick, below which the wheels spin
FLICKER = 6  # frames a second, of dust and flames


def draw(state: Invaders, canvas: Canvas, sloped: bool) -> None:
    """Draw the cart, or its wreck."""
    cart = state.cart
    if not state.lives:
        canvas.sprite(canvas.cycle(art.WRECK, FLICKER), cart.x, cart.y - 1)
        return
    _draw_gun(state, canvas)
    canvas.sprite(_body(state, canvas, sloped), cart.x, cart.y)
    # The cart is slow to start, so its dust shows the key at once.
    if sloped and cart.push and cart.vx * sign(cart.push) < DUST_SPEED:
        x = cart.x - sign(cart.push) * DUST_BEHIND
        canvas.sprite(canvas.cycle(art.DUST, FLICKER), x, cart.y)


def body_at(x: float, sloped: bool) -> Sprite:
    """Give the cart's body, tilted as the ground is at a place."""
    return art.BODY[_pose(x - tuning.MIDDLE if sloped else 0, TILTS_FROM)]


def _body(state: Invaders, canvas: Canvas, sloped: bool) -> Sprite:
    cart = state.cart
    body = body_at(cart.x, sloped)
    blinked_on = (tuning.SAFE_TICKS - cart.safe) // HURT_BLINK_TICKS % 2 == 0
    return silhouette(body, RED) if cart.safe and (canvas.calm or blinked_on) else body


def _draw_gun(state: Invaders, canvas: Canvas) -> None:
    cart = state.cart
    barrel = art.BARREL[_pose(state.style.aim(cart.x, cart.vx).vx, LEANS_FROM)]
    if cart.gun.reload or cart.force:
        barrel = silhouette(barrel, art.INKS["cold" if cart.gun.reload else "force"])
    kicking = canvas.fine and state.shots and state.shots[-1].age < RECOIL_TICKS
    canvas.sprite(barrel, cart.x, cart.y - BARREL_LIFT + (RECOIL if kicking else 0))


def _pose(value: float, thresholds: tuple[float, ...]) -> int:
    """Pick from frames that run from far left to far right, by the thresholds that are passed."""
    return len(thresholds) + sign(value) * sum(abs(value) > each for each in thresholds)
