"""Several workers behind one port, and that no visitor holds up another."""

import asyncio
import os
import re
import signal
import socket
import sqlite3
from contextlib import ExitStack, closing

import asyncssh
import pytest

from termarcade import Options, Pad, load_game, ticks
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import encode
from termarcade.store.entries import RunRecord
from termarcade.store.store import Store
from tests.audio.devices import wait_until
from tests.e2e.arcade import HOST, open_arcade, pause, shows
from tests.e2e.command import PATIENCE, play_until, score, start_game
from tests.playing import recording_of
from tools.bench.server.boards import fill_daily_boards

QUICK_KEEPING = "from termarcade.cabinet.screens import play; play.KEEP_TICKS = 30"
# Help, on a title card, computes until a file appears.
SLOW_HELP = """
import os
from termarcade.cabinet.screens.title import Title
def handle(self, key, usual=Title.handle):
    while key == "help" and not os.path.exists({path!r}):
        sum(range(1000))
    return usual(self, key)
Title.handle = handle
"""
ONE_AN_ADDRESS = """
from termarcade.hosts.server.supervisor import visits
visits.is_exempt, limits.CONNECTIONS_PER_ADDRESS = lambda network: network == "127.0.0.1", 1
"""


@pytest.fixture(scope="module")
def shared_arcade(tmp_path_factory):
    """Two workers, and a year of boards."""
    folder = tmp_path_factory.mktemp("workers")
    fill_daily_boards(Store(folder / "server" / "arcade.db"), size=10)
    tweak = QUICK_KEEPING + ONE_AN_ADDRESS + SLOW_HELP.format(path=str(folder / "enough"))
    with open_arcade(folder, "--workers", 2, "--max-players", 4, tweak=tweak) as arcade:
        yield arcade


@pytest.fixture
def arcade(shared_arcade):
    """That arcade, once the last test's visitors have gone and both workers are ready."""

    def is_idle():
        status = shared_arcade.query("status")
        return not status["connections"] and sum(each["ready"] for each in status["workers"]) == 2

    assert wait_until(is_idle, PATIENCE)
    return shared_arcade


def seated(arcade, stack, name, *command, **how):
    terminal = stack.enter_context(arcade.play(name, *command, **how))
    shows(terminal, "help")
    return terminal


def workers_of(arcade):
    return {row["name"]: row["worker"] for row in arcade.query("who")}


def test_a_player_on_another_worker_is_watched_through_a_pause_and_a_restart(arcade):
    with ExitStack() as stack:
        ada, bob = seated(arcade, stack, "ada", "yars"), seated(arcade, stack, "bob")
        assert len(set(workers_of(arcade).values())) == 2
        start_game(ada)
        shows(bob, "gallery: 1")
        bob.tap("g")
        bob.tap("enter")
        shows(bob, "SCORE 0")
        play_until(ada, lambda: score(ada) > 0, "space")
        pause(ada)
        shows(bob, "ada has paused")
        shows(bob, f"SCORE {score(ada)} ")
        ada.tap("r")
        shows(bob, "SCORE 0")
        ada.tap("q")
        shows(bob, "ada has left")


def test_a_killed_worker_is_replaced_and_its_player_resumes_on_another(arcade):
    with ExitStack() as stack:
        cy, dee = seated(arcade, stack, "cy", "yars", key="c"), seated(arcade, stack, "dee", "yars")
        start_game(cy)
        store = Store(arcade.home / "arcade.db")
        play_until(cy, lambda: any(each.score for each in store.interrupted("name:cy")), "space")
        pids = {row["worker"]: row["pid"] for row in arcade.query("status")["workers"]}
        os.kill(pids[workers_of(arcade)["cy"]], signal.SIGKILL)
        assert cy.wait_exit(PATIENCE) == 255
        arcade.logged("departure name=cy", "its worker ended")
        start_game(dee)
        again = seated(arcade, stack, "cy", key="c")
        shows(again, "Paused")
        assert score(again) > 0
    assert wait_until(lambda: len(arcade.query("status")["workers"]) == 2, PATIENCE)


def test_the_workers_share_the_seats_and_a_run_is_open_in_one_place(arcade):
    with ExitStack() as stack:
        first = seated(arcade, stack, "gus", "yars")
        start_game(first)
        store = Store(arcade.home / "arcade.db")
        play_until(first, lambda: store.interrupted("guest:gus"), "space")
        second = seated(arcade, stack, "gus")
        shows(second, "gallery: 1")
        assert "continue" not in second.text() and first.process.poll() is None
        earlier = seated(arcade, stack, "hal", key="h")
        seated(arcade, stack, "ivy")
        seated(arcade, stack, "hal", key="h")
        assert earlier.wait_exit(PATIENCE) == 0 and b"somewhere else" in earlier.output()
        with arcade.play("fifth") as fifth:
            shows(fifth, "arcade is full")


def test_connections_from_one_address_are_counted_across_the_workers(arcade):
    def connect():
        return socket.create_connection((HOST, arcade.port), PATIENCE, ("127.0.0.2", 0))

    with connect() as first:
        assert first.recv(4) == b"SSH-"
        refused = arcade.ask("jo", "scores", options=["-b", "127.0.0.2"])
        assert refused.returncode == 75 and b"Too many connections" in refused.stderr
        assert wait_until(lambda: arcade.query("status")["connections"] == 1, PATIENCE)
        with connect() as second, connect() as third:
            assert (second.recv(4), third.recv(4)) == (b"SSH-", b"")
    arcade.logged("refusal address=127.0.0.2", "far too many")


def test_a_frame_that_goes_on_and_on_holds_up_nobody_on_its_worker(arcade):
    with ExitStack() as stack:
        eve, _, kit = (seated(arcade, stack, name, "yars") for name in ("eve", "between", "kit"))
        assert workers_of(arcade)["eve"] == workers_of(arcade)["kit"]
        eve.tap("?")
        start_game(kit)
        play_until(kit, lambda: score(kit) > 0, "space")
        assert "Press Enter" in eve.text()
        (arcade.folder / "enough").touch()
        shows(eve, "Esc back")


def test_a_burst_of_keys_within_the_limit_is_played_out_and_ends_no_visit(arcade):
    with ExitStack() as stack:
        flo = seated(arcade, stack, "flo")
        flo.send(b"\x1b[C\x1b[D" * 4000 + b",")
        shows(flo, "Reduced flashing")


def test_players_get_in_while_a_reader_holds_the_store_and_saves_wait_for_it(arcade):
    with ExitStack() as stack:
        saver = seated(arcade, stack, "sam", "yars", key="s")
        start_game(saver)
        with closing(sqlite3.connect(arcade.home / "arcade.db", PATIENCE)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT count(*) FROM runs").fetchone()
            saver.tap("s")
            shows(saver, "Saving...")
            seated(arcade, stack, "guest")
            seated(arcade, stack, "tom", key="t")
            assert "Saved" not in saver.text()
        shows(saver, "Saved")


def test_right_held_in_a_long_replay_seeks(tmp_path):
    run = RecordedRun(load_game("yars"), Options("standard", "easy", seed=1))
    while run.state.tick < ticks(20 * 60):  # long enough that its snapshots are thinned out
        run.state.lives = 3
        run.step(Pad())
    store = Store(tmp_path / "server" / "arcade.db")
    store.keep(RunRecord("long", "guest:val", "val", "unranked"), run.recording())
    with open_arcade(tmp_path) as arcade, arcade.play("val") as val:
        shows(val, "Player val")
        for key, text in [("o", "No scores"), ("right", "Yars' Revenge  "), ("enter", "/20:00")]:
            val.tap(key)
            shows(val, text)
        val.send(b"\x1b[C" * 200)
        assert wait_until(lambda: val.wait(0.1) or re.search("► 1[67]:", val.text()), PATIENCE)
        val.hold("right", 2.5)
        shows(val, "The recording ends here")


def test_a_client_that_wants_tiny_packets_is_refused(arcade):
    async def visit():
        login = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        async with asyncssh.connect(HOST, int(arcade.port), username="guest", **login) as ssh:
            return await ssh.run("scores", max_pktsize=0)

    with pytest.raises(asyncssh.ChannelOpenError):
        asyncio.run(visit())
    assert arcade.ask("guest", "scores", "alive").stdout == b"[]\n"


def test_at_the_stores_limit_play_goes_on_and_the_player_and_the_log_are_told(tmp_path):
    store = Store(tmp_path / "server" / "arcade.db")
    store.save("", recording_of("yars", 30))
    tweak = f"limits.STORE_BYTES = {store.database.path.stat().st_size}"
    with open_arcade(tmp_path, tweak=tweak) as arcade, arcade.play("ada", "yars") as ada:
        start_game(ada)
        play_until(ada, lambda: "Not keeping saves" in ada.text(), "s")
        play_until(ada, lambda: score(ada) > 0, "space")
        arcade.logged("error name=ada address=127.0.0.1", "full")
        assert arcade.ask("bob", "submit", data=encode(recording_of("alive", 200))).returncode == 75
