"""How a run of Pit Invaders looks."""

from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, GOLD, GREY, RED, WHITE, Ink
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.invaders import art, scenery, tuning
from termarcade.games.invaders.gunnery import blocked, reload_ticks
from termarcade.games.invaders.pit import lob
from termarcade.games.invaders.state import Invaders

CLEARED_Y = 21  # of the banner, when the sky is empty
BANNER_TICKS = ticks(2.5)
ARC_LEAD = ticks(0.35)  # the dots come back this long before the gun is loaded
ARC_AGES = (8, 17, 26, 37, 62, 84, 96, 105)  # ticks of flight at which there is a dot
ARC_CLEARANCE = 2  # pixels above the ground, below which there is no dot
LEAN_SPEED = 0.14  # pixels a tick sideways, from which the barrel is drawn leaning
TILT_FROM = 14  # pixels from the middle, from which the cart is drawn tilted
BARREL_LIFT = 2  # pixels
DUST_BEHIND = 5  # pixels
DUST_SPEED = 0.2  # pixels a tick, below which the wheels spin
ALARM_CLEARANCE = 4  # pixels above landing, from which the rack is called low
MOST_HEARTS = 5
MOST_SHOWN = 9999  # lives or force

_RankPicture = tuple[int, int, int, int, tuple[int, ...]]  # type, whole lives, x, y, lives


class _Staging(NamedTuple):
    """How a mode is shown."""

    horizon: int
    banner_y: int
    sloped: bool  # the cart tilts and spins its wheels, and its shots need aiming dots


_STAGINGS = {"standard": _Staging(34, 27, True), "original": _Staging(39, 1, False)}


def draw(state: Invaders, canvas: Canvas) -> None:
    """Draw the field."""
    rack, style, staging = state.rack, state.style, _STAGINGS[state.mode]
    ranks = tuple([(r.enemy.type, r.enemy.lives, r.x, r.y, tuple(r.lives)) for r in rack.ranks])
    scenery.draw_quarry(canvas, style.ground, staging.horizon)
    if state.outcome == "playing" and staging.sloped:
        _draw_arc(state, canvas)
    canvas.group(scenery.paint_bunkers, bytes(state.bunkers), style.bunker_base)
    canvas.group(_paint_rack, ranks, mark="threat", phase=rack.steps % 2)
    _draw_cart(state, canvas, staging.sloped)
    _draw_flyers(state, canvas)
    if banner := _banner(state):
        y = CLEARED_Y if state.phase == "cleared" else staging.banner_y
        canvas.text(tuning.MIDDLE, y, *banner)


def status(state: Invaders) -> list[Span]:
    """Give the level, the invaders left, the lives, and the gun's reload and force."""
    cart, lives = state.cart, state.lives
    hearts = "♥" * lives if lives <= MOST_HEARTS else f"♥{_brief(lives)}"
    loaded = 0 if blocked(state) else 1 - cart.gun.reload / reload_ticks(state)
    return [
        Span("WAVE " if state.endless else "LEVEL ", GREY),
        Span(f"{state.number} " if state.endless else f"{state.number}/{len(state.levels)} "),
        Span("FOES ", GREY),
        Span(f"{state.rack.left:<3} "),
        Span(f"{hearts:<6} ", RED),
        *gauge(loaded, 4, GOLD),
        Span(f" +{_brief(cart.force)}" if cart.force else "   ", art.INKS["force"]),
    ]


def _brief(amount: int) -> str:
    return str(amount) if amount <= MOST_SHOWN else f"{MOST_SHOWN}+"


def _invader(kind: int, whole: int, lives: int, frame: int) -> Sprite:
    wear = 0 if lives >= whole else 1 if lives * 2 > whole else 2
    return art.invader(kind, frame, lives > 1, wear)


def _paint_rack(canvas: Canvas, ranks: tuple[_RankPicture, ...], frame: int) -> None:
    for kind, whole, x, y, columns in ranks:
        for column, lives in enumerate(columns):
            if lives:
                sprite = _invader(kind, whole, lives, frame)
                canvas.sprite(sprite, x + column * tuning.COLUMN_PITCH, y)


def _draw_cart(state: Invaders, canvas: Canvas, sloped: bool) -> None:
    cart = state.cart
    x, y = cart.x, cart.y
    if not state.lives:
        canvas.sprite(art.WRECK, x, y)
        return
    out, aim = x - tuning.MIDDLE, state.style.aim(x, cart.vx).vx
    tilt = sign(out) if sloped and abs(out) > TILT_FROM else 0
    lean = sign(aim) if abs(aim) > LEAN_SPEED else 0
    loaded = art.CHARGED_BARREL if cart.force else art.BARREL
    # The cart is slow to start, so its dust shows the key at once.
    if sloped and cart.push and cart.vx * sign(cart.push) < DUST_SPEED:
        canvas.sprite(art.DUST, x - sign(cart.push) * DUST_BEHIND, y)
    canvas.sprite((art.EMPTY_BARREL if cart.gun.reload else loaded)[lean + 1], x, y - BARREL_LIFT)
    canvas.sprite((art.HURT_BODY if cart.safe else art.BODY)[tilt], x, y)


def _draw_flyers(state: Invaders, canvas: Canvas) -> None:
    if gunner := state.gunner:
        rank = state.rack.ranks[gunner.row]
        enemy, frame = rank.enemy, state.rack.steps % 2
        sprite = _invader(enemy.type, enemy.lives, rank.lives[gunner.column], frame)
        canvas.sprite(art.glowing(sprite), rank.column_x(gunner.column), rank.y, mark="threat")
    if ship := state.mystery:
        canvas.sprite(canvas.cycle(art.MYSTERY, 2), ship.x, ship.y)
    for drop in state.drops:
        canvas.sprite(art.DROPS[drop.type], drop.x, drop.y)
    for shot in state.shots:
        canvas.sprite(art.HEAVY_SHOT if shot.power > 1 else art.SHOT, shot.x, shot.y)
    for bomb in state.bombs:
        sprite = (art.DUD, art.BOMB, art.HEAVY_BOMB)[min(bomb.damage, 2)]
        canvas.sprite(sprite, bomb.x, bomb.y, mark="threat")


def _draw_arc(state: Invaders, canvas: Canvas) -> None:
    """Dot the path of a shot fired now."""
    if state.cart.gun.reload > ARC_LEAD:
        return
    arc, glyph = lob(state.cart.x, state.cart.vx), "." if canvas.look.textual else "·"
    for age in ARC_AGES:
        x, y = arc.at(age)
        if 0 <= y < state.style.ground(x) - ARC_CLEARANCE:
            canvas.text(x, y, glyph, art.INKS["arc"])


def _banner(state: Invaders) -> tuple[str, Ink, Ink] | None:
    word, clearance = "Wave" if state.endless else "Level", state.rack.clearance()
    if clearance <= 0:
        return " T H E Y   H A V E   L A N D E D ", WHITE, RED
    if state.outcome != "playing":
        return None
    if state.phase == "cleared":
        return f" {' '.join(word.upper())}   C L E A R ", GOLD, BLACK
    if state.phase_ticks < BANNER_TICKS:
        return f" {word} {state.number}: {state.level.title} ", WHITE, BLACK
    return (" Clear the lowest row! ", WHITE, RED) if clearance <= ALARM_CLEARANCE else None
