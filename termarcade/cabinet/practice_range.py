"""A small game with no end and no danger, in which to try the steering."""

from dataclasses import dataclass, field

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.game import Game
from termarcade.engine.geometry import Body, Size, clamp, touching
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import GREEN, GREY
from termarcade.engine.pad import Pad
from termarcade.engine.ship import Gun, Stride, toward
from termarcade.engine.state import State
from termarcade.games.scroller import art

# Distances are in pixels. The top of the field is left for the screen's text.
SHIP_SPEED = per_second(30)  # the games' ships do 26 to 34
SHOT_SPEED = per_second(120)
RELOAD_TICKS = ticks(0.25)
SHIP_COLUMNS, SHIP_ROWS = (6, 58), (11, 41)  # the least and the most for its centre
NOSE = 5  # ahead of its centre
TARGET_X = 73
TARGET_ROWS = (17, 20, 14, 38, 26, 23, 35, 11)  # in turn: 3, 6, 12 and 24 apart
MARK_COLUMNS = range(2, TARGET_X - 5, 4)
LINED_UP = 2
TARGET_SIZE, SHOT_SIZE = Size(7, 2 * LINED_UP), Size(4, 0.1)


@dataclass
class PracticeRange(State):
    """A ship, its shots, and one target that moves to another row when it is hit."""

    ship: Body = field(default_factory=lambda: Body(12, 29))
    across: Stride = field(default_factory=Stride)
    down: Stride = field(default_factory=Stride)
    gun: Gun = field(default_factory=Gun)
    shots: list[Body] = field(default_factory=list)
    hits: int = 0

    @property
    def target(self) -> Body:
        """Where the target is."""
        return Body(TARGET_X, TARGET_ROWS[self.hits % len(TARGET_ROWS)])


def _step(state: PracticeRange, pad: Pad) -> None:
    ship = state.ship
    ship.x = clamp(ship.x + state.across.step(pad.x, SHIP_SPEED), *SHIP_COLUMNS)
    ship.y = clamp(ship.y + state.down.step(pad.y, SHIP_SPEED), *SHIP_ROWS)
    if state.gun.fires(pad.fire, RELOAD_TICKS):
        state.shots.append(Body(ship.x + NOSE, ship.y, vx=SHOT_SPEED))
        state.emit("shot")
    for shot in state.shots[:]:
        shot.move()
        if touching(shot, SHOT_SIZE, state.target, TARGET_SIZE):
            state.emit("hit", state.target.x, state.target.y)
            state.hits += 1
            state.shots.remove(shot)
        elif not shot.on_field():
            state.shots.remove(shot)


def _draw(state: PracticeRange, canvas: Canvas) -> None:
    ship, target = state.ship, state.target
    lined_up = abs(ship.y - target.y) <= LINED_UP
    canvas.clear()
    width, ink = (3, GREEN) if lined_up else (1, GREY)  # longer too, where there is no colour
    for x in MARK_COLUMNS:
        if x > ship.x + NOSE:
            canvas.box(x, target.y - 0.5, width, 1, ink)
    canvas.sprite(art.RAIDERS["dart"][0][0], target.x, target.y)
    for shot in state.shots:
        canvas.sprite(art.BOLT, shot.x, shot.y)
    canvas.sprite(art.SHIP[0], ship.x, ship.y)


PRACTICE_RANGE = Game(
    id="practice-range",
    title="Try the steering",
    goal="Line up on the marks, and shoot.",
    state=PracticeRange,
    step=_step,
    draw=_draw,
    follow=lambda state, x, y: (toward(x - state.ship.x), toward(y - state.ship.y)),
    effects={"shot": Effect("scroller-shot"), "hit": Effect("scroller-kill", sparks=12)},
)
