"""Checking that a state can be saved, and comes back as it was."""

from collections.abc import Callable
from functools import partial
from typing import Any

from termarcade.authoring.annotations import Misfit, misfits
from termarcade.authoring.bench import Bench, Trail, copy_of
from termarcade.authoring.faults import Fault
from termarcade.authoring.tracing import line_that_causes
from termarcade.engine import blame
from termarcade.engine.blame import Place
from termarcade.engine.codec import canonical, from_data, parse_json, to_data
from termarcade.engine.replay.limits import check_limits
from termarcade.engine.run import Run


class Saving:
    """Reports what a save would lose. `sound` is false once anything has been found."""

    def __init__(self, bench: Bench) -> None:
        self.sound = True
        self._bench = bench
        self._known: set[tuple[str, tuple[tuple[type, str], ...]]] = set()

    def inspect(self, run: Run[Any], trail: Trail) -> None:
        """Hold the state, which a trail led to, to its annotations."""
        for misfit in misfits(run.state):
            if (misfit.kind, misfit.fields[:1]) not in self._known:
                self._known.add((misfit.kind, misfit.fields[:1]))
                self.sound = False
                self._bench.report.add(self._fault(misfit, trail))

    def reloaded(self, run: Run[Any]) -> Run[Any] | None:
        """Save a run and load it, as the arcade does, or report why that fails."""
        member = "state"
        try:
            data = parse_json(canonical(to_data(run.state)))
            member = "migrate"
            run.variant.migrate(data)
            member = "state"
            state = from_data(run.variant.state, data)
            check_limits(data, run.variant.limits)
        except Exception as error:
            self.sound = False
            self._bench.failed(member, error, run.options.mode)
            return None
        return Run(run.game, run.options, state)

    def has_known_types(self, run: Run[Any]) -> bool:
        """Say whether a save can hold each annotated type, and report it if not."""
        try:
            to_data(run.state)
        except Exception as error:
            # Any other error is that of a value, of which `inspect` can say more.
            if isinstance(error, NameError | RecursionError) or "cannot save" in str(error):
                self.sound = False
                self._bench.failed("state", error, run.options.mode)
                return False
        return True

    def _fault(self, misfit: Misfit, trail: Trail) -> Fault:
        declared = next(filter(None, (blame.place_of_field(*f) for f in misfit.fields)), None)
        cause = self._line_that_makes(misfit, trail)
        if misfit.kind == "stray" and not (declared or cause):
            cause = self._bench.subject.place_of_assignment(misfit.fields[0][1])
        what = f"{misfit.what} (set at {cause})" if declared and cause else misfit.what
        place = declared or cause or self._bench.subject.place_of_function("state")
        return Fault(f"{misfit.kind} {misfit.fields[:1]}", place, what, misfit.remedy)

    def _line_that_makes(self, misfit: Misfit, trail: Trail) -> Place | None:
        """Play again from the last mark, and trace the tick in which a misfit appears."""

        def shows(run: Run[Any]) -> bool:
            return any(other[:2] == misfit[:2] for other in misfits(run.state))

        before = None
        for run in self._bench.again(trail, max(trail.marks, default=0), len(trail.pads)):
            if shows(run):
                break
            before = copy_of(run)
        if before is None:
            blank = run.variant.state(mode=run.state.mode, difficulty=run.state.difficulty)
            before = Run(run.game, run.options, blank)
            act: Callable[[], object] = partial(run.game.start, blank, run.options)
        else:
            act = partial(before.step_packed, trail.pads[run.state.tick - 1])
        return None if shows(before) else line_that_causes(act, partial(shows, before))
