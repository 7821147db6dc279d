"""Make the README's animation and each game's picture from the bots' play.

Run it as `python -m tools.pictures`.
"""

from termarcade import Options
from termarcade.engine.variants import DELUXE
from tools.booth import Booth
from tools.screenshot import render

FRAME_SECONDS = 0.08
MENU_START, MENU_SECONDS = 2, 1.6
SCENE_SECONDS = 4
COLORS = 96
# The deluxe stage to show of each game, and the second of it at which to begin.
SCENES = {
    "yars": (1, 58),
    "scroller": (3, 78),
    "asteroids": (5, 78),
    "invaders": (3, 38),
    "alive": (1, 78),
}


def film(booth, start, seconds):
    """Give the pictures of a stretch of time."""
    booth.wait(start)
    pictures = []
    for _ in range(round(seconds / FRAME_SECONDS)):
        booth.wait(FRAME_SECONDS)
        pictures.append(render(booth.screen()).quantize(COLORS, dither=0))
    return pictures


def main():
    """Write the files. A game's picture is the middle of its scene."""
    frames = film(Booth(None, glyphs="octants"), MENU_START, MENU_SECONDS)
    for game, (stage, start) in SCENES.items():
        booth = Booth(game, Options(DELUXE, seed=1, stage=stage), glyphs="octants")
        scene = film(booth.start().autopilot(), start, SCENE_SECONDS)
        scene[len(scene) // 2].save(f"docs/games/{game}.png", optimize=True)
        frames += scene
    first, *rest = frames
    milliseconds = FRAME_SECONDS * 1000
    first.save("docs/play.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0)


if __name__ == "__main__":
    main()
