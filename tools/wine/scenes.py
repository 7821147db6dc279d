"""What is played under wine. Each scene needs a process and a console of its own."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

from termarcade.hosts.client.server_client import without_prompts
from termarcade.hosts.local.windows_api import INPUT_MODE, OUTPUT_MODE, UTF_8, kernel32
from termarcade.hosts.local.windows_records import LEFT_CTRL, SHIFT, FocusRecord, MouseRecord
from tools.windows_keys import down, tap, up
from tools.wine.console import ScriptedConsole

GAME = ["--game", "scroller", "--seed", "1", "--difficulty", "easy"]
CTRL_C_EVENT, CLOSE_EVENT = 0, 2
INTERRUPTED = 130  # the exit status
SETTLE_TICKS = 10


def played_ticks_path():
    """Give the file in which a scene notes how far its run had got."""
    return Path(os.environ["TERMARCADE_HOME"]) / "ticks"


def _start(console):
    console.see("Duskwing")
    console.send(*tap("enter"))
    console.ticks(SETTLE_TICKS)


def _note_ticks(console):
    played_ticks_path().write_text(str(len(console.pads)))


def _resume(console):
    console.see("Paused")
    console.send(*tap("p", "з"))  # in the Russian layout
    console.until(lambda: not console.shows("Paused"), "the pause to end")
    console.ticks(SETTLE_TICKS)


def _steer(console):
    console.send(down("shift", state=SHIFT))
    assert not any(pad.y for pad in console.ticks(30)), "Shift alone must do nothing"
    before = len(console.pads)
    console.send(down("up", state=SHIFT))
    console.send(up("up", state=SHIFT), up("shift"))
    console.ticks(20)
    assert sum(pad.y for pad in console.pads[before:]) < 0, "Shift with an arrow must step"

    console.send(down("down"))
    console.ticks(2)
    assert all(pad.y == 1 for pad in console.ticks(60)), "a held key must need no repeats"
    console.send(up("down"))
    console.ticks(2)
    assert not any(pad.y for pad in console.ticks(10)), "a release must stop the ship"


def play(console):
    """A run with exact keys, Shift, Ctrl-Z, focus and the mouse, ended by Ctrl-C."""
    before = console.modes()

    def script():
        _start(console)
        assert console.modes() == (INPUT_MODE, OUTPUT_MODE, UTF_8) != before, console.modes()
        _steer(console)
        console.send(*tap("z", "\x1a", LEFT_CTRL))
        _resume(console)
        console.send(FocusRecord(False), FocusRecord(True))
        column, row = console.place_of("Resume")
        console.send(MouseRecord(column, row, 1, 0), MouseRecord(column, row, 0, 0))
        console.ticks(SETTLE_TICKS)
        _note_ticks(console)
        console.send(*tap("c", "\x03", LEFT_CTRL))

    assert console.play(GAME, script) == INTERRUPTED
    assert console.modes() == before, "the modes and the code page must be restored"


def close(console):
    """A run whose window is closed."""

    def script():
        _start(console)
        _note_ticks(console)
        # Wine raises no close event, so do as Windows does: call this routine on a thread of the
        # process, and kill the process as soon as it returns.
        ctypes.WinDLL("kernelbase").CtrlRoutine(CLOSE_EVENT)
        kernel32().TerminateProcess(ctypes.c_void_p(-1), 0)

    console.play(GAME, script)
    console.until(lambda: False, "the process to be killed")


def interrupt(console):
    """A run ended by a Ctrl-C event, as another program can send."""

    def script():
        _start(console)
        _note_ticks(console)
        assert kernel32().GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0)

    assert console.play(GAME, script) == INTERRUPTED


def doctor(console):
    """The doctor finds key releases, a terminal that answers, and a window that grows."""

    def script():
        console.see("reported (Windows console)")
        console.see("round trip")
        console.see("80 x 25")
        console.resize(100, 30)
        console.see("100 x 30")
        console.send(*tap("q"))

    assert console.play(["doctor"], script) == 0


def upload(_console):
    """A child that is started as an upload's ssh is cannot reach the game's console."""
    count = "import ctypes as c; exit(c.windll.kernel32.GetConsoleProcessList((c.c_int * 9)(), 9))"
    command = [sys.executable, "-c", count]
    shared = subprocess.run(command, capture_output=True)
    apart = subprocess.run(command, capture_output=True, **without_prompts(sys.platform))
    assert (shared.returncode, apart.returncode) == (2, 1), (shared, apart)


SCENES = {scene.__name__: scene for scene in (play, close, interrupt, doctor, upload)}

if __name__ == "__main__":
    SCENES[sys.argv[1]](ScriptedConsole())
