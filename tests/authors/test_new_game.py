"""`games new`, and the package that it writes."""

import subprocess
import sys
from pathlib import Path

import pytest

from termarcade.cli.arguments import parse


def test_a_new_game_passes_its_tests_and_the_check(author):
    assert author.status == 0 and "termarcade --game hunt" in author.said
    tests = subprocess.run([sys.executable, "-m", "unittest"], cwd="hunt", capture_output=True)
    assert tests.returncode == 0 and b"Ran 2 tests" in tests.stderr
    assert author.faults(author.source) == {} and author.status == 0
    author.install()
    assert author.faults(other_processes=True) == {} and author.status == 0


@pytest.mark.parametrize("name", ["hunt", "yars", "../up", "Pong", "a\x1b[2J", "json", "class", ""])
def test_a_bad_or_taken_name_is_refused(author, name):
    author.source.write_text("mine")
    status, said = author.run("games", "new", name)
    assert status == 2 and "name" in said and "\x1b" not in said
    assert author.source.read_text() == "mine" and list(Path().iterdir()) == [Path("hunt")]


def test_help_lists_an_installed_game_without_loading_it(author, capsys):
    author.source.write_text("raise SystemExit(9)")
    author.install()
    with pytest.raises(SystemExit, match="0"):
        parse(["--help"])
    assert "alive, hunt" in " ".join(capsys.readouterr().out.split())
