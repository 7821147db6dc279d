"""The real command on a pseudo-terminal."""

import re
import sys

import pytest

from tools.testterm import Terminal

COMMAND = [sys.executable, "-m", "termarcade"]
PATIENCE = 20  # seconds; generous, as other tests share the machine


def launch(*arguments, **options):
    if sys.platform != "linux":
        pytest.skip("the scripted terminal needs Linux")
    return Terminal([*COMMAND, *arguments], **options)


def start_game(terminal):
    assert terminal.wait_for("Press Enter", PATIENCE), terminal.text()
    terminal.tap("enter")
    assert terminal.wait_for("SCORE ", PATIENCE), terminal.text()  # and not the hint "O scores"


def score(terminal):
    return int(re.search(r"SCORE (\d+)", terminal.text())[1])


def play_until(terminal, condition, *keys):
    """Press keys in turn. A busy machine can stall the game into a pause, so resume from one."""
    end = terminal.now() + PATIENCE * 2
    while not condition():
        assert terminal.now() < end, terminal.text()
        for key in keys:
            terminal.hold(key, 0.2)
        if "Paused" in terminal.text():
            terminal.tap("enter")
