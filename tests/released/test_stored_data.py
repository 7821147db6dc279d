"""All that release 0.1.0 stored opens whole.

tests/samples/release-0.1.0 holds a player's home and a server's, written by that release as a
script played it on terminals. `facts.json` is what that release read back from them. The host key
and the two players' keys are throwaways, made for this sample: they guard nothing.
"""

import json
import re
import shutil
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from termarcade import Options
from termarcade.cli import main
from tests.e2e.arcade import HOST, isolate_ssh, open_arcade
from tests.e2e.command import PATIENCE, launch, score
from tools.booth import Booth

SAMPLE = Path(__file__).parents[1] / "samples" / "release-0.1.0"
FACTS = json.loads((SAMPLE / "facts.json").read_text())
LOCAL, SERVER = FACTS["home"], FACTS["server"]
for _row in LOCAL["scores"]:  # a level's board is now marked by its play, and not by its text
    _row["series"] = _row["series"].replace("sniper #31e10218", "sniper #ee57c520")
GAMES = ("yars", "scroller", "asteroids", "invaders", "alive")


def copy_home(home, address):
    """Copy the player's home, with the server that it names moved to an address of the test's."""
    shutil.copytree(SAMPLE / "home", home)
    config = home / "config.toml"
    config.write_text(re.sub(r"127\.0\.0\.1:\d+", address, config.read_text()))
    with closing(sqlite3.connect(home / "arcade.db")) as database, database:
        database.execute("UPDATE outbox SET server = ?", (address,))


def copy_server(folder):
    shutil.copytree(SAMPLE / "server", folder / "server")
    shutil.copytree(SAMPLE / "keys", folder, dirs_exist_ok=True)
    for key in folder.rglob("*_key"):
        key.chmod(0o600)


@pytest.fixture
def old_home(home, tmp_path, monkeypatch):
    isolate_ssh(tmp_path, monkeypatch)
    with socket.socket() as offline:
        offline.bind((HOST, 0))
        copy_home(home, f"{HOST}:{offline.getsockname()[1]}")
        yield home


@pytest.fixture
def old_arcade(tmp_path):
    copy_server(tmp_path)
    with open_arcade(tmp_path) as arcade:
        yield arcade


def printed(capsys, *arguments):
    capsys.readouterr()
    assert main(list(arguments)) == 0
    return json.loads(capsys.readouterr().out)


def verified_runs(capsys):
    """Give the summary of each run that verifies, newest first. No command lists unranked ids."""
    for run in range(max(map(int, LOCAL["runs"])) + 5, 0, -1):
        if main(["replay", str(run), "--verify"]) == 0:
            yield json.loads(capsys.readouterr().out)


def assert_holds(found, facts):
    """Later releases may say more than this one did."""
    assert {key: found[key] for key in facts} == facts


def assert_same_scores(found, facts):
    found = {row["id"]: row for row in found}
    assert set(found) == {row["id"] for row in facts}
    for row in facts:
        assert_holds(found[row["id"]], row)


def press(booth, *keys):
    for key in keys:
        booth.tap(key)
        booth.wait(0.2)
    return booth.text()


def shows(terminal, text):
    assert terminal.wait_for(text, PATIENCE), terminal.text()


def test_local_scores_are_listed_and_every_run_verifies(old_home, capsys):
    assert_same_scores(printed(capsys, "scores", "--json"), LOCAL["scores"])
    for run, summary in LOCAL["runs"].items():
        assert_holds(printed(capsys, "replay", run, "--verify"), summary)


def test_every_old_board_can_be_turned_to_and_watched(old_home):
    booth = Booth("alive")
    pages = [press(booth, "o")] + [press(booth, "right") for _ in range(5)]
    for row in LOCAL["scores"]:
        line = rf"{row['rank']} {row['name']} +{row['score']} "
        assert any(row["series"] in page and re.search(line, page) for page in pages), row
    assert any("loaded a save" in page for page in pages)
    assert any("daily" in press(booth, "right") for _ in range(6))
    assert "x1" in press(booth, "enter")


def test_a_new_run_joins_an_old_board(old_home, capsys):
    booth = Booth("alive", Options(difficulty="hard", seed=1), fps=2).start()
    assert "BEST 80" in booth.text()
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(2)
    rows = printed(capsys, "scores", "--game", "alive", "--json")
    hard = [row["score"] for row in rows if row["difficulty"] == "hard"]
    assert sorted(hard) == sorted([20, 80, booth.state.score])


@pytest.mark.parametrize("game", GAMES)
def test_a_save_loads_and_plays_on(old_home, game):
    booth = Booth(game).start()
    assert "Paused" in press(booth, "p", "v")
    assert_holds(booth.run.summary(), LOCAL["saves"][game])
    press(booth, "p")
    assert booth.state.tick > LOCAL["saves"][game]["ticks"]


@pytest.mark.parametrize("game", GAMES)
def test_an_interrupted_run_resumes_and_still_verifies_after_more_play(old_home, game, capsys):
    booth, facts = Booth(None), LOCAL["interrupted"][game]
    assert "Paused" in press(booth, *["right"] * GAMES.index(game), "c")
    assert_holds(booth.run.summary(), facts)
    press(booth, "p", "p")
    later = booth.run.summary()
    press(booth, "q")
    assert later["ticks"] > facts["ticks"]
    assert any(summary.items() >= later.items() for summary in verified_runs(capsys))


def test_the_resume_flag_finds_an_old_run(old_home):
    with launch("--resume", "--game", "asteroids", "--mute") as terminal:
        shows(terminal, "Paused")
        assert score(terminal) == LOCAL["interrupted"]["asteroids"]["score"]


def test_settings_hold_and_keep_their_comment(old_home):
    booth = Booth(None)
    assert "Player Ada" in booth.text() and "↑↓ hard" in booth.text()
    assert re.search(r"Volume +◄ 60 ►", press(booth, "up", ","))
    assert (old_home / "config.toml").read_text().startswith("# Mine.")
    booth = Booth("yars").start()
    press(booth, "z")
    assert "yars-shot" in booth.heard


def test_a_run_that_waited_in_the_outbox_is_sent(home, tmp_path, monkeypatch):
    with open_arcade(tmp_path) as arcade:
        isolate_ssh(tmp_path, monkeypatch)
        copy_home(home, arcade.address)
        with launch("--mute", "--fps", "2") as terminal:
            shows(terminal, "rank 1")
        rows = json.loads(arcade.ask("guest", "scores").stdout)
    assert ("Ada", 20) in [(row["name"], row["score"]) for row in rows]


def test_a_servers_runs_verify(tmp_path, monkeypatch, capsys):
    copy_server(tmp_path)
    monkeypatch.setenv("TERMARCADE_HOME", str(tmp_path / "server"))
    for run, summary in SERVER["runs"].items():
        assert_holds(printed(capsys, "replay", run, "--verify"), summary)


def test_a_server_keeps_its_host_key_its_scores_and_its_owned_names(old_arcade):
    assert_same_scores(json.loads(old_arcade.ask("guest", "scores").stdout), SERVER["scores"])
    assert FACTS["host key"] in (old_arcade.folder / "known").read_text()
    for name, key in (("ADA", None), ("ada", "bob_key"), ("Bob", "ada_key")):
        assert b"belongs to another key" in old_arcade.ask(name, "yars", key=key).stderr
    with old_arcade.play("Bob", key="bob_key") as bob:
        shows(bob, "↑↓ hard")


def test_a_server_keeps_the_runs_saves_and_settings_of_owners_and_guests(old_arcade):
    with old_arcade.play("ada", key="ada_key") as ada, old_arcade.play("cy") as cy:
        for terminal, owner in ((ada, "name:ada"), (cy, "guest:cy")):
            shows(terminal, "continue" if terminal is cy else "Paused")
            if terminal is cy:
                terminal.tap("c")
                shows(terminal, "Paused")
            assert score(terminal) == SERVER["interrupted"][owner]["score"]
            terminal.tap("v")
            shows(terminal, "Loaded")
            assert score(terminal) == SERVER["saves"][owner]["score"]
        ada.tap("q")
        shows(ada, "↑↓ easy")
