"""A real interactive bash on a pseudo-terminal."""

import shlex

from tests.e2e.command import COMMAND, PATIENCE
from tools.testterm import Terminal

PROMPT = "ready>"


def bash(**options):
    env = {"PS1": PROMPT, "HISTFILE": "", "INPUTRC": "/dev/null"}
    terminal = Terminal(["bash", "--norc", "--noprofile", "-i"], env=env, **options)
    assert terminal.wait_for(PROMPT, PATIENCE)
    return terminal


def type_command(terminal, *arguments):
    terminal.send(shlex.join([*COMMAND, *arguments]) + "\r")


def until(terminal, condition):
    end = terminal.now() + PATIENCE
    while not condition():
        assert terminal.now() < end, terminal.text()
        terminal.wait(0.02)


def wait_for_prompt(terminal):
    until(terminal, lambda: PROMPT.encode() in terminal.output().rpartition(b"\x1b[?1049")[2])


def assert_shell_works(terminal):
    """Anything left in the shell's input would spoil the command's name."""
    wait_for_prompt(terminal)
    terminal.wait(0.1 + terminal.rtt)
    since = terminal.now()
    terminal.send("echo $((6 * 7))works\r")
    until(terminal, lambda: b"42works\r\n" in terminal.output(since))
    assert b"not found" not in terminal.output() and b"\a" not in terminal.output(since)
    assert not any(terminal.kitty_flags) and 25 in terminal.modes
    assert not terminal.modes & {1000, 1003, 1004, 1049}
