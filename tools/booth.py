"""A cabinet behind a scriptable terminal, on a fake clock: minutes of play take a moment."""

import os
import tempfile
from argparse import Namespace

from termarcade.cabinet.cabinet import Cabinet
from termarcade.cabinet.routes import ShowMenu, ShowTitle
from termarcade.cabinet.screens.play import Play
from termarcade.cabinet.screens.title import Title
from termarcade.cli.playing import new_session
from termarcade.engine.state import Options
from termarcade.games import load_game
from termarcade.terminal.connection import Connection
from tools.testterm import Terminal

if "TERMARCADE_HOME" not in os.environ:  # a bot's runs must stay off the real scoreboard
    _SCRATCH = tempfile.TemporaryDirectory()
    os.environ["TERMARCADE_HOME"] = _SCRATCH.name


class Booth(Terminal):
    """Opens on a game's title card, or the menu. Other keyword arguments are settings.

    Booths that are given the same `online` list see each other, as on a server.
    """

    def __init__(
        self,
        game="yars",
        options=None,
        *,
        size=(80, 24),
        env=None,
        link=None,
        online=None,
        **settings,
    ):
        link = {"kitty": False, "silent": False, "rate": None, "rtt": 0.0, **(link or {})}
        self._set_up(size, **link)
        self._now = 0.0
        self.heard = []  # every cue so far
        menu_mode, options = options.mode if options else "", options or Options(seed=1)
        self.session, self.worker = new_session(Namespace(**settings))
        self.session.seed = options.seed
        if online is not None:
            own = self.session.broadcast
            self.session.other_players = lambda: [each for each in online if each is not own]
            online.append(own)
        self.connection = Connection({"TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})})
        self.cabinet = Cabinet(self.session, self.connection, size)
        self.cabinet.go(ShowTitle(load_game(game), options) if game else ShowMenu(menu_mode))
        self._transmit(self.cabinet.opening(size))
        self.wait(0.05 + 2 * self.rtt)

    @property
    def live(self):
        """The run that is being played, with its board and its rank."""
        return self.cabinet._stack.find(Play).live

    @property
    def run(self):
        """That run."""
        return self.live.run

    @property
    def state(self):
        """Its state."""
        return self.run.state

    def press(self, *keys):
        """Tap keys, slowly enough that none is taken for a repeat, and give the screen's text."""
        for key in keys:
            self.tap(key)
            self.wait(0.3)
        return self.text()

    def start(self):
        """Leave the title card, or the menu and any title card that follows it."""
        self.tap("enter")
        self.wait(self.rtt)
        if self.cabinet._stack.find(Title):
            self.tap("space")
            self.wait(self.rtt)
        return self

    def autopilot(self):
        """Hand the joystick to the game's bot."""
        self.session.controller.read = lambda run, _now: run.game.bot(run.state)
        return self

    def now(self):
        """Give the fake time."""
        return self._now

    def wait(self, seconds):
        """Let time pass, as a host would."""
        end = self._now + seconds
        while True:
            self._exchange()
            due = [queue[0][0] for queue in (self._down, self._up) if queue]
            due += [wake] if (wake := self.cabinet.wake_at()) is not None else []
            if min(due, default=end + 1) > end:
                break
            self._now = max(self._now, min(due))
        self._now = max(self._now, end)

    def wait_until(self, condition, seconds=600):
        """Let time pass until something is true, and say whether it came true."""
        end = self._now + seconds
        while not condition() and self._now < end:
            self.wait(1 / 60)
        return bool(condition())

    def stall(self, seconds):
        """Let time pass with the host frozen."""
        self._now += seconds

    def resize(self, columns, rows):
        """Change the window's size."""
        self.screen().resize(max(rows, 1), max(columns, 1))
        self.cabinet.resize((columns, rows))
        self.wait(0.02)

    def _exchange(self):
        while self._down and self._down[0][0] <= self._now:
            self._show(self._down.popleft()[1])
        while self._up and self._up[0][0] <= self._now:
            self.cabinet.receive(self._up.popleft()[1], self._now)
        while True:
            self.worker.drain()
            if output := self.cabinet.advance(self._now):
                self._transmit(output)
            self.worker.drain()
            if not self.session.store.answers:
                break
        self.heard += [cue.sound for cue in self.session.cues.take()]

    def _type(self):
        """Leave typed bytes for `_exchange`."""

    def _termios_changed(self):
        return False
