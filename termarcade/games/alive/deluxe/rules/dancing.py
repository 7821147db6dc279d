"""What the pad makes the dancer do: step, pose, stumble and slide."""

from termarcade.engine.geometry import approach, clamp, sign
from termarcade.engine.pad import Pad
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import TRAVELLERS
from termarcade.games.alive.deluxe.rules import catching, groove
from termarcade.games.alive.deluxe.state import AliveDeluxe, Dancer, Keys


def dance(state: AliveDeluxe, pad: Pad) -> None:
    """Obey the pad for one tick. A step or a slide in a pose waits for its end."""
    me, keys = state.dancer, state.keys
    _count_down(me)
    most = tuning.MOST_WAITING_STEPS
    me.steps = int(clamp(me.steps + _read_step(keys, pad.x), -most, most))
    if pad.second and not keys.second and me.slide_rest <= me.busy + tuning.STEP_TICKS:
        me.wants_slide = True
    poses = pad.fire and not keys.fire
    # A step that was about to be made goes first, or the pose would be on the wrong tile.
    if not me.busy or (poses and me.busy <= tuning.STEP_TICKS):
        _move(state)
    if poses:
        _pose(state)
    keys.fire, keys.second = pad.fire, pad.second
    me.x = approach(me.x, tiles.middle(me.tile), tuning.SPEED)


def slide_end(state: AliveDeluxe) -> int:
    """Give the tile that a slide would end on now.

    It goes to meet a skate or a laser that is near, or else the way that he faces, or off a wall.
    """
    me = state.dancer
    way = me.facing if 0 <= me.tile + me.facing <= tiles.LAST else -me.facing
    for cue in state.cues:
        if cue.kind in TRAVELLERS and state.beats_to(cue) <= 1:
            ahead = (me.tile - state.place(cue)) * cue.way
            if 0 <= ahead <= tuning.SLIDE_AIM_TILES:
                return tiles.nearest(me.tile - cue.way * tuning.SLIDE_TILES)
    return tiles.nearest(me.tile + way * tuning.SLIDE_TILES)


def _count_down(me: Dancer) -> None:
    me.busy, me.stepped = max(0, me.busy - 1), False
    me.slide, me.slide_rest = max(0, me.slide - 1), max(0, me.slide_rest - 1)
    me.moonwalk_rest = max(0, me.moonwalk_rest - 1)
    if not me.busy:
        me.stance = "sliding" if me.slide else "dancing"


def _read_step(keys: Keys, tilt: float) -> int:
    """Give a step for each push of the stick, and more if it is held."""
    way = sign(tilt) if abs(tilt) > tuning.FIRM_TILT else 0
    if way != keys.way:
        keys.way, keys.run = way, tuning.RUN_AFTER_TICKS
        return way
    keys.run -= 1
    if keys.run > 0:
        return 0
    keys.run = tuning.RUN_TICKS
    return way


def _move(state: AliveDeluxe) -> None:
    me = state.dancer
    if way := sign(me.steps):
        me.facing = way
    if me.wants_slide and not me.slide_rest:
        _slide(state)
    elif way:
        me.steps -= way
        if 0 <= me.tile + way <= tiles.LAST:
            me.tile, me.busy, me.stepped = me.tile + way, tuning.STEP_TICKS, True
            state.emit("step")


def _slide(state: AliveDeluxe) -> None:
    me, end = state.dancer, slide_end(state)
    me.facing, me.tile = sign(end - me.tile) or me.facing, end
    me.stance, me.busy, me.slide = "sliding", tuning.SLIDE_MOVE_TICKS, tuning.SLIDE_TICKS
    me.slide_rest = tuning.SLIDE_REST_TICKS
    me.steps, me.wants_slide, me.slide_paid = 0, False, False
    state.emit("slide", me.x, tiles.FLOOR_Y)


def _pose(state: AliveDeluxe) -> None:
    """Pose, or stumble if off the beat. A press in a stumble is another, so that mashing fails."""
    me, window, late = state.dancer, state.window, state.clock - state.nearest_beat
    steady = me.stance != "stumbling"
    if not steady or not -window.early <= late <= window.late:
        _stumble(state, "early" if late < 0 else "late")
    elif me.posed != state.nearest_beat:
        held = tuning.QUICK_POSE_TICKS if state.has("quick") else tuning.POSE_TICKS
        me.busy = held + (tuning.PLATFORM_TICKS if state.has("platforms") else 0)
        me.stance, me.posed, me.poses = "posing", state.nearest_beat, me.poses + 1
        perfect = abs(late - round(state.habit)) <= window.perfect
        _count_pose(state, came_off=catching.pose(state, perfect))
    if steady:
        habit = state.habit + (late - state.habit) * tuning.HABIT_SHARE
        state.habit = clamp(habit, 0, tuning.MOST_HABIT_TICKS)


def _count_pose(state: AliveDeluxe, came_off: bool) -> None:
    """Count a pose toward the accuracy, unless it is a warm-up or a bow."""
    if state.phase == "play":
        state.tally.shots += 1
        state.tally.shots_landed += came_off


def _stumble(state: AliveDeluxe, fault: str) -> None:
    me = state.dancer
    me.stance, me.busy = "stumbling", tuning.STUMBLE_TICKS
    state.emit(fault, me.x, tiles.CATCH_Y)
    _count_pose(state, came_off=False)
    if state.phase == "play":
        groove.spoil(state)
        state.teach("stumble")
