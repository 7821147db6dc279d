"""A game that plays itself behind the menu."""

from typing import Any

from termarcade.engine.clock import ticks
from termarcade.engine.game import AnyGame
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.run import AFTERGLOW_TICKS
from termarcade.engine.state import Options
from termarcade.render.surface import Surface

AWAKE_TICKS = ticks(30)  # after the last key, so that a forgotten window costs nothing


class Demo:
    """The bot's run. It is silent, and is never recorded."""

    def __init__(self, game: AnyGame, mode: str) -> None:
        self.run: GuardedRun[Any] | None = None  # begun on first use, so that this cannot fail
        self._game = game
        self._mode = mode
        self._seed = 1
        self._stopped = False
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

    def stop(self) -> None:
        """Show nothing from now on."""
        self.run, self._stopped = None, True

    def tick(self) -> None:
        """Play one tick, or start again after the end."""
        self._ticks_left -= 1
        if run := self._begun():
            run.step(run.bot_pad())
            if run.afterglow >= AFTERGLOW_TICKS:
                self.run, self._seed = None, self._seed + 1

    def draw(self, surface: Surface, covered: int) -> None:
        """Draw the run so that its middle, or its floor, shows below the top `covered` rows."""
        if run := self._begun():
            run.draw(surface.field)
        if self._game.controls_in(self._mode).axes != "x":
            surface.lowered = covered // 2

    def _begun(self) -> GuardedRun[Any] | None:
        if self.run is None and not self._stopped:
            self.run = GuardedRun(self._game, Options(self._mode, seed=self._seed))
        return self.run
