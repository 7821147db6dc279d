"""Each sound back end's delay and CPU cost, apart from any game."""

import itertools
import os
import statistics
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from termarcade.audio.speaker import Speaker
from tests.audio import devices
from tools.testterm import process_cpu

EFFECTS = ["yars-shot", "yars-chunk", "yars-nibble", "yars-cannon"]
LOAD_SECONDS = 4
IDLE_AFTER_SECONDS = 2.5
# The gaps grow, so that cues fall all over the stream's period.
CUE_GAP_SECONDS = 0.3
GAP_STEP_SECONDS = 0.002


def delay_ms(speaker, device, gap_seconds):
    """Give the time from a cue to its first sample at the device."""
    time.sleep(gap_seconds)
    with (device.folder / "out.raw").open("rb", buffering=0) as recording:
        recording.seek(0, os.SEEK_END)
        start = time.monotonic()
        speaker.play("yars-nibble")
        while not any(recording.read()) and time.monotonic() - start < 1:
            time.sleep(0.001)
    return round((time.monotonic() - start) * 1000)


def child_id():
    """Find the audio child among this process's children."""
    thread_folders = Path("/proc/self/task").iterdir()
    children = [pid for task in thread_folders for pid in (task / "children").read_text().split()]
    return next(pid for pid in children if "termarcade" in Path(f"/proc/{pid}/cmdline").read_text())


def cpu_seconds():
    """Return the CPU used so far by the child and by this process's audio threads."""
    return process_cpu(int(child_id())) + time.process_time() - time.thread_time()


def cpu_ms_a_second(speaker, effects_a_second):
    """Give the CPU cost of a steady stream of effects."""
    before = cpu_seconds()
    for name in itertools.islice(itertools.cycle(EFFECTS), effects_a_second * LOAD_SECONDS):
        speaker.play(name)
        time.sleep(1 / effects_a_second)
    if not effects_a_second:
        time.sleep(LOAD_SECONDS)
    return round((cpu_seconds() - before) * 1000 / LOAD_SECONDS)


def report(speaker, device):
    """Print one back end's figures."""
    delays = [delay_ms(speaker, device, CUE_GAP_SECONDS + n * GAP_STEP_SECONDS) for n in range(15)]
    print(f"  cue to device: median {statistics.median(delays)} ms, worst {max(delays)} ms")
    print(f"  after idling: {delay_ms(speaker, device, IDLE_AFTER_SECONDS)} ms")
    speaker.set_volume(80)
    speaker.set_music("arcade-won")
    time.sleep(CUE_GAP_SECONDS)
    for rate in (0, 4, 10):
        print(f"  CPU, music and {rate} effects a second: {cpu_ms_a_second(speaker, rate)} ms/s")
    speaker.set_music(None)
    time.sleep(IDLE_AFTER_SECONDS)
    print(f"  CPU, idle: {cpu_ms_a_second(speaker, 0)} ms/s")


def report_all():
    """Print the figures of both back ends."""
    for backend in ("simpleaudio", "miniaudio"):
        with (
            devices.pulse_sink() as device,
            patch.dict(os.environ, device.env),
            closing(Speaker([backend])) as speaker,
        ):
            if speaker.wait_ready(devices.PATIENCE_SECONDS) == backend:
                print(backend)
                report(speaker, device)
