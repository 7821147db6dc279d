"""Calling the functions that may only read the state, and catching those that do more."""

from functools import partial
from typing import Any

from termarcade.authoring.bench import Bench, Trail, copy_of
from termarcade.authoring.faults import Fault
from termarcade.authoring.looks import Looks
from termarcade.authoring.portrait import contrast, portrait
from termarcade.authoring.readers import READERS
from termarcade.authoring.tracing import line_that_causes
from termarcade.engine.run import Run

_MOVE_IT = "Only `start` and `step` may change the state; move this there."
_NO_DICE = "Only `start` and `step` may roll the dice; vary by `state.tick` here."


class Reading:
    """Calls a game's readers. One that is found to change the state gets copies from then on."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._looks = Looks()
        self._meddlers: set[str] = set()
        self._can_render = True

    def ask(self, name: str, run: Run[Any]) -> Any:
        """Give a reader's answer, or report its fault and give None."""
        reader, mode = READERS[name], run.options.mode
        try:
            answer = reader.call(self._for(name, run))
        except BaseException as error:
            self._bench.failed(name, error, mode)
            return None
        if reader.accepts(answer):
            return answer
        place = self._bench.subject.place_of_function(name, mode)
        what = f"its {name} returns {answer!r:.60}"
        self._bench.report.add(Fault(f"{name} answer", place, what, f"Return {reader.expected}."))
        return None

    def ask_all(self, run: Run[Any]) -> None:
        """Call each reader but the bot, which is slow, and has its own turn."""
        for name in READERS:
            if name != "bot":
                self.ask(name, run)

    def render(self, run: Run[Any]) -> None:
        """Show a run in the next look."""
        self._bench.watchdog.feed()
        try:
            fault = self._looks.render(self._for("draw", run)) if self._can_render else None
        except BaseException as error:
            self._bench.failed("draw", error, run.options.mode)
            return
        if fault:
            place = fault.place or self._bench.subject.place_of_function("draw", run.options.mode)
            # Finding the line is slow, so stop once the same one comes up again.
            self._can_render = not self._bench.report.has(fault.kind, place)
            self._bench.report.add(fault._replace(place=place))

    def find_meddlers(self, trail: Trail, first: int, last: int) -> bool:
        """Try each reader alone on each of some ticks. Say whether a new one changes the state."""
        known = len(self._meddlers)
        for run in self._bench.again(trail, first, last):
            self._bench.report.when = trail.moment(run.state.tick)
            for name in [name for name in READERS if name not in self._meddlers]:
                self._try_alone(name, run)
        return len(self._meddlers) > known

    def _try_alone(self, name: str, run: Run[Any]) -> None:
        before, tried = portrait(run.state), copy_of(run)
        self.ask(name, tried)
        if (after := portrait(tried.state)) == before:
            return
        self._meddlers.add(name)
        traced = copy_of(run)
        act = partial(READERS[name].call, traced)
        place = line_that_causes(act, lambda: portrait(traced.state) != before)
        place = place or self._bench.subject.place_of_function(name, run.options.mode)
        what, remedy = f"its {name} changes {contrast(before, after)}", _MOVE_IT
        if before[".dice"] != portrait(traced.state)[".dice"]:
            what, remedy = f"its {name} rolls state.dice, which changes the play to come", _NO_DICE
        self._bench.report.add(Fault(f"{name} changes", place, what, remedy))

    def _for(self, name: str, run: Run[Any]) -> Run[Any]:
        return copy_of(run) if name in self._meddlers else run
