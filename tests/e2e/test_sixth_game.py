"""The tutorial's game, installed as a package, and the API that it is written against."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import termarcade
from tests.e2e.command import COMMAND, PATIENCE, launch, play_until, start_game

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "snowfall"
TUTORIAL = (ROOT / "docs" / "writing-a-game.md").read_text()
SEED = "0"  # on which a flake falls at the left wall, so that the run scores and is ranked


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    return tmp_path / "site"


def command(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True)


def test_the_tutorial_game_is_played_saved_ranked_and_replayed(site):
    assert len((EXAMPLE / "snowfall.py").read_text().splitlines()) < 100
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *offline, EXAMPLE], check=True)
    with launch("--mute") as terminal:
        assert terminal.wait_for("Duskwing", PATIENCE)
        assert terminal.wait_for("more →", PATIENCE)
        play_until(terminal, lambda: "Snowfall" in terminal.text(), "left")
    with launch("--game", "snowfall", "--difficulty", "hard", "--seed", SEED, "--mute") as terminal:
        start_game(terminal)
        for key, answer in (("s", "Saved"), ("v", "Loaded")):
            terminal.tap(key)
            assert terminal.wait_for(answer, PATIENCE)
        play_until(terminal, lambda: "Game Over" in terminal.text(), "left")
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
    (row,) = json.loads(command("scores", "--game", "snowfall", "--json").stdout)
    verified = json.loads(command("replay", str(row["id"]), "--verify").stdout)
    assert row["loaded"] and (verified["score"], verified["outcome"]) == (row["score"], "lost")
    with launch("replay", str(row["id"]), "--mute") as terminal:
        assert terminal.wait_for("0:01/", PATIENCE)


def test_broken_games_are_reported_and_skipped(site):
    (info := site / "broken-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: broken\nVersion: 1\n")
    entries = "gone = nowhere:GAME\nodd = os:sep\nyars = os:sep\nunsaved = unsaved:GAME\n"
    (info / "entry_points.txt").write_text(f"[termarcade.games]\n{entries}")
    source = (EXAMPLE / "snowfall.py").read_text().replace('"snowfall"', '"unsaved"')
    (site / "unsaved.py").write_text(source.replace("lives: int", "lives: complex"))
    listing = command("list")
    assert listing.returncode == 0 and len(listing.stdout.splitlines()) == 5
    assert listing.stderr.count("Skipped game") == 4 and "cannot save" in listing.stderr
    assert "No module named 'nowhere'" in command("sim", "--game", "gone").stderr
    with launch("--mute") as terminal:
        assert terminal.wait_for("Skipped game gone", PATIENCE) and "Duskwing" in terminal.text()


def test_every_public_name_exists_and_is_documented():
    for name in termarcade.__all__:
        assert getattr(termarcade, name) and re.search(f"`{name}[`(]", TUTORIAL)


def test_the_tutorials_script_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", TUTORIAL, re.DOTALL)[1], {})
    assert "'ticks': 600" in capsys.readouterr().out


@pytest.mark.parametrize("options", [{"mode": "x"}, {"difficulty": "x"}, {"seed": -1}])
def test_a_run_names_the_option_that_it_cannot_take(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        termarcade.Run(termarcade.load_game("yars"), termarcade.Options(**options))
