"""Saying why the same pads gave two different runs."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from termarcade.authoring.bench import Bench
from termarcade.authoring.faults import Fault
from termarcade.authoring.leftovers import Holder
from termarcade.authoring.subject import Subject
from termarcade.engine.blame import Place

UNSTEADY = "it does not play the same twice"
NAMED_SUSPECTS = 4
_UNSTEADY_CALL = re.compile(
    r"set|frozenset|hash|id|(random|time|secrets|uuid)\.\w+|Random|[\w.]*\.(now|today|urandom)"
)
_USE_DICE = "Take chance from `state.dice`: `between`, `below`, `chance`, `pick` or `fraction`."
_USE_TICKS = "Count time in `state.tick`, with `termarcade.ticks(seconds)`."
_USE_ORDER = (
    "The order of a set, and `hash`, differ between processes: use a list, a dict or `sorted`. "
    "Take chance only from `state.dice`, and time from `state.tick`."
)


def outside_faults(bench: Bench, difference: str = "") -> Iterator[Fault]:
    """Blame each line at which the rules have used `random` or the clock."""
    for place, name in bench.outside.uses.items():
        what = f"{UNSTEADY}, as its rules call {name}"
        remedy = _USE_DICE if name.startswith("random") else _USE_TICKS
        yield Fault("outside", place, f"{what}: {difference}" if difference else what, remedy)


def leftover_fault(holder: Holder, difference: str) -> Fault:
    """Blame something that outlives a run, and that play has changed."""
    what = f"{UNSTEADY}, as {holder} changes in play and outlives the run: {difference}"
    remedy = "Keep it in the state, as an annotated field; give a list a `default_factory`."
    return Fault(f"leftover {holder}", holder.place(), what, remedy)


def unexplained_fault(subject: Subject, mode: str, difference: str) -> Fault:
    """Blame the one line that looks likely, or else `step`, and list the likely lines."""
    suspects = suspects_in(subject)
    what = f"{UNSTEADY}: {difference}"
    if len(suspects) == 1:
        return Fault("unsteady", suspects[0], f"{what}; this line is the likely cause", _USE_ORDER)
    if suspects:
        what += f"; look at {'; '.join(map(str, suspects[:NAMED_SUSPECTS]))}"
    return Fault("unsteady", subject.place_of_function("step", mode), what, _USE_ORDER)


def suspects_in(subject: Subject) -> list[Place]:
    """List the lines that make a set, or call something else that may differ between plays."""
    return list(dict.fromkeys(subject.find(_is_suspect)))


def _is_suspect(node: Any) -> bool:
    if isinstance(node, ast.Call):
        return bool(_UNSTEADY_CALL.fullmatch(ast.unparse(node.func)))
    return isinstance(node, ast.Set | ast.SetComp)
