"""The sounds that a game brings."""

import math
import wave

import pytest

from termarcade.audio import game_sounds, library, pcm, wav
from termarcade.audio.speaker import Speaker
from termarcade.hosts.client.cue_player import CuePlayer
from termarcade.terminal.cues import OFFER, Message
from tests.audio import devices


@pytest.fixture
def sounds(author):
    author.install()
    game_sounds.catalogue.cache_clear()
    yield author.source.parent / "sounds"
    game_sounds.catalogue.cache_clear()
    library.load.cache_clear()


def write_tone(path, channels=1, width=2, rate=pcm.RATE_HZ, seconds=0.1):
    """Write 440 Hz at half of full scale."""
    peak, offset = 1 << (8 * width - 2), 128 if width == 1 else 0
    levels = (peak * math.sin(math.tau * 440 * n / rate) for n in range(int(rate * seconds)))
    data = (round(v + offset).to_bytes(width, "little", signed=width > 1) for v in levels)
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, width, rate, 0, "NONE", ""))
        file.writeframes(b"".join(sample * channels for sample in data))
    return path


@pytest.mark.parametrize("form", [(2, 2, 44_100), (1, 1, 8000), (2, 3, 48_000), (1, 4, 22_050)])
def test_other_formats_are_converted(tmp_path, form):
    converted = wav.read(write_tone(tmp_path / "a.wav", *form))
    native = wav.read(write_tone(tmp_path / "b.wav"))
    assert len(converted) == pytest.approx(len(native), abs=3)
    assert max(abs(one - other) for one, other in zip(converted, native, strict=False)) < 1000


def test_a_file_that_cannot_be_played_is_refused_by_the_check_and_silent(author, sounds):
    (sounds / "hunt-text.wav").write_text("no sound")
    (sounds / "hunt-cut.wav").write_bytes((sounds / "hunt-gem.wav").read_bytes()[:900])
    write_tone(sounds / "hunt-long.wav", 1, 1, 8000, seconds=11)
    write_tone(sounds / "Boom.wav")
    author.faults()
    for words in ("not a plain PCM WAV", "cut short", "over 10 s", "name it hunt-NAME.wav"):
        assert author.status == 1 and words in author.said
    names = ("hunt-gem", "hunt-text", "hunt-cut", "hunt-long", "Boom", "../sounds/hunt-gem")
    assert list(filter(library.has, names)) == ["hunt-gem"]


@pytest.mark.parametrize("backend", ["simpleaudio", "miniaudio"])
@pytest.mark.parametrize("kind", ["effect", "music"])
def test_they_are_heard_over_ssh_through_each_back_end(sounds, backend, kind, monkeypatch):
    pytest.importorskip(backend)
    with devices.pulse_sink() as device:
        for name, value in device.env.items():
            monkeypatch.setenv(name, value)
        player = CuePlayer(speaker := Speaker([backend]))

        def heard():
            player.feed(Message("effect", "absent-gem").encode())
            player.feed(Message(kind, "hunt-gem").encode())
            return max(device.samples(), default=0) > 1000

        try:
            player.feed(OFFER)
            assert speaker.wait_ready(10) == backend and devices.wait_until(heard)
        finally:
            speaker.close()
