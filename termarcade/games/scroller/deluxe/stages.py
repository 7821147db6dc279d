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
    return Act([Wave(name, (Spawn("boss", ticks(1.5), style=name),))])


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
            _act("shield-wall the-narrows meander", 2),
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
            _act("minefield"),
            _BREATHER,
            _act("sowers downpour eye-wall funnel", 3),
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
            _act("roost"),
            _act("belfry lattice"),
            _BREATHER,
            _act("throat deep-guns stalactites", 2),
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
            _act("flight-deck escorts"),
            _act("searchlights"),
            _BREATHER,
            _act("broadside blockade last-line rapids", 3),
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
    """A boss in one phase, which ends when all its parts are destroyed."""

    parts: tuple[Part, ...]
    moves: str  # each with its seconds. One that `rules.giants` does not know names a chart
    hint: str = ""
    lane: int = lanes.MIDDLE  # where it begins
    roams: tuple[int, ...] = ()  # the lanes that a `shift` may take it to

    def phase(self) -> Phase:
        """Give it as the kit's row."""
        moves = (move.split(":") for move in self.moves.split())
        health = sum(tuning.BREEDS[part.kind].health for part in self.parts)
        return Phase(health, [Move(name, ticks(float(time))) for name, time in moves], self.hint)


FORMS = {
    "worm": (
        Form(
            (Part("sac", 2, 1), Part("sac", 4, 3), Part("sac", 6, 1)),
            "pour:1.4 pour:2.2 aim:1.4 salvo:3.4 aim:1",
            "sacs",
            lane=1,
        ),
        Form(
            (Part("maw"),),
            "flank:2.6 fan:1 shift:1 pour:2.6 lunge:3 shift:0.8",
            "lunge",
            roams=(2, 3, 4, 5, 6),
        ),
        Form(
            (Part("maw"),),
            "sand-spray:4.6 shift:0.8 flank:2.4 aim:2.4 lunge:2.6 fan:1",
            roams=(2, 3, 4, 5, 6),
        ),
    ),
    "airship": (
        Form(
            (
                Part("cannon", -3, -6),
                Part("cannon", -1, -12),
                Part("cannon", 1, -9),
                Part("cannon", 3, -5),
            ),
            "pour:1 pour:1.6 snipe:1.8 salvo:3 aim:1 aim:1.4",
            "cannons",
        ),
        Form(
            (Part("engine", -2, -4), Part("engine", 2, -4)),
            "flank:2.4 mines:2 gust:1.4 salvo:2.4 fan:1.6 lightning:1.4",
            "engines",
        ),
        Form(
            (Part("bridge", 0, -9),),
            "flank:2.6 shift:1 snipe:0.6 hail:4.4 fan:1.2 shift:0.8 pour:2.4",
            "bridge",
            roams=(3, 4, 5),
        ),
    ),
    "flagship": (
        Form(
            (Part("thruster", -2, -8), Part("thruster", 0, -11), Part("thruster", 2, -8)),
            "beam:1.4 flank:2.4 ambush:1.6 beams:2.4 pour:1 fan:1.8",
            "thrusters",
        ),
        Form(
            (
                Part("battery", -3, 2),
                Part("battery", -1, -4),
                Part("battery", 1, -4),
                Part("battery", 3, 2),
            ),
            "salvo:2.6 aim:0.6 aim:1.4 scramble:2.4 pour:1 snipe:1.6 mines:1.4",
            "batteries",
        ),
        Form(
            (Part("reactor", 0, -6),),
            "flank:2.6 fan:1.4 beam:0.6 last-stand:5.4 "
            "shift:1 fan:1.6 snipe:0.8 pour:2.4 shift:0.8",
            "reactor",
            roams=(3, 4, 5),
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
    "lance": "Lance ready! Fire it to burn a lane",
    "full": "No room for more: fire the lance!",
    "thread": "Between two streams pays the most",
    "formation": "Shoot a whole formation for a prize",
    "raider": "A long chain draws more raiders",
    "gunner": "Graze a gunner, then lance its lane",
    "ambush": "Behind you! Step aside, then shoot it",
    "crag": "Skim the rock to keep your chain",
    "tower": "Towers fire at where you are",
    "bulwark": "Only the lance breaks armour",
    "sniper": "Step ONE lane off the sniper's line",
    "gust": "A gust will push you one lane",
    "lightning": "Get under the lightning's tip",
    "mine": "Shoot a mine, or keep two lanes off",
    "layer": "Stop the minelayer early",
    "crystal": "Hold your lane to dig through crystal",
    "pod": "Shoot a pod, and then hold still",
    "bat": "Let a bat take aim, then step aside",
    "geyser": "Get above the geyser's tip",
    "carrier": "Lance the carrier to stop its darts",
    "beam": "A beam is worth three grazes",
    "cell": "A cell is a whole lance",
    "wingmen": "Wingmen shoot in the lanes beside you",
    "halo": "A halo grazes two lanes away",
    "slow": "The hourglass slows the sky",
    "shield": "A shield takes one hit for you",
    "sacs": "Burst the three sacs on its neck",
    "lunge": "Hit its mouth. Its bite is 3 lanes",
    "cannons": "Take it apart, gun by gun",
    "engines": "Now its two engines",
    "bridge": "The bridge is open",
    "thrusters": "The stern: put out its thrusters",
    "batteries": "Amidships: silence the batteries",
    "reactor": "The bow: break the reactor",
    "overtime": "Its plates are loose: finish it!",
}
