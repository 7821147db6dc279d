"""What an operator can do to the real server, and what its log says of it."""

import asyncio
import os
import re
import signal
import stat
import subprocess
import tarfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import asyncssh
import pytest

from termarcade.cli import main
from termarcade.store.store import Store
from tests.audio.devices import wait_until
from tests.e2e.arcade import key_file, open_arcade, pause, persons_run, shows
from tests.e2e.command import COMMAND, PATIENCE, start_game
from tools.bench.server.boards import fill_daily_boards

ELSEWHERE = ["-b", "127.0.0.2"]
LEVEL = (Path(__file__).parents[1] / "samples" / "level-v1.txt").read_text()


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    """One server for the tests that keep to names of their own."""
    with open_arcade(tmp_path_factory.mktemp("admin"), "--metrics-port", 0) as arcade:
        yield arcade


def admitted(arcade, name, **login):
    """Say whether a name gets as far as being told that it needs a terminal."""
    return b"needs a terminal" in arcade.ask(name, "yars", **login).stderr


def own(arcade, name, key):
    assert arcade.admin("add-key", name, f"{key_file(arcade.folder, key)}.pub")[0] == 0


def test_a_player_is_listed_told_measured_and_kicked_with_their_run_kept(arcade):
    with arcade.play("Kim", "yars", key="kim") as kim:
        start_game(kim)
        assert wait_until(lambda: arcade.query("who")[0]["game"] == "yars", PATIENCE)
        (row,) = arcade.query("who")
        assert (row["name"], row["address"]) == ("Kim", "127.0.0.1") and "SHA256:" in row["key"]
        assert "Kim" in arcade.admin("who")[1] and "1 of 50 players" in arcade.admin("status")[1]
        assert arcade.admin("say", "Closing", "\x1b[31msoon")[0] == 0
        shows(kim, "Operator: Closing ?[31msoon")
        url = re.search(r"url=(http://127.0.0.1:\S+)", arcade.logged("metrics"))[1]
        metrics = build_opener(ProxyHandler({})).open(url).read().decode()
        assert "termarcade_players 1.0" in metrics and 'events_total{event="login"}' in metrics
        for name in ("frames_per_second", "tick_lag_seconds", "store_queue"):
            assert f'termarcade_{name}{{worker="1"}}' in metrics
        assert arcade.admin("kick", "kim")[0] == 0
        assert kim.wait_exit(PATIENCE) == 1 and kim.left_dirty() == []
        assert b"removed you. Your run has been kept" in kim.output()
    assert arcade.query("who") == [] and "nobody named kim" in arcade.admin("kick", "kim")[1]
    stamp = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ"
    assert re.match(f"{stamp} login name=Kim address=127.0.0.1 key=SHA256", arcade.logged("Kim"))
    arcade.logged("departure name=Kim address=127.0.0.1", "removed you")
    arcade.logged("admin command=kick name=kim", "Disconnected")


def test_a_ban_covers_the_name_its_look_alikes_and_its_keys_until_it_is_lifted(arcade):
    with arcade.play("mallory", key="m") as mallory:
        shows(mallory, "Player mallory")
        assert arcade.admin("ban", "Mallory", "--reason", "rude names")[0] == 0
        assert mallory.wait_exit(PATIENCE) == 77 and b"rude names" in mallory.output()
    for name, key in [("mallory", None), ("mal1ory", None), ("innocent", "m")]:
        assert b"banned" in arcade.ask(name, "submit", key=key, data=persons_run()).stderr
    assert admitted(arcade, "innocent") and "mallory" in arcade.admin("status")[1]
    arcade.logged("refusal name=innocent", "banned")
    assert arcade.admin("unban", "mallory")[0] == 0 and admitted(arcade, "mallory", key="m")
    assert arcade.admin("unban", "mallory")[0] == 1


def test_a_ban_covers_the_address_on_request_and_lapses(arcade):
    assert "no address" in arcade.admin("ban", "trudy", "--address")[1]
    assert admitted(arcade, "trudy", options=ELSEWHERE)
    assert "127.0.0.2" in arcade.admin("ban", "trudy", "--address", "--for", "1h")[1]
    assert b"banned from this arcade until" in arcade.ask("other", options=ELSEWHERE).stderr
    assert admitted(arcade, "other")
    arcade.admin("ban", "trudy", "--for", "1s")
    assert wait_until(lambda: all(b["name"] != "trudy" for b in arcade.query("status")["bans"]))
    assert admitted(arcade, "trudy", options=ELSEWHERE)


def test_a_removed_score_stays_off_and_a_renamed_player_keeps_theirs(arcade):
    for seed in (11, 12):
        assert arcade.ask("Rude", "submit", key="r", data=persons_run(seed)).returncode == 0
    arcade.logged("upload name=Rude address=127.0.0.1 game=alive")
    first, second = sorted(row["id"] for row in arcade.scores() if row["name"] == "Rude")
    assert [arcade.admin("remove-score", first)[0] for _ in "12"] == [0, 1]
    again = arcade.ask("Rude", "submit", key="r", data=persons_run(11))
    assert again.returncode == 1 and b"operator has removed it" in again.stderr
    own(arcade, "taken", "t")
    assert "owned name taken" in arcade.admin("rename", "rude", "Taken")[1]
    assert "nothing is kept" in arcade.admin("rename", "nobody", "Somebody")[1]
    assert arcade.admin("rename", "rude", "Polite")[0] == 0
    assert [(row["id"], row["name"]) for row in arcade.scores()] == [(second, "Polite")]
    assert admitted(arcade, "polite", key="r") and not admitted(arcade, "polite")
    assert admitted(arcade, "rude")


def test_the_name_guest_can_be_banned_but_not_owned_and_still_reads_the_scores(arcade):
    arcade.admin("ban", "guest")
    assert not admitted(arcade, "guest") and arcade.ask("guest", "scores").returncode == 0
    arcade.admin("unban", "guest")
    assert arcade.admin("add-key", "guest", f"{key_file(arcade.folder, 'g')}.pub")[0] == 1


def test_an_upload_that_is_kicked_is_not_called_bad(arcade):
    command = ["ssh", *arcade.arguments("slow", "submit")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as client:
        assert wait_until(lambda: arcade.admin("kick", "slow") and client.poll(), PATIENCE)
    assert client.returncode == 77


def test_a_lost_key_is_replaced(arcade):
    own(arcade, "lea", "lost")
    own(arcade, "lea", "new")
    with arcade.play("lea", key="lost") as thief:
        shows(thief, "Player lea")
        assert "who has: SHA256:" in arcade.admin("remove-key", "lea", "SHA256:none")[1]
        assert arcade.admin("remove-key", "lea", arcade.query("who")[0]["key"])[0] == 0
        assert thief.wait_exit(PATIENCE) == 1
    assert admitted(arcade, "lea", key="new") and not admitted(arcade, "lea", key="lost")
    assert "nobody can use it" in arcade.admin("remove-key", "lea", arcade.folder / "new.pub")[1]
    assert not admitted(arcade, "lea") and not admitted(arcade, "lea", key="new")
    assert arcade.admin("add-key", "lea", arcade.folder / "new")[0] == 2  # the private half


def test_a_second_key_is_linked_by_a_code_that_works_once_and_not_after_five_guesses(arcade):
    def link(key, code=""):
        return arcade.ask("lin", "link", code, key=key)

    assert link(None).returncode == 77
    code = link("first").stdout.decode().strip()
    assert not admitted(arcade, "lin", key="second")
    assert link("second", code.lower()).returncode == 0 and link("third", code).returncode == 77
    assert [admitted(arcade, "lin", key=key) for key in ("first", "second")] == [True, True]
    code = link("second").stdout.decode().strip()
    assert [link("third", guess).returncode for guess in [*"ABCDE", code]] == [77] * 6
    assert not admitted(arcade, "lin", key="third")


def test_a_visitors_text_stays_within_its_line_of_the_log(arcade):
    async def visit():
        login = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        port = int(arcade.port)
        async with asyncssh.connect("127.0.0.1", port, password="", **login, username=name) as ssh:
            await ssh.run("yars")

    name = 'x" admin command=ban\N{LATIN SMALL LETTER E WITH ACUTE}' * 2
    asyncio.run(visit())
    line = arcade.logged("refusal", "command=ban\\u00e9")
    assert line.isascii() and 'name="x\\" admin' in line


def test_only_the_owner_can_open_the_socket_and_only_one_server_has_the_folder(arcade):
    assert stat.S_IMODE((arcade.home / "admin.sock").stat().st_mode) == 0o600
    env = {**os.environ, "TERMARCADE_HOME": str(arcade.home)}
    second = subprocess.run([*COMMAND, "serve", "--port", "0"], env=env, capture_output=True)
    assert second.returncode == 1 and b"another server is running" in second.stderr
    assert arcade.admin("status")[0] == 0


def test_with_no_server_the_folder_is_named(home, capsys):
    assert main(["admin", "who"]) == main(["admin", "backup", str(home.parent / "b.tar")]) == 1
    assert f"no server is running on {home}" in capsys.readouterr().err


def test_a_backup_restores_the_host_key_the_names_the_bans_and_the_scores(tmp_path):
    backup = tmp_path / "backup.tar"
    with open_arcade(tmp_path) as arcade:
        (arcade.home / "server.toml").write_text('name = "The Pier"')
        arcade.ask("ada", "submit", key="a", data=persons_run())
        arcade.admin("ban", "mallory")
        scores = arcade.scores()
        assert arcade.admin("backup", arcade.home / "arcade.db")[0] == 2
        assert arcade.admin("backup", backup)[0] == 0
        arcade.stop()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600 and tarfile.is_tarfile(backup)
    arcade.home.rename(tmp_path / "lost")
    arcade.home.mkdir()
    subprocess.run(["tar", "-xf", backup, "-C", arcade.home], check=True)
    with open_arcade(tmp_path, port=arcade.port) as arcade:  # which proves the host key the same
        assert arcade.scores() == scores and arcade.query("status")["name"] == "The Pier"
        assert admitted(arcade, "ada", key="a") and not admitted(arcade, "ada")
        assert not admitted(arcade, "mallory")


def test_a_reload_takes_up_the_name_the_campaigns_and_the_keys_and_drops_nobody(tmp_path):
    keys, config = tmp_path / "keys", tmp_path / "server" / "server.toml"
    keys.write_text(key_file(tmp_path, "a").with_suffix(".pub").read_text())
    (config.parent / "Summer").mkdir(parents=True)
    (config.parent / "Summer" / "one.txt").write_text(LEVEL)
    with (
        open_arcade(tmp_path, "--authorized-keys", keys) as arcade,
        arcade.play("ada", key="a") as ada,
    ):
        shows(ada, "Player ada")
        config.write_text('nmae = "X"\nwelcome = 3\n')
        status, printed = arcade.admin("reload")
        assert status == 1 and "toml:1: there is no setting" in printed and "toml:2:" in printed
        config.write_text('name = "The Pier"\nwelcome = "Be kind"\ncampaigns = ["Summer"]')
        keys.write_text(key_file(tmp_path, "b").with_suffix(".pub").read_text())
        arcade.process.send_signal(signal.SIGHUP)
        shows(ada, "The Pier")
        assert not admitted(arcade, "ada", key="a")
        with arcade.play("bob", key="b") as bob:
            shows(bob, "Be kind")
        for key, text in [
            ("e", "1 level "),
            ("o", "Summer #"),
            ("o", "1 level "),
            ("enter", "Press"),
        ]:
            ada.tap(key)
            shows(ada, text)
        start_game(ada)
        ada.wait(0.2)
        pause(ada)
        ada.tap("q")
        store = Store(arcade.home / "arcade.db")
        assert wait_until(lambda: store.interrupted("name:ada"), PATIENCE)
        assert store.interrupted("name:ada")[0].board.series.startswith("Summer #")


def test_old_daily_boards_are_cut_only_when_the_operator_asks(tmp_path):
    store = Store(tmp_path / "server" / "arcade.db")
    fill_daily_boards(store, days=10, size=5)
    with open_arcade(tmp_path, "--uploads", "off") as arcade:
        refused = arcade.ask("ada", "submit", data=persons_run())
        assert refused.returncode == 77 and b"takes no uploads" in refused.stderr
        assert [len(store.board(board)) for board in store.boards()] == [5] * 10
        (arcade.home / "server.toml").write_text("old_daily_scores = 2")
        assert arcade.admin("reload")[0] == 0
        arcade.logged("cut old_daily_scores=6")
    boards = [[entry.score for entry in store.board(board)] for board in store.boards()]
    assert boards == [[5, 4]] * 2 + [[5, 4, 3, 2, 1]] * 8
