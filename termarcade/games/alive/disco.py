"""The room: spotlights, speakers, a mirror ball and a floor that lights to the beat."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.games.alive import art
from termarcade.games.alive.tuning import FLOOR

BEAT_TICKS = ticks(0.5)
CALM_BEAT_TICKS = ticks(2)
TILE_HEIGHT = 2  # pixels
TILE_WIDTH = 8  # pixels
BALL_AT = (WIDTH / 2, 6)
SPEAKER_INSET = 3.5  # pixels
BEAM_INSET = 8  # pixels from the side, at the lamp
BEAM_LEAN = 0.25  # pixels inward for each one down
BEAM_FLARE = 0.4  # pixels wider for each one down
LAMP_WIDTH = 2  # pixels


def draw(canvas: Canvas, lights_on: bool, fever: bool, song: int) -> None:
    """Draw the room, which covers the field."""
    beat = canvas.now // (CALM_BEAT_TICKS if canvas.calm else BEAT_TICKS) if lights_on else 0
    canvas.clear()
    art.SPECKS.draw(canvas)
    if lights_on and not canvas.look.textual:
        canvas.group(_paint_beams, *art.BEAMS[song % len(art.BEAMS)], mark="decor")
    for x in (SPEAKER_INSET, WIDTH - SPEAKER_INSET):
        canvas.sprite(art.SPEAKER, x, FLOOR - art.SPEAKER.height / 2, mark="decor")
    canvas.group(_paint_lights, lights_on, fever, mark="scenery", phase=beat)


def _paint_beams(canvas: Canvas, left: Ink, right: Ink) -> None:
    foot, foot_width = BEAM_INSET + FLOOR * BEAM_LEAN, LAMP_WIDTH + FLOOR * BEAM_FLARE
    beam = (BEAM_INSET, 0), (BEAM_INSET + LAMP_WIDTH, 0), (foot + foot_width, FLOOR), (foot, FLOOR)
    canvas.polygon(beam, left)
    canvas.polygon(tuple((WIDTH - x, y) for x, y in beam), right)


def _paint_lights(canvas: Canvas, lights_on: bool, fever: bool, beat: int) -> None:
    canvas.sprite(art.BALL[beat // 2 % len(art.BALL)], *BALL_AT, mark="scenery")
    for row, y in enumerate(range(FLOOR, HEIGHT, TILE_HEIGHT)):
        turn = (beat + row) // 2  # the rows change on alternate beats
        for column in range(WIDTH // TILE_WIDTH):
            lit = lights_on and (column + row) % 2 == 0
            ink = _glow(column // 2 + turn, fever) if lit else art.DARK_TILES[(column + row) % 2]
            canvas.box(column * TILE_WIDTH, y, TILE_WIDTH, TILE_HEIGHT, ink)


def _glow(turn: int, fever: bool) -> Ink:
    inks = art.FEVER_TILES if fever else art.LIT_TILES
    return inks[turn % len(inks)]
