"""How a run of deluxe Yars looks: the order of drawing, the status line and the title card."""

from termarcade.engine.deluxe.assembly import Presentation
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import DIM, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.yars.deluxe import tuning
from termarcade.games.yars.deluxe.look import (
    art,
    attacks,
    bosses,
    cores,
    effects,
    places,
    player,
    ruins,
    swarm,
    tiles,
)
from termarcade.games.yars.deluxe.look.art import SHEET
from termarcade.games.yars.deluxe.look.finale import FINALE
from termarcade.games.yars.deluxe.state import YarsDeluxe

SIZE_NAMES = ("EAT", "S", "M", "MAX")  # of the cannon's next shot
GAUGE_STEPS = (1, 3, 5, 7, 10, 12)  # the food that fills each letter: two for each size


def _ground(state: YarsDeluxe, canvas: Canvas) -> None:
    places.draw_place(places.place_of(state), canvas)
    tiles.draw_zone(state, canvas)
    if state.boss and state.cores:
        bosses.draw_behind(state, state.boss, canvas)
    tiles.draw_tiles(ruins.standing_tiles(state), tiles.stone_of(state), canvas)
    player.draw_line_of_fire(state, canvas)
    tiles.draw_sprouts(state, canvas)


def _actors(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw what moves. Explosions go under all that can hurt, and the fly over all but bullets."""
    swarm.draw_pickups(state, canvas)
    if state.ruin:
        ruins.draw_ruin(state, state.ruin, canvas)
    effects.draw_bursts(state, canvas)
    attacks.draw_attacks(state, canvas)
    _draw_cores(state, canvas)
    player.draw_weapons(state, canvas)
    swarm.draw_foes(state, canvas)
    player.draw_fly(state, canvas)
    swarm.draw_bullets(state, canvas)


def _draw_cores(state: YarsDeluxe, canvas: Canvas) -> None:
    for core in state.cores:
        if state.boss and state.boss.kind == "serpent":
            bosses.draw_head(state, state.boss, core, canvas)
        else:
            cores.draw_core(state, core, canvas)
        if not state.boss:
            cores.draw_health(state, core, canvas)


def _status(state: YarsDeluxe) -> list[Span]:
    cannon = state.cannon
    ink = (DIM, art.LOW_ENERGY, art.ENERGY, WHITE)[cannon.size]
    filled = sum(cannon.food >= food for food in GAUGE_STEPS)
    bar = gauge(filled / len(GAUGE_STEPS), len(GAUGE_STEPS), ink if cannon.size else art.LOW_ENERGY)
    return [*bar, Span(f" {SIZE_NAMES[cannon.size]:<3}", ink)]


PRESENTATION: Presentation[YarsDeluxe] = Presentation(
    goal=(
        "Eat the shield to load the cannon: only it kills the core. "
        "Its shot comes from behind you. Step aside late, and it hits harder."
    ),
    cast=(
        (player.FLYING[0], "you"),
        (SHEET["cannon"][2], "cannon"),
        (SHEET["bricks"][0], "food"),
        (SHEET["honey"][0], "rich food"),
        (cores.eye(round(tuning.CORE_SIZE), cores.Face(), True), "core"),
        (SHEET["wasp"][0], "wasp"),
    ),
    draw_ground=_ground,
    draw_actors=_actors,
    status=_status,
    effects=effects.EFFECTS,
    boss_music="yars-boss-music",
    finale=FINALE,
    ghost=player.place_of,
    draw_ghost=player.draw_ghost,
    icons={upgrade.name: SHEET[f"icon-{upgrade.name}"][0] for upgrade in tuning.UPGRADES},
)
