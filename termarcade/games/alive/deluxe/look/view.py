"""Drawing a frame of deluxe Stayin' Alive, and its HUD."""

from termarcade.engine.deluxe.assembly import Presentation
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import DIM, GREY, Ink
from termarcade.engine.graphics.text import Span
from termarcade.games.alive.deluxe.look import (
    answers,
    art,
    bosses,
    dancer,
    floor,
    room,
    tasks,
    things,
)
from termarcade.games.alive.deluxe.look.finale import FINALE
from termarcade.games.alive.deluxe.state import AliveDeluxe

METER_LETTERS = 8
GROOVE = Ink(171, 13, 5, "=")


def _draw_ground(state: AliveDeluxe, canvas: Canvas) -> None:
    room.draw(state, canvas)
    if state.boss and state.phase != "tally":
        bosses.draw(state, canvas, state.boss)
    floor.draw(state, canvas)


def _draw_actors(state: AliveDeluxe, canvas: Canvas) -> None:
    if state.phase in ("opening", "play"):
        dancer.draw_line(state, canvas)
    answers.draw_behind(state, canvas)
    tasks.draw(state, canvas)
    dancer.draw(state, canvas)
    things.draw(state, canvas)
    answers.draw_verdict(state, canvas)


def _status(state: AliveDeluxe) -> list[Span]:
    lit = round(METER_LETTERS * room.groove_share(state))
    return [
        Span("FEVER  ", art.GOLD) if state.fever else Span("GROOVE ", GREY),
        Span("■" * lit, art.GOLD if state.fever else GROOVE),
        Span("·" * (METER_LETTERS - lit), DIM),
    ]


PRESENTATION: Presentation[AliveDeluxe] = Presentation(
    goal=(
        "Everything lands on the beat. Step under a note and pose as it lands, "
        "to groove toward fever. Keep off red tiles, or slide to the >>."
    ),
    cast=art.CAST,
    draw_ground=_draw_ground,
    draw_actors=_draw_actors,
    status=_status,
    effects=answers.EFFECTS,
    boss_music="alive-boss-music",
    finale=FINALE,
    ghost=dancer.pose_of,
    draw_ghost=dancer.draw_ghost,
    icons=art.ICONS,
    tune_tick=lambda state: state.clock,
)
