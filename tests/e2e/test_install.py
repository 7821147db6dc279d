"""The package as users install it, played with sound from outside the checkout."""

import gzip
import shutil
import subprocess
import sys
from contextlib import chdir
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from hatchling.build import build_sdist

from tests.audio import devices
from tests.e2e.command import PATIENCE, play_until, start_game
from tools.testterm import Terminal

ROOT = Path(__file__).parents[2]


def call(*command):
    subprocess.run([str(part) for part in command], check=True, capture_output=True)


def sdist(folder):
    """Build one, from which pip builds the wheel. At gzip's usual level the sounds take 20 s."""
    quick_gzip = patch("gzip.GzipFile", partial(gzip.GzipFile, compresslevel=1))
    with chdir(ROOT), quick_gzip:
        return folder / build_sdist(str(folder))


def git_url(_folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs git, and a clone")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [sdist, git_url])
def test_an_installed_copy_plays_with_sound(source, tmp_path):
    target = tmp_path / "site"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    call(sys.executable, "-m", "pip", "install", *offline, "--target", target, source(tmp_path))
    assert (target / "termarcade" / "sounds" / "yars-shot.wav").exists()
    command = [str(target / "bin" / "termarcade"), "--game", "yars"]
    with devices.pulse_sink() as device:
        env = {**device.env, "PYTHONPATH": str(target)}
        with Terminal(command, env=env, cwd=tmp_path) as terminal:
            start_game(terminal)
            play_until(terminal, lambda: max(device.samples(), default=0) > 1000, "space")
            terminal.tap("q")
            assert terminal.wait_exit(PATIENCE) == 0
