"""Shared scores: whose they are, how they are marked, and what a client does with a refusal."""

import json
import zlib

import pytest

from termarcade import Options, load_game
from termarcade.cli import main
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import decode, encode
from termarcade.store import outbox
from termarcade.store.entries import RunRecord
from termarcade.store.store import Store
from tests.audio.devices import wait_until
from tests.e2e.arcade import isolate_ssh, key_file, open_arcade, persons_run, shows
from tests.e2e.command import PATIENCE, launch
from tests.playing import recording_of
from tools.booth import Booth

JOBS_FAIL_WHILE_THERE_IS_A_FILE = """
import os
if "termarcade.hosts.server.jobs" in sys.orig_argv and os.path.exists({path!r}):
    os._exit(1)
"""


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    """One server, whose tests keep to boards and names of their own."""
    folder = tmp_path_factory.mktemp("uploads")
    tweak = JOBS_FAIL_WHILE_THERE_IS_A_FILE.format(path=str(folder / "broken"))
    with open_arcade(folder, tweak=tweak) as arcade:
        yield arcade


def queue(home, arcade, *names_and_seeds):
    """Leave runs waiting in a player's home, and give its store."""
    store = Store(home / "arcade.db")
    for name, seed in names_and_seeds:
        store.keep(RunRecord(f"run{seed}", "", name, "ranked"), decode(persons_run(seed)))
        outbox.add(store.database, f"run{seed}", arcade.address)
    (home / "config.toml").write_text(f'server = "{arcade.address}"')
    return store


def test_uploads_are_marked_and_can_be_hidden_and_the_bots_have_their_own_board(
    arcade, tmp_path, monkeypatch, capsys
):
    played = decode(persons_run(2, difficulty="hard"))
    Store(arcade.home / "arcade.db").keep(RunRecord("here", "guest:hal", "hal", "ranked"), played)
    arcade.ask("una", "submit", data=persons_run(3, difficulty="hard"))
    bot = arcade.ask("rob", "submit", data=encode(recording_of("alive", 200, difficulty="hard")))
    assert bot.returncode == 0 and bot.stdout.startswith(b"rank 1 on the bots' board")
    rows = [row for row in arcade.scores() if row["difficulty"] == "hard"]
    marks = {row["name"]: (row["origin"], row["series"]) for row in rows}
    assert marks == {"hal": ("played", ""), "una": ("upload", ""), "rob": ("bot", "bots")}
    isolate_ssh(tmp_path, monkeypatch)
    assert main(["scores", "--server", arcade.address, "--no-uploads", "--json"]) == 0
    assert [(r["name"], r["rank"]) for r in json.loads(capsys.readouterr().out)] == [("hal", 1)]
    with arcade.play("vic") as vic:
        shows(vic, "Player vic")
        for key in ("left", "down", "tab", "o"):
            vic.tap(key)
        shows(vic, "uploaded")
        vic.tap("u")
        shows(vic, "played here")
        assert "1 hal" in vic.text() and "una" not in vic.text()


def test_a_run_that_the_bot_took_over_is_the_bots(arcade):
    run = RecordedRun(load_game("alive"), Options(difficulty="easy", seed=5))
    while not run.over:
        pad = run.bot_pad()
        run.step(pad._replace(x=1) if run.state.tick < 300 else pad)
    assert b"bots' board" in arcade.ask("sly", "submit", data=encode(run.recording())).stdout


def test_someone_elses_replay_is_refused_even_with_an_idle_button_changed(arcade):
    theirs = decode(persons_run(21))
    assert arcade.ask("ann", "submit", data=encode(theirs)).returncode == 0
    run = RecordedRun(load_game("alive"), theirs.options)
    for index in range(theirs.ticks):
        run.step_packed(theirs.pads[2 * index] << 2 | 1)
    for copy in (theirs, run.recording()):
        stolen = arcade.ask("thief", "submit", data=encode(copy))
        assert stolen.returncode == 1 and b"under another player's name" in stolen.stderr


def test_an_upload_that_unpacks_to_millions_of_lists_is_refused(arcade):
    data = b"termarcade replay 1\n" + zlib.compress(b"[" + b"[]," * 1_300_000 + b"[]]")
    refused = arcade.ask("eve", "submit", data=data)
    assert refused.returncode == 1 and b"cannot be ranked" in refused.stderr


@pytest.mark.parametrize("name", ["user", "Admin", "guest", "\N{CYRILLIC SMALL LETTER A}dmin"])
def test_no_key_can_claim_a_reserved_name(arcade, name):
    assert arcade.ask(name, "link", key="greedy").returncode == 77
    assert b"needs a terminal" in arcade.ask(name, "yars").stderr


def test_a_look_alike_of_an_owned_name_is_refused(arcade):
    assert arcade.ask("alice", "link", key="alice").returncode == 0
    for name in ("\N{CYRILLIC SMALL LETTER A}lice", "AIice", "a1ice"):
        refused = arcade.ask(name, "yars", key="other")
        assert refused.returncode == 77 and b"look-alike" in refused.stderr
    assert b"needs a terminal" in arcade.ask("alic\N{LATIN SMALL LETTER E WITH ACUTE}").stderr


def test_a_client_that_knows_only_passwords_gets_in_as_a_guest(arcade):
    options = ["-oPreferredAuthentications=password"]
    with arcade.play("pat", options=options) as pat:
        shows(pat, "password")
        pat.tap("enter")
        shows(pat, "Player pat")
        assert [row["key"] for row in arcade.query("who") if row["name"] == "pat"] == [None]


def test_a_private_arcade_gives_a_listed_key_the_real_reason(tmp_path):
    keys = tmp_path / "keys"
    keys.write_text("".join(key_file(tmp_path, k).with_suffix(".pub").read_text() for k in "ab"))
    with open_arcade(tmp_path, "--authorized-keys", keys) as arcade:
        arcade.admin("add-key", "ada", tmp_path / "a.pub")
        logins = [("ada", "a"), ("bob", "c"), ("bob", None), ("guest", None), ("ada", "b")]
        statuses = [arcade.ask(user, "scores", key=key).returncode for user, key in logins]
        assert statuses == [0, 255, 255, 255, 77]
        told = arcade.ask("ada", "yars", key="b").stderr
        assert b"belongs to another key" in told and b"listed key" not in told
        arcade.logged("refusal name=bob address=127.0.0.1", "needs a listed key")
        keys.write_text("# nobody\n")
        assert arcade.admin("reload")[0] == 0
        assert arcade.ask("ada", "scores", key="a").returncode == 255


def test_runs_with_refused_names_wait_and_say_how_to_mend_them_while_others_go(
    arcade, home, tmp_path, monkeypatch
):
    arcade.ask("owned", "link", key="owner")
    names = ("owned", "o'neil;", "\N{VIDEO GAME}ada", "user", "fine")
    store = queue(home, arcade, *zip(names, range(31, 36), strict=True))
    isolate_ssh(tmp_path, monkeypatch)

    def sent():
        return {entry.name for entry in Store(arcade.home / "arcade.db").board(board)}

    board = store.recent("")[0].board
    with launch("--mute", "--fps", "2", "--mode", "standard") as terminal:
        assert wait_until(lambda: terminal.wait(0.1) or "fine" in sent(), PATIENCE)
        assert not sent() & {"owned", "user"}
        for key in ("left", "o"):
            terminal.tap(key)
        shows(terminal, "owned")
        for _ in range([entry.name for entry in store.board(board)].index("owned")):
            terminal.tap("down")
        for key in ("n", "z", "e", "d", "enter"):
            terminal.tap(key)
        assert wait_until(lambda: terminal.wait(0.1) or "zed" in sent(), PATIENCE)
        for key in ("o", "q"):
            terminal.tap(key)
        assert terminal.wait_exit(PATIENCE) == 0
    told = terminal.output().decode(errors="replace")
    assert "a run by owned is waiting. That name belongs" in told and "press N" in told
    assert "a run is waiting for your name" in told


def test_a_run_is_kept_when_the_server_fails_for_a_reason_of_its_own(
    arcade, home, tmp_path, monkeypatch
):
    store = queue(home, arcade, ("wes", 41))
    isolate_ssh(tmp_path, monkeypatch)
    (arcade.folder / "broken").touch()
    with launch("--mute", "--fps", "2") as terminal:
        arcade.logged("error name=wes", "a job ended with 1")
        terminal.tap("q")
        assert terminal.wait_exit(PATIENCE) == 0
    (arcade.folder / "broken").unlink()
    assert outbox.first(store.database, arcade.address).name == "wes"


@pytest.mark.parametrize(("named", "asked"), [("", True), ('name = "user"', False)])
def test_a_name_is_asked_for_before_the_first_upload(home, named, asked):
    home.mkdir()
    (home / "config.toml").write_text(f'server = "localhost"\n{named}')
    booth = Booth("alive").start()  # which has no uploader, and so only queues
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(3)
    assert ("Your score goes to localhost" in booth.text()) == asked
    if asked:
        for key in ("a", "l", "enter"):
            booth.tap(key)
    assert booth.session.preferences.has_name
    waiting = outbox.first(booth.worker.store.database, "localhost")
    assert waiting.name == ("al" if asked else "user")
