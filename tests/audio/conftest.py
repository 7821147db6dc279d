"""Fixtures for speakers, and for the devices and faulty libraries behind them."""

import os
from contextlib import ExitStack

import pytest

from termarcade.audio.speaker import Speaker
from tests.audio import devices
from tests.audio.fakes import FakeLibrary


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def plug_in(cleanup, monkeypatch):
    """Make a device the only one that this test's children can reach."""

    def plug(make_device):
        device = cleanup.enter_context(make_device())
        for name, value in device.env.items():
            monkeypatch.setenv(name, value)
        return device

    return plug


@pytest.fixture
def make_speaker(cleanup):
    def make(*backends):
        speaker = Speaker(backends) if backends else Speaker()
        cleanup.callback(speaker.close)
        return speaker

    return make


@pytest.fixture
def fake(plug_in, tmp_path, monkeypatch):
    """Put a scripted library where the child will find it instead of simpleaudio."""
    plug_in(devices.no_device)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    return FakeLibrary(tmp_path)
