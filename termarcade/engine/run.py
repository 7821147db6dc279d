"""One go at a game, from its first tick to its end."""

from typing import Generic

from termarcade.engine.clock import ticks
from termarcade.engine.codec import canonical, checksum, to_data
from termarcade.engine.dice import Dice
from termarcade.engine.game import Game, S
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import draw_effects
from termarcade.engine.pad import Pad, pack, unpack
from termarcade.engine.state import Event, Options

EVENT_LIFE = ticks(3)  # how long the picture may go on answering an event


class Run(Generic[S]):
    """A game's state, advanced one pad at a time."""

    def __init__(self, game: Game[S], options: Options, state: S | None = None) -> None:
        self.game = game
        self.options = options
        self.state = state if state is not None else _first_state(game, options)
        self.afterglow = 0  # ticks since the end, in which the last sparks die down

    @property
    def over(self) -> bool:
        """Whether the run has been won or lost."""
        return self.state.outcome != "playing"

    def step(self, pad: Pad) -> list[Event]:
        """Play one tick, and give what happened in it."""
        return self.step_packed(pack(pad))

    def step_packed(self, code: int) -> list[Event]:
        """Play one tick, with the pad as a recording holds it."""
        state = self.state
        if state.outcome != "playing":
            self.afterglow += 1
            return []
        events = state.events
        while events and events[0].tick < state.tick - EVENT_LIFE:
            del events[0]
        known = len(events)
        state.tick += 1
        self.game.step(state, unpack(code))
        return events[known:]

    def draw(self, canvas: Canvas) -> None:
        """Draw the field as it is now."""
        canvas.begin(self.state.tick + self.afterglow)
        self.game.draw(self.state, canvas)
        draw_effects(canvas, self.state.events, self.game.effects)

    def summary(self) -> dict[str, str | int]:
        """Describe where the run stands, with a fingerprint of its whole state."""
        return {
            "game": self.game.id,
            "seed": self.options.seed,
            "ticks": self.state.tick,
            "score": self.state.score,
            "outcome": self.state.outcome,
            "checksum": checksum(canonical(to_data(self.state))),
        }


def _first_state(game: Game[S], options: Options) -> S:
    state = game.state(mode=options.mode, difficulty=options.difficulty, dice=Dice(options.seed))
    game.start(state, options)
    return state
