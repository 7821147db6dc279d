"""Sounds by name: the bundled ones, and those of installed games."""

import wave
from array import array
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from termarcade.audio.pcm import RATE_HZ, Samples, silence

SUFFIX = ".wav"
CACHED_SOUNDS = 32  # so that memory does not grow with the library


def names() -> frozenset[str]:
    """Return the name of every bundled sound."""
    return frozenset(_catalogue())


def has(name: str) -> bool:
    """Say whether a sound can be played."""
    return name in _catalogue() or name in _brought()


@lru_cache(maxsize=CACHED_SOUNDS)
def load(name: str) -> Samples:
    """Return a sound's samples, which callers share; raise KeyError if there is none."""
    if name not in _catalogue():
        return _load_brought(name)
    with _catalogue()[name].open("rb") as file, wave.open(file) as wav:
        return array("h", wav.readframes(wav.getnframes()))


def _brought() -> dict[str, Path]:
    from termarcade.audio import game_sounds  # looking through every package takes a while

    return game_sounds.catalogue()


def _load_brought(name: str) -> Samples:
    from termarcade.audio import wav

    try:
        return wav.read(_brought()[name])
    except wav.BadSound:  # it has changed since it was listed, which must not end all sound
        return silence(RATE_HZ)


@cache
def _catalogue() -> dict[str, Traversable]:
    # Names are looked up in a listing, so that no name is ever joined to a path.
    folder = _folder()
    entries = folder.iterdir() if folder.is_dir() else ()
    return {e.name.removesuffix(SUFFIX): e for e in entries if e.name.endswith(SUFFIX)}


def _folder() -> Traversable:
    packaged = files("termarcade") / "sounds"
    if packaged.is_dir():
        return packaged
    # An editable install runs from the repository, where sounds/ is beside the package.
    return Path(__file__).resolve().parents[2] / "sounds"
