"""Real terminal programs on a private X display. Needs Xvfb and xdotool."""

import os
import subprocess
import time
from contextlib import contextmanager

PATIENCE = 30  # seconds


@contextmanager
def running(command, **options):
    """Run a program for the length of a `with` block."""
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display():
    """Start an X server, and make it the one that this process's children use."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with running([*command, "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE) as server:
        os.environ |= {"DISPLAY": f":{int(server.stdout.readline())}", "LANG": "C.UTF-8"}
        yield


@contextmanager
def kitty(*command):
    """Run a command in kitty, with its default keys, and give it the keyboard."""
    size = ["remember_window_size=no", "initial_window_width=80c", "initial_window_height=24c"]
    options = [word for setting in size for word in ("-o", setting)]
    with running(["kitty", "--config", "NONE", *options, *command]) as process:
        find = [
            "search",
            "--sync",
            "--onlyvisible",
            "--all",
            "--pid",
            str(process.pid),
            "--class",
            "kitty",
        ]
        subprocess.run(["xdotool", *find, "windowfocus", "--sync"], check=True, timeout=PATIENCE)
        yield process


def press(*keys):
    """Press and release keys in turn. Each is an X key code or name, or several joined by +."""
    subprocess.run(["xdotool", "key", "--delay", "4", *map(str, keys)], check=True)


def wait_until(condition):
    """Wait for something to come true, or raise `TimeoutError`."""
    give_up = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > give_up:
            raise TimeoutError
        time.sleep(0.05)
