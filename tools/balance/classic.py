"""How long the model player lasts in the modes other than deluxe."""

from functools import partial
from statistics import median

from termarcade.engine.clock import as_time, ticks
from termarcade.engine.state import Options
from termarcade.games import load_game
from tools.balance.blind import STRATEGIES, play_blind
from tools.model_player import play_run

MAX_SECONDS = 900
EARLY_TICKS = ticks(20)
COLUMNS = (
    "Game",
    "Mode",
    "Difficulty",
    "Length",
    "Score",
    "Won",
    "Over by 0:20",
    "Idle length",
    "Lazy score",
)


def result(game, mode, difficulty, plan, seed):
    """Give a run's ticks, score and outcome."""
    if plan == "model":
        state = play_run(game, mode, difficulty, seed, "step", MAX_SECONDS)
    else:
        options = Options(mode, difficulty, seed)
        state = play_blind(load_game(game), options, plan, ticks(MAX_SECONDS))
    return state.tick, state.score, state.outcome


def row(cell, each):
    """Give the figures of a game, mode and difficulty. `each` maps a function over the seeds."""

    def runs(plan):
        return list(zip(*each(partial(result, *cell, plan)), strict=True))

    lengths, scores, outcomes = runs("model")
    lazy = {plan: median(runs(plan)[1]) for plan in STRATEGIES}
    best = max(lazy, key=lazy.get)
    return (
        *cell,
        as_time(int(median(lengths))),
        f"{median(scores):,.0f}",
        f"{outcomes.count('won') / len(outcomes):.0%}",
        f"{sum(length < EARLY_TICKS for length in lengths) / len(lengths):.0%}",
        as_time(int(median(runs("idle")[0]))),
        f"{lazy[best]:,.0f} ({best})",
    )
