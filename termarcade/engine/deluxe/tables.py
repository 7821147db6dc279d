"""The rows from which a deluxe mode's stages, bosses and upgrades are written."""

from collections.abc import Sequence
from typing import NamedTuple

ENDLESS = -1  # as a spawn's `times`: for as long as its wave lasts


class Spawn(NamedTuple):
    """Something that a wave brings on. The game says what `kind`, the place and `style` mean."""

    kind: str
    at: int = 0  # ticks into the wave
    x: float = 0
    y: float = 0
    times: int = 1
    every: int = 1  # ticks from one to the next
    style: str = ""


class Wave(NamedTuple):
    """A set piece. It ends when all its spawns are out and the game calls it cleared."""

    name: str
    spawns: Sequence[Spawn]
    limit: int = 0  # ticks after which it ends anyway, if not 0
    breather: bool = False


class Act(NamedTuple):
    """A part of a stage: `picks` of these waves, picked and ordered by the seed."""

    waves: Sequence[Wave]
    picks: int = 1


class Stage(NamedTuple):
    """A named place, and the acts that are played there in order."""

    name: str
    motto: str  # one line under its name, as it opens
    music: str
    acts: Sequence[Act]
    par: int  # ticks; a quicker clear earns a bonus. With 0, the tally leaves out the time


class Move(NamedTuple):
    """One step of a boss's pattern. The game says what the name means."""

    name: str
    ticks: int  # until the next move, at pace 1


class Phase(NamedTuple):
    """A share of a boss's health, and the moves that it repeats until that is gone."""

    health: int
    moves: Sequence[Move]
    hint: str = ""  # shown as it begins


class BossPlan(NamedTuple):
    """A boss."""

    title: str
    phases: Sequence[Phase]
    points: int


class Upgrade(NamedTuple):
    """A lasting change to the rules. Its texts must fit 40 columns: see `LONGEST_TEXT`."""

    name: str  # by which the rules ask for it
    title: str
    effect: str
    price: str = ""
    hearts: int = 0  # added to the most that the player can have, and to those left


class Challenge(NamedTuple):
    """What a difficulty changes in every deluxe mode."""

    hearts: int
    pace: float  # a factor on how fast and how often things attack
    heal: int = 1  # hearts given back after each stage


LONGEST_TEXT = 30  # letters in an upgrade's effect, and in its title and price together
LONGEST_LINE = 38  # letters in a motto or a hint
