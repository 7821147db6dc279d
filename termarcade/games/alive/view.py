"""How a run of Stayin' Alive looks."""

from math import ceil

from termarcade.engine.clock import as_time, ticks
from termarcade.engine.geometry import clamp
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.ink import CYAN, DIM, GOLD, GREEN, GREY, RED, WHITE
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.alive import art, dancer, disco, shower, tuning
from termarcade.games.alive.state import Alive

METER_SHARE = 0.3  # of the field's width
FAIR_HEALTH = 50
BLINK_RATE = 4  # changes a second
DROP_FRAME_FALL = 3  # pixels fallen for each frame, so that a change costs nothing beside the move
BURST_FRAME_TICKS = ticks(0.08)
# Pixels by which each falling thing is drawn lower, in a coarse picture. All fall at one pace, so
# those that are whole pixels apart would move in one large frame, with several still ones after.
STAGGER = (0.0, 0.5, 0.25, -0.25, -0.5, 0.25)
POWER_LABELS = {"fever": Span("FEVER ", GOLD), "slow": Span("SLOW ", CYAN)}


def draw(state: Alive, canvas: Canvas) -> None:
    """Draw the field."""
    if state.outcome == "lost":
        disco.draw_dark(canvas, state.dancer.x)
    else:
        disco.draw(canvas, _lights(state))
    dancer.draw(state, canvas)
    if state.outcome != "won":
        _draw_drops(state, canvas)
    _draw_bursts(state, canvas)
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


def _lights(state: Alive) -> art.Lights:
    if state.power == "fever" or state.outcome == "won":
        return art.FEVER_LIGHTS
    if state.power == "slow":
        return art.SLOW_LIGHTS
    return art.SONG_LIGHTS[state.tick // tuning.SONG_TICKS % len(art.SONG_LIGHTS)]


def _draw_drops(state: Alive, canvas: Canvas) -> None:
    staggered = not canvas.fine and shower.DEPTH % len(state.challenge.lineup) == 0
    for number, drop in enumerate(state.drops):
        if not drop.caught:
            mark: Mark = "actor" if drop.good else "threat"
            y = drop.y + (STAGGER[number % len(STAGGER)] if staggered else 0)
            frames = art.DROPS[drop.kind]
            sprite = frames[round(y) // DROP_FRAME_FALL % len(frames)]
            canvas.sprite(
                sprite if canvas.animated else art.PLAIN_DROPS[drop.kind], drop.x, y, mark=mark
            )


def _draw_bursts(state: Alive, canvas: Canvas) -> None:
    for event in state.events:
        frame = (canvas.now - event.tick) // BURST_FRAME_TICKS
        if 0 <= frame < len(frames := art.BURSTS.get(event.name, ())):
            canvas.sprite(frames[frame], event.x, event.y, mark="spark")


def _meter(state: Alive, canvas: Canvas) -> list[Span]:
    low, width = state.health < tuning.LOW_HEALTH, int(canvas.line_length * METER_SHARE)
    filled = ceil(clamp(state.health / tuning.FULL_HEALTH, 0, 1) * width)
    # The warning takes the label's place, as a narrow line has no room for both.
    warning = low and canvas.cycle((True, False), 0 if canvas.calm else BLINK_RATE)
    return [
        Span("LOW!   " if warning else "HEALTH ", RED if low else WHITE),
        Span("■" * filled, RED if low else GOLD if state.health < FAIR_HEALTH else GREEN),
        Span("·" * (width - filled), DIM),
    ]


def _counter(state: Alive) -> Span:
    mark, time = state.mark, f"TIME {as_time(state.tick)}"
    if mark is None:
        return Span(f"SONG {state.encores + 1}  {time}")
    closing = mark - state.tick <= tuning.COUNTDOWN_TICKS
    return Span(f"{time} / {as_time(mark)}", GOLD if closing else WHITE)
