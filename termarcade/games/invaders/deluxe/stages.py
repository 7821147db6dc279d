"""The stages, which are level files, as the tables that a deluxe course plays."""

from functools import cache, lru_cache

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import tables
from termarcade.engine.state import LevelText
from termarcade.games.invaders.campaign import campaign
from termarcade.games.invaders.deluxe import tuning
from termarcade.games.invaders.deluxe.state import PitDeluxe
from termarcade.levels.reader import parse_stage_level
from termarcade.levels.v2.model import StageLevel, Wave

BOSS_TUNE = "invaders-boss-music"
TUNES = {
    "rails": "invaders-rails-music",
    "depths": "invaders-depths-music",
    "boss": BOSS_TUNE,
    "classic": "invaders-music",
    "none": "",
}
HINTS = {
    "jelly": "Roll up a slope: gold arcs are tricks",
    "lamp": "A trick lights the lamp under you",
    "loaded": "Lamps lit! X fires the big ball",
    "air": "Roll off the lip, and fire in the air",
    "run-up": "Take a run-up of three steps to fly",
    "wild": "Wild shots wear down the multiplier",
    "stale": "This side is stale: cross the pit",
    "spite": "A high multiplier makes them angry",
    "landing": "The rack is landing! Clear its foot",
    "eye": "Eyes aim at you: leave the red mark",
    "spike": "A spike bars the rail: stop or turn",
    "moth": "Moths dive wide: take two steps",
    "armoured": "Only tricks stop an armoured moth",
    "keg": "A keg blows up its neighbours",
    "turtle": "Only a trick gets past a turtle",
    "slime": "Slimes split, unless a trick hits",
    "mite": "Let mites hop over you",
    "nurse": "Nurses bring back the fallen",
    "parasol": "Parasols stop lobs: hit from below",
    "firefly": "Roll through fire, but do not stop",
    "borer": "Dodge its bite, then run it over",
    "lantern": "Lanterns are harmless. Show off!",
    "saucer": "Hit the saucer for its cargo",
    "ice": "On ice you slip back down the slope",
    "see-saw": "Your side sinks: cross over to aim",
    "soft": "Craters change your angles",
    "wind": "Wind bends your arc",
    "cluster": "Cluster: shots split at the top",
    "rubber": "Rubber: shots bounce off the floor",
    "heavy": "Heavy: nothing stops your shots",
    "winch": "Winch: hauls the rack up",
    "helmet": "Helmet: one free hit",
    "drill": "Hit the cab. Tricks hit harder",
    "drill-capped": "Its belly is plated: tricks only",
    "toadstool": "Hit his stalk, under the cap",
    "cap": "His stalk is stone: hit the cap",
    "cloud": "Hit its eye, and flee the red side",
    "squall": "It looks down: shoot straight up",
    "mothership": "Lob onto the dome",
    "engines": "Fly off a lip to shoot its engines",
    "bay": "Its bay is open: shoot straight up",
    "queen": "Hit her egg sac from below",
    "crown": "Now her head, from above",
    "heart": "Her armour is off. Finish it!",
}


def level_of(state: PitDeluxe) -> StageLevel:
    """Give the level in play."""
    sources = state.levels or campaign("deluxe")
    return parse_stage_level(sources[(state.stage - 1) % len(sources)])


def wave_of(state: PitDeluxe) -> Wave:
    """Give the wave in play, as its file describes it."""
    booking = state.script.waves[state.script.number]
    return level_of(state).groups[booking.act].waves[booking.wave]


def stages_of(state: PitDeluxe) -> tuple[tables.Stage, ...]:
    """Give the stages of a run."""
    return _stages(state.levels) if state.levels else _built_in()


@cache
def _built_in() -> tuple[tables.Stage, ...]:
    return _stages(campaign("deluxe"))


@lru_cache(maxsize=8)
def _stages(sources: tuple[LevelText, ...]) -> tuple[tables.Stage, ...]:
    return tuple(_stage(parse_stage_level(source)) for source in sources)


def _stage(level: StageLevel) -> tables.Stage:
    acts = [tables.Act([_wave(wave) for wave in each.waves], each.play) for each in level.groups]
    return tables.Stage(level.title, level.motto, TUNES[level.music], acts, ticks(level.par))


def _wave(wave: Wave) -> tables.Wave:
    kind = "rack" if wave.boss == "none" else "boss"
    spawns = [tables.Spawn(kind, style=wave.boss)]
    if wave.saucer != "none":
        spawns.append(tables.Spawn("saucer", tuning.SAUCER_TICKS, style=wave.saucer))
    return tables.Wave(wave.name, spawns, breather=wave.harmless)
