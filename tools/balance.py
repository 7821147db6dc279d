"""How long the model player lasts in each game, mode and difficulty: `python -m tools.balance`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from termarcade.engine.clock import TICKS_PER_SECOND, as_time
from termarcade.engine.pad import IDLE, Pad
from termarcade.engine.run import Run
from termarcade.engine.state import DIFFICULTIES, Options
from termarcade.games import BUILT_IN, load_game
from tools.model_player import play_run

MAX_SECONDS = 900
EARLY_TICKS = 20 * TICKS_PER_SECOND
LAZY_SEEDS = 20  # at most, for each plan that needs no skill
LAZY_PLANS = {"idle": IDLE, "still": Pad(fire=True), "corner": Pad(-1, -1, fire=True)}


def result(game, mode, difficulty, plan, seed):
    """Give a run's ticks, score and outcome."""
    if plan == "model":
        state = play_run(game, mode, difficulty, seed, "step", MAX_SECONDS)
    else:
        run = Run(load_game(game), Options(mode, difficulty, seed))
        while not run.over and run.state.tick < MAX_SECONDS * TICKS_PER_SECOND:
            run.step(LAZY_PLANS[plan])
        state = run.state
    return state.tick, state.score, state.outcome


def row(pool, cell, seeds):
    """Give one line of the table."""

    def runs(plan, count):
        return list(zip(*pool.map(partial(result, *cell, plan), range(count)), strict=True))

    ticks, scores, outcomes = runs("model", seeds)
    lazy = {plan: runs(plan, min(seeds, LAZY_SEEDS)) for plan in LAZY_PLANS}
    figures = (
        as_time(int(median(ticks))),
        f"{median(scores):,.0f}",
        f"{outcomes.count('won') / seeds:.0%}",
        f"{sum(tick < EARLY_TICKS for tick in ticks) / seeds:.0%}",
        as_time(int(median(lazy["idle"][0]))),
        f"{max(median(lazy[plan][1]) for plan in ('still', 'corner')):,.0f}",
    )
    return f"| {' | '.join((*cell, *figures))} |"


def main():
    """Print the table, in Markdown."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(BUILT_IN))
    parser.add_argument("--modes", nargs="+")
    parser.add_argument("--difficulties", nargs="+", default=DIFFICULTIES)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    columns = "Game|Mode|Difficulty|Length|Score|Won|Over by 0:20|Idle length|Lazy score".split("|")  # noqa: SIM905
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    with ProcessPoolExecutor(options.jobs) as pool:
        for game in options.games:
            for mode in options.modes or load_game(game).modes:
                for difficulty in options.difficulties:
                    print(row(pool, (game, mode, difficulty), options.seeds), flush=True)


if __name__ == "__main__":
    main()
