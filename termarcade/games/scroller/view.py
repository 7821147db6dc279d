"""How a run of Duskwing looks."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREY, RED, SILVER, WHITE
from termarcade.engine.graphics.outline import outlined
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.scroller import art, blasts, scenery, tuning
from termarcade.games.scroller.places import place_of
from termarcade.games.scroller.state import Raider, Scroller

BANNER_TICKS = ticks(2.5)
BANNER_Y = 5
NEWS_Y = 9.5  # a row lower in the smallest window, and clear of the largest letters
RECOIL_TICKS = ticks(0.1)
FLASH_TICKS = ticks(0.1)
MUZZLE_FLASH_X = tuning.MUZZLE_X + 2.5
FLICKER = 6  # frames a second, of flames and shots
FRAME_STRIDE = 4  # pixels that a raider flies on each frame of its animation
KILLS_GAUGE = 10  # cells
GUN_GAUGE = 5  # cells


def draw(state: Scroller, canvas: Canvas) -> None:
    """Draw the field."""
    scenery.draw(canvas, state.stage_number, state.stage_ticks, state.scrolled)
    if state.fate != "lost":
        _draw_ship(state, canvas)
    blasts.draw(canvas, state.events)
    for bolt in state.bolts:
        canvas.sprite(art.BOLT, bolt.x, bolt.y)
    for raider in state.raiders:
        _draw_raider(state, raider, canvas)
    for orb in state.orbs:
        canvas.sprite(canvas.cycle(art.ORB, FLICKER), orb.x, orb.y, mark="threat")
    _draw_banner(state, canvas)


def status(state: Scroller) -> list[Span]:
    """Give the kills or the flagship's hull, the reload and the streak's multiplier."""
    reload, multiplier = state.ship.gun.reload, state.multiplier
    return [
        *_progress(state),
        Span("  GUN ", GREY),
        *gauge(1 - reload / tuning.RELOAD_TICKS, GUN_GAUGE, GREY if reload else CYAN),
        Span("  STREAK ", GREY),
        Span(f"x{multiplier}", CYAN if multiplier > 1 else GREY),
    ]


def _progress(state: Scroller) -> list[Span]:
    if flagship := _flagship(state):
        hull = 1 - flagship.damage / flagship.breed.hits
        return [Span("FLAGSHIP    ", RED), *gauge(hull, KILLS_GAUGE, RED)]
    goal, leg = state.course
    count = Span(f"{state.kills:>2}/{goal} " if goal else f"{state.kills:<5} ")
    share = 1 if state.fate == "won" else state.leg_kills / leg
    return [Span("KILLS ", GREY), count, *gauge(share, KILLS_GAUGE, SILVER)]


def _flagship(state: Scroller) -> Raider | None:
    return state.raiders[0] if state.raiders and state.raiders[0].kind == "flagship" else None


def _draw_ship(state: Scroller, canvas: Canvas) -> None:
    ship, flying = state.ship, state.fate == "playing"
    recoil = flying and ship.gun.reload > tuning.RELOAD_TICKS - RECOIL_TICKS
    way = ship.down.way if flying and canvas.animated else 0
    # Without animation a sprite is drawn in one ink, and an outline would only swell it.
    frames = art.ship(way, not ship.gun.reload, canvas.animated)
    canvas.sprite(canvas.cycle(frames, FLICKER), ship.x - recoil, ship.y)
    if recoil:
        canvas.sprite(art.MUZZLE, MUZZLE_FLASH_X, ship.y, mark="spark")


def _draw_raider(state: Scroller, raider: Raider, canvas: Canvas) -> None:
    looks, breed = art.RAIDERS[raider.kind], raider.breed
    frames = looks[raider.damage * len(looks) // breed.hits]
    x, y = raider.x, raider.y
    sprite = frames[int(x / FRAME_STRIDE) % len(frames)]
    if raider.damage and not canvas.calm and _just_dented(state, raider, canvas.now):
        sprite = art.flashing(sprite)
    elif raider.warning:
        sprite = art.glaring(sprite)
    if raider.kind == "flagship":
        _draw_flagship(raider, sprite, canvas)
    else:
        canvas.sprite(sprite, x, y, mark="threat")
    if raider.warning:
        to_come = (raider.warning - 1) * len(art.CHARGE) // tuning.WARNING_TICKS
        canvas.sprite(art.CHARGE[-1 - to_come], x - breed.size.width / 2 - 1, y, mark="threat")


def _draw_flagship(flagship: Raider, hull: Sprite, canvas: Canvas) -> None:
    x, y, exhaust = flagship.x, flagship.y, canvas.cycle(art.EXHAUST, FLICKER)
    canvas.sprite(outlined(hull) if canvas.animated else hull, x, y, mark="threat")
    canvas.sprite(exhaust, x + (hull.width + exhaust.width) / 2, y, mark="spark")
    for damage, across, down in art.FIRES:
        if flagship.damage >= damage:
            fire = canvas.cycle(art.FIRE, FLICKER, damage)
            canvas.sprite(fire, x + across, y + down, mark="spark")


def _just_dented(state: Scroller, raider: Raider, now: int) -> bool:
    return any(
        now - event.tick < FLASH_TICKS
        and event.name == "dent"
        and abs(event.x + tuning.KNOCKBACK - raider.x) + abs(event.y - raider.y) < tuning.KNOCKBACK
        for event in state.events
    )


def _draw_banner(state: Scroller, canvas: Canvas) -> None:
    flagship = _flagship(state)
    if flagship and not flagship.damage and flagship.x > tuning.FLAGSHIP_X:
        canvas.caption(WIDTH / 2, BANNER_Y, " FLAGSHIP AHEAD ", RED, BLACK, spaced=True)
    elif 0 <= _ticks_in_place(state) < BANNER_TICKS and state.fate == "playing":
        name = place_of(state.stage_number).name
        canvas.caption(WIDTH / 2, BANNER_Y, f" {name} ", WHITE, BLACK, spaced=True)
        if state.stage_number:
            news = "Hulks take two hits" if state.stage_number == 1 else _speed_news(state)
            line = f" Stage {state.stage_number + 1}: faster! {news} "
            canvas.caption(WIDTH / 2, NEWS_Y, line, GOLD, BLACK)


def _ticks_in_place(state: Scroller) -> int:
    """Count from the moment that the last stage's place has gone from view."""
    return state.stage_ticks - (scenery.NIGHTFALL_TICKS if state.stage_number else 0)


def _speed_news(state: Scroller) -> str:
    return f"Speed {state.stage.pace:.0%}"
