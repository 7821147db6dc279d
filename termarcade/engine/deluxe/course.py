"""The course of a deluxe run: each stage's opening, waves, tally and upgrade, and the end."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from termarcade.engine.clock import TICKS_PER_SECOND, ticks
from termarcade.engine.deluxe import bosses, duel, pickups, script, upgrades
from termarcade.engine.deluxe.state import HINT_TICKS, DeluxeState, Duel, StagePhase, Tally
from termarcade.engine.deluxe.tables import BossPlan, Challenge, Spawn, Stage, Upgrade, Wave
from termarcade.engine.game import DuelRules
from termarcade.engine.goals import StageGoal
from termarcade.engine.pad import Pad
from termarcade.engine.state import Options
from termarcade.engine.twists import NO_TWIST, TWISTS, Twist

D = TypeVar("D", bound=DeluxeState)

OPENING_TICKS = ticks(2)
CLEARED_TICKS = ticks(2)
BOSS_DEATH_TICKS = ticks(3.5)  # in place of that, after a boss
TALLY_TICKS = ticks(3.5)
LEAST_HEARTS = 2  # that a twist leaves
ROUND_PACE = 0.2  # added for each round after the first
LOOK_TICKS = 20  # between looks for something new on the field
HINT_READ_TICKS = ticks(2.5)  # for which a hint stays, though another waits
POINTS_PER_SECOND = 50  # under par
POINTS_PER_LINK = 20  # of the best chain
UNHURT_POINTS = 2000  # times the stage's number


class Bonus(NamedTuple):
    """The points for clearing a stage."""

    speed: int
    chain: int
    unhurt: int


@dataclass(frozen=True, kw_only=True)
class Course(Generic[D]):
    """A deluxe mode's tables, and the game's own rules that play them."""

    stages: Callable[[D], Sequence[Stage]]
    bosses: Mapping[str, BossPlan]
    upgrades: Sequence[Upgrade]
    challenges: Mapping[str, Challenge]
    # One line for each kind of thing, shown when it is first present, and any that rules ask for.
    hints: Mapping[str, str]
    open_stage: Callable[[D], None]  # sets the field
    spawn: Callable[[D, Spawn, int], None]  # with how many of it came before
    play: Callable[[D, Pad], None]  # one tick of the field, from the opening until the tally
    wave_cleared: Callable[[D], bool]
    clear_field: Callable[[D], None]  # of all that hurts, when the stage is won
    # The kinds of thing that there are to shoot, catch or dodge, the most urgent first.
    present: Callable[[D], Sequence[str]]
    medals: Sequence[StageGoal]  # for each built-in stage
    duel_rules: DuelRules
    land_hazard: Callable[[D], None]  # brings on a rival's hazard, in any wave or boss fight

    def stage_index(self, state: D) -> int:
        """Give the place of the stage in play in the table, from 0, in any round."""
        return (state.stage - 1) % len(self.stages(state))

    def stage(self, state: D) -> Stage:
        """Give the stage in play."""
        return self.stages(state)[self.stage_index(state)]

    def wave(self, state: D) -> Wave:
        """Give the wave in play."""
        return script.wave_of(self.stage(state), state.script)

    def upgrade(self, name: str) -> Upgrade:
        """Find an upgrade by its name."""
        return next(upgrade for upgrade in self.upgrades if upgrade.name == name)

    def bonus(self, state: D) -> Bonus:
        """Work out what the stage that has just been cleared earns."""
        tally = state.tally
        spare_seconds = max(0, self.stage(state).par - tally.ticks) // TICKS_PER_SECOND
        unhurt = 0 if tally.hits_taken else UNHURT_POINTS * state.stage
        return Bonus(spare_seconds * POINTS_PER_SECOND, tally.best_chain * POINTS_PER_LINK, unhurt)

    def cleared(self, state: D) -> dict[int, int]:
        """Give the points of each stage, by its number, that was cleared and can earn a medal."""
        if state.custom or state.twist or state.duel:
            return {}
        first = state.stage if state.practice else 1
        return dict(enumerate(state.stage_scores[: len(self.medals)], first))

    def way(self, state: D) -> float:
        """Give how much of the stage in play is done, from 0 to 1, by its waves and its boss."""
        waves, done = len(state.script.waves), float(state.script.number)
        if (boss := state.boss) and done < waves:
            done += 1 - boss.health / bosses.full_health(self.bosses[boss.kind])
        return min(1, done / max(1, waves))

    def start(self, state: D, options: Options) -> None:
        """Begin a run. Practice is dealt as many upgrades as a run would have by then."""
        state.twist, state.custom = options.twist, bool(options.levels)
        state.duel, twist = Duel() if options.duel else None, _twist(state)
        hearts = self.challenges[state.difficulty].hearts + twist.hearts
        state.hearts = state.most_hearts = max(LEAST_HEARTS, hearts) if twist.hearts else hearts
        state.stage, state.practice = options.stage or twist.first_stage, bool(options.stage)
        free = [upgrade for upgrade in self.upgrades if not upgrade.price]
        dealt = state.dice.sample(free, twist.gifts or state.stage - 1)
        priced = [upgrade for upgrade in self.upgrades if upgrade.price and twist.bargains]
        for upgrade in (*dealt, *sorted(priced, key=lambda each: -each.hearts)):
            upgrades.take(state, upgrade)
        self._open(state)

    def step(self, state: D, pad: Pad) -> None:
        """Play one tick."""
        state.phase_ticks += 1
        if state.phase == "tally":
            if state.phase_ticks >= TALLY_TICKS:
                self._leave_tally(state)
        elif state.phase == "choice":
            if name := upgrades.choose(state, pad):
                upgrades.take(state, self.upgrade(name))
                state.emit("upgrade")
                self._open_next(state)
        else:
            self._play_field(state, pad)
        if state.duel:
            duel.keep_time(state, state.duel)

    def hint(self, state: D) -> str:
        """Give the text of the hint on show, if there is one."""
        return self.hints[state.hint] if state.hint_ticks and state.phase == "play" else ""

    def _play_field(self, state: D, pad: Pad) -> None:
        state.stage_ticks += 1
        state.safe = max(0, state.safe - 1)
        pickups.wear_off(state)
        self.play(state, pad)
        if state.duel:
            self._play_duel(state, state.duel)
        if not state.hearts:
            state.outcome = "won" if state.stage > len(self.stages(state)) else "lost"
        elif state.phase == "play":
            state.tally.ticks += 1
            self._run_wave(state)
            self._give_hints(state)
        elif state.phase == "opening":
            if state.phase_ticks >= OPENING_TICKS:
                _enter(state, "play")
        elif state.phase_ticks >= (BOSS_DEATH_TICKS if state.boss else CLEARED_TICKS):
            _enter(state, "tally")
            state.emit("tally", points=sum(self.bonus(state)))
            state.stage_scores.append(state.score - sum(state.stage_scores))

    def _play_duel(self, state: D, side: Duel) -> None:
        if not state.hearts:
            duel.knock_out(state, side)
        if state.phase == "play":
            duel.trade_hazards(state, side, self.duel_rules, self.land_hazard)

    def _run_wave(self, state: D) -> None:
        wave, progress = self.wave(state), state.script
        for spawn, number in script.due(wave, progress.ticks):
            self.spawn(state, spawn, number)
        if self._wave_is_over(state, wave):
            progress.number, progress.ticks = progress.number + 1, 0
        else:
            progress.ticks += 1
        if progress.number == len(progress.waves):
            self._win_stage(state)
        elif state.boss and not state.boss.health:
            state.boss = None

    def _wave_is_over(self, state: D, wave: Wave) -> bool:
        if state.boss:
            return not state.boss.health
        if wave.limit and state.script.ticks + 1 >= wave.limit:
            return True
        return self.wave_cleared(state) and script.all_out(wave, state.script.ticks)

    def _give_hints(self, state: D) -> None:
        state.hint_ticks = max(0, state.hint_ticks - 1)
        if state.stage_ticks % LOOK_TICKS or state.hint_ticks > HINT_TICKS - HINT_READ_TICKS:
            return
        for kind in self.present(state):
            if kind in self.hints and kind not in state.met:
                state.teach(kind)
                return

    def _win_stage(self, state: D) -> None:
        _enter(state, "cleared")
        state.attacks, state.hint_ticks = [], 0
        self.clear_field(state)
        state.emit("cleared")

    def _leave_tally(self, state: D) -> None:
        last = state.stage % len(self.stages(state)) == 0
        if state.practice or (last and state.difficulty != "hard"):
            state.outcome = "won"
            return
        twist = _twist(state)
        state.heal(self.challenges[state.difficulty].heal if twist.heal is None else twist.heal)
        state.offer = upgrades.new_offer(state, self.upgrades if twist.offers else ())
        if state.offer.names:
            _enter(state, "choice")
        else:
            self._open_next(state)

    def _open_next(self, state: D) -> None:
        state.stage += 1
        state.earlier, state.tally = state.total, Tally()
        self._open(state)

    def _open(self, state: D) -> None:
        _enter(state, "opening")
        rounds = (state.stage - 1) // len(self.stages(state))
        twist = _twist(state)
        state.pace = self.challenges[state.difficulty].pace + ROUND_PACE * rounds + twist.pace
        state.stage_ticks, state.safe, state.boss = 0, 0, None
        state.pickups, state.powers = [], []
        state.script = script.new_script(
            self.stage(state), state.dice, climax_only=twist.climaxes_only
        )
        self.open_stage(state)


def _twist(state: DeluxeState) -> Twist:
    return TWISTS.get(state.twist, NO_TWIST)


def _enter(state: DeluxeState, phase: StagePhase) -> None:
    state.phase, state.phase_ticks = phase, 0
