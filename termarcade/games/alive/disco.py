"""The room: an arch behind the DJ, a crowd, spotlights and a mirror ball, all on the beat."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.shape import arc
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.alive import art, floor

STEP_TICKS = ticks(0.25)  # half a beat
CALM_STEP_TICKS = ticks(1)
# Ticks by which each part of the room runs ahead, so that no two change in one frame.
BEAM_LEAD, PEOPLE_LEAD, FLOOR_LEAD, BALL_LEAD = 3, 6, 9, 12
# Steps for which each part holds still.
BEAT_STEPS, BALL_STEPS, DESK_STEPS, DJ_STEPS = 2, 3, 4, 8
MIDDLE = WIDTH / 2
BALL_AT = (MIDDLE, 6.5)
TRUSS = (0, 0, WIDTH, 4)
SPEAKER_INSET = 3.5  # pixels
SPEAKER_FOOT = floor.BACK + floor.ROW_HEIGHT

LAMP_Y = 6
LAMPS = (9.5, 24.5, 55.5, 70.5)
BEAM_TOP = 8
BEAM_SWINGS = (0, 6, 0, -6)  # pixels, at the foot
BEAM_LEAN = 0.25  # of the way from its lamp to the middle, at the foot
BEAM_WIDTHS = (2, 11)  # pixels, at the lamp and the foot
SWING_STEPS = 24  # between one beam's moves

GLOW_TOP = 26  # of the lit wall behind the crowd
ARCH_FOOT = 28
ARCH_RADII = (13, 11, 9.5, 8.5)  # pixels
ARCH_SIDES = 20
CROWD_PLACES = (13, 25, 55, 67)


def draw(canvas: Canvas, lights: art.Lights) -> None:
    """Draw the room, which covers the field."""
    leads = BEAM_LEAD, PEOPLE_LEAD, FLOOR_LEAD, BALL_LEAD
    canvas.clear()
    art.SPECKS.draw(canvas, "decor")
    canvas.keep(_draw_room, lights, *[_step(canvas, lead) for lead in leads])


def _draw_room(
    canvas: Canvas, lights: art.Lights, beams: int, people: int, tiles: int, spin: int
) -> None:
    """Draw it with each part at some step."""
    bare = _is_bare(canvas)
    if not canvas.look.textual and not bare:
        _draw_beams(canvas, lights.beam, lights.inner_beam, beams)
    if not bare:
        canvas.group(_paint_wall, lights, mark="decor")
        _draw_people(canvas, people)
    floor.draw(canvas, _tiles(canvas, lights), tiles // BEAT_STEPS)
    ball = art.BALL[spin // BALL_STEPS % len(art.BALL)]
    _draw_fittings(canvas, art.DIM_BALL if bare else ball)


def draw_dark(canvas: Canvas, x: float) -> None:
    """Draw the room after closing time, with one spotlight on a place on the floor."""
    canvas.clear()
    if not canvas.look.textual:
        _draw_beam(canvas, min(LAMPS, key=lambda lamp: abs(lamp - x)), x, art.INKS["navy"])
    floor.draw(canvas, art.DARK_TILES, 0)
    _draw_fittings(canvas, art.DIM_BALL)


def _is_bare(canvas: Canvas) -> bool:
    """Say whether a full room would hide the play, as in braille or with no colour."""
    return canvas.look.glyphs == "braille" or not canvas.look.colors


def _is_dotted(canvas: Canvas) -> bool:
    """Say whether the dancer is coloured dots, which whole cells of a bright ink would outshine."""
    return canvas.look.glyphs == "braille" and not canvas.look.textual


def _tiles(canvas: Canvas, lights: art.Lights) -> art.Tiles:
    if _is_dotted(canvas):
        return art.Tiles((lights.glow, lights.beam), floor.UNLIT)
    return lights.tiles._replace(far=art.DARK_TILES.far) if _is_bare(canvas) else lights.tiles


def _step(canvas: Canvas, lead: int) -> int:
    if not canvas.scenery:
        return 0
    return (canvas.now + lead) // (CALM_STEP_TICKS if canvas.calm else STEP_TICKS)


def _draw_beams(canvas: Canvas, outer: Ink, inner: Ink, step: int) -> None:
    inks = outer, inner, inner, outer
    for number, lamp in enumerate(LAMPS):
        turn = (step + number * SWING_STEPS // len(LAMPS)) // SWING_STEPS + number
        foot = lamp + (MIDDLE - lamp) * BEAM_LEAN + BEAM_SWINGS[turn % len(BEAM_SWINGS)]
        _draw_beam(canvas, lamp, foot, inks[number])


def _draw_beam(canvas: Canvas, lamp: float, foot: float, ink: Ink) -> None:
    near, far = (width / 2 for width in BEAM_WIDTHS)
    top = (lamp - near, BEAM_TOP), (lamp + near, BEAM_TOP)
    canvas.polygon((*top, (foot + far, floor.BACK), (foot - far, floor.BACK)), ink, mark="decor")


def _paint_wall(canvas: Canvas, lights: art.Lights) -> None:
    if canvas.look.textual:
        return
    canvas.box(0, GLOW_TOP, WIDTH, floor.BACK - GLOW_TOP, lights.wall)
    for radius, ink in zip(ARCH_RADII, (lights.wall, lights.beam, BLACK, lights.glow), strict=True):
        canvas.polygon(arc((MIDDLE, ARCH_FOOT), radius, radius, 180, ARCH_SIDES), ink)


def _draw_people(canvas: Canvas, step: int) -> None:
    dj, desk = art.DJ[step // DJ_STEPS % len(art.DJ)], art.DESK[step // DESK_STEPS % len(art.DESK)]
    canvas.sprite(dj, MIDDLE, ARCH_FOOT - dj.height / 2, mark="decor")
    canvas.sprite(desk, MIDDLE, ARCH_FOOT + desk.height / 2, mark="decor")
    for number, x in enumerate(CROWD_PLACES):
        frames = art.CROWD[number]
        couple = frames[(step + number) // len(CROWD_PLACES) % len(frames)]
        canvas.sprite(couple, x, floor.BACK - couple.height / 2, mark="decor")


def _draw_fittings(canvas: Canvas, ball: Sprite) -> None:
    canvas.group(_paint_rig, mark="decor")
    canvas.sprite(ball, *BALL_AT, still=True)


def _paint_rig(canvas: Canvas) -> None:
    if canvas.look.colors:
        canvas.box(*TRUSS, art.INKS["cabinet"])
        for x in LAMPS:
            canvas.sprite(art.LAMP, x, LAMP_Y)
    if not _is_dotted(canvas):
        for x in (SPEAKER_INSET, WIDTH - SPEAKER_INSET):
            canvas.sprite(art.SPEAKER, x, SPEAKER_FOOT - art.SPEAKER.height / 2)
