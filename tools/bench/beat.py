"""How far recorded music is from Stayin' Alive's ticks: `python -m tools.bench.beat --help`.

A real cabinet and speaker play on the real clock into a PulseAudio sink that records. Each piece of
the recording is looked up in the tune, and its place compared with the tick that was played then.
"""

import argparse
import os
import signal
import tempfile
import threading
import time
from argparse import Namespace
from bisect import bisect_left, bisect_right
from contextlib import closing
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from termarcade.audio import library
from termarcade.audio.pcm import RATE_HZ, SAMPLE_BYTES
from termarcade.audio.speaker import Speaker
from termarcade.cabinet.cabinet import Cabinet
from termarcade.cabinet.routes import ShowTitle
from termarcade.cli.playing import new_session
from termarcade.engine.clock import TICK_SECONDS
from termarcade.engine.state import Options
from termarcade.games import load_game
from termarcade.hosts.sound import Sound
from termarcade.terminal.connection import Connection
from tests.audio import devices
from tools.bench.audio import child_id

PIECE = 1024  # samples that are looked up at a time
HOP = 512  # samples from one piece to the next
TARGET_SECONDS = 0.06
NEAR_SECONDS = 0.2  # a piece that the tune has twice within this cannot be placed
SETTLE_SECONDS = 0.25  # after an event, for which the device may still hold older sound
SONG_SECONDS = 45
AFTER_SECONDS = 2.5  # of play, after each event
POLL_SECONDS = 0.004
ARRIVALS_SECONDS = 0.5  # either side of a piece, among which the most prompt arrival dates it


class Moment(NamedTuple):
    """A tick as it was played."""

    time: float
    music: str
    position: float  # seconds


class Recorder(threading.Thread):
    """Notes when a device's samples arrive, so that each can be given its time."""

    def __init__(self, device):
        super().__init__(daemon=True)
        self.done = False
        self._path = device.folder / "out.raw"
        self._lengths, self._starts = [], []  # in seconds: so far, and when that began if prompt

    def run(self):
        """Watch the recording grow."""
        while not self.done:
            length = self._path.stat().st_size / SAMPLE_BYTES / RATE_HZ
            if self._lengths[-1:] != [length]:
                self._lengths.append(length)
                self._starts.append(time.monotonic() - length)
            time.sleep(POLL_SECONDS)

    def time_of(self, sample):
        """Give the time at which a sample was played."""
        seconds = sample / RATE_HZ
        first = bisect_left(self._lengths, seconds - ARRIVALS_SECONDS)
        last = bisect_right(self._lengths, seconds + ARRIVALS_SECONDS)
        return seconds + min(self._starts[max(0, first - 1) : last + 1])


class Player:
    """A cabinet in which the bot plays, run as the local host runs one."""

    def __init__(self, speaker):
        self.moments = []
        self.speaker = speaker
        self.session, worker = new_session(Namespace(volume=100))
        self.session.seed = 1
        self.session.controller.read = lambda run, _now: run.game.bot(run.state)
        connection = Connection({"TERM": "xterm-256color", "LANG": "C.UTF-8"})
        self._cabinet = Cabinet(self.session, connection, (80, 24))
        self._sound = Sound(speaker, self.session, connection)
        worker.start(lambda: None)
        self._cabinet.go(ShowTitle(load_game("alive"), Options("deluxe", "easy")))
        self.press("\r")

    def press(self, key):
        """Type a key."""
        self._cabinet.receive(key.encode(), time.monotonic())

    def play(self, seconds):
        """Let real time pass."""
        cabinet, end = self._cabinet, time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            cabinet.advance(now)
            self.session.cues.take()  # an effect would hide the music from the search
            self._sound.forward(cabinet.music, cabinet.music_origin, time.monotonic())
            tick = cabinet._stack.front.shown_run().tune_tick or 0
            self.moments.append(Moment(now, cabinet.music, tick * TICK_SECONDS))
            time.sleep(max(0, (cabinet.wake_at() or now + TICK_SECONDS) - time.monotonic()))


def pause(player):
    """Pause, and resume."""
    player.press("p")
    player.play(1.3)
    player.press("p")


def load(player):
    """Save, play on, and load."""
    player.press("s")
    player.play(1.7)
    player.press("v")


def mute(player):
    """Mute, and unmute."""
    player.press("m")
    player.play(1.1)
    player.press("m")


def volume(player):
    """Turn the volume to nothing, and then half up."""
    player.session.settings.volume = 0
    player.play(2.2)
    player.session.settings.volume = 50


def game_stall(_player):
    """Hold up the game for nearly as long as it will catch up."""
    time.sleep(0.2)


def child_stall(player):
    """Hold up the audio child until its device has run dry."""
    os.kill(child := int(child_id()), signal.SIGSTOP)
    player.play(0.4)
    os.kill(child, signal.SIGCONT)


def child_restart(player):
    """Kill the audio child, and play until another has a device."""
    os.kill(int(child_id()), signal.SIGKILL)
    player.play(0.15)
    while player.speaker.backend == "none":
        player.play(TICK_SECONDS)


EVENTS = (pause, load, mute, volume, game_stall, child_stall, child_restart)


def signs(samples):
    """Reduce samples to what no change of volume alters."""
    return bytes([(value > 0) + 2 * (value < 0) for value in samples])


@cache
def tune_signs(name):
    """Give a tune's signs, with enough of a repeat for a piece to span its end."""
    return signs(library.load(name) + library.load(name)[: PIECE - 1])


def error_of(piece, music, position):
    """Give the seconds by which a piece is ahead of a position, or None if it cannot be placed."""
    tune, length, errors, found = tune_signs(music), len(library.load(music)) / RATE_HZ, [], -1
    while any(piece) and (found := tune.find(piece, found + 1)) >= 0:
        errors.append((found / RATE_HZ - position + length / 2) % length - length / 2)
    errors.sort(key=abs)
    if not errors or any(abs(other - errors[0]) < NEAR_SECONDS for other in errors[1:]):
        return None
    return errors[0]


def errors_over_time(recording, recorder, moments):
    """Give the time and the error of each piece that was recorded while music was wanted."""
    times, found = [moment.time for moment in moments], []
    for sample in range(0, len(recording) - PIECE, HOP):
        heard = recorder.time_of(sample)
        moment = moments[bisect_right(times, heard) - 1]
        if times[0] <= heard <= times[-1] and moment.music:
            piece, position = recording[sample : sample + PIECE], moment.position
            found.append((heard, error_of(piece, moment.music, position + heard - moment.time)))
    return found


def report(name, spans, errors):
    """Print the figures for the stretches of play that follow one kind of event."""
    settled, waits = [], []
    for start, end in spans:
        pieces = [(heard - start, error) for heard, error in errors if start <= heard < end]
        settled += [error for age, error in pieces if age >= SETTLE_SECONDS]
        good = (age for age, error in pieces if error is not None and abs(error) <= TARGET_SECONDS)
        bad = (age for age, error in pieces if error is not None and abs(error) > TARGET_SECONDS)
        waits.append(max([next(good, end - start), *(age + HOP / RATE_HZ for age in bad)]))
    if not (placed := sorted(1000 * error for error in settled if error is not None)):
        raise SystemExit(f"after {name}, the music was not found in the recording")
    print(
        f"  {name:<14}worst {max(map(abs, placed)):3.0f} ms, from {placed[0]:+.0f} to "
        f"{placed[-1]:+.0f}, median {placed[len(placed) // 2]:+.0f}; in step within "
        f"{1000 * max(waits):.0f} ms; {len(placed)} of {len(settled)} pieces placed"
    )


def perform(player, options):
    """Play a song and then each event, and give the stretches of time that followed each."""
    spans = {}
    for event in (None, *EVENTS * options.repeats):
        if event:
            if event is EVENTS[0]:  # so that no event falls in the silence between stages
                player.press("p")
                player.play(SETTLE_SECONDS)
                player.press("r")
                player.play(AFTER_SECONDS)
            event(player)
        start = time.monotonic()
        player.play(AFTER_SECONDS if event else options.seconds)
        end = time.monotonic() - PIECE / RATE_HZ
        spans.setdefault(event.__name__ if event else "song", []).append((start, end))
    return spans


def measure(backend, options):
    """Print one back end's figures."""
    with (
        devices.pulse_sink() as device,
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, {**device.env, "TERMARCADE_HOME": home}),
        closing(Speaker([backend])) as speaker,
    ):
        if speaker.wait_ready(devices.PATIENCE_SECONDS) != backend:
            raise SystemExit(f"{backend} did not open the device")
        (recorder := Recorder(device)).start()
        player = Player(speaker)
        spans = perform(player, options)
        recorder.done = True
        recorder.join()
        recording = device.samples()
    print(f"{backend}, at a load of {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    errors = errors_over_time(signs(recording), recorder, player.moments)
    for name, stretches in spans.items():
        report(name, stretches, errors)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="*", default=["simpleaudio", "miniaudio"])
    parser.add_argument("--seconds", type=float, default=SONG_SECONDS, help="of unbroken play")
    parser.add_argument("--repeats", type=int, default=3, help="of each event")
    options = parser.parse_args()
    for backend in options.backends:
        measure(backend, options)
