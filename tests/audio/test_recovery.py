"""Sound comes back after its device or its child has gone, and costs little until then."""

import time

import pytest

from termarcade.audio import library
from termarcade.audio import speaker as speaker_module
from tests.audio import devices, fakes
from tests.audio.devices import PATIENCE_SECONDS, wait_until
from tests.audio.test_playback import SHORT, play_until

QUARTER = pytest.approx(max(library.load(SHORT)) / 4, abs=2)


@pytest.fixture(params=["simpleaudio", "miniaudio"])
def backend(request):
    devices.need_module(request.param)
    return request.param


def loudest(device):
    return max(device.samples()[-len(library.load(SHORT)) * 2 :], default=0)


@pytest.mark.parametrize("noticed", [False, True])
def test_music_and_volume_outlast_a_restart_of_the_server(backend, noticed, plug_in, make_speaker):
    device, speaker = plug_in(devices.no_device), make_speaker(backend)
    with devices.pulse_server(device):
        speaker.set_volume(50)
        speaker.set_music(SHORT)
        assert wait_until(lambda: loudest(device) == QUARTER)
        if not noticed:
            time.sleep(0.7)  # into mid-play
    if noticed:
        assert wait_until(lambda: speaker.backend == "none")
    with devices.pulse_server(device):
        assert wait_until(lambda: loudest(device) == QUARTER)
        assert speaker.backend == backend


def test_effects_outlast_a_restart_of_the_server_in_a_silence(backend, plug_in, make_speaker):
    device, speaker = plug_in(devices.no_device), make_speaker(backend)
    with devices.pulse_server(device):
        assert speaker.wait_ready(PATIENCE_SECONDS) == backend
    with devices.pulse_server(device):
        assert play_until(speaker, SHORT, lambda: any(device.samples()))


def test_music_and_volume_outlast_a_killed_child(backend, plug_in, make_speaker):
    device, speaker = plug_in(devices.pulse_sink), make_speaker(backend)
    speaker.set_volume(50)
    speaker.set_music(SHORT)
    assert wait_until(lambda: loudest(device) == QUARTER)
    speaker._child.kill()
    assert wait_until(lambda: loudest(device) == 0)
    assert wait_until(lambda: loudest(device) == QUARTER)


def record_pauses(speaker, monkeypatch):
    pauses = []
    monkeypatch.setattr(speaker._queue, "wait_closed", pauses.append)
    return pauses


def test_a_child_that_keeps_crashing_is_tried_ever_less_often(fake, make_speaker, monkeypatch):
    monkeypatch.setattr(speaker_module, "MAX_RETRY_SECONDS", 1)
    fake.install(on_play=fakes.CRASH)
    speaker = make_speaker("simpleaudio")
    pauses = record_pauses(speaker, monkeypatch)
    speaker.set_music(SHORT)
    assert wait_until(lambda: len(pauses) >= 4)
    assert pauses[:4] == [0.25, 0.5, 1, 1]


def test_with_no_device_one_is_sought_once_a_minute_and_only_for_a_cue(
    fake, make_speaker, monkeypatch
):
    fake.install(on_import=fakes.CRASH)
    speaker = make_speaker("simpleaudio")
    pauses = record_pauses(speaker, monkeypatch)
    assert speaker.wait_ready(PATIENCE_SECONDS) == "none"
    assert not wait_until(lambda: len(pauses) > 1, seconds=0.5)
    assert wait_until(lambda: speaker.play(SHORT) or len(pauses) > 1)
    assert pauses[:2] == [60, 60]
