"""The functions of a game that may only read its state, and what each must return."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink, Look
from termarcade.engine.pad import Pad
from termarcade.engine.run import Run


class Reader(NamedTuple):
    """How to call one of them, and to judge its answer."""

    call: Callable[[Run[Any]], Any]
    accepts: Callable[[Any], bool] = lambda _answer: True
    expected: str = ""


def _draw(run: Run[Any]) -> None:
    """Draw on the best canvas and on the plainest, as a game may branch on either."""
    plain = Canvas(Look(0, "ascii"))
    plain.calm, plain.scenery = True, False
    run.draw(Canvas(fine=True))
    run.draw(plain)


def _follow(run: Run[Any]) -> object:
    tick = run.state.tick
    return run.game.follow(run.state, float(tick % WIDTH), float(tick % HEIGHT))


def _status(run: Run[Any]) -> object:
    spans = run.game.status(run.state)
    return list(spans) if hasattr(spans, "__next__") else spans


def _are_numbers(values: Any) -> bool:
    listed = isinstance(values, tuple | list)
    return listed and all(isinstance(v, int | float) and math.isfinite(v) for v in values)


def _are_spans(spans: Any) -> bool:
    return isinstance(spans, Sequence) and all(
        isinstance(span, tuple) and [type(part) for part in span] == [str, Ink] for span in spans
    )


READERS = {
    "bot": Reader(
        lambda run: run.game.bot(run.state),
        lambda pad: isinstance(pad, Pad) and _are_numbers(pad[:2]),
        "a termarcade.Pad whose x and y are numbers",
    ),
    "draw": Reader(_draw),
    "status": Reader(_status, _are_spans, "a list of termarcade.Span, each of a str and an ink"),
    "follow": Reader(
        _follow,
        lambda stick: _are_numbers(stick) and len(stick) == 2,
        "the stick as two numbers, (x, y)",
    ),
    "ghost": Reader(
        lambda run: None if run.over else run.variant.ghost(run.state),
        lambda pose: pose is None or (_are_numbers(pose) and len(pose) >= 2),
        "the player's centre as two numbers, (x, y), or None",
    ),
    "tune_tick": Reader(
        lambda run: run.tune_tick,
        lambda tick: tick is None or _are_numbers([tick]),
        "a number of ticks, or None",
    ),
}
