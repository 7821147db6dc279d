"""The room: the venue, a crowd that answers the groove, the lights, and the groove's meters."""

from termarcade.engine.geometry import HEIGHT, WIDTH, heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import DIM, Ink
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.look import art, venues
from termarcade.games.alive.deluxe.state import AliveDeluxe

MIDDLE = WIDTH / 2
CROWD = (44, 12, 68, 28, 52, 4, 76, 36, 20, 60)  # the x of each, in the order that they warm up
CROWD_Y = 34
DARK_BEATS = 2  # before a spotlight's beat, from which the other lights are out
BEAM = Ink(238, 8, 4, " ")
RAY = Ink(54, 4, 4, " ")
RAYS, RAY_DEGREES, RAY_LENGTH = 10, 10, 26
SPENT = Ink(234, 0, 0, " ")
GROOVE = Ink(171, 13, 5, "=")
CONFETTI = (Ink(133, 5, 5, "'"), Ink(104, 12, 4, "."), Ink(97, 5, 5, ","))
CONFETTI_COUNT = 10
CONFETTI_TICKS = 6  # for each pixel that it falls


def draw(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw all that is behind the play."""
    canvas.clear()
    lights = [cue for cue in state.cues if cue.kind == "spotlight"]
    if lights and state.beats_to(lights[0]) <= DARK_BEATS:
        _draw_spotlight(canvas, tiles.middle(lights[0].tile))
    elif not canvas.look.dotted:
        _draw_venue(state, canvas)
        _draw_crowd(state, canvas)
    if state.fever and canvas.scenery and not canvas.calm:
        _draw_confetti(state, canvas)
    _draw_meter(state, canvas)


def venue_number(state: AliveDeluxe) -> int:
    """Give the place of the venue in play among the five."""
    return (state.stage - 1) % len(venues.VENUES)


def groove_share(state: AliveDeluxe) -> float:
    """Give how full the groove is, or how much of a fever is left, from 0 to 1."""
    return min(1, state.fever / state.fever_ticks or state.groove / tuning.FULL_GROOVE)


def draw_rays(canvas: Canvas, x: float, y: float, turn: int) -> None:
    """Draw the light that the mirror ball throws, and the chain that it hangs by."""
    for ray in range(RAYS):
        degrees = (ray + turn / 2) * 360 / RAYS
        edges = heading(degrees), heading(degrees + RAY_DEGREES)
        ends = ((x + RAY_LENGTH * across, y + RAY_LENGTH * down) for across, down in edges)
        canvas.polygon(((x, y), *ends), RAY, mark="decor")
    canvas.box(x - 1, 0, 2, max(0, y), DIM, mark="decor")


def _draw_venue(state: AliveDeluxe, canvas: Canvas) -> None:
    turns = canvas.scenery and canvas.animated and not canvas.calm
    bar = state.clock // (tuning.BAR * state.beat_ticks) if turns else 0
    if state.boss and state.boss.health:
        picture = venues.darkened(venue_number(state), canvas.fine)
    else:
        fever = 1 + bar % 2 if state.fever else 0
        picture = venues.backdrop(venue_number(state), canvas.fine, fever)
    canvas.sprite(picture, MIDDLE, tiles.FLOOR_Y / 2, mark="decor")


def _draw_spotlight(canvas: Canvas, x: float) -> None:
    half = 1.5 * tiles.PITCH
    corners = (x - 2, 0), (x + 2, 0), (x + half, tiles.FLOOR_Y), (x - half, tiles.FLOOR_Y)
    canvas.polygon(corners, BEAM, mark="decor")


def _draw_crowd(state: AliveDeluxe, canvas: Canvas) -> None:
    beat = state.clock // state.beat_ticks if canvas.scenery else 0
    cheering = state.fever or state.phase in ("cleared", "tally")
    warm = len(CROWD) if cheering else int(len(CROWD) * groove_share(state))
    swap = (art.INKS["crowd"], DIM) if canvas.look.textual else None
    for number, x in enumerate(CROWD):
        fans = art.frames("fan", -1 if number % 3 else 1, swap)
        fan = fans[(2 if number < warm else 0) + (beat + number) % 2]
        canvas.sprite(fan, x, CROWD_Y, mark="decor")


def _draw_confetti(state: AliveDeluxe, canvas: Canvas) -> None:
    fallen = state.clock // CONFETTI_TICKS
    for number in range(CONFETTI_COUNT):
        x, y = number * 31 % WIDTH, (number * 17 + fallen) % tiles.FLOOR_Y
        canvas.box(x, y, 1, 1, CONFETTI[number % len(CONFETTI)], mark="decor")


def _draw_meter(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw the groove along the floor's edge, growing outward from the middle."""
    half = round(MIDDLE * groove_share(state))
    canvas.box(0, tiles.FLOOR_Y, WIDTH, HEIGHT - tiles.FLOOR_Y, SPENT, mark="scenery")
    if half:
        canvas.box(MIDDLE - half, HEIGHT - 2, 2 * half, 2, art.GOLD if state.fever else GROOVE)
