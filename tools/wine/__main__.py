"""Verify the golden replays, play each scene, and see that its run was kept."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stdout
from tempfile import TemporaryDirectory

from termarcade import load_game
from termarcade.cabinet.recordings import stored_recording
from termarcade.cli import main
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.store.home import store_path
from termarcade.store.store import Store
from tools.golden import FOLDER
from tools.wine.scenes import played_ticks_path

SCENE_SECONDS = 180
# The scene, its TERM, and whether it leaves a run to resume.
PLAYED = [
    ("play", "", True),
    ("play", "xterm-256color", True),
    ("close", "", True),
    ("interrupt", "", True),
    ("doctor", "", False),
    ("upload", "", False),
]


def verify_goldens():
    """Check every golden replay as `termarcade replay --verify` does."""
    paths = sorted(FOLDER.glob("*.replay"))
    assert paths
    for path in paths:
        with redirect_stdout(io.StringIO()):
            assert main(["replay", str(path), "--verify"]) == 0, path.name
    print(f"ok: {len(paths)} golden replays verify")


def play_scene(name, term):
    """Run a scene on a new console."""
    environment = {key: value for key, value in os.environ.items() if key != "TERM"}
    done = subprocess.run(
        [sys.executable, "-m", "tools.wine.scenes", name],
        env=environment | ({"TERM": term} if term else {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        creationflags=subprocess.CREATE_NO_WINDOW,
        timeout=SCENE_SECONDS,
    )
    if done.returncode or done.stderr:
        sys.exit(f"{name} failed ({done.returncode}):\n{done.stderr.decode('ascii', 'ignore')}")


def check_run_was_kept():
    """See that the store has the scene's run, up to its end, and that it can be resumed."""
    store = Store(store_path())
    (entry,) = store.interrupted("")
    recording = stored_recording(store, entry.id)
    RecordedRun.resume(load_game(recording.game), recording)
    assert recording.ticks >= int(played_ticks_path().read_text()) > 0


if __name__ == "__main__":
    assert sys.platform == "win32", "this needs Windows' Python; run .ci/wine"
    for name, term, keeps_run in PLAYED:
        with TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["TERMARCADE_HOME"] = home
            play_scene(name, term)
            if keeps_run:
                check_run_was_kept()
        print(f"ok: {name}" + (f", with TERM={term}" if term else ""))
    verify_goldens()
