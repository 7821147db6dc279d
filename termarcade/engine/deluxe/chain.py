"""The chain: what the gamble builds, and the multiplier that it gives."""

from dataclasses import dataclass
from typing import NamedTuple


class ChainRules(NamedTuple):
    """How a game's chain grows and fades."""

    links_per_step: int  # for each rise of the multiplier
    top: int  # the highest multiplier
    patience: int = 0  # ticks with no new link after which it drops a step; 0 for never


@dataclass(slots=True)
class Chain:
    """Links, and the multiplier that they are worth."""

    links: int = 0
    multiplier: int = 1
    fade: int = 0  # ticks until it drops a step

    def add(self, rules: ChainRules, links: int = 1) -> bool:
        """Lengthen it, and say whether the multiplier rose."""
        before = self.multiplier
        self._set(rules, self.links + links)
        return self.multiplier > before

    def tick(self, rules: ChainRules) -> None:
        """Let one tick pass."""
        if self.links and rules.patience:
            self.fade -= 1
            if self.fade <= 0:
                self._set(rules, (self.multiplier - 2) * rules.links_per_step)

    def drop(self) -> None:
        """Lose it all."""
        self.links, self.multiplier, self.fade = 0, 1, 0

    def _set(self, rules: ChainRules, links: int) -> None:
        self.links, self.fade = max(0, links), rules.patience
        self.multiplier = min(rules.top, 1 + self.links // rules.links_per_step)
