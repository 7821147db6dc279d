"""The five venues, their bosses, and the hints."""

from termarcade.engine.deluxe.tables import Act, BossPlan, Move, Phase, Spawn, Stage, Wave

NO_PAR = 0  # the song sets the pace, so that there is no bonus for speed
FIRST_LESSON = "first-steps"  # whose skull may land on a player who is still reading


def _act(charts: str, picks: int = 1, breather: bool = False) -> Act:
    waves = [Wave(name, [Spawn("chart", style=name)], breather=breather) for name in charts.split()]
    return Act(waves, picks)


def _boss(kind: str) -> Act:
    return Act([Wave(kind, [Spawn("boss", style=kind)])])


def _phase(health: int, charts: str, hint: str) -> Phase:
    """Make a phase whose moves are charts. Each lasts as long as its chart, not for set ticks."""
    return Phase(health, [Move(name, 0) for name in charts.split()], hint)


_CELLAR = (
    _act(FIRST_LESSON),
    _act("stairs sway"),
    _act("gold-rush gold-stairs"),
    _act("hecklers rotten-row"),
    _act("soundcheck roadies"),
    _act("stack alley"),
    _act("last-orders lock-in"),
    _act("cellar-rest", breather=True),
    _boss("bouncer"),
)
_RINK = (
    _act("first-lap"),
    _act("figure-eight crossover slalom", 2),
    _act("long-strides"),
    _act("beach-ball"),
    _act("dribble juggle speed-skate", 2),
    _act("rink-rest", breather=True),
    _act("masquerade"),
    _act("two-faced false-friends"),
    _act("derby pile-up grand-march", 2),
)
_ROOF = (
    _act("first-strike"),
    _act("call-and-answer live-wires ledges"),
    _act("power-cut"),
    _act("limelight searchlights"),
    _act("paparazzi"),
    _act("red-carpet thunder cloudburst", 2),
    _act("roof-rest", breather=True),
    _boss("rival"),
)
_BOAT = (
    _act("cast-off"),
    _act("heavy-seas listing gangplank wet-deck", 3),
    _act("statues"),
    _act("all-hands captain", 2),
    _act("boat-rest", breather=True),
    _act("depth-charge"),
    _act("hot-potato broadside"),
    _act("rapids mutiny whirlpool", 2),
)
_ORBIT = (
    _act("zero-g"),
    _act("swarm zigzag slingshot", 2),
    _act("scanner"),
    _act("crossfire airlock"),
    _act("meteors encore supernova", 2),
    _act("orbit-rest", breather=True),
    _boss("globe"),
)

STAGES = (
    Stage(
        "THE CELLAR", "Dodge skulls. Catch notes on the beat", "alive-cellar-music", _CELLAR, NO_PAR
    ),
    Stage("ROLLER RINK", "What rolls at you, slide through", "alive-rink-music", _RINK, NO_PAR),
    Stage("THE ROOFTOP", "A storm is coming. So is the press", "alive-roof-music", _ROOF, NO_PAR),
    Stage("RIVERBOAT", "The deck has moves of its own", "alive-boat-music", _BOAT, NO_PAR),
    Stage("CLUB ORBIT", "The last dance above the world", "alive-orbit-music", _ORBIT, NO_PAR),
)

# The charts that bring in a hazard, which the crowd leaves alone.
LESSONS = (
    *("first-lap", "beach-ball", "masquerade", "first-strike", "power-cut", "paparazzi"),
    *("cast-off", "statues", "depth-charge", "zero-g", "scanner", "long-strides"),
)

BOSSES = {
    "bouncer": BossPlan(
        "BIG TONY",
        (
            _phase(70, "guest-list dress-code", "stamp"),
            _phase(80, "shakedown chucked-out", "temper"),
        ),
        points=2000,
    ),
    "rival": BossPlan(
        "MIRANDA",
        (
            _phase(48, "warm-up copycat", "repeat"),
            _phase(48, "her-answer your-answer", "memory"),
            _phase(52, "spotlight-hog cat-fight", "sabotage"),
        ),
        points=4000,
    ),
    "globe": BossPlan(
        "THE MIRROR BALL",
        (
            _phase(70, "glitter eclipse", "glints"),
            _phase(80, "shards wobble", "return"),
            _phase(85, "meltdown last-dance", "finale"),
        ),
        points=8000,
    ),
}

HINTS = {
    "note": "Pose under a note as it meets the line",
    "skull": "A skull! Step out from under it",
    "forgiven": "That one was free. Keep off red tiles",
    "floor": "Tiles light up for the next two beats",
    "record": "Pose on gold. It pays while you stay",
    "tomato": "A tomato flies to where you stood",
    "speaker": "A speaker flattens three tiles",
    "skate": "A skate! Slide through it, to the >>",
    "long-strides": "Slide to a far note and pose: double!",
    "ball": "Pass under the ball while it is up",
    "mask": "A note with red eyes is no note",
    "bolt": "A bolt leaves its tile live for a bar",
    "spotlight": "Lights out! Stand in the spotlight",
    "camera": "The press! Pose on that beat, anywhere",
    "swell": "A wave shoves you one tile",
    "whistle": "At the whistle, no steps for two beats",
    "bomb": "Pose under a bomb, or get well away",
    "drone": "A drone follows. Step at the last beat",
    "laser": "Keep ahead of the laser, or slide",
    "heart": "Pose under the heart to heal",
    "star": "Pose under the star: instant fever",
    "magnet": "Magnet: poses catch either side",
    "midas": "Midas: every note is gold",
    "shades": "Shades: they take one hit for you",
    "stumble": "Off the beat, you stumble. Wait for it",
    "wallflower": "The crowd pelts a wallflower. Dance!",
    "fever": "FEVER! Poses smash what is beside you",
    "stamp": "Dodge his fist, then pose on its ring",
    "temper": "Now he is cross. Mind both fists",
    "repeat": "Watch her four steps. Then pose them",
    "memory": "Again, from memory!",
    "sabotage": "Keep your eyes on her, and your feet",
    "glints": "Pose on each lit tile, on any beat",
    "overtime": "Overtime! Drones, until you finish it",
    "return": "Pose under its bombs to send them back",
    "finale": "It is cracking. Keep dancing!",
}
