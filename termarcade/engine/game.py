"""What a game must supply to stand in the arcade."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from termarcade.engine.figures import Counting, Figures
from termarcade.engine.goals import Goals
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ghost import Pose
from termarcade.engine.graphics.ink import GOLD, ORANGE, WHITE, Ink
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span
from termarcade.engine.pad import IDLE, Pad, Signal
from termarcade.engine.state import Options, State

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Glide:
    """How the pad carries on under `glide` steering. See docs/steering.md."""

    burst_ticks: int = 7  # at full tilt after a press
    coast: float = 3 / 7  # the tilt from then until repeats show whether the key is held
    turn_carry: float = 0.25  # seconds that a direction outlasts a key of the other axis
    fire_carry: float = 0.6  # seconds that held fire outlasts another key, if over the usual 1 s
    eager_fire: bool = False  # whether it outlasts a direction even before it has begun to repeat


@dataclass(frozen=True)
class Controls:
    """What the pad does in a game, in the words of its key hints. Empty means unused."""

    move: str = "move"
    axes: Literal["x", "y", "xy"] = "xy"
    fire: str = "fire"
    second: str = ""
    turn_ticks: int = 0  # where x turns the ship: how long a tap turns it
    fine_ticks: int = 1  # how long the smallest step holds the stick
    trigger_ticks: int = 1  # how long a press holds the trigger, in case it is a hold
    glide: Glide = Glide()
    step_ticks: int = 6  # how long a lone tap holds the stick: aim for just under four pixels
    # Where x pulls against a spring: the ticks in which a full push goes two thirds of the way.
    spring_ticks: int = 0
    autofire: bool = True  # false where fire is timed, so that holding it would spoil the game
    step_name: str = ""  # such as "cell", where the rules make each tap exactly one


class Finale(NamedTuple):
    """The scene that follows a win. The story is told below the field, a line at a time."""

    draw: Callable[[Canvas], None]  # by `canvas.now`, which runs from 0 to `ticks`
    ticks: int
    story: Sequence[str]  # each line up to 38 letters
    music: str


class DuelRules(NamedTuple):
    """How a game's gamble attacks a rival, in links of the chain."""

    hazard: str  # its name, in capitals
    gamble: str  # what to do to send or cancel one: a verb, in capitals
    send_links: int
    cancel_links: int


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """A game: its state, the functions that step and draw it, and its title card."""

    id: str
    title: str
    goal: str
    state: type[S]
    step: Callable[[S, Pad], None]
    draw: Callable[[S, Canvas], None]
    start: Callable[[S, Options], None] = lambda _state, _options: None
    status: Callable[[S], Sequence[Span]] = lambda _state: ()  # the HUD, beside the score
    bot: Callable[[S], Pad] = lambda _state: IDLE
    # For the mouse: the stick that heads for a place on the field.
    follow: Callable[[S, float, float], tuple[float, float]] = lambda _state, _x, _y: (0, 0)
    effects: Mapping[str, Effect] = field(default_factory=dict)  # by event name
    music: str = ""  # a sound's name, bundled or the game's own, looped during play
    quiet_modes: tuple[str, ...] = ()  # which have no music
    controls: Controls = Controls()
    cast: Sequence[tuple[Sprite, str]] = ()  # who is who, on the title card
    logo_inks: tuple[Ink, ...] = (WHITE, GOLD, ORANGE)
    modes: tuple[str, ...] = ("standard",)
    briefs: Mapping[str, str] = field(default_factory=dict)  # in place of `goal`, by mode
    casts: Mapping[str, Sequence[tuple[Sprite, str]]] = field(default_factory=dict)  # likewise
    rules: int = 1  # goes up whenever the same pads would give another run
    mode_rules: Mapping[str, int] = field(default_factory=dict)  # in place of `rules`, by mode
    # Changes a saved state's plain data, in place, from any older shape to today's.
    migrate: Callable[[dict[str, Any]], None] = lambda _data: None
    # The most that a stored state may hold in a field, by its path: see `replay.limits`.
    limits: Mapping[str, int] = field(default_factory=dict)
    mode_controls: Mapping[str, Controls] = field(default_factory=dict)  # in place of `controls`
    stage: Callable[[S], int] = lambda _state: 1  # the stage, level or wave reached, from 1
    practice_stages: int = 0  # how many stages `Options.stage` can name
    tune: Callable[[S], str] | None = None  # in place of `music`, where it changes in a run
    # How many ticks into its tune play is, for music that keeps in step. With None, it just loops.
    tune_tick: Callable[[S], int | None] | None = None
    # Whether the pad is working a menu, where autofire must rest and Enter counts as fire.
    choosing: Callable[[S], bool] = lambda _state: False
    # A line of advice for the player just now, which the arcade shows below the field.
    tip: Callable[[S], str] = lambda _state: ""
    taglines: Mapping[str, str] = field(default_factory=dict)  # by mode: one line for the menu
    # Where the player's ship is, or None while it is off the field. Rivals are drawn there.
    ghost: Callable[[S], Pose | None] = lambda _state: None
    draw_ghost: Callable[[Canvas, Pose], None] | None = None  # in place of the first of the cast
    figures: Callable[[S], Figures] | None = None  # for the tally, where the state keeps them
    counting: Counting | None = None  # where it does not
    goals: Goals | None = None
    finale: Finale | None = None
    duel: DuelRules | None = None
    signal: Callable[[S, Signal], None] = lambda _state, _signal: None  # in a duel, before `step`
    lapse_factor: float = 1  # on a rival bot's lapses, where they cost more than in most games
    # Loaders of the modes that are games of their own: see `engine.variants`.
    variants: Mapping[str, Callable[[], "Game[Any]"]] = field(default_factory=dict)

    def variant(self, mode: str) -> "Game[Any]":
        """Give the game that describes a mode: this one, unless the mode has its own."""
        return self.variants[mode]() if mode in self.variants else self

    def controls_in(self, mode: str) -> Controls:
        """Give a mode's controls."""
        return self.mode_controls.get(mode) or self.variant(mode).controls

    def goal_in(self, mode: str) -> str:
        """Say what the player is to do in a mode."""
        return self.briefs[mode] if mode in self.briefs else self.variant(mode).goal

    def tagline_in(self, mode: str) -> str:
        """Say in a line what a mode is. With no tagline, that is how its goal begins."""
        return self.taglines.get(mode) or self.goal_in(mode).partition(". ")[0]

    def cast_in(self, mode: str) -> Sequence[tuple[Sprite, str]]:
        """Give who is who in a mode."""
        return self.casts[mode] if mode in self.casts else self.variant(mode).cast

    def rules_in(self, mode: str) -> int:
        """Give the number of a mode's present rules."""
        return self.mode_rules.get(mode, self.rules)

    def music_in(self, mode: str) -> str:
        """Name a mode's music, if it has any."""
        return "" if mode in self.quiet_modes else self.music


AnyGame = Game[Any]
