"""What bash offers for each part of a command line."""

import shlex
import subprocess

import pytest

from termarcade.cli.arguments import COMMANDS
from tests.e2e.command import COMMAND


@pytest.fixture(scope="module")
def script():
    return subprocess.run([*COMMAND, "completions", "bash"], capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", {*COMMANDS, "ssh", "mine.txt"}),
        ("--no-", {"--no-music", "--no-kitty"}),
        ("--mute --game a", {"asteroids", "alive"}),
        ("sim --game yars --mode d", {"deluxe"}),
        ("--ghost ", {"best", "none", "mine.txt"}),
        ("--mute mine.txt mine.txt m", {"mine.txt"}),
        ("replay m", {"mine.txt"}),
        ("games check y", {"yars"}),
        ("admin ban ada --r", {"--reason"}),
        ("admin backup ", {"mine.txt"}),
        ("serve --max-players ", set()),
    ],
)
def test_bash_completes(script, typed, offered, tmp_path):
    (tmp_path / "mine.txt").touch()
    words = ["termarcade", *typed.split(" ")]
    ask = f"COMP_WORDS=({shlex.join(words)}); COMP_CWORD={len(words) - 1}; _shtab_termarcade"
    lines = f'{script}\n{ask}\necho "${{COMPREPLY[@]}}"'
    shell = subprocess.run(["bash"], input=lines, cwd=tmp_path, capture_output=True, text=True)
    assert set(shell.stdout.split()) == offered
