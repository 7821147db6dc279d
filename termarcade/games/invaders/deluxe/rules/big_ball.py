"""The big ball, which the lamps load. It bounces off every side and stops for nothing."""

from termarcade.engine.geometry import WIDTH, heading
from termarcade.games.invaders.deluxe import ground, sight, tuning
from termarcade.games.invaders.deluxe.rules import wounds
from termarcade.games.invaders.deluxe.state import MIDDLE_STATION, Ball, PitDeluxe


def run_ball(state: PitDeluxe, pressed: bool) -> None:
    """Fire it if that is asked for and it is loaded, and fly it for one tick."""
    if pressed and state.loaded and not state.ball and state.phase == "play":
        _fire(state)
    if ball := state.ball:
        ball.life, ball.bite = ball.life - 1, max(0, ball.bite - 1)
        _bounce(state, ball)
        _wreck(state, ball)
        if ball.life <= 0:
            state.ball = None
            wounds.burst(state, ball.x, ball.y, tuning.BALL_DAMAGE)


def _fire(state: PitDeluxe) -> None:
    """Send it up across the pit, and put out the lamps. It sweeps away bombs and spikes."""
    cart = state.cart
    across, down = heading(tuning.BALL_DEGREES * (1 if cart.station < MIDDLE_STATION else -1) - 90)
    life = tuning.LONG_BALL_TICKS if state.has("demolition") else tuning.BALL_TICKS
    speed = tuning.BALL_SPEED
    state.ball = Ball(cart.x, cart.y - tuning.MUZZLE, across * speed, down * speed, life)
    state.pit.lamps = [False] * len(state.pit.lamps)
    for bomb in state.bombs:
        state.emit("flak", bomb.x, bomb.y)
    if len(state.bombs) >= tuning.SWEEP_BOMBS:
        state.emit("sweep", cart.x, cart.y)
    state.bombs, state.pit.spike = [], None
    state.emit("ball", cart.x, cart.y)


def _bounce(state: PitDeluxe, ball: Ball) -> None:
    radius, before = tuning.BALL_RADIUS, (ball.vx, ball.vy)
    ball.x, ball.vx = ground.swing(ball.x, ball.vx, radius, WIDTH - radius, 1)
    floor = ground.surface(state.pit.heights, ball.x) - radius
    ball.y, ball.vy = ground.swing(ball.y, ball.vy, radius, floor, 1)
    if (ball.vx, ball.vy) != before:
        state.emit("ball-bounce", ball.x, ball.y)


def _wreck(state: PitDeluxe, ball: Ball) -> None:
    """Hit all that it touches. Each hit keeps the chain from fading."""
    radius, score = tuning.BALL_RADIUS, state.score
    for invader in list(state.invaders):
        size = sight.size_of(invader)
        if (
            size
            and invader.lives
            and not invader.flash
            and sight.touches(ball, invader, size, radius)
        ):
            wounds.wound(state, invader, tuning.BALL_DAMAGE)
    if state.saucer and sight.touches(ball, state.saucer, tuning.INVADER, radius):
        wounds.down_saucer(state, state.saucer)
    if state.boss and not ball.bite and sight.part_at(state, ball.x, ball.y, radius):
        ball.bite = tuning.BALL_BITE_TICKS
        wounds.wound_boss(state, state.boss, (ball.x, ball.y), tuning.BALL_DAMAGE, 0)
    if state.score > score:
        state.lengthen_chain(state.chain_rules, ball.x, ball.y, 0)
