"""Drawing a frame of deluxe Stayin' Alive, and its HUD."""

from termarcade.engine.deluxe import spectacle
from termarcade.engine.deluxe.assembly import Presentation
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import DIM, GREY
from termarcade.engine.graphics.text import Span
from termarcade.games.alive.deluxe.look import (
    answers,
    art,
    dancer,
    floor,
    portraits,
    room,
    tasks,
    things,
)
from termarcade.games.alive.deluxe.state import AliveDeluxe

METER_LETTERS = 8


def _draw_ground(state: AliveDeluxe, canvas: Canvas) -> None:
    room.draw(state, canvas)
    if state.boss and state.phase != "tally":
        _draw_boss(state, canvas, state.boss)
    floor.draw(state, canvas)


def _draw_boss(state: AliveDeluxe, canvas: Canvas, boss: Boss) -> None:
    """It comes down from above, and dances. On a thin link it is still, as a move costs much."""
    dead_ticks = 0 if boss.health else state.phase_ticks
    x, y, step, light = WIDTH / 2, boss.y, 0, _light(canvas, boss)
    if canvas.scenery:
        x = boss.x + spectacle.shudder(dead_ticks or boss.flash, canvas)
        y -= max(0, portraits.SIZE[1] - boss.age // 2)
        step = state.clock // (2 * state.beat_ticks) % 2
    if dead_ticks < spectacle.BREAK_TICKS:
        has_rays = boss.kind == "globe" and not (canvas.look.textual or canvas.look.dotted)
        if has_rays and light == "full":
            room.draw_rays(canvas, x, y, step)
        picture = portraits.portrait(boss.kind, boss.phase, step, canvas.fine)
        canvas.sprite(portraits.lit(picture, light), x, y, True)
    if dead_ticks:
        spectacle.draw_boss_death(canvas, (x, boss.y), portraits.SIZE, dead_ticks)


def _light(canvas: Canvas, boss: Boss) -> portraits.Light:
    """A boss is lit only while nothing falls: as it comes, changes phase and dies."""
    if not canvas.scenery:
        return "dim" if canvas.animated else "flat"
    if not boss.move_name or not boss.health:
        return "full"
    return "hurt" if boss.flash and not canvas.calm else "dim"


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
