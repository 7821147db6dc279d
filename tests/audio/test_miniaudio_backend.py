"""The miniaudio stream runs only while it is needed."""

from unittest.mock import Mock

import pytest


class Device:
    backend = "Test"
    running = False
    set_master_volume = Mock()

    def start(self, stream):
        self.running, self.stream = True, stream

    def stop(self):
        self.running = False


@pytest.fixture
def rig(monkeypatch):
    miniaudio = pytest.importorskip("miniaudio")
    from termarcade.audio import miniaudio_backend

    device = Device()
    monkeypatch.setattr(miniaudio, "PlaybackDevice", lambda **options: device)
    monkeypatch.setattr(miniaudio_backend, "IDLE_SECONDS", -1)
    return miniaudio_backend.MiniaudioBackend(), device


def test_an_idle_stream_stops_and_the_next_effect_starts_it(rig):
    backend, device = rig
    for _ in range(2):
        backend.play("yars-nibble")
        assert backend.update() is not None
        assert any(device.stream.send(10_000))
        assert backend.update() is None
        assert not device.running


def test_no_volume_stops_the_stream_until_it_is_turned_up(rig):
    backend, device = rig
    backend.set_music("yars-nibble")
    for gain in (1, 0, 1):
        backend.set_gain(gain)
        backend.update()
        assert device.running == bool(gain)
