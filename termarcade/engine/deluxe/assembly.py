"""Making a `Game` of a deluxe mode's course, art and bot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Protocol, TypeVar

from termarcade.engine.deluxe import duel, panels
from termarcade.engine.deluxe.course import Course, D
from termarcade.engine.deluxe.effects import EFFECTS
from termarcade.engine.deluxe.state import DeluxeState
from termarcade.engine.deluxe.upgrades import LOCK_TICKS
from termarcade.engine.figures import Figures
from termarcade.engine.game import Controls, Finale, Game
from termarcade.engine.geometry import sign
from termarcade.engine.goals import Feat, Goals
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ghost import Pose
from termarcade.engine.graphics.ink import CYAN, DIM, GOLD, GREY, RED
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span
from termarcade.engine.pad import IDLE, Pad
from termarcade.engine.variants import DELUXE

STAGES = 5
MOST_HEARTS_DRAWN = 8  # more are shown as a number
BOT_PRESS_TICKS = 30  # for which the bot holds, and then lifts, a key at the offer
# The most that a stored state may hold. Play reaches none of these.
LIMITS = {"attacks": 100, "pickups": 200, "powers": 20, "upgrades": 50, "met": 200}
LIMITS |= {"stage_scores": 5000, "duel.incoming": duel.MOST_INCOMING}

D_contra = TypeVar("D_contra", bound=DeluxeState, contravariant=True)


class Bot(Protocol[D_contra]):
    """Chooses the pad for a tick that comes `lag` ticks from now. A `bold` one takes the gamble."""

    def __call__(self, state: D_contra, lag: int = 0, bold: bool = True) -> Pad:
        """Give the pad."""


@dataclass(frozen=True, kw_only=True)
class Presentation(Generic[D]):
    """How a deluxe mode looks and sounds."""

    goal: str
    cast: Sequence[tuple[Sprite, str]]
    draw_ground: Callable[[D, Canvas], None]  # all that the boss's bar may cover
    draw_actors: Callable[[D, Canvas], None]
    status: Callable[[D], Sequence[Span]]  # in the HUD, after the multiplier and the hearts
    effects: Mapping[str, Effect]
    boss_music: str
    finale: Finale
    ghost: Callable[[D], Pose]  # see `Game.ghost`
    draw_ghost: Callable[[Canvas, Pose], None] | None = None
    icons: Mapping[str, Sprite] = field(default_factory=dict)  # of the upgrades, up to 8 by 8
    tune_tick: Callable[[D], int | None] | None = None  # see `Game.tune_tick`


@dataclass(frozen=True, kw_only=True)
class Deluxe(Generic[D]):
    """A whole deluxe mode."""

    state: type[D]
    course: Course[D]
    presentation: Presentation[D]
    controls: Controls
    bot: Bot[D]
    follow: Callable[[D, float, float], tuple[float, float]]
    limits: Mapping[str, int]
    feats: Sequence[Feat]

    def game(self, game_id: str, title: str) -> Game[D]:
        """Give it as a game, for `with_variant`."""
        return replace(
            self._playable(game_id, title),
            ghost=self._ghost,
            draw_ghost=self.presentation.draw_ghost,
            figures=_figures,
            goals=Goals(self.course.medals, self.feats, self.course.cleared, self.course.way),
            finale=self.presentation.finale,
            duel=self.course.duel_rules,
            signal=duel.take_signal,
        )

    def _playable(self, game_id: str, title: str) -> Game[D]:
        return Game(
            id=game_id,
            title=title,
            goal=self.presentation.goal,
            modes=(DELUXE,),
            state=self.state,
            start=self.course.start,
            step=self.course.step,
            draw=self._draw,
            status=self._status,
            bot=self._bot,
            follow=self._follow,
            effects={**EFFECTS, **self.presentation.effects},
            controls=self.controls,
            cast=self.presentation.cast,
            limits={**LIMITS, **self.limits},
            stage=lambda state: state.stage,
            practice_stages=STAGES,
            tune=self._tune,
            tune_tick=self.presentation.tune_tick,
            choosing=lambda state: state.phase == "choice",
            tip=self.course.hint,
        )

    def _draw(self, state: D, canvas: Canvas) -> None:
        looks = self.presentation
        if state.phase != "choice":
            looks.draw_ground(state, canvas)
            panels.draw_signs(self.course, state, canvas)
            looks.draw_actors(state, canvas)
        panels.draw_panels(self.course, state, canvas, looks.icons)

    def _status(self, state: D) -> list[Span]:
        multiplier = state.chain.multiplier
        return [
            Span(f"x{multiplier:<3}", GOLD if multiplier > 1 else DIM),
            *_hearts(state),
            *self.presentation.status(state),
            *(Span(f" {power.kind.upper()}", CYAN) for power in state.powers[-1:]),
        ]

    def _ghost(self, state: D) -> Pose | None:
        return None if state.phase in ("tally", "choice") else self.presentation.ghost(state)

    def _tune(self, state: D) -> str:
        if state.phase not in ("opening", "play"):
            return ""
        return self.presentation.boss_music if state.boss else self.course.stage(state).music

    def _bot(self, state: D, lag: int = 0, bold: bool = True) -> Pad:
        if state.phase == "tally":
            return IDLE
        if state.phase == "choice":  # it takes the first, which the seed has dealt
            return Pad(fire=(state.phase_ticks - LOCK_TICKS) // BOT_PRESS_TICKS % 2 == 1)
        return self.bot(state, lag, bold)

    def _follow(self, state: D, x: float, y: float) -> tuple[float, float]:
        if state.phase != "choice":
            return self.follow(state, x, y)
        # The cursor moves once for each push, so the stick must come back between them.
        return 0, 0 if state.offer.way else sign(panels.card_at(y) - state.offer.cursor)


def _figures(state: DeluxeState) -> Figures:
    total = state.total
    return Figures(total.shots, total.shots_landed, total.best_chain)


def _hearts(state: DeluxeState) -> list[Span]:
    if state.most_hearts > MOST_HEARTS_DRAWN:
        return [Span(f"♥{state.hearts}", RED), Span("  ", GREY)]
    lost = state.most_hearts - state.hearts
    return [Span("♥" * state.hearts, RED), Span("-" * lost + "  ", DIM)]
