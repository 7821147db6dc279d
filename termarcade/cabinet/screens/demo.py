"""A game that plays itself behind the menu."""

from termarcade.engine.clock import ticks
from termarcade.engine.game import AnyGame
from termarcade.engine.run import AFTERGLOW_TICKS, Run
from termarcade.engine.state import Options
from termarcade.render.surface import Surface

AWAKE_TICKS = ticks(30)  # after the last key, so that a forgotten window costs nothing


class Demo:
    """The bot's run. It is silent, and is never recorded."""

    def __init__(self, game: AnyGame, mode: str) -> None:
        self.run = Run(game, Options(mode, seed=1))
        self._ticks_left = AWAKE_TICKS

    @property
    def awake(self) -> bool:
        """Whether it should be ticked."""
        return self._ticks_left > 0

    def wake(self) -> None:
        """Keep it going for a while from now."""
        self._ticks_left = AWAKE_TICKS

    def sleep(self) -> None:
        """Stop it until it is woken."""
        self._ticks_left = 0

    def tick(self) -> None:
        """Play one tick, or start again after the end."""
        run = self.run
        self._ticks_left -= 1
        run.step(run.game.bot(run.state))
        if run.afterglow >= AFTERGLOW_TICKS:
            self.run = Run(run.game, Options(run.options.mode, seed=run.options.seed + 1))

    def draw(self, surface: Surface, covered: int) -> None:
        """Draw the run so that its middle, or its floor, shows below the top `covered` rows."""
        self.run.draw(surface.field)
        if self.run.game.controls.axes != "x":
            surface.lowered = covered // 2
