"""Rewrite the expected screens in tests/screens: `python -m tools.screens [NAME...]`.

With `--pictures FOLDER`, each screen that differs also gets a PNG: expected, actual, and the cells
that changed. With `--check`, no expected screen is rewritten.
"""

import argparse
import os
import re
import tempfile
from pathlib import Path
from unittest.mock import patch

from tools.scenes import SCENES
from tools.screen_text import cells_of, from_text, to_text

FOLDER = Path(__file__).parents[1] / "tests" / "screens"
DATE = re.compile(r"\d{4}-\d\d-\d\d")
GAP = 10  # pixels between the parts of a picture


def actual_screen(name):
    """Play a scene in an empty home, and give its screen as text, with any date masked."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, TERMARCADE_HOME=home):
        return DATE.sub("YYYY-MM-DD", to_text(SCENES[name]().screen()))


def expected_screen(name):
    """Give a scene's stored screen, or "" if it has none."""
    path = FOLDER / f"{name}.txt"
    return path.read_text(encoding="utf-8") if path.exists() else ""


def save_comparison(expected, actual, path):
    """Draw the expected screen, the actual one and the changed cells, side by side."""
    from PIL import Image

    from tools.screenshot import render

    screens = [from_text(text) for text in (expected, actual) if text]
    parts = [render(screen) for screen in (*screens, _changes(screens[0], screens[-1]))]
    width = max(part.width for part in parts) + GAP
    image = Image.new("RGB", (width * len(parts), max(part.height for part in parts)), "grey")
    for place, part in enumerate(parts):
        image.paste(part, (place * width, 0))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)


def _changes(before, after):
    marks = type(after)(after.columns, after.lines)
    for row, lines in enumerate(zip(cells_of(before), cells_of(after), strict=False)):
        for column, (old, new) in enumerate(zip(*lines, strict=False)):
            if old != new:
                marks.buffer[row][column] = marks.default_char._replace(bg="red")
    return marks


def main():
    """Name each screen that differs. The status is 1 if any does under `--check`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only scenes that contain this")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER")
    parser.add_argument("--check", action="store_true")
    arguments, status = parser.parse_args(), 0
    for name in SCENES:
        if arguments.names and not any(part in name for part in arguments.names):
            continue
        expected, actual = expected_screen(name), actual_screen(name)
        if expected == actual:
            continue
        print(name)
        if arguments.pictures:
            save_comparison(expected, actual, arguments.pictures / f"{name}.png")
        if arguments.check:
            status = 1
        else:
            (FOLDER / f"{name}.txt").write_text(actual, encoding="utf-8")
    return status


if __name__ == "__main__":
    raise SystemExit(main())
