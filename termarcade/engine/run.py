"""One go at a game, from its first tick to its end."""

from typing import Generic

from termarcade.engine.clock import ticks
from termarcade.engine.codec import canonical, checksum, to_data
from termarcade.engine.dice import Dice
from termarcade.engine.game import Game, S
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import draw_effects
from termarcade.engine.pad import PAD_CODES, Pad, Signal, pack, unpack
from termarcade.engine.state import DIFFICULTIES, MAX_SEED, Event, Options
from termarcade.engine.twists import TWISTS

EVENT_LIFE = ticks(3)  # how long the picture may go on answering an event
AFTERGLOW_TICKS = ticks(1.5)  # for which the end of a run is left in view, to show its cause


class Run(Generic[S]):
    """A game's state, advanced one pad at a time."""

    def __init__(self, game: Game[S], options: Options, state: S | None = None) -> None:
        self.game = game
        self.options = options
        self.state = state if state is not None else _first_state(game, options)
        self.variant = game.variant(self.state.mode)  # which describes this mode
        self.afterglow = 0  # ticks since the end, in which the last sparks die down

    @property
    def over(self) -> bool:
        """Whether the run has been won or lost."""
        return self.state.outcome != "playing"

    @property
    def music(self) -> str:
        """The loop that goes with it, until it ends."""
        if self.over:
            return ""
        tune = self.variant.tune
        return tune(self.state) if tune else self.variant.music_in(self.options.mode)

    @property
    def tune_tick(self) -> int | None:
        """How many ticks into its music play is, or None if the music just loops."""
        tune_tick = self.variant.tune_tick
        return tune_tick(self.state) if tune_tick else None

    @property
    def choosing(self) -> bool:
        """Whether the pad is working a menu of the game's own."""
        return self.variant.choosing(self.state)

    def step(self, pad: Pad) -> list[Event]:
        """Play one tick, and give what happened in it."""
        return self.step_packed(pack(pad))

    def step_packed(self, code: int) -> list[Event]:
        """Play one tick, with the pad and any signal as a recording holds them."""
        state = self.state
        if state.outcome != "playing":
            self.afterglow += 1
            return []
        events = state.events
        while events and events[0].tick < state.tick - EVENT_LIFE:
            del events[0]
        known = len(events)
        state.tick += 1
        if code >= PAD_CODES:
            signal, code = divmod(code, PAD_CODES)
            self.variant.signal(state, Signal(signal))
        self.game.step(state, unpack(code))
        return events[known:]

    def draw(self, canvas: Canvas) -> None:
        """Draw the field as it is now."""
        canvas.now = self.state.tick + self.afterglow
        self.game.draw(self.state, canvas)
        draw_effects(canvas, self.state.events, self.variant.effects)

    def summary(self) -> dict[str, str | int]:
        """Describe where the run stands, with a fingerprint of the state as it is recorded."""
        return {
            "game": self.game.id,
            "seed": self.options.seed,
            "ticks": self.state.tick,
            "score": self.state.score,
            "outcome": self.state.outcome,
            "stage": self.variant.stage(self.state),
            "checksum": checksum(canonical(to_data(self.state, recomputed=False))),
        }


def check_stage(game: Game[S], options: Options) -> None:
    """Raise `ValueError` if the options name a stage that cannot be practised."""
    if not options.stage:
        return
    if not (stages := game.variant(options.mode).practice_stages):
        raise ValueError(f"{game.id} has no stages to practise in mode {options.mode}")
    if not 1 <= options.stage <= stages:
        raise ValueError(f"{game.id} has stages 1 to {stages}, and no stage {options.stage}")


def _check_rivalry(game: Game[S], options: Options) -> None:
    variant = game.variant(options.mode)
    if options.duel and not variant.duel:
        raise ValueError(f"{game.id} has no duels in mode {options.mode}")
    if options.twist and not (variant.goals and options.twist in TWISTS):
        raise ValueError(f"{game.id} has no such twist in mode {options.mode}")


def _first_state(game: Game[S], options: Options) -> S:
    if options.mode not in game.modes:
        raise ValueError(f"{game.id} has no mode {options.mode!r}; it has {', '.join(game.modes)}")
    if options.difficulty not in DIFFICULTIES:
        raise ValueError(f"difficulty is one of {', '.join(DIFFICULTIES)}")
    if not 0 <= options.seed <= MAX_SEED:
        raise ValueError(f"seed is a whole number from 0 to {MAX_SEED}")
    check_stage(game, options)
    _check_rivalry(game, options)
    kind = game.variant(options.mode).state
    state: S = kind(mode=options.mode, difficulty=options.difficulty, dice=Dice(options.seed))
    game.start(state, options)
    return state
