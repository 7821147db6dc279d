"""Reading the WAV files that games bring, and converting them to the one sample format."""

import sys
import wave
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from operator import add
from pathlib import Path

from termarcade.audio import pcm
from termarcade.audio.pcm import Samples

MIN_SECONDS = 0.01
MAX_SECONDS = 120
MAX_CONVERTED_SECONDS = 10  # converting holds up other sounds, and the child has a time limit
MIN_RATE_HZ, MAX_RATE_HZ = 8000, 48_000
MAX_CHANNELS = 2
MAX_SAMPLE_BYTES = 4
NATIVE = f"16-bit mono PCM at {pcm.RATE_HZ:,} Hz"
_TO_SIGNED = bytes(value ^ 0x80 for value in range(256))  # 8-bit samples alone are unsigned


class BadSound(ValueError):
    """A file that cannot be played. The message gives the cause and the remedy."""


def check(path: Path) -> None:
    """Raise `BadSound` if a file cannot be played. Its samples are not read."""
    with _opened(path):
        pass


def read(path: Path) -> Samples:
    """Give a file's samples, or raise `BadSound`."""
    with _opened(path) as wav:
        samples = _sixteen_bit(wav.readframes(wav.getnframes()), wav.getsampwidth())
        if wav.getnchannels() > 1:
            samples = array("h", [both // 2 for both in map(add, samples[::2], samples[1::2])])
        return _resampled(samples, wav.getframerate())


@contextmanager
def _opened(path: Path) -> Iterator[wave.Wave_read]:
    try:
        if not path.is_file():  # a pipe would block
            raise BadSound("it is not a file")
        with wave.open(str(path)) as wav:
            _check_format(wav)
            _check_length(wav)
            yield wav
    except OSError as error:
        raise BadSound(f"it cannot be read: {error.strerror}") from None
    except (wave.Error, EOFError, RuntimeError):
        raise BadSound(f"it is not a plain PCM WAV file; save it as {NATIVE}") from None


def _check_format(wav: wave.Wave_read) -> None:
    if wav.getnchannels() > MAX_CHANNELS or wav.getsampwidth() > MAX_SAMPLE_BYTES:
        raise BadSound(f"it has over two channels, or over 32 bits; save it as {NATIVE}")
    if not MIN_RATE_HZ <= wav.getframerate() <= MAX_RATE_HZ:
        rates = f"{MIN_RATE_HZ:,} to {MAX_RATE_HZ:,}"
        raise BadSound(f"its rate is {wav.getframerate():,} Hz, not {rates}; save it as {NATIVE}")


def _check_length(wav: wave.Wave_read) -> None:
    channels, width, rate, frames, *_ = wav.getparams()
    if not MIN_SECONDS <= (seconds := frames / rate) <= MAX_SECONDS:
        raise BadSound(f"it lasts {seconds:.3g} s; make it {MIN_SECONDS} to {MAX_SECONDS} s")
    native = (channels, width, rate) == (pcm.CHANNELS, pcm.SAMPLE_BYTES, pcm.RATE_HZ)
    if seconds > MAX_CONVERTED_SECONDS and not native:
        raise BadSound(f"it lasts over {MAX_CONVERTED_SECONDS} s, so it must be {NATIVE}")
    wav.setpos(frames - 1)
    if len(wav.readframes(1)) < channels * width:
        raise BadSound("it is cut short; save it again")
    wav.rewind()


def _sixteen_bit(data: bytes, width: int) -> Samples:
    """Keep the top two bytes of each sample. `wave` gives them in this machine's order."""
    if width == pcm.SAMPLE_BYTES:
        return array("h", data)
    low, high = (0, 1) if sys.byteorder == "little" else (1, 0)
    pairs = bytearray(len(data) // width * pcm.SAMPLE_BYTES)
    if width == 1:
        pairs[high::2] = data.translate(_TO_SIGNED)
    else:
        top = width - pcm.SAMPLE_BYTES if high else 0
        pairs[low::2], pairs[high::2] = data[top + low :: width], data[top + high :: width]
    return array("h", pairs)


def _resampled(samples: Samples, rate_hz: int) -> Samples:
    """Make each new sample the mean of the span that it covers, which also damps aliasing."""
    if rate_hz == pcm.RATE_HZ:
        return samples
    step = rate_hz / pcm.RATE_HZ
    span, sums = max(step, 1), [0, *accumulate(samples), sum(samples)]
    starts = (n * step for n in range(int((len(samples) - span) / step) + 1))
    return pcm.clamped([round((_at(sums, t + span) - _at(sums, t)) / span) for t in starts])


def _at(values: Sequence[int], place: float) -> float:
    whole = int(place)
    return values[whole] + (values[whole + 1] - values[whole]) * (place - whole)
