"""Private sound devices that record what a process plays.

Each context manager yields a `Device`. Lay its `env` over a process's environment, and the
process can reach that device and no other.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import time
from array import array
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from termarcade.audio.pcm import RATE_HZ, SAMPLE_BYTES

PATIENCE_SECONDS = 20
POLL_SECONDS = 0.02

# Without `truncate false`, each stream would overwrite the one before.
ALSA_TO_FILES = """pcm.!default {{
    type file; slave.pcm {{ type null }}; file "{path}"; format "raw"; truncate false
}}"""
ALSA_TO_PULSE = "pcm.!default { type pulse }"


@dataclass(frozen=True)
class Device:
    """The environment that leads to a device, and what the device has been given."""

    env: dict[str, str]
    folder: Path

    def streams(self):
        """Return the samples of each recording so far, oldest first."""
        recordings = [path.read_bytes() for path in sorted(self.folder.glob("out.raw*"))]
        return [array("h", data[: len(data) - len(data) % SAMPLE_BYTES]) for data in recordings]

    def samples(self):
        """Return everything recorded so far, end to end."""
        return sum(self.streams(), array("h"))

    def heard(self, samples):
        """Say whether exactly these samples have been played, unmixed and unbroken."""
        return any(samples.tobytes() in stream.tobytes() for stream in self.streams())


def wait_until(condition, seconds=PATIENCE_SECONDS):
    """Poll until `condition()` is true, and say whether it came true."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True


def need_module(name):
    """Skip the test unless a back end is installed."""
    if importlib.util.find_spec(name) is None:
        pytest.skip(f"{name} is not installed")


@contextmanager
def no_device():
    """Yield a machine with no sound at all."""
    if sys.platform != "linux":
        pytest.skip("sound devices can only be replaced on Linux")
    # Not pytest's tmp_path, which can be too long for the address of a socket.
    with tempfile.TemporaryDirectory(prefix="sound-") as name:
        folder = Path(name)
        (folder / "alsa.conf").touch()
        env = {
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "PULSE_SERVER": f"unix:{folder / 'pulse.socket'}",
            "PULSE_COOKIE": str(folder / "cookie"),
            "JACK_DEFAULT_SERVER": folder.name,
            "JACK_NO_START_SERVER": "1",
        }
        yield Device(env, folder)


@contextmanager
def alsa_file():
    """Yield an ALSA device for simpleaudio, which records each stream whole and at once.

    It is not paced, so miniaudio would flood it with silence.
    """
    need_module("simpleaudio")
    with no_device() as device:
        config = ALSA_TO_FILES.format(path=device.folder / "out.raw")
        (device.folder / "alsa.conf").write_text(config)
        yield device


@contextmanager
def pulse_sink():
    """Yield a PulseAudio server for either back end, which records its mix in real time."""
    with no_device() as device, pulse_server(device):
        yield device


@contextmanager
def pulse_server(device):
    """Run a server on a `no_device()`, with a new recording. It can be run again afterwards."""
    for program in ("pulseaudio", "parec"):
        if shutil.which(program) is None:
            pytest.skip(f"{program} is not installed")
    (device.folder / "alsa.conf").write_text(ALSA_TO_PULSE)
    socket, recording = device.folder / "pulse.socket", device.folder / "out.raw"
    socket.unlink(missing_ok=True)
    recording.unlink(missing_ok=True)
    with _running(_server_command(socket), device):
        assert wait_until(socket.exists), "pulseaudio did not start"
        with _running(_recorder_command(recording), device):
            assert wait_until(device.samples), "parec recorded nothing"
            yield


def _server_command(socket):
    # The sink has the sounds' own format, so samples arrive unchanged. Without rewinds, it
    # never rewrites what the recorder has already been given.
    sink = f"sink_name=out format=s16le rate={RATE_HZ} channels=1 norewinds=1"
    return [
        "pulseaudio",
        "-n",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "--realtime=no",
        "--high-priority=no",
        "--disable-shm",
        f"--load=module-null-sink {sink}",
        f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
    ]


def _recorder_command(recording):
    layout = ["--raw", "--format=s16le", f"--rate={RATE_HZ}", "--channels=1"]
    return ["parec", "--device=out.monitor", "--latency-msec=10", *layout, str(recording)]


@contextmanager
def _running(command, device):
    private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(device.folder))
    no_bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={device.folder / 'no-bus'}"}
    env = {"PATH": os.environ["PATH"], **device.env, **private, **no_bus}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdin=quiet, stdout=quiet, stderr=quiet) as process:
        try:
            yield
        finally:
            process.kill()
