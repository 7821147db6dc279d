"""The bosses: their patterns, and where each can be hurt."""

from typing import NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.deluxe.tables import BossPlan, Move, Phase

LEFT, RIGHT = 22, 58  # between which a boss sways


class Part(NamedTuple):
    """A box, from a boss's middle, and its shield: `all` is armour."""

    x: float
    y: float
    width: float
    height: float
    shield: str


class Form(NamedTuple):
    """A boss in one phase. A shot meets the first of its parts that it touches."""

    y: float  # at which it hovers
    speed: float
    parts: tuple[Part, ...]


def _moves(script: str) -> list[Move]:
    """Read moves such as `bomb 0.8, wall 2`, each with its seconds until the next."""
    steps = (step.split() for step in script.split(","))
    return [Move(name, ticks(float(seconds))) for name, seconds in steps]


PLANS = {
    "drill": BossPlan(
        "OLD AUGER",
        (
            Phase(28, _moves("bomb 1.3, bomb 1.3, plunge 1.7, erupt 2.8, rocks 2.2"), "drill"),
            Phase(32, _moves("rocks 1.5, bomb 1, bomb 1.3, plunge 1.7, erupt 2.4, rocks 2")),
            Phase(
                32,
                _moves("plunge 1.7, erupt 2.2, bomb .8, bomb .8, rocks 1.5, rocks 2"),
                "drill-capped",
            ),
        ),
        points=3000,
    ),
    "toadstool": BossPlan(
        "KING GLOWCAP",
        (
            Phase(30, _moves("egg 1.4, bomb 1.1, plunge 2.6, spike 1.4, bomb 1.2"), "toadstool"),
            Phase(44, _moves("plunge 2, plunge 2.4, spike 1.2, egg 1.2, bomb 1, bomb 1.2"), "cap"),
        ),
        points=4500,
    ),
    "mothership": BossPlan(
        "MOTHER SHIP",
        (
            Phase(26, _moves("bomb 1, bomb 1.1, beam 2.2, comb 1.8, moth 2"), "mothership"),
            Phase(32, _moves("comb 1.8, moth 1.4, bomb .9, beam 2, bomb .8, comb 1.7"), "engines"),
            Phase(33, _moves("beam 1.9, comb 1.4, comb 1.5, moth 1.5, beam 2, bomb .8"), "bay"),
        ),
        points=6000,
    ),
    "cloud": BossPlan(
        "THUNDERHEAD",
        (
            Phase(48, _moves("bolt 3.2, bomb .9, bomb .9, fire 1.4, bomb 1.2"), "cloud"),
            Phase(56, _moves("bolt 3, bomb .7, bolt 3, fire 1.2, bomb .7, bomb 1"), "squall"),
        ),
        points=9000,
    ),
    "queen": BossPlan(
        "THE QUEEN",
        (
            Phase(22, _moves("egg .9, bomb .7, fire 1.2, bomb .8, borer 1.2, bomb 1"), "queen"),
            Phase(36, _moves("plunge 2.3, wall 2.3, fire 1.3, egg .7, moth .9, bomb .8"), "crown"),
            Phase(
                54,
                _moves("plunge 2, wall 2.1, fire 1, egg 1, bomb .8, borer 1, moth 1.6"),
                "heart",
            ),
        ),
        points=12_000,
    ),
}

_CONE, _HULL = Part(0, 5, 8, 8, "all"), Part(0, 2, 34, 5, "all")
_DOME = Part(0, -3, 14, 5, "below")
_ENGINES = Part(-14, 0, 8, 12, "ground"), Part(14, 0, 8, 12, "ground")
_BAY = Part(0, 5, 14, 5, "tricks")
_STALK, _CAP = Part(0, 5, 14, 10, "none"), Part(0, -4, 28, 8, "all")
_EYE = Part(0, 0, 16, 9, "none")  # shots pass through the cloud around it
FORMS = {
    "drill": (
        Form(15, per_second(5), (_CONE, Part(0, -3, 22, 8, "none"))),
        Form(15, per_second(7), (_CONE, Part(0, -3, 22, 8, "none"))),
        Form(16, per_second(8), (_CONE, Part(0, -3, 22, 8, "below"))),
    ),
    "toadstool": (  # it moves only by stamping
        Form(15, 0, (_STALK, _CAP)),
        Form(17, 0, (_CAP._replace(shield="below"), _STALK._replace(shield="all"))),
    ),
    "cloud": (
        Form(13, per_second(8), (_EYE,)),
        Form(16, per_second(12), (_EYE._replace(shield="tricks"),)),
    ),
    "mothership": (
        Form(16, per_second(5), (_DOME, _HULL)),
        Form(12, per_second(6), (*_ENGINES, _DOME._replace(shield="all"), _HULL)),
        Form(18, per_second(10), (_BAY, _DOME._replace(shield="all"), _HULL)),
    ),
    "queen": (
        Form(14, per_second(5), (Part(0, 6, 14, 8, "above"), Part(0, -3, 26, 10, "all"))),
        Form(17, per_second(7), (Part(0, -5, 14, 8, "below"), Part(0, 3, 16, 9, "all"))),
        Form(15, per_second(11), (Part(0, 0, 14, 16, "none"),)),
    ),
}


def form_of(boss: Boss) -> Form:
    """Give a boss's present form."""
    return FORMS[boss.kind][boss.phase]


def needs_flight(boss: Boss | None) -> bool:
    """Say whether there is a boss that only a shot from the air can hurt."""
    return boss is not None and any(part.shield == "ground" for part in form_of(boss).parts)
