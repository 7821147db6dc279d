"""The SSH arcade, through OpenSSH's own client."""

import json
import signal
import socket
import subprocess
from dataclasses import replace

import pytest

from termarcade.cli import main
from termarcade.engine.replay.recording import decode, encode
from termarcade.hosts.server.supervisor.visits import is_exempt, network_of
from tests.audio import devices
from tests.e2e.arcade import HOST, isolate_ssh, open_arcade, pause, persons_run, shows
from tests.e2e.command import COMMAND, PATIENCE, launch, play_until, score, start_game
from tests.e2e.shell import until
from tests.playing import edited, recording_of
from tools.booth import Booth
from tools.testterm import Terminal

BUG_OF_OUR_OWN = """
from termarcade.cabinet.screens.title import Title
handle = Title.handle
Title.handle = lambda self, key: 1 / 0 if self._game.id == "alive" else handle(self, key)
"""
FINISHED = recording_of("alive", 200, difficulty="easy")


@pytest.fixture
def arcade(tmp_path):
    with open_arcade(tmp_path) as arcade:
        yield arcade


def test_a_guest_plays_resizes_and_leaves_a_clean_terminal(arcade):
    with arcade.play("ada", "yars", kitty=True) as terminal:
        start_game(terminal)
        play_until(terminal, lambda: score(terminal) > 0, "space")
        terminal.resize(30, 20)
        shows(terminal, "Need 40x13")
        terminal.resize(300, 90)
        shows(terminal, "[Resume]")
        assert max(len(line.rstrip()) for line in terminal.text().splitlines()) <= 240
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0 and terminal.left_dirty() == []
        assert b"\x1b]" not in terminal.output()


def test_a_guest_gets_the_glyphs_that_their_terminal_draws(arcade):
    with arcade.play("ada", "yars", name="foot(1.21.0)") as terminal:
        until(
            terminal, lambda: any("\U0001cd00" <= each <= "\U0001cde5" for each in terminal.text())
        )


def test_sigterm_keeps_the_run_and_a_key_carries_on_with_its_settings(tmp_path):
    with open_arcade(tmp_path) as arcade, arcade.play("ada", key="a", kitty=True) as terminal:
        shows(terminal, "Player ada")
        for key in ("up", "tab", "enter"):
            terminal.tap(key)
        start_game(terminal)
        play_until(terminal, lambda: score(terminal) > 0, "space")
        pause(terminal)
        points = score(terminal)
        arcade.process.terminate()
        terminal.wait_exit(PATIENCE)
        assert arcade.process.wait(PATIENCE) == 128 + signal.SIGTERM
        assert terminal.left_dirty() == [] and b"has been kept" in terminal.output()
    with open_arcade(tmp_path, port=arcade.port) as arcade:  # which proves the host key the same
        for key in (None, "b"):
            assert b"belongs to another key" in arcade.ask("ADA", "yars", key=key).stderr
        with arcade.play("ada", key="a") as first:
            shows(first, "Paused")
            with arcade.play("ada", key="a") as second:
                shows(second, "Paused")
                assert score(second) == points and first.wait_exit(PATIENCE) == 0
                second.tap("q")
                shows(second, "↑↓ easy")


def test_a_run_that_the_store_could_not_take_is_not_called_kept(tmp_path):
    tweak = "from termarcade.store.store import Store; Store.keep = None"
    with open_arcade(tmp_path, tweak=tweak) as arcade, arcade.play("ada", "yars") as terminal:
        start_game(terminal)
        terminal.wait(0.2)
        arcade.process.terminate()
        terminal.wait_exit(PATIENCE)
        assert b"could not keep your scores and runs" in terminal.output()
        assert b"has been kept" not in terminal.output()


def test_one_player_watches_another_in_their_own_terminal(arcade):
    with (
        arcade.play("ada", "yars") as ada,
        arcade.play("bob", size=(120, 35), env={"TERM": "vt100"}) as bob,
    ):
        start_game(ada)
        play_until(ada, lambda: score(ada) > 0, "space")
        pause(ada)
        shows(bob, "gallery: 1")
        bob.tap("g")
        shows(bob, "Who is playing")
        bob.tap("enter")
        shows(bob, "ada has paused")
        assert score(bob) == score(ada) and bob.output().isascii()
        ada.process.kill()
        shows(bob, "ada has left")


def test_a_true_score_is_ranked_once_and_shows_live_and_a_forged_one_is_refused(arcade):
    with arcade.play("bob", "alive") as bob:
        shows(bob, "Press Enter")
        for key in ("o", "right"):
            bob.tap(key)
        bob.tap("left")
        shows(bob, "No scores yet")
        normal = persons_run()
        assert [arcade.ask("ada", "submit", data=normal).stdout for _ in "12"] == [b"rank 1\n"] * 2
        reshaped = edited(decode(normal), lambda data: data.pop("power_due"))
        assert arcade.ask("ada", "submit", data=encode(reshaped)).stdout == b"rank 1\n"
        shows(bob, "1 ada")
        bob.tap("enter")
        shows(bob, "x1")
    forged = arcade.ask("eve", "submit", data=encode(replace(FINISHED, score=10**6)))
    assert forged.returncode == 1 and b"claims 1000000" in forged.stderr
    assert [row["name"] for row in json.loads(arcade.ask("guest", "scores").stdout)] == ["ada"]


def test_a_local_run_waits_while_offline_and_is_sent_later(tmp_path, home, monkeypatch, capsys):
    with open_arcade(tmp_path) as arcade:
        isolate_ssh(tmp_path, monkeypatch)
        home.mkdir()
        for settings in ("", f'name = "ada"\nserver = "{arcade.address}"'):
            (home / "config.toml").write_text(settings)
            booth = Booth("alive").start()
            assert booth.wait_until(lambda booth=booth: booth.run.over)
            booth.wait(1)
    assert main(["scores", "--server", arcade.address]) == 1
    with launch("--mute") as terminal:
        shows(terminal, "Player ada")
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
    with open_arcade(tmp_path, port=arcade.port), launch("--mute") as terminal:
        shows(terminal, "rank 1")
        assert main(["scores", "--server", arcade.address, "--game", "alive", "--json"]) == 0
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["name"], row["score"]) == ("ada", booth.state.score)


def test_a_visitor_gets_the_arcade_and_nothing_else(arcade, tmp_path):
    for command, data, words in [
        ([f"touch {tmp_path}/made"], b"", b"no shell"),
        (["yars; id"], b"", b"no shell"),
        (["scp -t ."], b"", b"no shell"),
        ([], b"", b"ssh -t"),
        (["submit"], b"junk", b"not a termarcade replay"),
        (["submit"], encode(recording_of()), b"not finished"),
        (["submit"], encode(replace(FINISHED, rules=0)), b"older rules"),
        (["submit"], bytes(2 << 20), b"1 MiB at most"),
    ]:
        result = arcade.ask("eve", *command, data=data)
        assert result.returncode and words in result.stderr
    assert not (tmp_path / "made").exists()
    for options, command in [
        (["-s"], ["sftp"]),
        (["-W", arcade.address], []),
        (["-N", "-oExitOnForwardFailure=yes", "-R", f"{HOST}:0:{arcade.address}"], []),
    ]:
        assert arcade.ask("eve", *command, options=options).returncode == 255
    assert b"at most 20" in arcade.ask("e" * 30, "yars").stderr
    escape = arcade.ask("\x1b[2Jeve", "yars")
    assert escape.returncode and b"\x1b" not in escape.stdout


def test_addresses_are_counted_by_customer_and_loopback_not_at_all():
    assert all(is_exempt(network_of(each)) for each in ("127.0.0.1", "::1", "::ffff:127.0.0.1"))
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("192.0.2.1")
    assert not is_exempt(network_of("2001:db8::1")) and not is_exempt(network_of("192.0.2.1"))


def test_a_slow_login_and_an_idle_player_are_let_go(tmp_path):
    with (
        open_arcade(tmp_path, tweak="limits.LOGIN_SECONDS = 3; limits.IDLE_SECONDS = 2") as arcade,
        socket.create_connection((HOST, arcade.port), PATIENCE) as silent,
        arcade.play("ada") as ada,
    ):
        assert ada.wait_exit(PATIENCE) == 0 and b"away for a long time" in ada.output()
        assert silent.makefile("rb").read().startswith(b"SSH-2.0")


def test_a_crash_a_flood_and_a_stalled_link_harm_nobody_else(tmp_path):
    tweak = BUG_OF_OUR_OWN
    with open_arcade(tmp_path, tweak=tweak) as arcade, arcade.play("ada", "yars") as ada:
        start_game(ada)
        with arcade.play("stalled", "yars") as stalled, arcade.play("bob", "alive") as bob:
            start_game(stalled)
            stalled.process.send_signal(signal.SIGSTOP)
            shows(bob, "Press Enter")
            bob.tap("enter")
            assert bob.wait_exit(PATIENCE) == 1 and bob.left_dirty() == []
            with arcade.play("eve") as eve:
                shows(eve, "Player eve")
                eve.send(b"\x1b[C" * 40_000)
                assert eve.wait_exit(PATIENCE) == 1 and b"That was more" in eve.output()
            play_until(ada, lambda: score(ada) > 0, "space")


def test_cues_reach_a_device_through_termarcade_ssh_and_the_server_is_silent(tmp_path):
    with (
        devices.pulse_sink() as here,
        devices.pulse_sink() as there,
        open_arcade(tmp_path, env=there.env) as arcade,
        Terminal([*COMMAND, "ssh", *arcade.arguments("ada", "yars")], env=here.env) as terminal,
    ):
        start_game(terminal)
        play_until(terminal, lambda: max(here.samples(), default=0) > 1000, "space")
        assert not any(there.samples()) and b"\x1b]" not in terminal.output()


def test_a_port_in_use_is_named(arcade):
    result = subprocess.run([*COMMAND, "serve", "--port", arcade.port], capture_output=True)
    assert result.returncode == 1 and b"address already in use" in result.stderr
