"""How long the model player's hands take to reach a mark and stay on it: `python -m tools.aiming`.

The player practises the same moves under every scheme, and picks the quickest that ends near the
mark. If it sees the ship come to rest off the mark, it picks another.
"""

import argparse
from functools import cache
from math import inf
from random import Random
from statistics import median
from typing import NamedTuple

from termarcade.engine.clock import TICK_SECONDS, ticks
from termarcade.engine.run import Run
from termarcade.engine.state import Options
from termarcade.games import load_game
from tools.hands import REACTION, REPEAT_DELAY, RETAP, SCHEMES, TAP, Hands

TRIAL = ticks(4)  # a mark that is not reached with `STAY` to spare counts as never reached
STAY = ticks(1)
LONGEST_MOVE = ticks(1.4)
TAP_GAPS = (RETAP, ticks(0.2), ticks(0.3))
MOST_TAPS = 8
MENDING = ticks(0.4)  # what it costs to see a miss and correct it
STILL = 0.05  # of the tolerance: less movement in a tick looks like rest
DISTANCES = (3, 6, 12, 24)  # pixels


class Task(NamedTuple):
    """What is aimed in a game, from where, and how well."""

    game: str
    mode: str
    body: str
    measure: str
    start: float
    marks: tuple[int, ...] = DISTANCES
    tolerance: float = 2


TASKS = {
    "yars": Task("yars", "standard", "ship", "y", 8),
    "scroller": Task("scroller", "standard", "ship", "y", 5),
    "invaders": Task("invaders", "original", "cart", "x", 20),
    "alive": Task("alive", "standard", "dancer", "x", 20),
    "asteroids": Task("asteroids", "standard", "ship", "angle", 90, (15, 30, 60, 120), 6),
}


class Range:
    """A real run, with hands on one axis. `places` has the distance gone after each tick."""

    def __init__(self, task, scheme, delay, dice=None):
        game = load_game(task.game)
        self._task, self._run = task, Run(game, Options(task.mode, "easy", 0))
        self._body = getattr(self._run.state, task.body)
        setattr(self._body, task.measure, float(task.start))
        self._hands = Hands(game.controls_in(task.mode), scheme, delay, dice)
        self.finger = self._hands.fingers[task.measure == "y"]
        self.places = [0.0]

    def begin(self, move, way, tick):
        """Plan a move's presses and releases, from a tick on."""
        for key, at in move:
            self.finger.plan(key * way, tick + at)

    def step(self):
        """Play one tick."""
        self._run.step(self._hands.pad(len(self.places) - 1))
        self.places.append(getattr(self._body, self._task.measure) - self._task.start)


def _moves():
    """Give holds, holds that end with the opposite key, and rows of taps, as (way, tick)."""
    for length in range(1, LONGEST_MOVE):
        yield (1, 0), (0, length)
        if length >= RETAP and length % 2:
            yield (1, 0), (-1, length), (0, length + TAP)
    for gap in TAP_GAPS:
        for count in range(2, MOST_TAPS + 1):
            yield tuple(m for at in range(0, count * gap, gap) for m in ((1, at), (0, at + TAP)))


@cache
def _practise(task, scheme, delay):
    """Give the path of every move."""
    paths = {}
    for move in _moves():
        trial = Range(task, scheme, delay)
        trial.begin(move, 1, 0)
        for _ in range(move[-1][1] + STAY):
            trial.step()
        paths[move] = trial.places
    return paths


def _arrival(places, mark, tolerance):
    """Give the tick from which a path stays on the mark."""
    misses = (tick + 1 for tick, place in enumerate(places) if abs(place - mark) > tolerance)
    return max(misses, default=0)


def _best_move(paths, gap, tolerance):
    """Pick the move that is quickest, allowing for the risk that it will need mending."""

    def cost(move):
        end = paths[move][-1]
        risk = ((end - gap) / tolerance) ** 2
        return _arrival(paths[move], end, tolerance) + risk * MENDING

    return min(paths, key=cost)


def aim(task, scheme, mark, seed, delay=REPEAT_DELAY):
    """Give the seconds from a mark's appearing until the ship is on it for good."""
    paths, trial = _practise(task, scheme, delay), Range(task, scheme, delay, Random(seed))
    places, idle = trial.places, inf  # ticks since the finger last had work
    for tick in range(TRIAL):
        idle = 0 if trial.finger.busy else idle + 1
        gap = mark - places[-1]
        still = tick == 0 or abs(places[-1] - places[-2]) < STILL * task.tolerance
        if idle and still and abs(gap) > task.tolerance:
            move = _best_move(paths, abs(gap), task.tolerance)
            trial.begin(move, 1 if gap > 0 else -1, tick + REACTION)
        trial.step()
    arrival = _arrival(places, mark, task.tolerance)
    return arrival * TICK_SECONDS if arrival <= TRIAL - STAY else inf


def _report(task, asked):
    """Print each scheme's median for each mark, and its ratio to that of exact keys."""
    seeds, exact = range(asked.first_seed, asked.first_seed + asked.seeds), None
    for scheme in dict.fromkeys(["exact", *asked.schemes]):
        times = [median(aim(task, scheme, m, s, asked.delay) for s in seeds) for m in task.marks]
        exact = exact or times
        cells = (
            f"{m:5}: {t:4.2f} s x{t / e:4.2f}"
            for m, t, e in zip(task.marks, times, exact, strict=True)
        )
        print(f"{task.game:10}{scheme:6}", *cells, flush=True)


def main():
    """Compare the schemes in every game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=TASKS, default=list(TASKS))
    parser.add_argument("--schemes", nargs="+", choices=SCHEMES, default=("step", "glide"))
    parser.add_argument("--seeds", type=int, default=21)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--delay", type=float, default=REPEAT_DELAY, help="before keys repeat")
    asked = parser.parse_args()
    if asked.seeds < 1:
        parser.error("a median needs at least one seed")
    for game in asked.games:
        _report(TASKS[game], asked)


if __name__ == "__main__":
    main()
