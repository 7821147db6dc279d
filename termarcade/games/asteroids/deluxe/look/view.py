"""The picture of deluxe Asteroids, from back to front, with its HUD and its title card."""

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.assembly import Presentation
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN, DIM, GOLD, GREEN
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look import (
    bank_view,
    boss_view,
    craft_art,
    field_view,
    scenery,
    ship_view,
    warnings,
)
from termarcade.games.asteroids.deluxe.look.effects import EFFECTS, FIREBALLS
from termarcade.games.asteroids.deluxe.look.finale import FINALE
from termarcade.games.asteroids.deluxe.look.sheet import SHEET, stepped
from termarcade.games.asteroids.deluxe.rules.course import COURSE
from termarcade.games.asteroids.deluxe.state import AsteroidsDeluxe

_GLINT = (0, 0, 0, 1)  # the frames of fresh ore
_FADE = (2, 0)  # and of ore that is fading


def _draw_ground(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    scenery.draw(canvas, COURSE.stage_index(state), state.force)
    bank_view.draw_quota(state, canvas)


def _draw_actors(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    if state.force == "well":
        warnings.draw_well(canvas)
    bank_view.draw_lance_sights(state, canvas)
    bank_view.draw_station(state, canvas)
    if state.hearts:
        ship_view.draw_sights(state, canvas)
    if state.boss:
        boss_view.draw(state, state.boss, canvas)
    ship_view.draw_tail(state, canvas)
    _draw_prizes(state, canvas)
    for event in state.events if canvas.animated else ():
        if radius := FIREBALLS.get(event.name):
            spectacle.draw_fireball(canvas, (event.x, event.y), radius, canvas.now - event.tick)
    bank_view.draw_payoff(state, canvas)
    _draw_threats(state, canvas)
    if state.hearts:
        ship_view.draw_exit(state, canvas)
        ship_view.draw_shots(state, canvas)
        ship_view.draw_ship(state, canvas)
        bank_view.draw_label(state, canvas)


def _draw_prizes(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    for nugget in state.ore:
        if nugget.life > spectacle.FADING_TICKS:
            frame = canvas.cycle(_GLINT, 4, nugget.life + state.stage_ticks)
        else:
            frame = canvas.cycle(_FADE, 6) if nugget.life > spectacle.FADING_TICKS / 2 else 2
        at = stepped(canvas, nugget)
        canvas.sprite(SHEET["ore"][frame], at.x, at.y)
    for pickup in state.pickups:
        if spectacle.pickup_shown(pickup, canvas):
            canvas.sprite(SHEET[pickup.kind][0], pickup.x, pickup.y)


def _draw_threats(state: AsteroidsDeluxe, canvas: Canvas) -> None:
    for solid in state.arrivals:
        field_view.draw_arrival(solid, canvas)
    for solid in state.rocks + state.foes:
        field_view.draw_solid(state, solid, canvas)
    for attack in state.attacks:
        (warnings.draw_warning if attack.wait else warnings.draw_blow)(attack, canvas)
    for bolt in state.bolts:
        at = stepped(canvas, bolt)
        canvas.sprite(canvas.cycle(SHEET["bolt"], 6), at.x, at.y, mark="threat")


def _status(state: AsteroidsDeluxe) -> list[Span]:
    """Give the HUD. The quota is last, as its bar stands in for it where a window is narrow."""
    quota = f"  QUOTA:{min(state.banked, state.quota)}/{state.quota}"
    return [
        Span(f"ORE {state.haul:<3}", GOLD if state.haul else DIM),
        Span(f"NOVA {state.novas}", CYAN if state.novas else DIM),
        *([Span(quota, GREEN)] if state.quota else []),
    ]


def _cast() -> list[tuple[Sprite, str]]:
    return [
        (craft_art.hull(0), "You"),
        (SHEET["gem"][2], "Ore"),
        (SHEET["station"][0], "Bank it"),
        (SHEET["mine"][1], "Mine"),
        (SHEET["thief"][0], "Thief"),
    ]


PRESENTATION: Presentation[AsteroidsDeluxe] = Presentation(
    goal=(
        "Break rocks, tow their ore to the station, and press Down to dock. "
        "A long tail pays far more, but it is slow to stop."
    ),
    cast=_cast(),
    draw_ground=_draw_ground,
    draw_actors=_draw_actors,
    status=_status,
    effects=EFFECTS,
    boss_music="asteroids-boss-music",
    finale=FINALE,
    ghost=lambda state: (state.ship.x, state.ship.y, state.ship.angle),
    draw_ghost=ship_view.draw_ghost,
    icons={each.name: icon for each, icon in zip(tuning.UPGRADES, SHEET["icons"], strict=True)},
)
