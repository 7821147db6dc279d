"""A person's fingers on an imitated keyboard, typing into the real decoder and joystick."""

from collections import deque
from dataclasses import replace
from math import ceil, inf

from termarcade.engine.clock import TICK_SECONDS, TICKS_PER_SECOND, ticks
from termarcade.input.joystick import Joystick
from termarcade.terminal.decoder import Decoder

REACTION = ticks(0.2)
RETAP = ceil(TICKS_PER_SECOND / 7)  # ticks: the least between two presses by one finger
TAP = ticks(0.05)  # for which a tap keeps a key down
JITTER = 0.04  # seconds by which a press or a release may be early or late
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
SCHEMES = ("exact", "step", "nudge", *VARIANTS)

# For each field of a pad, the action at each of its values.
ACTIONS = ({-1: "left", 1: "right"}, {-1: "up", 1: "down"}, {1: "fire"}, {1: "second"})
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
    """Works the keys of one field of the pad, one at a time. With no dice it is never off time."""

    def __init__(self, keyboard, actions, dice):
        self._keyboard, self._actions, self._dice = keyboard, actions, dice
        self._moves = deque()  # (tick, way), where way 0 lifts the finger
        self._way = 0
        self._pressed = -inf

    @property
    def busy(self):
        """Whether it has moves still to make."""
        return bool(self._moves)

    def plan(self, way, tick):
        """Mean to press a key, or with way 0 to let go, at a tick. Moves keep their order."""
        error = ticks(self._dice.uniform(-JITTER, JITTER)) if self._dice else 0
        self._moves.append((tick + error, way))

    def move(self, tick):
        """Make the next move, if it is due and the finger is able."""
        if not self._moves or self._moves[0][0] > tick:
            return
        if self._way:
            self._keyboard.release(self._actions[self._way])
            self._way = 0
        if self._moves[0][1] and tick - self._pressed < RETAP:
            return
        _, self._way = self._moves.popleft()
        if self._way:
            self._keyboard.press(self._actions[self._way], tick)
            self._pressed = tick


class Hands:
    """A finger for each field of the pad, and all that lies between them and a game."""

    def __init__(self, controls, scheme, delay=REPEAT_DELAY, dice=None):
        if scheme not in SCHEMES:
            raise ValueError(f"there is no scheme {scheme!r}; choose from {', '.join(SCHEMES)}")
        self._joystick = joystick = Joystick()
        glide = replace(controls.glide, **VARIANTS.get(scheme, {}))
        joystick.controls, joystick.exact = replace(controls, glide=glide), scheme == "exact"
        joystick.style = "glide" if scheme in VARIANTS else scheme
        self._keyboard, self._decoder = Keyboard(joystick.exact, ticks(delay)), Decoder({})
        self.fingers = [Finger(self._keyboard, actions, dice) for actions in ACTIONS]

    def pad(self, tick):
        """Move the fingers for one tick, and give the pad that comes of it."""
        now = tick * TICK_SECONDS
        for finger in self.fingers:
            finger.move(tick)
        if typed := self._keyboard.read(tick):
            for key in self._decoder.feed(typed, now):
                self._joystick.handle(key, _BOUND.get(key.name, key.name), now)
        return self._joystick.read(now)
