"""How a run of Duskwing looks."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREEN, GREY, RED, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.scroller import art, scenery, tuning
from termarcade.games.scroller.places import place_of
from termarcade.games.scroller.state import Raider, Scroller

BANNER_TICKS = ticks(2.5)
BANNER_Y = 6
RECOIL_TICKS = ticks(0.1)
FLASH_TICKS = ticks(0.1)
WRECK_TICKS = ticks(0.5)
BLAST_FRAME_TICKS = 5
FRAME_STRIDE = 4  # pixels that a raider flies on each frame of its animation
KILLS_GAUGE = 10  # cells
GUN_GAUGE = 5  # cells


def draw(state: Scroller, canvas: Canvas) -> None:
    """Draw the field."""
    scenery.draw(canvas, state.stage_number, state.stage_ticks, state.scrolled)
    _draw_ship(state, canvas)
    _draw_blasts(state, canvas)
    for bolt in state.bolts:
        canvas.sprite(art.BOLT, bolt.x, bolt.y)
    for raider in state.raiders:
        _draw_raider(state, raider, canvas)
    for orb in state.orbs:
        canvas.sprite(art.ORB, orb.x, orb.y, mark="threat")
    _draw_banner(state, canvas)


def status(state: Scroller) -> list[Span]:
    """Give the kills or the flagship's hull, the reload and the streak's multiplier."""
    reload, multiplier = state.ship.gun.reload, state.multiplier
    return [
        *_progress(state),
        Span("  GUN ", GREY),
        *gauge(1 - reload / tuning.RELOAD_TICKS, GUN_GAUGE, GREY if reload else CYAN),
        Span("  STREAK ", GREY),
        Span(f"x{multiplier}", GOLD if multiplier > 1 else GREY),
    ]


def _progress(state: Scroller) -> list[Span]:
    if flagship := _flagship(state):
        hull = 1 - flagship.damage / flagship.breed.hits
        return [Span("FLAGSHIP    ", RED), *gauge(hull, KILLS_GAUGE, RED)]
    goal, leg = state.course
    count = Span(f"{state.kills:>2}/{goal} " if goal else f"{state.kills:<5} ")
    share = 1 if state.fate == "won" else state.leg_kills / leg
    return [Span("KILLS ", GREY), count, *gauge(share, KILLS_GAUGE, GREEN)]


def _flagship(state: Scroller) -> Raider | None:
    return state.raiders[0] if state.raiders and state.raiders[0].kind == "flagship" else None


def _draw_ship(state: Scroller, canvas: Canvas) -> None:
    ship = state.ship
    if state.fate == "lost":
        if state.finale_ticks < WRECK_TICKS:
            canvas.sprite(art.WRECK, ship.x, ship.y)
        return
    recoil = state.fate == "playing" and ship.gun.reload > tuning.RELOAD_TICKS - RECOIL_TICKS
    frames = art.SHIP_RELOADING if ship.gun.reload else art.SHIP
    canvas.sprite(canvas.cycle(frames, 4), ship.x - recoil, ship.y)
    if recoil:
        canvas.sprite(art.MUZZLE, tuning.MUZZLE_X + 1, ship.y, mark="spark")


def _draw_raider(state: Scroller, raider: Raider, canvas: Canvas) -> None:
    looks, breed = art.RAIDERS[raider.kind], raider.breed
    frames = looks[raider.damage * len(looks) // breed.hits]
    x, y = raider.x, raider.y
    sprite = frames[int(x / FRAME_STRIDE) % len(frames)]
    if raider.damage and not canvas.calm and _just_dented(state, raider, canvas.now):
        sprite = art.FLASHES[raider.kind]
    canvas.sprite(sprite, x, y, mark="threat")
    if raider.warning:
        charge = art.CHARGE[raider.warning < tuning.WARNING_TICKS / 2]
        canvas.sprite(charge, x - breed.size.width / 2 - 1, y, mark="threat")


def _just_dented(state: Scroller, raider: Raider, now: int) -> bool:
    return any(
        now - event.tick < FLASH_TICKS
        and event.name == "dent"
        and abs(event.x + tuning.KNOCKBACK - raider.x) + abs(event.y - raider.y) < tuning.KNOCKBACK
        for event in state.events
    )


def _draw_blasts(state: Scroller, canvas: Canvas) -> None:
    for event in state.events:
        for delay, across, down in art.BLASTS.get(event.name, ()):
            frame = (canvas.now - event.tick - delay) // BLAST_FRAME_TICKS
            if 0 <= frame < len(art.BLAST):
                mark: Mark = "spark" if frame else "actor"
                canvas.sprite(art.BLAST[frame], event.x + across, event.y + down, mark=mark)


def _draw_banner(state: Scroller, canvas: Canvas) -> None:
    flagship = _flagship(state)
    if flagship and not flagship.damage and flagship.x > tuning.FLAGSHIP_X:
        canvas.text(WIDTH / 2, BANNER_Y, " F L A G S H I P   A H E A D ", RED, BLACK)
    elif 0 <= _ticks_in_place(state) < BANNER_TICKS and state.fate == "playing":
        name = place_of(state.stage_number).name
        canvas.text(WIDTH / 2, BANNER_Y, f" {' '.join(name)} ", WHITE, BLACK)
        if state.stage_number:
            news = "Hulks take two hits" if state.stage_number == 1 else _speed_news(state)
            line = f" Stage {state.stage_number + 1}: faster! {news} "
            canvas.text(WIDTH / 2, BANNER_Y + 2, line, GOLD, BLACK)


def _ticks_in_place(state: Scroller) -> int:
    """Count from the moment that the last stage's place has gone from view."""
    return state.stage_ticks - (scenery.NIGHTFALL_TICKS if state.stage_number else 0)


def _speed_news(state: Scroller) -> str:
    return f"Speed {state.stage.pace:.0%}"
