"""A finished run's medals and grade, and the nearest thing to try next."""

from collections.abc import Iterator
from math import ceil
from typing import Any, NamedTuple

from termarcade.cabinet.goals.career import feats_are_open, medals_in
from termarcade.engine.goals import (
    GRADES,
    MEDALS_FOR_GRADES,
    SHARES_FOR_GRADES,
    Goals,
    Medal,
    grade_for,
)
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.state import DIFFICULTIES
from termarcade.engine.twists import NO_TWIST, TWISTS
from termarcade.store.progress import FEAT, Progress

# How near a goal with no figure counts as, where 1 is a score that only just fell short.
STAGE_NEARNESS = 0.75
FEAT_NEARNESS = 0.6


class _Goal(NamedTuple):
    nearness: float
    text: str


def medals_of(run: GuardedRun[Any]) -> dict[int, Medal]:
    """Give the medal of each stage that a run has cleared, by its number."""
    if not (goals := run.variant.goals):
        return {}
    cleared = goals.cleared(run.state).items()
    return {n: goals.stages[n - 1].medal(points, run.options.difficulty) for n, points in cleared}


def grade_of(run: GuardedRun[Any], best: int) -> str:
    """Grade a run, or give "" if there is nothing to go by. `best` is that of its board."""
    options, goals = run.options, run.variant.goals
    if not goals:
        par = _par(run) or best
        return grade_for(run.state.score / par, SHARES_FOR_GRADES) if par > 0 else ""
    if options.twist or options.levels:  # whose points the medals were not set for
        cleared = run.stage() - TWISTS.get(options.twist, NO_TWIST).first_stage
        return GRADES[-1] if run.state.outcome == "won" else GRADES[min(cleared, len(GRADES) - 2)]
    weight = len(goals.stages) if options.stage else 1
    unfinished = goals.way(run.state) if run.state.outcome == "lost" else 0
    return grade_for(weight * sum(medals_of(run).values()) + unfinished, MEDALS_FOR_GRADES)


def next_goal(run: GuardedRun[Any], best: int, progress: Progress) -> str:
    """Say what the player came nearest to, of all that they have yet to do."""
    score = run.state.score
    found = [_Goal(0, f"beat {max(score, best)}" if max(score, best) > 0 else "score a point")]
    if 0 < score <= best:
        found.append(_Goal(score / best, f"{best - score + 1} more for the best score"))
    if goals := run.variant.goals:
        found += _feat_goals(run.game.id, goals, progress)
        if not (run.options.twist or run.options.levels):
            found += _medal_goals(run, goals, progress)
        elif run.state.outcome == "lost":
            found.append(_Goal(STAGE_NEARNESS, f"clear stage {run.stage()}"))
    elif par := _par(run):
        found += _grade_goals(score, par)
    return max(found).text


def _par(run: GuardedRun[Any]) -> int:
    counting, options = run.variant.counting, run.options
    if not counting or options.levels or options.mode not in counting.pars:
        return 0
    return counting.pars[options.mode][DIFFICULTIES.index(options.difficulty)]


def _grade_goals(score: int, par: int) -> Iterator[_Goal]:
    for grade, share in zip(GRADES, SHARES_FOR_GRADES, strict=True):
        if 0 < score < (needed := ceil(share * par)):
            yield _Goal(score / needed, f"{needed - score} more for grade {grade}")


def _feat_goals(game: str, goals: Goals, progress: Progress) -> list[_Goal]:
    left = [feat for feat in goals.feats if not progress.get(game, FEAT, feat.name)]
    left = left if feats_are_open(progress, game) else []
    return [_Goal(FEAT_NEARNESS, feat.task[0].lower() + feat.task[1:]) for feat in left[:1]]


def _medal_goals(run: GuardedRun[Any], goals: Goals, progress: Progress) -> Iterator[_Goal]:
    held, cleared = medals_in(progress, run.game.id, goals), goals.cleared(run.state)
    for number, (stage, medal) in enumerate(zip(goals.stages, held, strict=True), 1):
        if not medal and number == run.stage():
            yield _Goal(STAGE_NEARNESS, f"clear {stage.name}, for bronze")
        if medal is Medal.GOLD or number not in cleared:
            continue
        better = Medal(medal + 1)
        points, needed, name = cleared[number], stage.points_for(better), better.name.lower()
        if points < needed:
            yield _Goal(points / needed, f"{needed - points} more in {stage.name}, for {name}")
        else:
            yield _Goal(STAGE_NEARNESS, f"{name} in {stage.name}, on normal")
