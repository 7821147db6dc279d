"""Music that keeps to the clock, on fake clocks and devices: each sample says where it is from."""

import importlib
from array import array
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from termarcade.audio import child, library, pcm
from termarcade.audio import speaker as speaker_module
from termarcade.audio.command_writer import CommandWriter
from termarcade.audio.speaker import Speaker

STEP = 8  # samples with each value
TUNE = array("h", [1000 + index // STEP for index in range(7 * pcm.RATE_HZ)])
TUNE_SECONDS = len(TUNE) / pcm.RATE_HZ
PERIOD = pcm.count_in(0.025)
TARGET_SECONDS = 0.06


class Rig:
    """A real back end and the child's commands, over a device of the test's own."""

    now = 100.0
    speed = 1.0  # of the device's clock
    gain = 1.0

    def __init__(self, name, monkeypatch):
        library_module = pytest.importorskip(name)
        module = importlib.import_module(f"termarcade.audio.{name}_backend")
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(library, "has", lambda _name: True)
        monkeypatch.setattr(library, "load", lambda _name: TUNE)
        self.backend = self.open(module, library_module, monkeypatch)
        self.due = None

    def command(self, line):
        child._run_command(self.backend, line)
        wait = self.backend.update()
        self.due = None if wait is None else self.now + wait

    def errors(self, seconds, origin):
        """Play, and give the seconds by which each period that is heard is from its place."""
        found, end = [], self.now + seconds
        while self.now < end:
            if self.due is not None and self.now >= self.due:
                self.command("")
            position = (self.heard() / self.gain - TUNE[0]) * STEP / pcm.RATE_HZ
            error = (position - (self.now - origin)) % TUNE_SECONDS
            # Where the tune wraps, two values that are mixed say nothing.
            if TARGET_SECONDS < (self.now - origin) % TUNE_SECONDS < TUNE_SECONDS - TARGET_SECONDS:
                found.append(min(error, TUNE_SECONDS - error))
            self.now += PERIOD / pcm.RATE_HZ / self.speed
        return found

    def keeps_to(self, origin, seconds=1.0):
        self.errors(0.3, origin)
        return max(self.errors(seconds, origin)) < TARGET_SECONDS


class Miniaudio(Rig):
    """A device that holds one period."""

    volume = 1.0

    def open(self, module, miniaudio, monkeypatch):
        self.held = 0
        self.device = Mock(running=False, start=self.start)
        self.device.set_master_volume = lambda gain: setattr(self, "volume", gain)
        monkeypatch.setattr(miniaudio, "PlaybackDevice", lambda **_options: self.device)
        return module.MiniaudioBackend()

    def start(self, stream):
        self.device.running, self.stream = True, stream

    def heard(self):
        heard, self.held = self.held, array("h", self.stream.send(PERIOD))[0]
        return heard * self.volume

    def stall(self, seconds):
        self.now += seconds


class Simpleaudio(Rig):
    """A device that adds up streams, each of which takes a while to open."""

    opening_seconds, most_streams = 0.005, 8

    def open(self, module, simpleaudio, monkeypatch):
        self.streams, self.opened, self.error = [], 0, module.SimpleaudioError
        monkeypatch.setattr(simpleaudio, "play_buffer", self.play_buffer)
        return module.SimpleaudioBackend()

    def play_buffer(self, samples, *_layout):
        if len(self.playing()) >= self.most_streams:
            raise self.error("busy")
        self.now += self.opening_seconds
        self.opened += 1
        stream = SimpleNamespace(samples=samples, began=self.now, stopped=False)
        stream.is_playing = lambda: not stream.stopped and self.place(stream) < len(samples)
        stream.stop = lambda: setattr(stream, "stopped", True)
        self.streams.append(stream)
        return stream

    def place(self, stream):
        return pcm.count_in((self.now - stream.began) * self.speed)

    def playing(self):
        return [stream for stream in self.streams if stream.is_playing()]

    def heard(self):
        return sum(stream.samples[self.place(stream)] for stream in self.playing())

    def stall(self, seconds):
        self.now += seconds
        for stream in self.streams:
            stream.began += seconds


@pytest.fixture(params=[Simpleaudio, Miniaudio])
def rig(request, monkeypatch):
    return request.param(request.param.__name__.lower(), monkeypatch)


@pytest.fixture
def simple(monkeypatch):
    return Simpleaudio("simpleaudio", monkeypatch)


@pytest.mark.parametrize("speed", [0.998, 1.002])
def test_it_starts_from_its_place_and_keeps_to_it_on_a_device_with_a_bad_clock(rig, speed):
    rig.speed = speed  # 80 ms in all
    rig.command("music tune 97.5")
    assert rig.keeps_to(97.5)
    errors = rig.errors(40, 97.5)
    # The level of a cross-fade, which lasts two periods, wavers and so tells no place.
    assert max(map(min, errors, errors[1:], errors[2:])) < TARGET_SECONDS


def test_it_follows_a_jump_a_pause_and_the_volume(rig):
    rig.command("music tune 100")
    assert rig.keeps_to(100)
    rig.command("music tune 100.5")
    assert rig.keeps_to(100.5)
    rig.command("music")
    rig.errors(0.7, 0)
    assert rig.heard() == 0
    rig.command("music tune 101.2")
    assert rig.keeps_to(101.2)
    rig.command("volume 50")
    rig.gain = 0.25
    assert rig.keeps_to(101.2, seconds=5)


@pytest.mark.parametrize("seconds", [0.15, 1.0])
def test_it_finds_its_place_after_the_device_has_run_dry(rig, seconds):
    rig.command("music tune 100")
    assert rig.keeps_to(100)
    rig.stall(seconds)
    assert rig.keeps_to(100)


def test_a_reminder_or_a_whole_turn_of_the_loop_moves_nothing(rig):
    rig.command("music tune 100")
    rig.errors(0.5, 100)
    before = rig.errors(0.1, 100)[-1]
    rig.command(f"music tune {100.008 + TUNE_SECONDS}")
    assert rig.errors(0.5, 100)[-1] == pytest.approx(before, abs=0.001)


def test_a_stream_that_is_slow_to_open_is_still_in_its_place(simple):
    simple.opening_seconds = 0.1
    simple.command("music tune 100")
    assert simple.keeps_to(100, seconds=6) and simple.opened > 2


def test_only_a_tune_s_first_note_is_played_before_the_stream_s_time_is_known(simple, monkeypatch):
    taken, play = [], simple.play_buffer
    monkeypatch.setattr("simpleaudio.play_buffer", lambda s, *_: taken.append(any(s)) or play(s))
    simple.command(f"music first {simple.now}")
    simple.command(f"music resumed {simple.now - 3}")
    assert taken == [True, False]


def test_a_device_with_one_stream_has_one_gap_and_no_more(simple):
    simple.errors(0.1, 0)
    simple.most_streams = 1
    simple.command("music tune 100")
    simple.errors(4, 100)
    assert simple.keeps_to(100, seconds=10)


def test_requests_that_come_late_or_in_bursts_cause_no_jump(monkeypatch):
    rig, given = Miniaudio("miniaudio", monkeypatch), array("h")
    rig.command("music tune 100")
    for burst in range(30):
        rig.now = 100 + burst * 4 * PERIOD / pcm.RATE_HZ + (0.04 if burst % 3 == 1 else 0)
        for _ in range(4):
            given.frombytes(rig.stream.send(PERIOD))
    assert given[8 * PERIOD :].tobytes() in TUNE.tobytes()


@pytest.mark.parametrize(("position", "origin"), [(2.5, " 97.5"), (None, ""), (float("nan"), "")])
def test_each_new_child_is_told_when_the_music_began(position, origin, monkeypatch):
    monkeypatch.setattr(speaker_module, "time", SimpleNamespace(monotonic=lambda: 100.0))
    monkeypatch.setattr(Speaker, "start", Mock())
    speaker = Speaker()
    speaker.set_music("alive-music", position)
    speaker.set_music("alive-music")
    for _ in range(2):
        process = Mock(send=Mock(side_effect=BrokenPipeError))
        CommandWriter(speaker._queue, process).run()
        process.send.assert_called_once_with([f"music alive-music{origin}"])
