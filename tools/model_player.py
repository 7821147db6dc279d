"""A bot with 200 ms reactions, playing through an imitated keyboard and the real decoder.

`python -m tools.model_player` compares ways of steering by mean score.
"""

import argparse
import time
from collections import deque
from dataclasses import replace
from statistics import fmean, stdev

from termarcade.engine.clock import TICK_SECONDS, ticks
from termarcade.engine.pad import IDLE
from termarcade.engine.run import Run
from termarcade.engine.state import DIFFICULTIES, Options
from termarcade.games import game_ids, load_game
from termarcade.input.joystick import Joystick
from termarcade.terminal.decoder import Decoder

REACTION = ticks(0.2)
THINK_EVERY = 3  # ticks; it divides REACTION
RETAP = ticks(0.12)  # the least time between two presses of one key
REPEAT_DELAY = 0.5  # seconds
REPEAT_EVERY = ticks(1 / 30)

# Changes to a game's own glide.
VARIANTS = {
    "glide": {},
    "slow": {"burst_ticks": 10, "coast": 2 / 7},
    "even": {"burst_ticks": 3, "coast": 4 / 7},
    "fast": {"burst_ticks": 7, "coast": 5 / 7},
    "full": {"coast": 1.0},
    "carry": {"turn_carry": 0.6},
}
SCHEMES = ("exact", "nudge", *VARIANTS)

# For each field of a pad, the action at each of its values.
_ACTIONS = ({-1: "left", 1: "right"}, {-1: "up", 1: "down"}, {1: "fire"}, {1: "second"})
_ARROWS = {"up": b"A", "down": b"B", "right": b"C", "left": b"D"}
_PLAIN = {"fire": b" ", "second": b"x"} | {name: b"\x1b[" + end for name, end in _ARROWS.items()}
_KITTY = {"fire": b"\x1b[32;1:%du", "second": b"\x1b[120;1:%du"}
_KITTY |= {name: b"\x1b[1;1:%d" + end for name, end in _ARROWS.items()}
_BOUND = {"space": "fire", "x": "second"}
_PRESS, _RELEASE = 1, 3


class Keyboard:
    """Sends presses and releases if it is exact, or else presses and the last key's repeats."""

    def __init__(self, exact, delay):
        self.exact = exact
        self.delay = delay  # ticks
        self._typed = b""
        self._last = ""  # the key that will repeat
        self._due = 0

    def press(self, action, tick):
        """Put a key down, which ends any other's repeats."""
        if self.exact:
            self._typed += _KITTY[action] % _PRESS
        else:
            self._typed += _PLAIN[action]
            self._last, self._due = action, tick + self.delay

    def release(self, action):
        """Let a key up."""
        if self.exact:
            self._typed += _KITTY[action] % _RELEASE
        elif action == self._last:
            self._last = ""

    def read(self, tick):
        """Give this tick's bytes."""
        typed, self._typed = self._typed, b""
        if self._last and tick >= self._due:
            self._due = tick + REPEAT_EVERY
            return typed + _PLAIN[self._last]
        return typed


class Finger:
    """Works the keys of one field of the pad. It learns what they did only `REACTION` later."""

    def __init__(self, keyboard, actions, glides):
        self._keyboard, self._actions, self._glides = keyboard, actions, glides
        self._way = 0  # of the key that is down
        self._pressed = dict.fromkeys(actions, -RETAP)  # when each key last went down
        self._acted = 0  # when it last did anything

    def follow(self, wish, seen, tick):
        """Act on a wish, given what the pad was doing `REACTION` ticks ago."""
        if wish != self._way:
            self._change(wish, tick)
        elif self._keyboard.exact or tick - self._acted <= REACTION:
            return
        elif wish and seen * wish <= 0:  # the key has gone dead
            self._press(wish, tick)
        elif seen and not wish and self._glides and tick - self._acted > 2 * REACTION:
            self._brake(1 if seen > 0 else -1, tick)

    def _change(self, wish, tick):
        if way := self._way:
            self._keyboard.release(self._actions[way])
            self._way, self._acted = 0, tick
            # By habit: a key let go before it has repeated leaves the ship gliding.
            if self._glides and tick - self._pressed[way] < self._keyboard.delay:
                self._brake(way, tick)
        if wish and tick - self._pressed[wish] >= RETAP:
            self._press(wish, tick)

    def _press(self, way, tick):
        self._keyboard.press(self._actions[way], tick)
        self._way, self._acted, self._pressed[way] = way, tick, tick

    def _brake(self, way, tick):
        if tick - self._pressed[-way] >= RETAP:
            self._press(-way, tick)
            self._keyboard.release(self._actions[-way])
            self._way = 0


class Tapper:
    """Turns by quick taps, having learnt that a held turning key goes dead at first."""

    def __init__(self, keyboard, actions):
        self._keyboard, self._actions = keyboard, actions
        self._way = 0  # of a wish that came too soon after the last tap
        self._tapped = -RETAP

    def follow(self, wish, _seen, tick):
        """Tap as fast as a finger can, for as long as the wish lasts."""
        self._way = wish or self._way
        if self._way and tick - self._tapped >= RETAP:
            self._keyboard.press(self._actions[self._way], tick)
            self._keyboard.release(self._actions[self._way])
            self._way, self._tapped = 0, tick


class Player:
    """A game's bot behind slow eyes and four fingers."""

    def __init__(self, game, scheme, keyboard):
        self._bot = game.bot
        self._wishes = deque([IDLE] * (REACTION // THINK_EVERY))
        self._sights = self._wishes.copy()
        glides = scheme in VARIANTS
        braking = (glides, glides, False, False)
        self._fingers = [Finger(keyboard, *each) for each in zip(_ACTIONS, braking, strict=True)]
        if game.controls.turn_ticks and not keyboard.exact:
            self._fingers[0] = Tapper(keyboard, _ACTIONS[0])

    def think(self, state, pad):
        """Look at the game, and act on what was seen `REACTION` ticks ago."""
        self._wishes.append(self._bot(state, lag=REACTION))
        self._sights.append(pad)
        wishes, sights = self._wishes.popleft(), self._sights.popleft()
        for finger, wish, seen in zip(self._fingers, wishes, sights, strict=True):
            finger.follow(wish, seen, state.tick)


def _joystick(controls, scheme):
    if scheme not in SCHEMES:
        raise ValueError(f"there is no scheme {scheme!r}; choose from {', '.join(SCHEMES)}")
    joystick = Joystick()
    joystick.controls = replace(controls, glide=replace(controls.glide, **VARIANTS.get(scheme, {})))
    joystick.exact, joystick.style = scheme == "exact", "nudge" if scheme == "nudge" else "glide"
    return joystick


def play_run(game_id, mode, difficulty, seed, scheme, max_seconds, delay=REPEAT_DELAY):
    """Play one run, to its end or for `max_seconds`, and give its final state."""
    game = load_game(game_id)
    run, joystick = Run(game, Options(mode, difficulty, seed)), _joystick(game.controls, scheme)
    keyboard, decoder = Keyboard(joystick.exact, ticks(delay)), Decoder({})
    player, state, pad = Player(game, scheme, keyboard), run.state, IDLE
    for tick in range(ticks(max_seconds)):
        if state.outcome != "playing":
            break
        now = tick * TICK_SECONDS
        if tick % THINK_EVERY == 0:
            player.think(state, pad)
        if typed := keyboard.read(tick):
            for key in decoder.feed(typed, now):
                joystick.handle(key, _BOUND.get(key.name, key.name), now)
        pad = joystick.read(now)
        run.step(pad)
    return state


def _compare(game_id, asked):
    """Print each scheme's mean score and its standard error, as shares of exact keys' mean."""
    mode, exact = load_game(game_id).modes[0], None
    for scheme in dict.fromkeys(["exact", *asked.schemes]):
        began = time.process_time()
        states = [
            play_run(game_id, mode, asked.difficulty, seed, scheme, asked.seconds, asked.delay)
            for seed in range(asked.seeds)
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
    parser.add_argument("--schemes", nargs="+", choices=SCHEMES, default=SCHEMES)
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="normal")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=900, help="the longest run")
    parser.add_argument("--delay", type=float, default=REPEAT_DELAY, help="before keys repeat")
    asked = parser.parse_args()
    if asked.seeds < 2 or asked.seconds < 1:
        parser.error("a comparison needs at least two seeds and one second")
    for game_id in asked.games:
        _compare(game_id, asked)


if __name__ == "__main__":
    main()
