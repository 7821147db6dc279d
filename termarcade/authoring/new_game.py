"""Writing the package that a new game starts from."""

import io
import keyword
import math
import re
import shutil
import sys
import wave
from array import array
from importlib.util import find_spec
from pathlib import Path
from string import Template

from termarcade.audio import game_sounds, pcm
from termarcade.authoring.targets import installed_target
from termarcade.engine.graphics.sheet import read_asset

CHIME_HZ = (880, 1320)
NOTE_SECONDS = 0.07
CHIME_LEVEL = 0.25  # of full scale, which is about as loud as the bundled effects
_NAME = re.compile(r"(?=.{1,24}$)[a-z][a-z0-9]*([_-][a-z0-9]+)*")
_RESERVED = frozenset({"termarcade", "tests", "arcade", "deluxe"})  # the last two begin our sounds


class BadName(ValueError):
    """A name that a new game cannot have. The message gives the cause and the remedy."""


def write_package(name: str) -> Path:
    """Write a game in a new folder of that name. Raise `BadName`, or `OSError` and leave none."""
    _check_name(name)
    files, folder = _files(name), Path(name)
    folder.mkdir()  # which fails if anything has that name, even one made just now
    try:
        for path, contents in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(contents)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def package_of(name: str) -> str:
    """Name the Python package of a game."""
    return name.replace("-", "_")


def _check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        rule = "use up to 24 of a-z and 0-9, beginning with a letter, with - or _ between words"
        raise BadName(f"{name[:40]!r} cannot be a game's name; {rule}")
    if Path(name).exists() or Path(name).is_symlink():
        raise BadName(f"{name} exists already; choose another name, or another folder to work in")
    if installed_target(name):
        raise BadName(f"there is a game named {name} already; choose another name")
    package = package_of(name)
    ours = package in _RESERVED or keyword.iskeyword(package)
    if ours or package in sys.stdlib_module_names or package in sys.modules or find_spec(package):
        raise BadName(f"Python or the arcade has a use for the name {package}; choose another")


def _files(name: str) -> dict[str, bytes]:
    package, sound = package_of(name), f"{game_sounds.prefix_of(name)}gem"
    title = package.replace("_", " ").title()
    templates = {
        "pyproject.toml": "pyproject.toml",
        "README.md": "README.md",
        f"{package}/__init__.py": "game.py",
        "tests/test_game.py": "test_game.py",
    }
    words = {"id": name, "package": package, "title": title, "sound": sound}
    files = {
        path: Template(read_asset(f"new-game/{source}.in")).substitute(words).encode()
        for path, source in templates.items()
    }
    empty = dict.fromkeys([f"{package}/py.typed", "tests/__init__.py"], b"")
    return {**files, **empty, f"{package}/{game_sounds.FOLDER}/{sound}.wav": _chime()}


def _chime() -> bytes:
    count, samples = pcm.count_in(NOTE_SECONDS), array("h")
    for hz in CHIME_HZ:
        tone = [pcm.FULL_SCALE * math.sin(math.tau * hz * n / pcm.RATE_HZ) for n in range(count)]
        samples += pcm.ramped(array("h", map(int, tone)), CHIME_LEVEL, 0)
    with wave.open(file := io.BytesIO(), "wb") as wav:
        wav.setparams((pcm.CHANNELS, pcm.SAMPLE_BYTES, pcm.RATE_HZ, 0, "NONE", ""))
        wav.writeframes(samples.tobytes())
    return file.getvalue()
