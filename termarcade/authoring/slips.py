"""Warnings of what is allowed, but is seldom meant."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from termarcade.authoring.faults import Fault
from termarcade.authoring.outside import Outside
from termarcade.authoring.subject import Subject
from termarcade.engine import blame


def misnamed_effects(subject: Subject) -> Iterator[Fault]:
    """Warn of an effect whose event is not emitted, where one with a like name has no effect."""
    nodes = (node for file in subject.files() for node in blame.nodes_of(file))
    emitted, effects = set(filter(None, map(_event_name, nodes))), subject.game.effects.keys()
    for name in sorted(effects - emitted):
        for near in get_close_matches(name, emitted - effects, n=1):
            what = f"the event {near!r} has no effect, but there is one for {name!r}"
            place, remedy = subject.place_of_text(near), "If they are the same, give them one name."
            yield Fault(f"effect {name}", place, what, remedy, warning=True)


def inexact_maths(outside: Outside) -> Iterator[Fault]:
    """Warn of each line at which the rules have used a function whose last bits vary."""
    for place, name in outside.inexact.items():
        what = f"its rules call {name}, so a replay may not verify on another kind of machine"
        remedy = "Use `termarcade.heading`, `Body.aim`, `math.sqrt` or a table."
        yield Fault("inexact", place, what, remedy, warning=True)


def _event_name(node: Any) -> str:
    emits = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "emit"
    first = node.args[0] if emits and node.args else None
    return first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else ""
