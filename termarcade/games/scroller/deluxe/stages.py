"""The five stages of deluxe Duskwing, their bosses, and the hints that explain them."""

from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.tables import Act, BossPlan, Move, Phase, Spawn, Stage, Wave
from termarcade.games.scroller.deluxe import lanes, tuning

PRELUDE = "prelude"  # the chart that comes in while a stage opens


def _act(names: str, picks: int = 1, breather: bool = False) -> Act:
    """Make an act of the charts with these names."""
    waves = [Wave(name, (Spawn("chart", style=name),), breather=breather) for name in names.split()]
    return Act(waves, picks)


def _boss(name: str) -> Act:
    return Act([Wave(name, (Spawn("boss", ticks(3), style=name),))])


_BREATHER = _act("star-wave star-stairs star-fork", breather=True)

STAGES = (
    Stage(
        "EMBER DESERT",
        "Fly in the lane NEXT to the shots",
        "scroller-music",
        (
            _act("first-pass"),
            _act("first-needle"),
            _act("two-gunners gunner-escort"),
            _act("tail-wind rear-guard"),
            _BREATHER,
            _act("dune-steps crossroads switchback meander", 2),
            _act("sandstorm"),
            _boss("worm"),
        ),
        par=ticks(115),
    ),
    Stage(
        "RAZOR CANYON",
        "Rock can be grazed too",
        "scroller-deluxe-music",
        (
            _act("foothills arches", 2),
            _act("watchtowers high-guns", 2),
            _act("phalanx"),
            _BREATHER,
            _act("shield-wall the-narrows meander", 3),
            _act("slot-canyon"),
            _act("marksman"),
            _act("crossfire"),
            _act("gauntlet"),
        ),
        par=ticks(115),
    ),
    Stage(
        "THUNDERHEAD",
        "The weather takes their side",
        "scroller-music",
        (
            _act("squall crosswind"),
            _act("first-strike forked"),
            _act("jet-stream"),
            _act("minefield"),
            _BREATHER,
            _act("sowers downpour eye-wall funnel", 3),
            _act("cloudburst twister", 2),
            _boss("airship"),
        ),
        par=ticks(115),
    ),
    Stage(
        "GLIMMER CAVE",
        "Where there is no way, shoot one",
        "scroller-deluxe-music",
        (
            _act("geode"),
            _act("seed-bed pod-alley", 2),
            _act("wormhole"),
            _act("roost"),
            _act("belfry lattice"),
            _BREATHER,
            _act("throat deep-guns stalactites", 3),
            _act("corkscrew ore-vein", 2),
            _act("hot-springs"),
            _act("boiler"),
            _act("way-out"),
        ),
        par=ticks(115),
    ),
    Stage(
        "HIGH ORBIT",
        "The whole fleet is waiting",
        "scroller-deluxe-music",
        (
            _act("picket"),
            _act("flight-deck escorts", 2),
            _act("flak"),
            _act("searchlights"),
            _BREATHER,
            _act("broadside blockade last-line rapids", 3),
            _act("barrage iron-rain", 2),
            _boss("flagship"),
        ),
        par=ticks(130),
    ),
)


class Part(NamedTuple):
    """A weak point of a boss."""

    kind: str
    lane: int = 0  # from the boss's own
    along: float = 0  # pixels right of its middle


class Form(NamedTuple):
    """A boss in one phase, which ends when all its parts are destroyed, or by its `blows`."""

    parts: tuple[Part, ...]
    moves: str  # each with its seconds. One that `rules.giants` does not know names a chart
    hint: str = ""
    lane: int = lanes.MIDDLE  # where it begins
    blows: int = 0  # of kegs or couplings, which end a phase that has no parts
    opens: str = ""  # the only move in which its parts can be hurt, if there is one

    def phase(self) -> Phase:
        """Give it as the kit's row."""
        moves = (move.split(":") for move in self.moves.split())
        health = sum(tuning.BREEDS[part.kind].health for part in self.parts)
        health += self.blows * tuning.BLOW
        return Phase(health, [Move(name, ticks(float(time))) for name, time in moves], self.hint)


FORMS = {
    "worm": (
        Form(
            (Part("sac", 2, 1), Part("sac", 4, 3), Part("sac", 6, 1)),
            "sand-veil:2.8 aim:2.4 salvo:2.4",
            "sacs",
            lane=1,
        ),
        Form((Part("maw"),), "lunge:2 gasp:2.6 sand-drift:2.8 fan:2.8", "bite", opens="gasp"),
        Form((Part("maw"),), "sand-spray:6.6 lunge:2.6 lunge:2 gasp:2.8", "bites", opens="gasp"),
    ),
    "airship": (
        Form((), "keg:0.2 grapeshot:1.6 keg:1.8 keg:0.2 chain-shot:1.6 keg:1.8", "kegs", blows=4),
        Form(
            (Part("engine", -2, -4), Part("engine", 2, -4)),
            "slipstream:0.2 blow:2.2 mines:2.4 salvo:2.6 blow:1.8 fan:1.2",
            "engines",
        ),
        Form(
            (
                Part("cannon", -3, -6),
                Part("cannon", -1, -12),
                Part("cannon", 1, -9),
                Part("cannon", 3, -5),
            ),
            "salvo:3 snipe:1 hail:4.2 aim:0.8 pour:1 aim:1.4",
            "cannons",
        ),
    ),
    "flagship": (
        Form(
            (Part("thruster", -2, -8), Part("thruster", 0, -11), Part("thruster", 2, -8)),
            "wake:0.2 beam:1.1 beam:1.1 beam:1.1 ambush:1.8 beams:1.6 fan:1.2",
            "thrusters",
        ),
        Form((), "intake:7.8 ducts:7.8 bulkheads:7.8", "hull", blows=7),
        Form(
            (Part("reactor", 0, -6),),
            "last-stand:8.4 flare:1.4 embers:7.6 fan:1.6 flare:2.2 flare:1.2",
            "reactor",
        ),
    ),
}
BOSSES = {
    kind: BossPlan(title, [form.phase() for form in FORMS[kind]], points)
    for kind, title, points in (
        ("worm", "OLD THIRST", 2000),
        ("airship", "THE ALBATROSS", 4000),
        ("flagship", "THE SOVEREIGN", 8000),
    )
}

HINTS = {
    "shot": "Fly NEXT to shots to charge the lance",
    "first": "Tap UP or DOWN, and let them skim by",
    "aimed": "Step off the orange line",
    "lance": "Lance ready! Fire it to burn a lane",
    "thread": "Between two streams pays the most",
    "formation": "Shoot a whole formation for a prize",
    "raider": "A long chain brings speed and hunters",
    "gunner": "Graze a gunner, then lance its lane",
    "ambush": "Behind you! Step aside, then shoot it",
    "crag": "Skim the rock to keep your chain",
    "tower": "Towers fire at where you are",
    "bulwark": "Only the lance breaks armour",
    "sniper": "Step ONE lane off the sniper's line",
    "gust": "A gust will push you one lane",
    "lightning": "Lightning! Fly lower than its tip",
    "mine": "Shoot a mine, or keep two lanes off",
    "layer": "Stop the minelayer early",
    "crystal": "Hold your lane to dig through crystal",
    "pod": "Shoot a pod, and then hold still",
    "bat": "Let a bat take aim, then step aside",
    "geyser": "A geyser! Fly higher than its tip",
    "carrier": "Lance the carrier to stop its darts",
    "beam": "A beam is worth three grazes",
    "halo": "A halo grazes two lanes away",
    "sacs": "Burst the three sacs on its neck",
    "bite": "Dodge its bite, then hit its mouth",
    "bites": "Now it bites twice before it gasps",
    "kegs": "Shoot its kegs back at it",
    "engines": "Its engines blow you off your lane",
    "cannons": "Take it apart, gun by gun",
    "thrusters": "Hit each thruster between its burns",
    "hull": "Inside! Cut the yellow couplings",
    "reactor": "Find the gap in the reactor's flare",
    "overtime": "Its plates are loose: finish it!",
}
