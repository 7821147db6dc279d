"""How a run of deluxe Pit Invaders looks: the order of drawing, the HUD and the title card."""

from termarcade.engine.deluxe.assembly import Presentation
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.invaders import art as classic
from termarcade.games.invaders.deluxe import stages, tuning
from termarcade.games.invaders.deluxe.look import art, attacks, bosses, cart, effects, pit, swarm
from termarcade.games.invaders.deluxe.look.art import SHEET
from termarcade.games.invaders.deluxe.look.finale import FINALE
from termarcade.games.invaders.deluxe.state import PitDeluxe


def _actors(state: PitDeluxe, canvas: Canvas) -> None:
    """Draw what moves. Explosions and writing go under all that can hurt."""
    cart.draw_arc(state, canvas)
    if state.boss:
        bosses.draw_boss(state, state.boss, canvas)
    effects.draw_bursts(state, canvas)
    effects.draw_call(state, canvas)
    attacks.draw_warnings(state, canvas)
    swarm.draw_invaders(state, canvas)
    swarm.draw_gifts(state, canvas)
    cart.draw_shots(state, canvas)
    cart.draw_cart(state, canvas)
    attacks.draw_blows(state, canvas)


def _status(state: PitDeluxe) -> list[Span]:
    if state.loaded:
        return [Span("BALL!".ljust(tuning.LAMPS), WHITE)]
    lit, needed = state.pit.lamps.count(True), state.lamps_needed
    return [*gauge((lit + 0.5) / needed if lit else 0, needed, GOLD)]


PRESENTATION: Presentation[PitDeluxe] = Presentation(
    goal=(
        "Bank shots off the walls, lob them, or take a run-up off the lip and fire in the air. "
        "Tricks multiply your score and load the big ball."
    ),
    cast=(
        (classic.SHEET["portrait"][0], "you"),
        (SHEET["ball"][0], "big ball"),
        (art.frames_of("eye")[0], "bombs you"),
        (art.frames_of("turtle")[0], "tricks only"),
        (SHEET["spike"][0], "bars the way"),
        (SHEET["cluster"][0], "pickup"),
    ),
    draw_ground=pit.draw_pit,
    draw_actors=_actors,
    status=_status,
    effects=effects.EFFECTS,
    boss_music=stages.BOSS_TUNE,
    finale=FINALE,
    ghost=cart.ghost,
    draw_ghost=cart.draw_ghost,
    icons={upgrade.name: SHEET[f"icon-{upgrade.name}"][0] for upgrade in tuning.UPGRADES},
)
