"""The programs that are measured, and the one scripted player who plays them all."""

import itertools
import sys
import tempfile
from collections.abc import Callable
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.pad import IDLE
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import encode
from termarcade.engine.state import Options
from termarcade.games import load_game
from termarcade.store.entries import RunRecord
from termarcade.store.store import Store
from tools.testterm import Terminal

TERMARCADE = str(Path(sys.executable).with_name("termarcade"))
HEAD_START = 60  # seconds of a bot's play, so that what is measured is the middle of a game
SPARE_HEARTS = 99
WAIT_SECONDS = 4
HOLD = 0.8  # seconds for each direction


class Subject(NamedTuple):
    """How to start a program, and how to play it."""

    command: list[str]
    ready: str  # text that shows once it takes keys
    start: tuple[str, ...]  # keys that begin play
    ways: tuple[str, ...] = ("left", "right")
    again: str = "enter"  # begins again after a loss, and is harmless in play
    pause: str = "p"
    game: str = ""
    recording: object = None  # to resume, in place of a minute of `standard`
    ship: Callable | None = None  # finds the ship's column on a screen


def _column_of(drawing):
    return lambda screen: next((ln.index(drawing) for ln in screen.display if drawing in ln), None)


def _yars_column(screen):
    """Find the left tip of the gold ship."""
    rows = (screen.buffer[row].items() for row in range(1, screen.lines - 1))
    shown = ((x, (c.bg,) if c.data == " " else (c.fg, c.bg)) for row in rows for x, c in row)
    return min((x for x, colors in shown if "ffd700" in colors), default=None)


def ours(game, *flags):
    """Describe termarcade, carrying on a run that the bot has begun."""
    axes = load_game(game).controls.axes
    ways = {"x": ("left", "right"), "y": ("up", "down"), "xy": ("right", "up", "left", "down")}
    command = [TERMARCADE, "--resume", *flags]
    return Subject(command, "Paused", ("enter",), ways[axes], game=game)


def ours_at_a_boss(game, stage, *flags):
    """Describe the last phase of a stage's boss, with hearts to spare. None if it has no boss.

    A phase is passed over if a blow that is already on its way ends the fight.
    """
    starts = [start for start in _phase_starts(game, stage) if _boss_outlasts_a_wait(start)]
    subject = ours(game, "--mute", *flags)
    return subject._replace(recording=starts[-1], again="z") if starts else None


def _phase_starts(game, stage):
    run, phase = RecordedRun(load_game(game), Options("deluxe", seed=1, stage=stage)), None
    while not run.over:
        state = run.state
        if state.boss and state.boss.phase != phase:
            phase = state.boss.phase
            yield run.recording()
        state.hearts = state.most_hearts = SPARE_HEARTS
        run.step(run.game.bot(state))


def _boss_outlasts_a_wait(recording):
    run = RecordedRun.resume(load_game(recording.game), recording)
    for _ in range(ticks(WAIT_SECONDS)):
        run.step(IDLE)
    return run.state.boss is not None and run.state.boss.health > 0


def ours_racing(game, mode, ghost):
    """Describe a new run on `easy`, on the seed of `rival_file`, against a ghost or `none`."""
    run = ["--game", game, "--mode", mode, "--seed", "1", "--difficulty", "easy", "--ghost", ghost]
    command = [TERMARCADE, *run, "--mute"]
    return Subject(command, "Press Enter", ("enter",), ours(game).ways)


def rival_file(game, mode, folder):
    """Record a minute of the bot's play, and give the file's name."""
    path = Path(folder) / "rival.replay"
    path.write_bytes(encode(_head_start(game, mode, "easy")))
    return str(path)


def whole_run(game):
    """Record the bot's play of all of a deluxe mode on `easy`, or of as much as it survives."""
    run = RecordedRun(load_game(game), Options("deluxe", "easy", seed=1))
    while not run.over:
        run.step(run.game.bot(run.state))
    return run.recording()


def ours_fresh(*flags):
    """Describe a new game of Yars, with small steps, for timing single keys."""
    command = [TERMARCADE, "--game", "yars", "--mute", "--seed", "1", "--steering", "nudge"]
    return Subject([*command, *flags], "Press Enter", ("enter",), ship=_yars_column)


def shooter(path):
    """Describe `arcade shooter`, from arcade-games."""
    return Subject([path, "shooter"], "DIFFICULTY", ("enter",), again="r", ship=_column_of("/A\\"))


def ninvaders(path):
    """Describe nInvaders."""
    return Subject([path], "SPACE", ("space",), again="space", ship=_column_of("/-^-\\"))


@cache
def _head_start(game, mode="standard", difficulty="normal"):
    run = RecordedRun(load_game(game), Options(mode, difficulty, seed=1))
    while run.state.tick < ticks(HEAD_START):
        run.step(run.game.bot(run.state))
    return run.recording()


@contextmanager
def playing(subject, env=None, **terminal):
    """Give a terminal in which play has begun, with a home folder of its own."""
    with tempfile.TemporaryDirectory() as home:
        if subject.game:
            record = RunRecord("bench", "", "bot", "interrupted")
            Store(Path(home) / "arcade.db").keep(
                record, subject.recording or _head_start(subject.game)
            )
        env = {"HOME": home, "TERMARCADE_HOME": home, **(env or {})}
        with Terminal(subject.command, env=env, **terminal) as screen:
            if not screen.wait_for(subject.ready, 20):
                raise SystemExit(f"{subject.command} did not start:\n{screen.text()}")
            for key in subject.start:
                screen.tap(key)
            screen.wait(1)
            yield screen


def play(terminal, subject, seconds):
    """Hold each direction in turn, and fire between them."""
    end = terminal.now() + seconds
    for way in itertools.cycle(subject.ways):
        if terminal.now() >= end:
            return
        terminal.hold(way, HOLD)
        terminal.tap("space")
        terminal.tap(subject.again)
