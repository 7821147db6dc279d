"""What every check of play needs: the game, a way to run its rules, and somewhere to report."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from termarcade.authoring.faults import Fault, Report
from termarcade.authoring.outside import Outside
from termarcade.authoring.subject import Subject
from termarcade.authoring.watchdog import Watchdog
from termarcade.engine import blame
from termarcade.engine.run import Run
from termarcade.engine.state import Options


@dataclass
class Trail:
    """A run as it was played: enough to play it again, and to see whether it goes the same way."""

    options: Options
    player: str
    pads: list[int] = field(default_factory=list)  # packed
    marks: dict[int, Any] = field(default_factory=dict)  # what the state was like, by tick

    def moment(self, tick: int) -> str:
        """Say where in which run something happened."""
        run = f"{self.options.mode}, {self.options.difficulty}, seed {self.options.seed}"
        return f"at tick {tick} ({run}, played by {self.player})"


class RulesFailed(Exception):
    """`start` or `step` went wrong, which has been reported. The run is of no more use."""


@dataclass
class Bench:
    """Runs a game's rules, under watch."""

    subject: Subject
    report: Report
    outside: Outside
    watchdog: Watchdog

    def start(self, options: Options) -> Run[Any]:
        """Begin a run, or raise `RulesFailed`."""
        try:
            with self.outside.rules_at(0):
                run = Run(self.subject.game, options)
        except BaseException as error:
            own = blame.place_of_definition(self.subject.game.start)
            unmade = not own or "__init__()" in str(error)
            self.failed("state" if unmade else "start", error, options.mode)
            raise RulesFailed from error
        self._require_tick(run, 0)
        return run

    def step(self, run: Run[Any], pad: int) -> None:
        """Play a tick, or raise `RulesFailed`."""
        self.watchdog.feed()
        tick, over = run.state.tick + 1, run.over
        try:
            with self.outside.rules_at(tick):
                run.step_packed(pad)
        except BaseException as error:
            self.failed("step", error, run.options.mode)
            raise RulesFailed from error
        if not over:
            self._require_tick(run, tick)

    def again(self, trail: Trail, first: int, last: int) -> Iterator[Run[Any]]:
        """Play a trail's pads, and yield the one run at each tick from `first` to `last`."""
        run = self.start(trail.options)
        for tick in range(last + 1):
            if tick:
                self.step(run, trail.pads[tick - 1])
            if tick >= first:
                yield run

    def failed(self, member: str, error: BaseException, mode: str) -> None:
        """Report what one of the game's functions raised."""
        place = blame.place_of_error(error) or self.subject.place_of_function(member, mode)
        self.report.add(Fault("error", place, f"its {member} fails: {blame.cause_of(error)}"))

    def _require_tick(self, run: Run[Any], tick: int) -> None:
        if run.state.tick != tick:
            what = "its rules change state.tick, which saves and replays go by"
            place = self.subject.place_of_assignment("tick")
            self.report.add(Fault("tick", place, what, "Count in a field of your own."))
            raise RulesFailed


def copy_of(run: Run[Any]) -> Run[Any]:
    """Give a run that can be spoilt. Unlike a load, it keeps all that the state holds."""
    return Run(run.game, run.options, deepcopy(run.state))
