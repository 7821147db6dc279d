"""The cost of each deluxe boss fight: `python -m tools.bench.bosses [GAME...]`.

The bot fights, and is kept alive. The link is imitated on a fake clock, so load does not change it.
"""

import argparse
import time
from copy import deepcopy

from termarcade import Options, Run, load_game, ticks
from termarcade.engine.deluxe.assembly import STAGES
from termarcade.engine.variants import DELUXE
from termarcade.games import BUILT_IN
from tools.bench.measures import p95
from tools.booth import Booth

LINK = {"rate": 64 * 125, "rtt": 0.1, "name": "kitty(0.42.0)"}  # bytes a second, and seconds
LONGEST_FIGHT = ticks(90)
TRIES = 3  # of which the quickest counts
LOOK_SECONDS = 0.5


def _options(stage):
    return Options(DELUXE, seed=1, stage=stage)


def _fighting(state):
    return state.boss is not None and state.boss.health > 0


def _step(run, pad):
    run.state.hearts = run.state.most_hearts
    run.step(pad)
    return pad


def _reach_boss(run):
    """Play to the stage's boss, and say whether it has one."""
    while not (run.state.boss or run.over):
        _step(run, run.game.bot(run.state))
    return not run.over


def tick_cost(game, stage):
    """Give the mean CPU of a tick of the fight, in ms, without the bot."""
    run = Run(load_game(game), _options(stage))
    _reach_boss(run)
    start, pads = deepcopy(run.state), []
    while _fighting(run.state) and len(pads) < LONGEST_FIGHT:
        pads.append(_step(run, run.game.bot(run.state)))
    costs = []
    for _ in range(TRIES):
        again, began = Run(run.game, run.options, deepcopy(start)), time.process_time()
        for pad in pads:
            _step(again, pad)
        costs.append((time.process_time() - began) * 1000 / len(pads))
    return min(costs)


def on_a_thin_link(game, stage):
    """Give the fight's ticks and writes a second, and the p95 of a write's queueing in ms."""
    booth = Booth(game, _options(stage), link=LINK)
    booth.wait(3)
    booth.start().autopilot().wait(3)
    _reach_boss(booth.run)
    state, began, first_tick = booth.state, booth.now(), booth.state.tick
    while _fighting(state) and ticks(booth.now() - began) < LONGEST_FIGHT:
        state.hearts = state.most_hearts
        booth.wait(LOOK_SECONDS)
    lags = [lag - booth.rtt / 2 for sent, lag in booth.lags if sent >= began]
    seconds = booth.now() - began
    return (state.tick - first_tick) / seconds, len(lags) / seconds, p95(lags) * 1000


def main():
    """Print a line for each boss."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(BUILT_IN))
    for game in parser.parse_args().games:
        for stage in range(1, STAGES + 1):
            if not _reach_boss(Run(load_game(game), _options(stage))):
                continue
            line = "{} stage {}: a tick {:.3f} ms; at 64 kbit/s {:.0f} ticks/s, {:.0f} writes/s"
            figures = tick_cost(game, stage), *on_a_thin_link(game, stage)
            print(f"{line.format(game, stage, *figures)}, {figures[-1]:.0f} ms queued", flush=True)


if __name__ == "__main__":
    main()
