"""How a run of Pit Invaders looks."""

from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, GOLD, GREY, RED, WHITE, Ink
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.invaders import aiming_arc, art, cart_view, rack_view, scenery, tuning
from termarcade.games.invaders.gunnery import blocked, reload_ticks
from termarcade.games.invaders.state import Invaders

CLEARED_Y = 21  # of the banner, when the sky is empty
ALARM_Y = 1  # of the banner that stays while the rack is low: above the rack and its bombs
BANNER_TICKS = ticks(2.5)
ALARM_CLEARANCE = 4  # pixels above landing, from which the rack is called low
BOMB_FLICKER = 8  # frames a second
PROPELLER_SPIN = 6  # frames a second
BURST_FRAME_TICKS = 5
MOST_HEARTS = 5
MOST_SHOWN = 9999  # lives or force


class _Staging(NamedTuple):
    """How a mode is shown."""

    banner_y: int
    sloped: bool  # the cart tilts and kicks up dust, and its shots need an aiming arc
    levels_a_place: int


class _Banner(NamedTuple):
    text: str
    ink: Ink
    paper: Ink
    spaced: bool = False
    y: int | None = None  # if not where the mode has its banners


_STAGINGS = {"standard": _Staging(27, True, 2), "original": _Staging(1, False, 1)}


def draw(state: Invaders, canvas: Canvas) -> None:
    """Draw the field."""
    style, staging = state.style, _STAGINGS[state.mode]
    place = (state.number - 1) // staging.levels_a_place
    scenery.draw_place(canvas, place, style.ground, style.bunker_base)
    if staging.sloped:
        aiming_arc.draw(state, canvas)
    bunkers = bytes(state.bunkers)
    canvas.group(scenery.paint_bunkers, bunkers, style.bunker_base, main_ink=art.INKS["bunker"])
    rack_view.draw_rack(state, canvas)
    cart_view.draw(state, canvas, staging.sloped)
    rack_view.draw_gunner(state, canvas)
    rack_view.draw_dents(state, canvas)
    _draw_bursts(state, canvas)
    _draw_flyers(state, canvas)
    if banner := _banner(state):
        text, ink, paper, spaced, y = banner
        canvas.caption(tuning.MIDDLE, y or staging.banner_y, text, ink, paper, spaced=spaced)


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


def _draw_bursts(state: Invaders, canvas: Canvas) -> None:
    for event in state.events:
        if event.name in ("kill", "mystery"):
            frame = (canvas.now - event.tick) // BURST_FRAME_TICKS
            if 0 <= frame < len(art.BURST):
                canvas.sprite(art.BURST[frame], event.x, event.y, mark="spark")


def _draw_flyers(state: Invaders, canvas: Canvas) -> None:
    if ship := state.mystery:
        frames = art.MYSTERY[sign(ship.vx) or 1]
        canvas.sprite(canvas.cycle(frames, PROPELLER_SPIN), ship.x, ship.y)
    for drop in state.drops:
        canvas.sprite(art.DROPS[drop.type], drop.x, drop.y)
    for shot in state.shots:
        canvas.sprite(art.HEAVY_SHOT if shot.power > 1 else art.SHOT, shot.x, shot.y)
    for bomb in state.bombs:
        frames = art.BOMBS[min(bomb.damage, len(art.BOMBS) - 1)]
        sprite = frames[0] if canvas.calm else canvas.cycle(frames, BOMB_FLICKER)
        canvas.sprite(sprite, bomb.x, bomb.y, mark="threat")


def _banner(state: Invaders) -> _Banner | None:
    word, clearance = "Wave" if state.endless else "Level", state.rack.clearance()
    if clearance <= 0:
        return _Banner(" THEY HAVE LANDED ", WHITE, RED, spaced=True)
    if state.outcome != "playing":
        return None
    if state.phase == "cleared":
        return _Banner(f" {word.upper()} CLEAR ", GOLD, BLACK, spaced=True, y=CLEARED_Y)
    if state.phase_ticks < BANNER_TICKS:
        return _Banner(f" {word} {state.number}: {state.level.title} ", WHITE, BLACK)
    if clearance <= ALARM_CLEARANCE:
        return _Banner(" Clear the lowest row! ", WHITE, RED, y=ALARM_Y)
    return None
