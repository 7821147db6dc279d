"""What a server keeps: uploads beside played runs, keys, bans, and its operator's settings."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from termarcade.engine.codec import BadData
from termarcade.hosts.server.messages import Identity
from termarcade.hosts.server.supervisor.config import ConfigError, read_config
from termarcade.hosts.server.supervisor.names import Names
from termarcade.store import bans, moderation, players
from termarcade.store import store as store_module
from termarcade.store.client import StoreClient
from termarcade.store.entries import Board, RunRecord
from termarcade.store.store import Store
from termarcade.store.worker import StoreWorker
from tests.playing import recording_of

SAMPLES = Path(__file__).parents[1] / "samples"
RECORDING = recording_of()


def opened(sample, folder):
    return Store(Path(shutil.copy(SAMPLES / sample, folder)))


def test_a_store_of_schema_4_opens_whole(tmp_path):
    store = opened("store-v4.db", tmp_path)
    assert players.owned_names(store.database)["cy"] == ["SHA256:one", "SHA256:two"]
    assert bans.all_bans(store.database) == [("mal", ("SHA256:bad",), ("192.0.2.1",), "spam", 0)]
    assert [(each.name, each.origin) for each in store.recent("name:cy")] == [("Cy", "upload")]
    assert store.database.read(lambda db: db.execute("SELECT * FROM removed").fetchall())


def test_a_released_servers_uploads_are_marked_and_cannot_be_taken_by_another(tmp_path):
    store = opened("release-0.1.0/server/arcade.db", tmp_path)
    entries = [entry for board in store.boards() for entry in store.board(board)]
    sent = [entry for entry in entries if entry.token.startswith("sent-")]
    assert sent and sent == [entry for entry in entries if entry.origin == "upload"]
    thief = RunRecord("sent-new", "guest:thief", "thief", "ranked", origin="upload")
    with pytest.raises(BadData, match="another player's name"):
        moderation.keep_upload(store, thief, store.recording(sent[0].id))


def test_uploads_push_out_no_run_that_was_played_here(home, monkeypatch):
    monkeypatch.setattr(store_module, "BOARD_SIZE", 2)
    store = Store(home / "arcade.db")
    for score, origin in [(1, "played"), (5, "upload"), (6, "upload"), (7, "upload"), (9, "bot")]:
        store.keep(
            RunRecord(str(score), "", "a", "ranked", origin=origin), replace(RECORDING, score=score)
        )
    assert [entry.score for entry in store.board(Board.of_recording(RECORDING))] == [7, 6, 1]


def test_a_guests_runs_in_every_seat_are_renamed_and_nobody_elses(home):
    store = Store(home / "arcade.db")
    for owner in ("guest:bo", "guest:bo\t2", "guest:bob"):
        store.keep(RunRecord(owner, owner, "old", "ranked"), RECORDING)
    assert players.rename(store.database, "bo", "cy", "Cy") == 2
    assert [entry.name for entry in store.board(Board.of_recording(RECORDING))] == [
        "Cy",
        "Cy",
        "old",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_server_settings_of_version_1_are_read_however_they_were_saved(home, encoding):
    shutil.copytree(SAMPLES / "campaign-v1", home / "campaign-v1")
    text = (SAMPLES / "server-v1.toml").read_text()
    (home / "server.toml").write_text(text, encoding, newline="\r\n")
    arcade, old_daily_scores, _ = read_config(None)
    assert (arcade.name, arcade.welcome, old_daily_scores) == ("The Pier", "Be kind.", 10)
    assert [bool(campaign.levels) for campaign in arcade.campaigns] == [True]


def test_every_mistake_in_the_server_settings_is_given_with_its_line(home):
    home.mkdir()
    lines = ["version = 2", 'name = "\\u001b[2J"', "welcome = hello", "old_daily_scores = 0"]
    (home / "server.toml").write_text("\n".join([*lines, 'campaigns = "one"', "campains = 1"]))
    with pytest.raises(ConfigError) as caught:
        read_config(None)
    assert [mistake.split(":")[1] for mistake in caught.value.args] == list("123456")
    assert "campaigns" in caught.value.args[-1]


def test_a_claim_that_is_written_late_does_not_bring_back_a_removed_key(home):
    worker = StoreWorker(Store(home / "arcade.db"))
    names = Names({}, StoreClient(worker))
    assert names.claim(Identity("Eve", "SHA256:stolen")) and names.claim(
        Identity("old", "SHA256:b")
    )
    names.set_keys("eve", [])
    names.forget("old")
    worker.drain()
    assert players.owned_names(worker.store.database) == {"eve": []}
