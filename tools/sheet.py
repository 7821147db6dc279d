"""A sheet of the cabinet's screens, to look over: `python -m tools.sheet OUT.png [COLSxROWS …]`."""

import sys

from PIL import Image

from tools.booth import Booth
from tools.screenshot import render

TILE = (640, 384)  # pixels
FINEST = {"glyphs": "octants"}
OTHER_LOOKS = ({"glyphs": "halves"}, {"colors": "16"}, {"ascii": True})


def screens(size, look):
    """Give a picture of each screen."""
    booth = Booth("alive", size=size, **look)
    yield render(booth.screen())
    booth.start().wait_until(lambda: booth.run.over)
    booth.wait(2.5)
    yield render(booth.screen())
    booth.tap("o")
    yield render(booth.screen())
    booth = Booth(None, size=size, **look)
    for keys in (("right",), (",",), ("q", "?"), ("q", "enter", "p")):
        for key in keys:
            booth.tap(key)
        booth.wait(3)
        yield render(booth.screen())


def main(path, *sizes):
    """Write the sheet: a column for each size, and for the other looks at the first size."""
    sizes = [tuple(map(int, size.split("x"))) for size in sizes or ("80x24", "40x13", "190x50")]
    columns = [list(screens(size, FINEST)) for size in sizes]
    columns += [list(screens(sizes[0], look)) for look in OTHER_LOOKS]
    sheet = Image.new("RGB", (TILE[0] * len(columns), TILE[1] * len(columns[0])), "#555")
    for x, column in enumerate(columns):
        for y, picture in enumerate(column):
            picture.thumbnail((TILE[0] - 6, TILE[1] - 6))
            sheet.paste(picture, (x * TILE[0] + 3, y * TILE[1] + 3))
    sheet.save(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
