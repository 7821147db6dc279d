"""The things that come on the beat."""

from collections.abc import Callable

from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.ink import BLACK, WHITE, Ink
from termarcade.engine.graphics.shape import Point
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import BOSS_TASKS, KINDS, PRIZES
from termarcade.games.alive.deluxe.look import art
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue

BEAT_HEIGHT = 7  # pixels that a thing falls in a beat
LIFT = 2  # pixels above the line, of a thing on its beat: its foot meets the line, not its middle
FIST_LIFT = 5  # likewise
DROP_SPEED = 2.5  # pixels a tick, of a hazard from the line to the floor
REST_Y = tiles.FLOOR_Y - 3  # of a thing on the floor
ARC_HEIGHT = 20  # pixels, of a throw or a bounce
THROW_TILES = 3.5  # from which a tomato comes
RIBBON_WIDTH, HELD_WIDTH = 2, 4  # pixels
TAPE_PITCH = 8  # pixels from one stripe of the whistle's tape to the next
FRAMES_PER_SECOND = 4
ORDER = art.INKS["danger-dim"]  # behind words that must be obeyed
# On a thin link the commonest things are dashes, which are cheap to move, until they are near.
# Their inks are among the first 16, which take the fewest bytes to name.
_CHEAP_NOTE, _CHEAP_DANGER = Ink(14, 14, 6, "="), Ink(9, 9, 1, "X")
_DASHES = {
    **dict.fromkeys(("note", "disguise"), _CHEAP_NOTE),
    **dict.fromkeys(("skull", "drone", "tomato"), _CHEAP_DANGER),
}
WHOLE_BEATS = 1  # before they land


def draw(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw every cue that is in view, the soonest in front."""
    cues = [cue for cue in state.cues if state.in_view(cue) and cue.kind not in BOSS_TASKS]
    if hold := state.dancer.hold:
        _draw_ribbon(state, canvas, Cue("record", hold.tile, hold.since), HELD_WIDTH)
    for cue in (cue for cue in cues if cue.kind == "record"):
        _draw_ribbon(state, canvas, cue, RIBBON_WIDTH)
    for cue in sorted(cues, key=lambda cue: -cue.due):
        _PAINTERS.get(cue.kind, _draw_falling)(state, canvas, cue)


def _draw_ribbon(state: AliveDeluxe, canvas: Canvas, gold: Cue, width: int) -> None:
    """Draw what is left of the hold that joins gold to its skull."""
    y = _height(state, gold) - LIFT
    top, foot = round(y) - tuning.HOLD_BEATS * BEAT_HEIGHT, min(round(y), tiles.CATCH_Y + 1)
    canvas.box(tiles.middle(gold.tile) - width / 2, top, width, max(0, foot - top), art.GOLD)


def _height(state: AliveDeluxe, cue: Cue) -> float:
    if cue.due < state.clock and cue.kind not in (*PRIZES, "bomb", "camera", "swell"):
        return min(REST_Y, tiles.CATCH_Y + (state.clock - cue.due) * DROP_SPEED)
    return tiles.CATCH_Y - state.beats_to(cue) * BEAT_HEIGHT


def _put(canvas: Canvas, name: str, x: float, y: float, way: int = 1) -> None:
    sprite = canvas.cycle(art.frames(name, way), FRAMES_PER_SECOND)
    canvas.sprite(art.edged(canvas, sprite), x, y, mark=_mark(name))


def _mark(name: str) -> Mark:
    return "actor" if name in PRIZES else "threat"


def _draw_falling(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    name = cue.kind
    if name == "mask" and state.seems(cue) == "note":
        name = "disguise"
    elif name == "note" and state.power_left("midas"):
        name = "record"
    x, y = tiles.middle(cue.tile), _height(state, cue) - LIFT
    if canvas.animated and name in PRIZES and _is_ripe(state, canvas, cue):
        canvas.sprite(art.glowing(art.frames(name)[0]), x, y)
    else:
        _put_far(canvas, name, (x, y), state.beats_to(cue))


def _put_far(canvas: Canvas, name: str, at: Point, beats: float) -> None:
    """Draw a thing that lands in so many beats."""
    x, y = at
    if not canvas.animated and name in _DASHES and beats > WHOLE_BEATS:
        canvas.box(x - 2, y - 1, 4, 2, _DASHES[name], mark=_mark(name))
    else:
        _put(canvas, name, x, y)


def _is_ripe(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> bool:
    """Say whether a pose now would be in time for a thing, and a glow could show that."""
    in_time = -state.window.early <= state.clock - cue.due <= state.window.late
    return in_time and not (canvas.look.textual or canvas.look.dotted)


def _draw_arc(state: AliveDeluxe, canvas: Canvas, cue: Cue, start: float, beats: int) -> None:
    """Draw a thing on its way from the floor at tile `start` to the line over its own tile."""
    left = state.beats_to(cue) / beats
    if left <= 0:
        _draw_falling(state, canvas, cue)
        return
    y = tiles.CATCH_Y + (REST_Y - tiles.CATCH_Y) * left - 4 * ARC_HEIGHT * left * (1 - left)
    x = tiles.middle(cue.tile + (start - cue.tile) * left)
    _put_far(canvas, cue.kind, (x, y - LIFT), state.beats_to(cue))


def fist_y(state: AliveDeluxe, fist: Cue) -> float:
    """Give the y of the middle of Big Tony's fist, as it falls."""
    return _height(state, fist) - FIST_LIFT


def _draw_fist(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    _put(canvas, "fist", tiles.middle(cue.tile), fist_y(state, cue))


def _draw_tomato(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    start = cue.tile + tiles.inward(cue.tile) * THROW_TILES
    _draw_arc(state, canvas, cue, start, KINDS[cue.kind].shown)


def _draw_ball(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    if cue.bounced:
        _draw_arc(state, canvas, cue, cue.tile - cue.way * tuning.BOUNCE_TILES, tuning.BOUNCE_BEATS)
    else:
        _draw_falling(state, canvas, cue)


def _draw_bolt(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    if state.clock - cue.due < tuning.GRACE_TICKS:
        _draw_falling(state, canvas, cue)
    else:
        _put(canvas, "live", tiles.middle(cue.tile), tiles.FLOOR_Y - 4)


def _draw_skate(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    """Before its beat it noses in from the wall."""
    x = tiles.middle(state.place(cue)) - cue.way * max(0, state.beats_to(cue)) * tiles.PITCH / 2
    _put(canvas, "skate", x, REST_Y, cue.way)
    if cue.due > state.clock:
        canvas.text(x, REST_Y - 6, "!>" if cue.way > 0 else "<!", WHITE, art.DANGER, mark="threat")


def _draw_laser(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    x = tiles.middle(state.place(cue))
    if cue.due > state.clock:
        for y in range(6, min(tiles.FLOOR_Y, round(_height(state, cue)) + 12), 4):
            canvas.box(x - 0.5, y, 1, 2, art.DANGER, mark="threat")
    elif not canvas.animated:
        canvas.box(x - 1, 4, 2, tiles.FLOOR_Y - 4, art.DANGER, mark="threat")
    else:
        canvas.box(x - 2, 4, 4, tiles.FLOOR_Y - 4, art.DANGER, mark="threat")
        canvas.box(x - 1, 4, 2, tiles.FLOOR_Y - 4, art.INKS["pale"], mark="threat")
    _put(canvas, "laser", x, 4)
    canvas.text(x + 5 * cue.way, 5, ">>" if cue.way > 0 else "<<", art.DANGER, mark="threat")


def _draw_spotlight(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    """The dark comes down as a bar, with a gap where the light is."""
    y, half = _height(state, cue), (KINDS[cue.kind].reach + 0.5) * tiles.PITCH
    left, right = tiles.middle(cue.tile) - half, tiles.middle(cue.tile) + half
    for start, end in ((0, left), (right, WIDTH)):
        canvas.box(start, y - 1, max(0, end - start), 2, art.DANGER, mark="threat")
        for x in range(int(start) + 1, int(end) - 1, 4) if canvas.animated else ():
            canvas.box(x, y + 1, 2, 1, art.DANGER, mark="threat")


def _draw_order(canvas: Canvas, name: str, y: float, words: str, inks: tuple[Ink, Ink]) -> None:
    """Draw something that concerns the whole floor: its picture and words at both ends."""
    for x, way in ((6, 1), (WIDTH - 6, -1)):
        _put(canvas, name, x, y, way)
        if y > 0:
            canvas.caption(x + 12 * way, y, words, *inks, mark="threat")


def _draw_camera(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    y = _height(state, cue)
    if canvas.animated:
        canvas.box(0, y - 0.5, WIDTH, 1, art.GOLD, mark="threat")
    _draw_order(canvas, "camera", y, " POSE! ", (BLACK, art.GOLD))


def _draw_whistle(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    """Once it has blown, the dancer is fenced in by posts that shrink with the time left."""
    if cue.due > state.clock:
        y = _height(state, cue)
        canvas.box(12, y - 0.5, WIDTH - 24, 1, art.DANGER, mark="threat")
        for left in range(14, WIDTH - 12, TAPE_PITCH):
            canvas.box(left, y - 0.5, TAPE_PITCH / 2, 1, WHITE, mark="threat")
        _draw_order(canvas, "whistle", y, " FREEZE! ", (WHITE, ORDER))
        return
    tall = 2 + round(10 * (1 + state.beats_to(cue) / KINDS[cue.kind].lasts))
    for side in (-1, 1):
        x = tiles.middle(state.dancer.tile) + 6 * side
        canvas.box(x - 1, tiles.FLOOR_Y - tall, 2, tall, art.DANGER, mark="threat")
        canvas.caption(x + 12 * side, tiles.CATCH_Y, " FREEZE! ", WHITE, ORDER, mark="threat")


def _draw_swell(state: AliveDeluxe, canvas: Canvas, cue: Cue) -> None:
    y = _height(state, cue)
    if canvas.animated:
        canvas.box(0, y - 0.5, WIDTH, 1, art.INKS["wave"], mark="threat")
    for x in (4, 13, WIDTH - 13, WIDTH - 4) if canvas.animated else (WIDTH / 2,):
        _put(canvas, "swell", x, y, cue.way)


_PAINTERS: dict[str, Callable[[AliveDeluxe, Canvas, Cue], None]] = {
    "fist": _draw_fist,
    "tomato": _draw_tomato,
    "ball": _draw_ball,
    "bolt": _draw_bolt,
    "skate": _draw_skate,
    "laser": _draw_laser,
    "spotlight": _draw_spotlight,
    "camera": _draw_camera,
    "whistle": _draw_whistle,
    "swell": _draw_swell,
}
