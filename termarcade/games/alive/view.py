"""How a run of Stayin' Alive looks."""

from math import ceil

from termarcade.engine.clock import as_time, ticks
from termarcade.engine.geometry import WIDTH, clamp
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.ink import CYAN, DIM, GOLD, GREEN, GREY, RED, WHITE
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span, gauge
from termarcade.games.alive import art, disco, tuning
from termarcade.games.alive.state import Alive

METER_SHARE = 0.3  # of the field's width
FAIR_HEALTH = 50
FEVER_WARNING_TICKS = ticks(1.5)
DANCE_RATE = 4  # poses a second
RUN_POSE_LENGTH = 6  # pixels run in each pose
STRIDE_COLUMNS = 2
THIN_STRIDE = 4  # pixels, on a thin link
BLINK_RATE = 4  # changes a second
POWER_LABELS = {"fever": Span("FEVER ", GOLD), "slow": Span("SLOW ", CYAN)}


def draw(state: Alive, canvas: Canvas) -> None:
    """Draw the field."""
    golden = state.power == "fever" or state.outcome == "won"
    disco.draw(canvas, state.outcome != "lost", golden, state.encores)
    _draw_dancer(state, canvas)
    if state.outcome != "won":
        _draw_drops(state, canvas)
    art.SPECKS.draw(canvas)
    canvas.frame.fill(0, HUD_ROWS, canvas.frame.columns, 1, art.INKS["rig"])
    _draw_meter(state, canvas)
    _draw_counter(state, canvas)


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
    pose, x = _pose(state, canvas), state.dancer.x
    if state.dancer.stride.way:
        x = tuning.DANCER_LEFT + _strides(state, canvas) * _stride_length(canvas)
    x = clamp(x, pose.width / 2, WIDTH - pose.width / 2)
    canvas.sprite(pose, x, tuning.FLOOR - pose.height / 2)


def _stride_length(canvas: Canvas) -> float:
    """Give the steps in which a run is shown. Each costs some 250 bytes."""
    return STRIDE_COLUMNS / canvas.scale if canvas.scenery else THIN_STRIDE


def _strides(state: Alive, canvas: Canvas) -> int:
    return round((state.dancer.x - tuning.DANCER_LEFT) / _stride_length(canvas))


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
        run = _strides(state, canvas) * _stride_length(canvas) if canvas.scenery else 0
        return frames[int(run / RUN_POSE_LENGTH) % len(frames)]
    if dancer.cheer:
        return outfit.cheer
    return canvas.cycle(outfit.dance, DANCE_RATE if canvas.scenery else 0)


def _outfit(state: Alive, canvas: Canvas) -> art.Outfit:
    if state.power != "fever":
        return art.WHITE_SUIT
    if state.power_ticks < FEVER_WARNING_TICKS:
        return canvas.cycle((art.WHITE_SUIT, art.GOLD_SUIT), 0 if canvas.calm else BLINK_RATE)
    return art.GOLD_SUIT


def _draw_drops(state: Alive, canvas: Canvas) -> None:
    for drop in state.drops:
        if not drop.caught:
            # On a thin link things fall by whole cells, which halves their cost.
            y = drop.y if canvas.scenery else drop.y // disco.BAND * disco.BAND + 0.5
            canvas.sprite(art.DROPS[drop.kind], drop.x, y)


def _draw_meter(state: Alive, canvas: Canvas) -> None:
    frame, low = canvas.frame, state.health < tuning.LOW_HEALTH
    width = int(frame.columns * METER_SHARE)
    filled = ceil(state.health / tuning.FULL_HEALTH * width)
    ink = RED if low else GOLD if state.health < FAIR_HEALTH else GREEN
    column = frame.write(1, HUD_ROWS, "HEALTH ", RED if low else WHITE)
    column = frame.write(column, HUD_ROWS, "■" * filled, ink)
    column = frame.write(column, HUD_ROWS, "·" * (width - filled), DIM)
    if low and canvas.cycle((True, False), 0 if canvas.calm else BLINK_RATE):
        frame.write(column, HUD_ROWS, " LOW!", RED)


def _draw_counter(state: Alive, canvas: Canvas) -> None:
    mark, text = state.mark, f"TIME {as_time(state.tick)}"
    if mark is not None:
        text += f" / {as_time(mark)}"
    else:
        text = f"SONG {state.encores + 1}  {text}"
    closing = mark is not None and mark - state.tick <= tuning.COUNTDOWN_TICKS
    column = canvas.frame.columns - len(text) - 1
    canvas.frame.write(column, HUD_ROWS, text, GOLD if closing else WHITE)
