"""A game's bot as a rival: with lapses of attention, so that a person can beat it."""

from typing import Any

from termarcade.engine.clock import ticks
from termarcade.engine.dice import Dice
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import IDLE, Pad

SPELL_TICKS = (ticks(0.3), ticks(0.9))  # least and most, of attention or of a lapse


class BotPlayer:
    """Gives a run's pads. It does nothing for a share `lapses` of the time, chosen by `seed`."""

    def __init__(self, lapses: float, seed: int) -> None:
        self._lapses = lapses
        self._dice = Dice(seed)
        self._spell = 0.0  # ticks that are left of it
        self._attentive = True
        self._owed = 0.0  # lapses, which come evenly, so that no long one ends a run by chance

    def pad(self, run: GuardedRun[Any]) -> Pad:
        """Give the pad for a run's next tick."""
        if self._spell <= 0:
            self._spell = self._dice.between(*SPELL_TICKS)
            due, self._owed = divmod(self._owed + self._lapses * run.variant.lapse_factor, 1)
            self._attentive = not due
        self._spell -= 1
        return run.bot_pad() if self._attentive else IDLE
