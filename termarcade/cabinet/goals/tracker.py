"""Follows a run as it is played, for its figures and for what it earns."""

from collections.abc import Sequence
from typing import Any

from termarcade.cabinet.goals.career import Career, feats_are_open
from termarcade.engine.figures import Counter, Figures
from termarcade.engine.game import AnyGame
from termarcade.engine.goals import HIT_EVENTS, Feat, Goals
from termarcade.engine.guard import Guard
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.pads import pad_code
from termarcade.engine.replay.recording import Recording
from termarcade.engine.state import Event
from termarcade.store.progress import FEAT, FURTHEST, MEDAL, PLAYED, POINTS, Gain, run_gains


class Tracker:
    """Adds to a career what one run earns. Give it every tick's events."""

    def __init__(self, run: GuardedRun[Any], career: Career) -> None:
        self.new_feats: list[Feat] = []  # done for the first time
        self.news = ""  # of the latest step toward a feat, for a screen to take
        self.is_furthest = False  # whether it ended further into a stage than any before
        self.new_medals: set[int] = set()  # the stages whose medal it has bettered
        counting = run.variant.counting
        # None for a run that was under way already, until `recount` has given its figures.
        self._counter = Counter(counting) if counting and not run.state.tick else None
        self._run = run
        self._career = career
        self._stages_noted = 0
        self._steps: dict[str, int] = {}  # toward each feat, since the last hit
        self._finished = run.over
        career.fetch()
        career.gain([Gain(run.game.id, f"{PLAYED} {run.options.mode}")])

    @property
    def figures(self) -> Figures | None:
        """The run's accuracy and best chain, if the game tells them."""
        if figures := self._run.variant.figures:
            with Guard(self._run.game, "figures"):
                return figures(self._run.state)
        return self._counter.figures if self._counter else None

    def set_counter(self, counter: Counter | None) -> None:
        """Take what `recount` gave."""
        self._counter = counter

    def take(self, events: Sequence[Event]) -> None:
        """Follow one tick."""
        run = self._run
        if events and self._counter:
            self._counter.take(run.state, events)
        if events and (goals := run.variant.goals) and not run.options.levels:
            if feats_are_open(self._career.progress, run.game.id):
                self._note_feats(goals, events)
            self._note_medals(goals)
        if run.over and not self._finished:
            self._finished = True
            self._note_end()

    def _note_end(self) -> None:
        run, options, goals = self._run, self._run.options, self._run.variant.goals
        won = run.state.outcome == "won" and not (options.stage or options.duel)
        day = options.daily if run.state.score else ""  # standing still keeps no streak
        self._career.gain(run_gains(run.game.id, day, ticks=run.state.tick, won=won))
        if goals and run.state.outcome == "lost" and not (options.twist or options.levels):
            game, stage = run.game.id, run.stage()
            furthest = Gain(game, f"{FURTHEST} {stage}", int(100 * goals.way(run.state)))
            if not self._career.progress.get(game, MEDAL, stage):
                self.is_furthest = bool(self._career.gain([furthest]))

    def _note_feats(self, goals: Goals, events: Sequence[Event]) -> None:
        for event in events:
            if event.name in HIT_EVENTS:
                self._steps.clear()
            for feat in goals.feats:
                if event.name == feat.event and feat.test(self._run.state, event):
                    self._step_toward(feat)

    def _step_toward(self, feat: Feat) -> None:
        game = self._run.game.id
        if self._career.progress.get(game, FEAT, feat.name):
            return
        steps = self._steps[feat.name] = self._steps.get(feat.name, 0) + 1
        if steps >= feat.times:
            self._career.gain([Gain(game, f"{FEAT} {feat.name}")])
            self.new_feats.append(feat)
            self.news = f"FEAT! {feat.title}"
        elif not self._run.variant.tip(self._run.state):  # which matters more
            self.news = f"{feat.text}: {steps}/{feat.times}"

    def _note_medals(self, goals: Goals) -> None:
        run, game = self._run, self._run.game.id
        cleared = list(goals.cleared(run.state).items())
        for number, points in cleared[self._stages_noted :]:
            medal = goals.stages[number - 1].medal(points, run.options.difficulty)
            self._career.gain([Gain(game, f"{POINTS} {number}", points)])
            if self._career.gain([Gain(game, f"{MEDAL} {number}", int(medal))]):
                self.new_medals.add(number)
        self._stages_noted = len(cleared)


def recount(game: AnyGame, recording: Recording) -> Counter | None:
    """Play a recording again for its figures, which is slow. Give None if it ends otherwise."""
    run = GuardedRun(game, recording.options)
    if run.variant.counting is None:
        return None
    counter = Counter(run.variant.counting)
    for index in range(recording.ticks):
        if events := run.step_packed(pad_code(recording.pads, index)):
            counter.take(run.state, events)
    return counter if run.state.score == recording.score else None
