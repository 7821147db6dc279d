"""Press every key of seven layouts in real kitty. Needs kitty, Xvfb, xdotool and setxkbmap.

`python -m tools.layouts record` writes what kitty sent to `tests/samples/kitty-keys.json`.
`python -m tools.layouts play` starts the real game in each layout, and ends it with Ctrl-C.
"""

import json
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from termarcade.terminal.handshake import KITTY_FLAGS
from tools.desktop import display, kitty, press, wait_until

SAMPLE = Path(__file__).parent.parent / "tests/samples/kitty-keys.json"
LAYOUTS = {"US": "us", "French": "fr", "German": "de", "Dvorak": "us(dvorak)"}
LAYOUTS |= {"Russian": "ru", "Greek": "gr", "Hebrew": "il"}
# Keys are named by what a US keyboard has in their place. The numbers are X key codes.
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
PLACES = {name: code for first, row in ROWS.items() for code, name in enumerate(row, first)}
CHORDS = {name: str(code) for name, code in PLACES.items()}
CHORDS |= {f"shift+{name}": f"50+{code}" for name, code in PLACES.items()}
CHORDS |= {f"ctrl+{name}": f"37+{PLACES[name]}" for name in "czlwyip/hm"}
CHORDS |= {"space": "65", "tab": "23", "enter": "36", "backspace": "22", "f1": "67"}
CHORDS |= {"up": "111", "left": "113", "right": "114", "down": "116", "home": "110", "end": "115"}
KEYPAD = dict(zip("789-456+123", range(79, 90), strict=True)) | {"enter": 104}
CHORDS |= {f"keypad {name}": str(code) for name, code in KEYPAD.items()}
CHORDS |= {"num lock": "77", **{f"locked keypad {n}": str(code) for n, code in KEYPAD.items()}}
CHORDS |= {"num lock off": "77"}
# F9 comes before each key and F10 after it, twice, as the first may only end a dead key.
F9, F10, F12 = 75, 76, 96
BETWEEN = re.compile(r"\x1b\[20(?:;\d+)?~(?:\x1b\[20;\d+:3~)?(.*?)\x1b\[21[;~]", re.DOTALL)


def record(folder, flags):
    """Give what each chord sends with these flags of the keyboard protocol."""
    log = folder / "log"
    log.unlink(missing_ok=True)
    with kitty("sh", "-c", rf"stty raw -echo; printf '\033[>{flags}u'; sleep 0.3; cat >{log}"):
        wait_until(log.exists)
        press(*(key for chord in CHORDS.values() for key in (F9, chord, F10, F10)), F12)
        wait_until(lambda: b"\x1b[24" in log.read_bytes())
    return dict(zip(CHORDS, BETWEEN.findall(log.read_bytes().decode()), strict=True))


def play(folder, layout, flags):
    """Start a run, press Ctrl-C, and give the exit status, which should be 130."""
    screen, status = folder / "screen", folder / "status"
    screen.write_bytes(b"")
    status.write_text("")
    game = f"{sys.executable} -m termarcade --game yars --mute{'' if flags else ' --no-kitty'}"
    script = f"TERMARCADE_HOME={folder} script -qefc {shlex.quote(game)} {screen}"
    with kitty("sh", "-c", f"{script}; echo $? >{status}"):
        wait_until(lambda: (b"[>%du" % flags if flags else b"Enter") in screen.read_bytes())
        press(CHORDS["enter"])
        wait_until(lambda: b"SCORE" in screen.read_bytes())
        press(CHORDS["ctrl+i" if layout == "Dvorak" else "ctrl+c"])
        wait_until(status.read_text)
    return int(status.read_text())


def main(task):
    """Record or play in each layout."""
    sent = {}
    with display(), tempfile.TemporaryDirectory() as folder:
        for name, layout in LAYOUTS.items():
            subprocess.run(["setxkbmap", layout], check=True)
            for mode, flags in (("plain", 0), ("kitty", KITTY_FLAGS)):
                if task == "record":
                    sent[f"{name} {mode}"] = record(Path(folder), flags)
                else:
                    print(name, mode, play(Path(folder), name, flags), flush=True)
    if sent:
        SAMPLE.write_text(json.dumps(sent, indent=0, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
