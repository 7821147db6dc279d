"""A stand-in for simpleaudio that misbehaves to order, inside the real child."""

from pathlib import Path

from tests.audio.devices import wait_until

NOISE = "print('ALSA lib: oh dear', flush=True); os.write(2, b'ALSA lib: oh dear')"
CRASH = "os.kill(os.getpid(), 9)"
HANG = "time.sleep(60)"
HANG_WITH_GIL = "import ctypes; ctypes.PyDLL(None).sleep(60)"

SOURCE = """
import os, pathlib, time, types
folder = pathlib.Path(__file__).parent
(folder / "pid").write_text(str(os.getpid()))
{on_import}

def play_buffer(samples, *layout):
    if any(samples):
        with open(folder / "played", "a") as log:
            print(len(samples), file=log)
        {on_play}
    return types.SimpleNamespace(is_playing=lambda: False, stop=lambda: None)
"""


class FakeLibrary:
    def __init__(self, parent):
        self.folder = parent / "simpleaudio"

    def install(self, on_import="pass", on_play="pass"):
        self.folder.mkdir()
        source = SOURCE.format(on_import=on_import, on_play=on_play)
        (self.folder / "__init__.py").write_text(source)
        (self.folder / "_simpleaudio.py").write_text("class SimpleaudioError(Exception): pass")

    def pid(self):
        """Wait for a child to import the library, and return its process id."""
        assert wait_until(lambda: self._read("pid"))
        return int(self._read("pid"))

    def played(self):
        """Return the length of each sound played so far."""
        return [int(word) for word in self._read("played").split()]

    def _read(self, name):
        path = self.folder / name
        return path.read_text() if path.exists() else ""


def is_running(pid):
    """Say whether a process lives. In a container, a dead orphan may never be reaped."""
    try:
        return "State:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False
