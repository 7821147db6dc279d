"""The bundled sounds, by name."""

import wave
from array import array
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from termarcade.audio.pcm import Samples

SUFFIX = ".wav"
CACHED_SOUNDS = 32  # so that memory does not grow with the library


def names() -> frozenset[str]:
    """Return the name of every bundled sound."""
    return frozenset(_catalogue())


@lru_cache(maxsize=CACHED_SOUNDS)
def load(name: str) -> Samples:
    """Return a sound's samples, which callers share; raise KeyError if it is not bundled."""
    with _catalogue()[name].open("rb") as file, wave.open(file) as wav:
        return array("h", wav.readframes(wav.getnframes()))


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
