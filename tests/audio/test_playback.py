"""Real samples reach a real device, through each back end."""

import time

import pytest

from termarcade.audio import library, pcm
from tests.audio import devices
from tests.audio.devices import PATIENCE_SECONDS, wait_until

SHORT = "yars-nibble"
RETRY_SECONDS = 0.5


@pytest.fixture(params=["simpleaudio", "miniaudio"])
def rig(request, plug_in, make_speaker):
    """Return a ready speaker and its device."""
    devices.need_module(request.param)
    device = plug_in(devices.alsa_file if request.param == "simpleaudio" else devices.pulse_sink)
    speaker = make_speaker(request.param)
    assert speaker.wait_ready(PATIENCE_SECONDS) == request.param
    return speaker, device


def play_until(speaker, name, condition):
    """Keep cueing: on a busy machine a cue may go stale, or the stream run dry."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        speaker.play(name)
        if wait_until(condition, RETRY_SECONDS):
            return True
    return False


def test_effects_arrive_sample_for_sample(rig):
    speaker, device = rig
    # The second shows that the child outlives the end of the first.
    assert play_until(speaker, SHORT, lambda: device.heard(library.load(SHORT)))
    assert play_until(speaker, "yars-shot", lambda: device.heard(library.load("yars-shot")))


def test_half_volume_is_a_quarter_of_the_amplitude(rig):
    speaker, device = rig
    quarter = pytest.approx(max(library.load(SHORT)) / 4, abs=2)
    speaker.set_volume(50)
    assert play_until(speaker, SHORT, lambda: max(device.samples(), default=0) == quarter)


def test_music_repeats_with_no_sample_lost_or_added(rig):
    speaker, device = rig
    speaker.set_music(SHORT)
    assert wait_until(lambda: device.heard(library.load(SHORT) * 4))


@pytest.mark.parametrize("backend", ["simpleaudio", "miniaudio"])
def test_effects_overlap(backend, plug_in, make_speaker):
    devices.need_module(backend)
    device = plug_in(devices.pulse_sink)
    speaker = make_speaker(backend)
    assert speaker.wait_ready(PATIENCE_SECONDS) == backend
    loudest_alone = max(library.load("yars-kill"))
    speaker.play("yars-kill")
    assert play_until(speaker, "yars-kill", lambda: max(device.samples()) > 1.2 * loudest_alone)


@pytest.mark.parametrize("backend", ["simpleaudio", "miniaudio"])
def test_music_stops(backend, plug_in, make_speaker):
    devices.need_module(backend)
    device = plug_in(devices.pulse_sink)
    speaker = make_speaker(backend)
    speaker.set_music(SHORT)
    assert wait_until(lambda: any(device.samples()))
    speaker.set_music(None)
    assert wait_until(lambda: not any(device.samples()[-pcm.RATE_HZ // 5 :]))
    assert speaker.backend == backend


def test_simpleaudio_is_the_first_choice(plug_in, make_speaker):
    plug_in(devices.alsa_file)
    assert make_speaker().wait_ready(PATIENCE_SECONDS) == "simpleaudio"


def test_miniaudio_takes_over_when_simpleaudio_has_no_device(plug_in, make_speaker):
    devices.need_module("miniaudio")
    device = plug_in(devices.pulse_sink)
    (device.folder / "alsa.conf").write_text("")
    assert make_speaker().wait_ready(PATIENCE_SECONDS) == "miniaudio"


def test_no_device_is_reported_and_nothing_is_printed(plug_in, make_speaker, capfd):
    plug_in(devices.no_device)
    speaker = make_speaker()
    speaker.play(SHORT)
    assert wait_until(lambda: speaker.backend is not None)
    assert speaker.backend == "none"
    assert capfd.readouterr() == ("", "")
