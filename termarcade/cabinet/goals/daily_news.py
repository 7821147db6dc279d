"""What is said of a daily run: before it, and in the line to share after it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from termarcade.engine.state import Options
from termarcade.engine.twists import TWISTS
from termarcade.store import dates
from termarcade.store.progress import Progress

if TYPE_CHECKING:
    from termarcade.engine.replay.recorder import RecordedRun


def streak_news(progress: Progress) -> str:
    """Say how the streak stands, and what today's run would do for it."""
    today = dates.today()
    streak = progress.streak(today).current
    if today in progress.daily_days():
        return f"Streak {streak}, with today's done"
    if streak:
        return f"Streak {streak}: finish to make it {streak + 1}"
    return "Finish to start a streak"


def twist_news(name: str) -> str:
    """Name a twist, and say what it does."""
    return f"{name.capitalize()}: {TWISTS[name].text.lower()}"


def run_label(options: Options) -> str:
    """Name what sets a run apart, if anything does, for the hint bar."""
    return ": ".join(
        filter(None, ["Daily" if options.daily else "", options.twist or options.campaign])
    )


def share_line(run: RecordedRun[Any], grade: str, progress: Progress) -> str:
    """Sum up a finished daily run in one line of plain text."""
    options, usual = run.options, (Options.mode, Options.difficulty)
    mode = f"({options.twist})" if options.twist else options.mode
    unusual = [each for each in (mode, options.difficulty) if each not in usual]
    facts = [str(run.state.score), f"grade {grade}" if grade else ""]
    facts.append(f"streak {progress.streak(dates.today()).current}")
    facts.append("from a save" if run.loaded else "")
    game = " ".join([run.game.title, *unusual])
    return f"termarcade daily {options.daily} {game}: {', '.join(filter(None, facts))}"
