"""A whole deluxe run of the bot, as one picture with a frame for every 15 seconds."""

from PIL import Image

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.assembly import STAGES
from termarcade.engine.state import Options
from termarcade.engine.variants import DELUXE
from tools.booth import Booth
from tools.screenshot import render

FRAME_TICKS = ticks(15)
SETTLE_SECONDS = 0.1  # played on the screen before each frame
MOST_FRAMES = 60
COLUMNS = 6
SHRINK = 2


def frames(game, seed, glyphs):
    """Yield the screens of a run on `easy`, so that the bot sees the end of it."""
    booth = Booth(game, Options(DELUXE, "easy", seed), glyphs=glyphs).start().autopilot()
    run = booth.run
    for number in range(MOST_FRAMES):
        while not run.over and run.state.tick < (number + 0.5) * FRAME_TICKS:
            run.step(run.bot_pad())
        if run.over or run.state.stage > STAGES:
            return
        booth.wait(SETTLE_SECONDS)
        yield render(booth.screen()).reduce(SHRINK)


def write_sheet(path, game, seed=1, glyphs="octants"):
    """Write the picture."""
    pictures = list(frames(game, seed, glyphs))
    width, height = (side + 2 for side in pictures[0].size)
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(pictures) // COLUMNS) * height), "grey")
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % COLUMNS * width, number // COLUMNS * height))
    sheet.save(path)
