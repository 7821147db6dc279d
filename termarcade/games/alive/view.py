"""How a run of Stayin' Alive looks."""

from math import ceil

from termarcade.engine.clock import as_time, ticks
from termarcade.engine.geometry import WIDTH, clamp
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.ink import CYAN, DIM, GOLD, GREEN, GREY, RED, WHITE
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.alive import art, disco, tuning
from termarcade.games.alive.state import Alive

METER_SHARE = 0.3  # of the field's width
FAIR_HEALTH = 50
FEVER_WARNING_TICKS = ticks(1.5)
DANCE_RATE = 4  # poses a second
RUN_RATE = 6  # poses a second
BLINK_RATE = 4  # changes a second
POWER_LABELS = {"fever": Span("FEVER ", GOLD), "slow": Span("SLOW ", CYAN)}


def draw(state: Alive, canvas: Canvas) -> None:
    """Draw the field."""
    golden = state.power == "fever" or state.outcome == "won"
    disco.draw(canvas, state.outcome != "lost", golden, state.encores)
    _draw_dancer(state, canvas)
    if state.outcome != "won":
        _draw_drops(state, canvas)
    canvas.status_line(_meter(state, canvas), [_counter(state)], art.INKS["rig"])


def status(state: Alive) -> list[Span]:
    """Give the streak, its multiplier, and what is left of a power-up."""
    spans = [
        Span("STREAK ", GREY),
        Span(f"{state.streak:<4}"),
        Span(f"x{state.multiplier:<4}", GOLD if state.multiplier > 1 else GREY),
    ]
    if label := POWER_LABELS.get(state.power):
        spans += [label, *gauge(state.power_ticks / tuning.POWER_TICKS, 10, label.ink)]
    return spans


def _draw_dancer(state: Alive, canvas: Canvas) -> None:
    pose = _pose(state, canvas)
    x = clamp(state.dancer.x, pose.width / 2, WIDTH - pose.width / 2)
    canvas.sprite(pose, x, tuning.FLOOR - pose.height / 2)


def _pose(state: Alive, canvas: Canvas) -> Sprite:
    dancer, outfit = state.dancer, _outfit(state, canvas)
    if state.outcome == "lost":
        return art.FALLEN
    if state.outcome == "won":
        return canvas.cycle((outfit.cheer, *outfit.dance[::2]), DANCE_RATE)
    if dancer.wince:
        return art.WINCE
    if dancer.stride.way:
        frames = outfit.right if dancer.stride.way > 0 else outfit.left
        return canvas.cycle(frames, RUN_RATE)
    if dancer.cheer:
        return outfit.cheer
    return canvas.cycle(outfit.dance, DANCE_RATE)


def _outfit(state: Alive, canvas: Canvas) -> art.Outfit:
    if state.power != "fever":
        return art.WHITE_SUIT
    if state.power_ticks < FEVER_WARNING_TICKS:
        return canvas.cycle((art.WHITE_SUIT, art.GOLD_SUIT), 0 if canvas.calm else BLINK_RATE)
    return art.GOLD_SUIT


def _draw_drops(state: Alive, canvas: Canvas) -> None:
    for drop in state.drops:
        if not drop.caught:
            mark: Mark = "actor" if drop.good else "threat"
            canvas.sprite(art.DROPS[drop.kind], drop.x, drop.y, mark=mark)


def _meter(state: Alive, canvas: Canvas) -> list[Span]:
    low, width = state.health < tuning.LOW_HEALTH, int(canvas.line_length * METER_SHARE)
    filled = ceil(clamp(state.health / tuning.FULL_HEALTH, 0, 1) * width)
    spans = [
        Span("HEALTH ", RED if low else WHITE),
        Span("■" * filled, RED if low else GOLD if state.health < FAIR_HEALTH else GREEN),
        Span("·" * (width - filled), DIM),
    ]
    if low and canvas.cycle((True, False), 0 if canvas.calm else BLINK_RATE):
        spans.append(Span(" LOW!", RED))
    return spans


def _counter(state: Alive) -> Span:
    mark, time = state.mark, f"TIME {as_time(state.tick)}"
    if mark is None:
        return Span(f"SONG {state.encores + 1}  {time}")
    closing = mark - state.tick <= tuning.COUNTDOWN_TICKS
    return Span(f"{time} / {as_time(mark)}", GOLD if closing else WHITE)
