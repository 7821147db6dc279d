"""A game that plays itself behind the menu."""

from termarcade.engine.clock import ticks
from termarcade.engine.game import AnyGame
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.run import Run
from termarcade.engine.state import Options

AWAKE_TICKS = ticks(30)  # after the last key, so that a forgotten window costs nothing
AFTERGLOW_TICKS = ticks(1.5)


class Demo:
    """The bot's run. It is silent, and is never recorded."""

    def __init__(self, game: AnyGame, mode: str) -> None:
        self.run = Run(game, Options(mode, seed=1))
        self.awake = AWAKE_TICKS

    def tick(self) -> None:
        """Play one tick, or start again after the end."""
        run = self.run
        self.awake -= 1
        run.step(run.game.bot(run.state))
        if run.afterglow >= AFTERGLOW_TICKS:
            self.run = Run(run.game, Options(run.options.mode, seed=run.options.seed + 1))

    def draw(self, canvas: Canvas, covered: int) -> None:
        """Draw the run so that its middle, or its floor, shows below the top `covered` rows."""
        self.run.draw(canvas)
        if self.run.game.controls.axes != "x":
            data, stride = canvas.frame.data, canvas.frame.stride
            start, stop = HUD_ROWS * stride, (HUD_ROWS + canvas.rows) * stride
            shift = covered // 2 * stride
            data[start + shift : stop] = data[start : stop - shift]
