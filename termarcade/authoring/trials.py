"""Playing a game once with all its functions, then again with only its rules, and comparing."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import repeat
from typing import Any

from termarcade.authoring import causes, leftovers
from termarcade.authoring.bench import Bench, RulesFailed, Trail
from termarcade.authoring.faults import Fault
from termarcade.authoring.looks import WINDOWS
from termarcade.authoring.portrait import Portrait, contrast, fingerprints, portrait
from termarcade.authoring.reading import Reading
from termarcade.authoring.saving import Saving
from termarcade.engine.dice import Dice
from termarcade.engine.pad import IDLE, Pad, pack
from termarcade.engine.run import Run
from termarcade.engine.state import DIFFICULTIES, Options

BOT, RANDOM, NOBODY = "the bot", "random pads", "nobody"
MARK_TICKS = 31  # between looks at the state: a prime, so as not to keep step with a game's beat
READ_TICKS = 5  # between calls of the readers, on ticks with no event
RANDOM_SHARE = 3  # random pads play for a third as long as the bot
MAX_HOLD_TICKS = 40  # of one random pad
_TILTS = (-1, -1, -0.4, 0, 0, 0.4, 1, 1)


class Trials:
    """Plays a game in every mode and difficulty. `trails` are the runs that went the same twice."""

    def __init__(self, bench: Bench, heard: Callable[[str], None]) -> None:
        self.trails: list[Trail] = []
        self._bench, self._heard = bench, heard
        self._reading, self._saving = Reading(bench), Saving(bench)
        self._held_at_first = leftovers.survey(bench.subject)
        self._unsteady = self._lost = False

    def run(self, ticks: int) -> None:
        """Let the bot play so many ticks of each, and random pads fewer. Leave one run idle."""
        for mode in self._bench.subject.game.modes:
            for seed, difficulty in enumerate(DIFFICULTIES, 1):
                self._trial(Options(mode, difficulty, seed), BOT, ticks)
                other = Options(mode, difficulty, seed + len(DIFFICULTIES))
                self._trial(other, RANDOM, ticks // RANDOM_SHARE)
            self._trial(Options(mode, "hard", 0), NOBODY, ticks)  # often the only way to lose
        report = self._bench.report
        report.when = ""
        if self._bench.outside.tamed:  # so any other use of `random` could no longer show
            self._blame_outside()
        if not self._lost and all(fault.warning for fault in report.faults()):
            what, remedy = "no run was lost, so losing has not been checked", "Try more --seconds."
            report.add(Fault("never lost", None, what, remedy, warning=True))

    def _trial(self, options: Options, player: str, ticks: int) -> None:
        """Start over whenever a fault has been set aside, as it may have hidden another."""
        with suppress(RulesFailed):
            while True:
                trail = Trail(options, player)
                with suppress(RulesFailed):  # what was played until then is still worth comparing
                    self._play(trail, ticks)
                if self._unsteady or not trail.marks or not self._compare(trail):
                    return

    def _play(self, trail: Trail, ticks: int) -> None:
        self._bench.report.when = trail.moment(0)
        run = self._bench.start(trail.options)
        pads = repeat(IDLE) if trail.player == NOBODY else _random_pads(trail.options.seed)
        savable = self._saving.has_known_types(run)
        for tick in range(ticks + 1):
            last, events = run.over or tick == ticks, run.state.events
            if last or tick % READ_TICKS == 0 or (events and events[-1].tick == tick):
                self._reading.ask_all(run)
            pad = self._reading.ask("bot", run) if trail.player == BOT and not last else None
            if last or tick % MARK_TICKS == 0:
                self._mark(run, trail, savable=savable, last=last)
            if last:
                return
            self._bench.report.when = trail.moment(tick + 1)
            self._bench.step(run, code := pack(pad or next(pads)))
            trail.pads.append(code)

    def _mark(self, run: Run[Any], trail: Trail, *, savable: bool, last: bool) -> None:
        every_look = last and trail.player == BOT and trail.options.difficulty == "normal"
        for _ in WINDOWS if every_look else range(1):
            self._reading.render(run)
        if savable:
            self._saving.inspect(run, trail)
        self._heard(run.music)
        self._lost |= run.state.outcome == "lost"
        trail.marks[len(trail.pads)] = portrait(run.state)

    def _compare(self, trail: Trail) -> bool:
        """Play again, beside a run that is loaded at each mark. Say whether to start over."""
        plain, loaded = self._bench.start(trail.options), self._bench.start(trail.options)
        for tick in range(max(trail.marks) + 1):
            self._bench.report.when = trail.moment(tick)
            if tick in trail.marks:
                if (seen := portrait(plain.state)) != trail.marks[tick]:
                    return self._explain(trail, tick, seen)
                loaded = self._loaded_again(loaded, trail, tick)
            for run in (plain, loaded) if tick < len(trail.pads) else ():
                self._bench.step(run, trail.pads[tick])
        trail.marks = {tick: fingerprints(state) for tick, state in trail.marks.items()}
        self.trails.append(trail)
        return False

    def _loaded_again(self, run: Run[Any], trail: Trail, tick: int) -> Run[Any]:
        loaded = self._saving.reloaded(run) if self._saving.sound else None
        if loaded and (seen := portrait(loaded.state)) != trail.marks[tick]:
            self._saving.sound = False
            difference = contrast(trail.marks[tick], seen)
            if not self._blame_leftovers(trail, tick, difference):
                self._report_load(trail, difference)
        return loaded or run

    def _report_load(self, trail: Trail, difference: str) -> None:
        if self._bench.outside.uses and not self._bench.outside.tamed:  # the likelier cause
            self._blame_outside(difference)
            return
        place = self._bench.subject.place_of_function("state", trail.options.mode)
        remedy = (
            "Rules must not read `state.events` or a `compare=False` field, or compare with `is`. "
            "`migrate` and `__post_init__` run on each load, and must leave today's state alone."
        )
        what = f"play after a load differs from play without: {difference}"
        self._bench.report.add(Fault("load", place, what, remedy))

    def _explain(self, trail: Trail, tick: int, seen: Portrait) -> bool:
        """Report why two plays differ. Say whether the cause has been set aside."""
        bench, difference = self._bench, contrast(trail.marks[tick], seen)
        if self._reading.find_meddlers(trail, max(0, tick - MARK_TICKS), tick):
            return True
        bench.report.when = trail.moment(tick)
        if bench.outside.uses and not bench.outside.tamed:
            self._blame_outside(difference)
            bench.outside.tamed = True
            return True
        self._unsteady = True
        if not self._blame_leftovers(trail, tick, difference):
            mode = trail.options.mode
            bench.report.add(causes.unexplained_fault(bench.subject, mode, difference))
        return False

    def _blame_outside(self, difference: str = "") -> None:
        for fault in causes.outside_faults(self._bench, difference):
            self._bench.report.add(fault)

    def _blame_leftovers(self, trail: Trail, tick: int, difference: str) -> bool:
        """Prefer what the rules alone change: a cache that `draw` fills is seldom the cause."""
        before = leftovers.survey(self._bench.subject)
        list(self._bench.again(trail, tick, tick))
        after = leftovers.survey(self._bench.subject)
        holders = leftovers.changed(before, after) or leftovers.changed(self._held_at_first, after)
        for holder in holders:
            self._bench.report.add(causes.leftover_fault(holder, difference))
        return bool(holders)


def _random_pads(seed: int) -> Iterator[Pad]:
    dice = Dice(seed)
    yield IDLE
    while True:
        pad = Pad(dice.pick(_TILTS), dice.pick(_TILTS), dice.chance(0.5), dice.chance(0.2))
        yield from [pad] * (1 + dice.below(MAX_HOLD_TICKS))
