"""A checking process. Its `Job` comes pickled on standard input."""

import os
import pickle
import sys
from contextlib import suppress

from termarcade.authoring import causes, slips
from termarcade.authoring.bench import Bench, RulesFailed, Trail
from termarcade.authoring.description import Sheets, Sounds, description_faults
from termarcade.authoring.faults import Fault, Report
from termarcade.authoring.job import Job, Played
from termarcade.authoring.outside import Outside
from termarcade.authoring.portrait import fingerprints, portrait
from termarcade.authoring.subject import load
from termarcade.authoring.trials import Trials
from termarcade.authoring.watchdog import Watchdog
from termarcade.engine import blame

_NEEDED_TO_PLAY = frozenset({"state", "modes", "inks"})
_NEEDED_FOR_SOUND = frozenset({"id", "effects", "music"})


def main() -> None:
    """Do the job, and end without waiting for any thread that the game has started."""
    job: Job = pickle.load(sys.stdin.buffer)
    report = Report(job.report)
    try:
        played = _do(job, report)
    except Exception as error:  # a game can be wrong in more ways than were foreseen
        what = f"the check cannot go on: {blame.cause_of(error)}"
        report.add(Fault("error", blame.place_of_error(error), what))
        played = Played([])
    job.result.write_bytes(pickle.dumps(played))
    os._exit(0)


def _do(job: Job, report: Report) -> Played:
    watchdog, sheets = Watchdog(job.dump, job.hang_seconds), Sheets()
    outside = Outside(tamed=bool(job.played and job.played.tamed))
    subject = load(job.target)
    if isinstance(subject, Fault):
        report.add(subject)
        return Played([])
    bench = Bench(subject, report, outside, watchdog)
    if job.played:
        with suppress(RulesFailed):
            all(_repeats(bench, trail) for trail in job.played.trails)
        return job.played
    trails = _check(bench, job)
    report.when = ""
    for warning in (*sheets.warnings(), *slips.inexact_maths(outside)):
        report.add(warning)
    return Played(trails, outside.tamed, bool(causes.suspects_in(subject)))


def _check(bench: Bench, job: Job) -> list[Trail]:
    faults = list(description_faults(bench.subject, job.target.entry_name))
    for fault in faults:
        bench.report.add(fault)
    spoilt = {fault.kind for fault in faults}
    if spoilt & _NEEDED_TO_PLAY:
        return []
    sounds = None if spoilt & _NEEDED_FOR_SOUND else _checked_sounds(bench)
    for warning in () if "effects" in spoilt else slips.misnamed_effects(bench.subject):
        bench.report.add(warning)

    def heard(music: str) -> None:
        for fault in sounds.unknown(music, "music") if sounds else ():
            bench.report.add(fault)

    trials = Trials(bench, heard)
    trials.run(job.ticks)
    return trials.trails


def _checked_sounds(bench: Bench) -> Sounds:
    sounds, game = Sounds(bench.subject), bench.subject.game
    faults = list(sounds.faults)
    for variant in map(game.variant, game.modes):
        faults += sounds.unknown(variant.music, "music")
        for effect in variant.effects.values():
            faults += sounds.unknown(effect.sound, "effects")
    for fault in faults:
        bench.report.add(fault)
    return sounds


def _repeats(bench: Bench, trail: Trail) -> bool:
    """Play another process's run, and report where it goes another way."""
    for tick, run in enumerate(bench.again(trail, 0, max(trail.marks))):
        theirs = trail.marks.get(tick)
        if theirs and theirs != (ours := fingerprints(portrait(run.state))):
            fields = ", ".join(f"state{name}" for name in ours if ours[name] != theirs.get(name))
            difference = f"in another process, there is a difference in {fields}"
            bench.report.when = trail.moment(tick)
            bench.report.add(causes.unexplained_fault(bench.subject, run.state.mode, difference))
            return False
    return True


if __name__ == "__main__":
    main()
