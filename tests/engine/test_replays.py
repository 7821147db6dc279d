"""Recordings: exact, small, portable, and refused when they are not what they claim."""

import json
import os
import re
import shutil
import subprocess
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.cabinet.recordings import open_playback
from termarcade.cli import main
from termarcade.engine.codec import BadData
from termarcade.engine.replay.container import MAX_FILE_BYTES
from termarcade.engine.replay.playback import Playback
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import decode, encode
from termarcade.engine.replay.simulation import verify
from termarcade.engine.replay.snapshot import Snapshot
from termarcade.games import BUILT_IN, load_game
from termarcade.games.yars import tuning
from tests.playing import bot_plays, new_run, recording_of
from tools.golden import FOLDER, golden_path
from tools.testterm import Screen, Stream, drawable

YARS = load_game("yars")
RECORDING = recording_of(seconds=12)
FILE = encode(RECORDING)
HEADER = b"termarcade replay 1\n"


def pythons_at_hand():
    """Give the oldest and the newest Python that termarcade supports."""
    found = {sys.version_info[1]: sys.executable}
    folders = [*Path("~/.pyenv/versions").expanduser().glob("*/bin"), *os.get_exec_path()]
    for path in (path for folder in folders for path in Path(folder).glob("python3.*")):
        minor = re.fullmatch(r"python3\.(\d+)", path.name)
        if minor and int(minor[1]) >= 11 and "shims" not in path.parts and shutil.which(path):
            found.setdefault(int(minor[1]), str(path))
    return found[min(found)], found[max(found)]


@pytest.mark.parametrize("hash_seed", [0, 1])
def test_golden_replays_play_out_the_same_on_every_python(hash_seed):
    """If this fails after a change of rules, see tools/golden.py."""
    paths = [golden_path(game, mode) for game in BUILT_IN for mode in load_game(game).modes]
    script = "import sys, termarcade.cli as c\n"
    script += "for path in sys.argv[1:]: c.main(['replay', path, '--verify'])"
    result = subprocess.run(
        [pythons_at_hand()[hash_seed], "-c", script, *paths],
        env={**os.environ, "PYTHONHASHSEED": str(hash_seed + 1)},
        cwd=FOLDER.parents[1],
        capture_output=True,
        text=True,
    )
    checksums = [json.loads(line)["checksum"] for line in result.stdout.splitlines()]
    assert checksums == [decode(p.read_bytes()).snapshots[-1].checksum for p in paths], (
        result.stderr
    )


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.name)
def test_every_recording_ever_kept_still_opens_as_a_replay_and_as_a_save(path):
    recording = decode(path.read_bytes())
    game = load_game(recording.game)
    playback = open_playback(game, recording)
    playback.seek(recording.ticks)
    assert (
        playback.run.state.score
        == RecordedRun.resume(game, recording).state.score
        == recording.score
    )


@pytest.mark.parametrize("game", BUILT_IN)
def test_three_minutes_take_under_100_kilobytes(game):
    recording = recording_of(game, 180)
    assert len(encode(recording)) * 180 * 60 / recording.ticks < 100_000


def test_a_run_resumed_from_its_file_still_verifies_from_its_seed():
    run = RecordedRun.resume(YARS, decode(FILE))
    bot_plays(run, 25)
    assert verify(YARS, decode(encode(run.recording()))).state == bot_plays(new_run("yars"), 25)


def test_a_long_run_thins_its_snapshots_and_can_still_seek(monkeypatch):
    monkeypatch.setattr("termarcade.engine.replay.recorder.KEPT_SNAPSHOTS", 4)
    recording = recording_of(seconds=70)
    playback = Playback(YARS, decode(encode(recording)))
    playback.seek(47 * 60)
    assert len(recording.snapshots) <= 5
    assert playback.run.state == bot_plays(new_run("yars"), 47)


def test_under_changed_rules_a_replay_is_put_right_and_marked(monkeypatch):
    monkeypatch.setattr(tuning, "SHIP_SPEED", 0.1)
    playback = Playback(replace(YARS, rules=YARS.rules + 1), RECORDING)
    while not playback.finished:
        playback.step()
    assert playback.older_rules and playback.run.state.score == RECORDING.score


@given(st.integers(0, len(FILE) - 1), st.integers(1, 255))
def test_a_file_cut_or_altered_anywhere_is_refused(place, flip):
    for data in (FILE[:place], FILE[:place] + bytes([FILE[place] ^ flip]) + FILE[place + 1 :]):
        try:
            assert decode(data) == RECORDING  # only spare bits of the compression were touched
        except BadData as error:
            assert str(error)


@pytest.mark.parametrize(
    ("make", "status", "cause"),
    [
        (lambda: encode(replace(RECORDING, score=999_999)), 1, "claims 999999"),
        (lambda: encode(replace(RECORDING, pads=bytes(len(RECORDING.pads)))), 1, "altered"),
        (lambda: encode(replace(RECORDING, rules=99)), 1, "newer version"),
        (lambda: encode(replace(RECORDING, game="\x1b[2J")), 2, "no game"),
        (lambda: encode(replace(RECORDING, pads=b"\xff" * len(RECORDING.pads))), 2, "joystick"),
        (lambda: FILE.replace(b"replay 1", b"replay 3"), 2, "newer termarcade"),
        (lambda: FILE[:-9], 2, "cut short"),
        (lambda: HEADER + bytes(MAX_FILE_BYTES), 2, "limit of 16 MiB"),
        (lambda: HEADER + zlib.compress(bytes(60 << 20), 1), 2, "limit of 48 MiB"),
        (lambda: HEADER + zlib.compress(b"[" * 100_000), 2, "JSON"),
    ],
)
def test_verify_names_what_is_wrong(make, status, cause, tmp_path, capsys):
    (tmp_path / "bad").write_bytes(make())
    assert main(["replay", str(tmp_path / "bad"), "--verify"]) == status
    message = capsys.readouterr().err
    assert cause in message and "\x1b" not in message


def test_a_save_with_an_impossible_state_is_refused():
    state = RECORDING.snapshots[-1].restore(YARS)
    state.shield.shape = 99
    with pytest.raises(BadData, match="impossible"):
        RecordedRun.resume(
            YARS, replace(RECORDING, snapshots=(RECORDING.snapshots[0], Snapshot.of(state)))
        )


def test_sim_records_what_verify_and_the_exports_give_back(tmp_path, capsys):
    first, copy, cast = (str(tmp_path / name) for name in ("a", "b", "c.cast"))
    assert main(["sim", "--game", "scroller", "--seconds", "6", "--record", first]) == 0
    assert main(["replay", first, "--export", copy]) == main(["replay", copy, "--verify"]) == 0
    simulated, verified = capsys.readouterr().out.splitlines()
    assert simulated == verified
    assert main(["replay", first, "--export", cast]) == 0
    header, *events = map(json.loads, Path(cast).read_text().splitlines())
    screen = Screen(header["width"], header["height"])
    Stream(screen).feed(drawable("".join(text for _, _, text in events[:-1]).encode()))
    assert header["version"] == 2 and events[-2][0] == pytest.approx(6, abs=0.1)
    assert f"SCORE {json.loads(simulated)['score']}" in screen.display[0]
