"""The room: the venue, a crowd that answers the groove, and the lights."""

from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import DIM, Ink
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.look import art, venues
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue

MIDDLE = WIDTH / 2
CROWD = (44, 12, 68, 28, 52, 4, 76, 36, 20, 60)  # the x of each, in the order that they warm up
CROWD_Y = 34
DARK_BEATS = 2  # before a spotlight's beat, from which the other lights are out
BEAM = Ink(238, 8, 4, " ")
CONFETTI = (Ink(133, 5, 5, "'"), Ink(104, 12, 4, "."), Ink(97, 5, 5, ","))
CONFETTI_COUNT = 10
CONFETTI_TICKS = 6  # for each pixel that it falls


def draw(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw all that is behind the play."""
    canvas.clear()
    if light := only_light(state):
        _draw_spotlight(canvas, tiles.middle(light.tile))
    elif not canvas.look.dotted:
        _draw_venue(state, canvas)
        _draw_crowd(state, canvas)
    if state.fever and canvas.scenery and not canvas.calm:
        _draw_confetti(state, canvas)


def only_light(state: AliveDeluxe) -> Cue | None:
    """Give the spotlight for which the other lights are out, if there is one."""
    lights = (cue for cue in state.cues if cue.kind == "spotlight")
    return next((cue for cue in lights if state.beats_to(cue) <= DARK_BEATS), None)


def groove_share(state: AliveDeluxe) -> float:
    """Give how full the groove is, or how much of a fever is left, from 0 to 1."""
    return min(1, state.fever / state.fever_ticks or state.groove / tuning.FULL_GROOVE)


def _draw_venue(state: AliveDeluxe, canvas: Canvas) -> None:
    turns = canvas.scenery and canvas.animated and not canvas.calm
    bar = state.clock // (tuning.BAR * state.beat_ticks) if turns else 0
    venue = venues.VENUES[(state.stage - 1) % len(venues.VENUES)]
    if state.boss and state.boss.kind == "globe":
        venue = venues.FINALE
    picture = venues.backdrop(venue, canvas.fine, 1 + bar % 2 if state.fever else 0)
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
