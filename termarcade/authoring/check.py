"""Checking a game in processes of its own, which it may hang or crash, with chosen hash seeds."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from termarcade.authoring.bench import Trail
from termarcade.authoring.faults import Fault, Report
from termarcade.authoring.job import Job, Played
from termarcade.authoring.portrait import fingerprints, portrait
from termarcade.authoring.targets import Target, installed_target
from termarcade.authoring.watchdog import post_mortem
from termarcade.engine.replay.pads import pad_code
from termarcade.engine.replay.recording import Recording
from termarcade.engine.run import Run
from termarcade.games.verifying import differs_here

HANG_SECONDS = 5.0  # for one tick or one picture
FIRST_HASH_SEED = 1
# A set of two has the same order under half of all seeds, so one other is not enough.
OTHER_HASH_SEEDS = range(2, 4)
HASH_SEEDS_IF_SUSPECT = range(2, 12)
WITNESSED_MARKS = 4  # of each run, besides its end: a difference seldom goes away again


def check(target: Target, ticks: int) -> list[Fault]:
    """Find a game's faults, letting its bot play so many ticks of each mode and difficulty."""
    with _new_job(target) as job:
        played = _run(job._replace(ticks=ticks), FIRST_HASH_SEED)
        if played and played.trails:
            for trail in played.trails:
                _thin_out(trail)
            _repeat_elsewhere(job._replace(played=played))
        return Report(job.report).faults()


def plays_otherwise(run: Run[Any], recording: Recording) -> bool:
    """Say whether the pads that led an installed game to a state lead elsewhere on other tries."""
    if differs_here(run, recording):
        return True
    if not (target := installed_target(run.game.id)):
        return False
    pads = [pad_code(recording.pads, tick) for tick in range(run.state.tick)]
    marks = {len(pads): fingerprints(portrait(run.state))}
    trail = Trail(recording.options, "a replay", pads, marks)
    with _new_job(target) as job:
        _repeat_elsewhere(job._replace(played=Played([trail], suspect=True)))
        return any(fault.kind == "unsteady" for fault in Report(job.report).faults())


@contextmanager
def _new_job(target: Target) -> Iterator[Job]:
    with TemporaryDirectory(prefix="termarcade-") as folder:
        yield Job(target, Path(folder), HANG_SECONDS)


def _thin_out(trail: Trail) -> None:
    ticks = list(trail.marks)
    kept = [*ticks[:2], *ticks[:: max(1, len(ticks) // WITNESSED_MARKS)], ticks[-1]]
    trail.marks = {tick: trail.marks[tick] for tick in kept}


def _repeat_elsewhere(job: Job) -> None:
    known = len(Report(job.report).faults())
    for seed in HASH_SEEDS_IF_SUSPECT if job.played and job.played.suspect else OTHER_HASH_SEEDS:
        _run(job, seed)
        if len(Report(job.report).faults()) > known:
            return


def _run(job: Job, hash_seed: int) -> Played | None:
    """Do a job in a new process. If that ends early, report why."""
    job.result.unlink(missing_ok=True)
    # It must find just what this process would, and what the game prints is of no use.
    paths = os.pathsep.join(sys.path)
    process = subprocess.run(
        [sys.executable, "-P", "-m", "termarcade.authoring"],
        input=pickle.dumps(job),
        env={**os.environ, "PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": paths},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    if not job.result.exists():
        Report(job.report).add(post_mortem(job.dump, process.returncode, job.hang_seconds))
        return None
    played: Played = pickle.loads(job.result.read_bytes())
    return played
