"""A bot with a person's reactions and hands. It is never told which steering it has.

`python -m tools.model_player` compares ways of steering by mean score.
"""

import argparse
import time
from collections import deque
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from termarcade.engine.clock import TICK_SECONDS, ticks
from termarcade.engine.pad import IDLE, Signal, pack, with_signal
from termarcade.engine.run import Run
from termarcade.engine.state import DIFFICULTIES, Options
from termarcade.games import game_ids, load_game
from tools.hands import ACTIONS, REACTION, REPEAT_DELAY, RETAP, SCHEMES, TAP, Hands

THINK_EVERY = 3  # ticks; it divides REACTION
LEAD = THINK_EVERY  # ticks from a decision to its key, out of REACTION, so that it can be early
PRACTICE = ticks(0.6)  # the length of a trial move
DRUM_GAIN = 1.25  # times as far as a hold, from which tapping is worth the effort
LONG_COAST = ticks(0.2)  # at full tilt after a tap, from which it is worth braking
NOTICED_TILT = 0.25  # less than this looks like standing still
AXES = 2  # the first fields of a pad; the rest are buttons


class Habit(NamedTuple):
    """What practice has taught about the keys of one field of the pad."""

    drums: bool  # whether to keep tapping, rather than hold
    brakes: bool  # whether to end a short move with the opposite key


@cache
def practise(controls, scheme, delay, field):
    """See how far a hold, quick taps and one tap go. Buttons are tried during a dodge."""

    def travel(moves):
        hands = Hands(controls, scheme, delay)
        for way, tick in moves:
            hands.fingers[field].plan(way, tick)
        if field >= AXES:
            hands.fingers[0].plan(1, TAP)
        return sum(hands.pad(tick)[field] for tick in range(PRACTICE))

    taps = [move for at in range(0, PRACTICE, RETAP) for move in ((1, at), (0, at + TAP))]
    drums = travel(taps) > DRUM_GAIN * travel([(1, 0)])
    return Habit(drums, brakes=field < AXES and travel(taps[:2]) > TAP + LONG_COAST)


class Follower:
    """Turns the bot's wishes for one field of the pad into a finger's moves."""

    def __init__(self, finger, habit, delay):
        self._finger, self._habit, self._delay = finger, habit, ticks(delay)
        self._way = 0  # the wish that it is carrying out
        self._pressed = self._acted = -RETAP  # ticks

    def follow(self, wish, seen, tick):
        """Act at a tick on a wish, given what the pad was doing `REACTION` ticks before."""
        waited = tick - self._acted
        if wish != self._way:
            self._change(wish, tick)
        elif wish and self._habit.drums:
            if tick - self._pressed >= RETAP:
                self._tap(wish, tick)
        elif wish and waited > REACTION + LEAD and seen * wish <= 0:  # the key has gone dead
            self._press(wish, tick)
        elif not wish and waited > 2 * REACTION and abs(seen) > NOTICED_TILT and seen is not True:
            self._tap(-1 if seen > 0 else 1, tick)

    def _change(self, wish, tick):
        if way := self._way:
            self._way, self._acted = 0, tick
            if not self._habit.drums:
                self._finger.plan(0, tick)
            if self._habit.brakes and tick - self._pressed < self._delay:
                self._tap(-way, tick)
        if wish and tick - self._pressed >= RETAP:
            self._way = wish
            (self._tap if self._habit.drums else self._press)(wish, tick)

    def _press(self, way, tick):
        self._finger.plan(way, tick)
        self._pressed = self._acted = tick

    def _tap(self, way, tick):
        self._press(way, tick)
        self._finger.plan(0, tick + TAP)


class Player:
    """A game's bot behind slow eyes."""

    def __init__(self, bot, followers):
        self._bot, self._followers = bot, followers
        self._wishes = deque([IDLE] * ((REACTION - LEAD) // THINK_EVERY))
        self._sights = self._wishes.copy()

    def think(self, state, pad, tick):
        """Look at the game. What it sees reaches the keys `REACTION` ticks later."""
        self._wishes.append(self._bot(state, lag=REACTION))
        self._sights.append(pad)
        wishes, sights = self._wishes.popleft(), self._sights.popleft()
        for follower, wish, seen in zip(self._followers, wishes, sights, strict=True):
            follower.follow(wish, seen, tick + LEAD)


def play(run, bot, scheme="step", delay=REPEAT_DELAY, signal=lambda _state: Signal.NONE):
    """Have a bot play a run through hands. Yield each tick's events, until the run is over."""
    controls = run.game.controls_in(run.options.mode)
    hands = Hands(controls, scheme, delay, Random(run.options.seed))
    habits = [practise(controls, scheme, delay, field) for field in range(len(ACTIONS))]
    followers = [Follower(*each, delay) for each in zip(hands.fingers, habits, strict=True)]
    player, state, pad = Player(bot, followers), run.state, IDLE
    while not run.over:
        if state.tick % THINK_EVERY == 0:
            player.think(state, pad, state.tick)
        pad = hands.pad(state.tick)
        yield run.step_packed(with_signal(pack(pad), signal(state)))


def play_run(game_id, mode, difficulty, seed, scheme, max_seconds, delay=REPEAT_DELAY):
    """Play one run, to its end or for `max_seconds`, and give its final state."""
    run = Run(load_game(game_id), Options(mode, difficulty, seed))
    for _ in islice(play(run, run.game.bot, scheme, delay), ticks(max_seconds)):
        pass
    return run.state


def _compare(game_id, asked):
    """Print each scheme's mean score and its standard error, as shares of exact keys' mean."""
    mode, exact = load_game(game_id).modes[0], None
    for scheme in dict.fromkeys(["exact", *asked.schemes]):
        began = time.process_time()
        states = [
            play_run(game_id, mode, asked.difficulty, seed, scheme, asked.seconds, asked.delay)
            for seed in range(asked.first_seed, asked.first_seed + asked.seeds)
        ]
        scores = [state.score for state in states]
        played = sum(state.tick for state in states) * TICK_SECONDS
        mean, error = fmean(scores), stdev(scores) / len(scores) ** 0.5
        exact = exact or mean or 1
        print(
            f"{game_id:10}{scheme:7}{mean:8.0f}{mean / exact:6.0%} +-{error / exact:3.0%}"
            f"{played / len(states):6.0f} s a run"
            f"{played / (time.process_time() - began):6.0f}x real time",
            flush=True,
        )


def main():
    """Compare the schemes in every game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=game_ids(), default=game_ids())
    parser.add_argument("--schemes", nargs="+", choices=SCHEMES, default=("step", "glide"))
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="normal")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=900, help="the longest run")
    parser.add_argument("--delay", type=float, default=REPEAT_DELAY, help="before keys repeat")
    asked = parser.parse_args()
    if asked.seeds < 2 or asked.seconds < 1:
        parser.error("a comparison needs at least two seeds and one second")
    for game_id in asked.games:
        _compare(game_id, asked)


if __name__ == "__main__":
    main()
