"""The room: spotlights, speakers, a mirror ball and a floor that lights to the beat."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.games.alive import art
from termarcade.games.alive.tuning import FLOOR

BEAT_TICKS = ticks(0.5)
CALM_BEAT_TICKS = ticks(2)
BAND = 2  # pixels: one cell high, which is the cheapest thing to send
TILE_WIDTH = 8  # pixels
BALL_AT = (WIDTH / 2, 6)
SPEAKER_INSET = 3.5  # pixels
BEAM_INSET = 8  # pixels from the side, at the lamp
BEAM_LEAN = 0.25  # pixels inward for each one down
BEAM_FLARE = 0.4  # pixels wider for each one down
LAMP_WIDTH = 2  # pixels


def draw(canvas: Canvas, lights_on: bool, fever: bool, song: int) -> None:
    """Draw the room, which covers the field."""
    moving = canvas.scenery and lights_on
    beat = canvas.now // (CALM_BEAT_TICKS if canvas.calm else BEAT_TICKS) if moving else 0
    beams = art.BEAMS[song % len(art.BEAMS)] if moving and not canvas.textual else None
    canvas.layer(_paint_room, beams)
    canvas.layer(_paint_lights, beat, lights_on, fever)


def _paint_room(canvas: Canvas, beams: tuple[Ink, Ink] | None) -> None:
    canvas.clear()
    if beams:
        _paint_beams(canvas, *beams)
    for x in (SPEAKER_INSET, WIDTH - SPEAKER_INSET) if canvas.sparks else ():
        canvas.sprite(art.SPEAKER, x, FLOOR - art.SPEAKER.height / 2)


def _paint_beams(canvas: Canvas, left: Ink, right: Ink) -> None:
    band = BAND / canvas.scale
    for row in range(int(FLOOR / band)):
        y = row * band
        inset, width = BEAM_INSET + y * BEAM_LEAN, LAMP_WIDTH + y * BEAM_FLARE
        canvas.box(inset, y, width, band, left)
        canvas.box(WIDTH - inset - width, y, width, band, right)


def _paint_lights(canvas: Canvas, beat: int, lights_on: bool, fever: bool) -> None:
    canvas.sprite(art.BALL[beat // 2 % len(art.BALL)], *BALL_AT, still=True)
    for row, y in enumerate(range(FLOOR, HEIGHT, BAND)):
        turn = (beat + row) // 2  # the rows change on alternate beats
        for column in range(WIDTH // TILE_WIDTH):
            lit = lights_on and (column + row) % 2 == 0
            ink = _glow(column // 2 + turn, fever) if lit else art.DARK_TILES[(column + row) % 2]
            canvas.box(column * TILE_WIDTH, y, TILE_WIDTH, BAND, ink)


def _glow(turn: int, fever: bool) -> Ink:
    inks = art.FEVER_TILES if fever else art.LIT_TILES
    return inks[turn % len(inks)]
