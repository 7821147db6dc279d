"""A game that plays itself behind the menu."""

from dataclasses import replace
from typing import Any

from termarcade.engine.clock import ticks
from termarcade.engine.game import AnyGame
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import IDLE
from termarcade.engine.run import AFTERGLOW_TICKS
from termarcade.engine.state import Options
from termarcade.render.surface import Surface

OPENING_TICKS = ticks(2)
AWAKE_TICKS = ticks(30)  # after the last key, so that a forgotten window costs nothing


class Demo:
    """The bot's run. It is silent, and is never recorded."""

    def __init__(self) -> None:
        self.run: GuardedRun[Any] | None = None
        self._failed: set[str] = set()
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

    def show(self, game: AnyGame, mode: str) -> None:
        """Play a game's mode, unless that is playing already."""
        if not (self.run and self.run.game is game and self.run.options.mode == mode):
            self.run = None  # in case the next fails to start
            self.run = None if game.id in self._failed else _begun(game, Options(mode, seed=1))

    def stop(self, game_id: str) -> None:
        """Never play a game again."""
        self._failed.add(game_id)
        if self.run and self.run.game.id == game_id:
            self.run = None

    def tick(self) -> None:
        """Play one tick, or start again after the end."""
        self._ticks_left -= 1
        if run := self.run:
            run.step(run.bot_pad())
            if run.afterglow >= AFTERGLOW_TICKS:
                self.run = _begun(run.game, replace(run.options, seed=run.options.seed + 1))

    def draw(self, surface: Surface, covered: int) -> None:
        """Draw the run so that its middle, or its floor, shows below the top `covered` rows."""
        if run := self.run:
            run.draw(surface.field)
            if run.game.controls_in(run.options.mode).axes != "x":
                surface.lowered = covered // 2


def _begun(game: AnyGame, options: Options) -> GuardedRun[Any]:
    """Give a run, past any stage's opening, whose panel the marquee would cut in two."""
    run = GuardedRun(game, options)
    for _ in range(OPENING_TICKS if run.variant.goals else 0):
        run.step(IDLE)
    return run
