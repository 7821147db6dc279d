"""Make the README's animation from the bots' play: `python -m tools.pictures`."""

from tools.booth import Booth
from tools.screenshot import render

FRAME_SECONDS = 0.08
# What to open (None is the menu), the second of play at which to begin, and for how long.
SCENES = (
    (None, 2, 1.6),
    ("yars", 30.4, 3.2),
    ("scroller", 13, 3.2),
    ("asteroids", 22, 3.2),
    ("invaders", 68, 3.2),
    ("alive", 27, 3.2),
)


def frames():
    """Give each picture in turn."""
    for game, start, seconds in SCENES:
        booth = Booth(game, glyphs="octants")
        if game:
            booth.start().autopilot()
        booth.wait(start)
        for _ in range(round(seconds / FRAME_SECONDS)):
            booth.wait(FRAME_SECONDS)
            yield render(booth.screen()).quantize(64, dither=0)


if __name__ == "__main__":
    first, *rest = frames()
    first.save(
        "docs/play.gif", save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0
    )
