"""Drawing a frame of deluxe Stayin' Alive, and its HUD."""

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.assembly import Presentation
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import DIM, GREY
from termarcade.engine.graphics.text import Span
from termarcade.games.alive.deluxe import tiles
from termarcade.games.alive.deluxe.look import answers, art, dancer, floor, portraits, room, things
from termarcade.games.alive.deluxe.state import AliveDeluxe

METER_LETTERS = 8


def _draw_ground(state: AliveDeluxe, canvas: Canvas) -> None:
    room.draw(state, canvas)
    if state.boss and state.phase != "tally":
        _draw_boss(state, canvas, state.boss)
    floor.draw(state, canvas)


def _draw_boss(state: AliveDeluxe, canvas: Canvas, boss: Boss) -> None:
    """It comes down from above, dances a step to every other beat, and shakes when it is hurt."""
    dead_ticks = 0 if boss.health else state.phase_ticks
    step = state.clock // (2 * state.beat_ticks) % 2 if canvas.animated else 0
    # On the thinnest link it jumps from tile to tile, as each move costs its whole picture.
    x = boss.x if canvas.animated else tiles.middle(tiles.under(boss.x))
    x += spectacle.shudder(dead_ticks or boss.flash, canvas)
    y = boss.y - max(0, portraits.SIZE[1] - boss.age // 2)
    if dead_ticks < spectacle.BREAK_TICKS:
        if boss.kind == "globe" and not (canvas.look.textual or canvas.look.dotted):
            room.draw_rays(canvas, x, y, step)
        canvas.sprite(portraits.portrait(boss.kind, boss.phase, step, canvas.fine), x, y, True)
    if dead_ticks:
        spectacle.draw_boss_death(canvas, (boss.x, boss.y), portraits.SIZE, dead_ticks)


def _draw_actors(state: AliveDeluxe, canvas: Canvas) -> None:
    if state.phase in ("opening", "play"):
        dancer.draw_line(state, canvas)
    answers.draw_behind(state, canvas)
    dancer.draw(state, canvas)
    things.draw(state, canvas)
    answers.draw_verdict(state, canvas)


def _status(state: AliveDeluxe) -> list[Span]:
    lit = round(METER_LETTERS * room.groove_share(state))
    return [
        Span("FEVER  ", art.GOLD) if state.fever else Span("GROOVE ", GREY),
        Span("■" * lit, art.GOLD if state.fever else room.GROOVE),
        Span("·" * (METER_LETTERS - lit), DIM),
    ]


PRESENTATION: Presentation[AliveDeluxe] = Presentation(
    goal=(
        "Everything lands on the beat. Step under a note and pose as it lands, "
        "to groove toward fever. Keep off red tiles, or slide through."
    ),
    cast=art.CAST,
    draw_ground=_draw_ground,
    draw_actors=_draw_actors,
    status=_status,
    effects=answers.EFFECTS,
    boss_music="alive-boss-music",
    icons=art.ICONS,
    tune_tick=lambda state: state.clock,
)
