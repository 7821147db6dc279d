"""Playing a stage's table: which waves the seed picks, and what is due on each tick."""

from collections.abc import Iterator

from termarcade.engine.deluxe.state import Booking, Script
from termarcade.engine.deluxe.tables import ENDLESS, Spawn, Stage, Wave
from termarcade.engine.dice import Dice


def new_script(stage: Stage, dice: Dice, *, climax_only: bool = False) -> Script:
    """Pick and order a stage's waves, or only its last act's. None comes twice."""
    waves = []
    for number, act in list(enumerate(stage.acts))[-1 if climax_only else 0 :]:
        picked = dice.sample(range(len(act.waves)), act.picks)
        waves += [Booking(number, wave) for wave in picked]
    return Script(waves)


def wave_of(stage: Stage, script: Script) -> Wave:
    """Give the wave in play, or the last once all are over."""
    booking = script.waves[min(script.number, len(script.waves) - 1)]
    return stage.acts[booking.act].waves[booking.wave]


def due(wave: Wave, tick: int) -> Iterator[tuple[Spawn, int]]:
    """Give each spawn that comes on a tick of a wave, and how many of it came before."""
    for spawn in wave.spawns:
        if tick >= spawn.at:
            number, late = divmod(tick - spawn.at, spawn.every)
            if not late and (spawn.times == ENDLESS or number < spawn.times):
                yield spawn, number


def all_out(wave: Wave, tick: int) -> bool:
    """Say whether every spawn has come by a tick, but for the endless ones."""
    return all(
        spawn.times == ENDLESS or tick >= spawn.at + (spawn.times - 1) * spawn.every
        for spawn in wave.spawns
    )
