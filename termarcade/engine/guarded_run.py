"""A run as the arcade plays it, with every call into the game behind the guard."""

from collections.abc import Iterable

from termarcade.engine.game import Game, S
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import background_length
from termarcade.engine.graphics.ghost import GHOST, Pose, ghostly
from termarcade.engine.graphics.text import Span
from termarcade.engine.guard import Guard
from termarcade.engine.pad import Pad, pack, unpack
from termarcade.engine.run import Run
from termarcade.engine.state import Event, Options


class GuardedRun(Run[S]):
    """Raises `GameFault` where a plain `Run` lets the game's own exception through."""

    def __init__(self, game: Game[S], options: Options, state: S | None = None) -> None:
        self._step_guard, self._draw_guard = Guard(game, "step"), Guard(game, "drawing")
        with Guard(game, "start"):
            super().__init__(game, options, state)

    @property
    def tune_tick(self) -> int | None:
        """How many ticks into its music play is, or None if the music just loops."""
        if not self.variant.tune_tick:
            return None
        with Guard(self.game, "tune_tick"):
            tick = super().tune_tick
            return None if tick is None else int(tick)

    def step_packed(self, code: int) -> list[Event]:
        """Play one tick. After a fault the state is half stepped, and of no use."""
        with self._step_guard:
            events = super().step_packed(code)
            if not isinstance(self.state.score, (int, float)):
                raise TypeError("the score must be a number")
        return events

    def draw(self, canvas: Canvas) -> None:
        """Draw the field as it is now."""
        with self._draw_guard:
            super().draw(canvas)

    def summary(self) -> dict[str, str | int]:
        """Describe where the run stands."""
        with Guard(self.game, "state"):
            return super().summary()

    def status(self) -> list[Span]:
        """Give what the game shows beside the score."""
        with Guard(self.game, "status"):
            return list(self.game.status(self.state))

    def tip(self) -> str:
        """Give the game's advice for the player just now, if it has any."""
        with Guard(self.game, "tip"):
            return str(self.variant.tip(self.state))

    def pose(self) -> Pose | None:
        """Give where the player's ship is, for a rival to draw, or None if it is not to be seen."""
        with Guard(self.game, "ghost"):
            pose = None if self.over else self.variant.ghost(self.state)
            if pose is None:
                return None
            x, y, *rest = map(float, pose)
            return x, y, *rest

    def draw_ghosts(self, canvas: Canvas, poses: Iterable[Pose]) -> None:
        """Put rivals' ships into a picture of this run, behind all but its background."""
        game, place, end = self.variant, background_length(canvas.items), len(canvas.items)
        with Guard(self.game, "ghost"):
            for pose in poses:
                if game.draw_ghost:
                    game.draw_ghost(canvas, pose)
                elif cast := game.cast_in(self.state.mode):
                    canvas.sprite(ghostly(cast[0][0]), pose[0], pose[1])
                else:
                    canvas.text(pose[0], pose[1], GHOST.glyph * 2, GHOST)
        canvas.items[place:] = canvas.items[end:] + canvas.items[place:end]

    def stage(self) -> int:
        """Give the stage, level or wave reached, from 1."""
        with Guard(self.game, "stage"):
            return int(self.variant.stage(self.state))

    def bot_pad(self) -> Pad:
        """Give what the game's bot would do now."""
        with Guard(self.game, "bot"):
            return unpack(pack(self.game.bot(self.state)))

    def follow(self, x: float, y: float) -> tuple[float, float]:
        """Give the stick that heads for a place on the field."""
        with Guard(self.game, "mouse steering"):
            across, down = self.game.follow(self.state, x, y)
            return float(across), float(down)
