"""What each boss sets the dancer to do: Big Tony's ring, Miranda's steps and the lit tiles."""

from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, WHITE
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.look import art
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue

RIVAL = art.INKS["rival"]
CALL_Y = 5
RING_Y = tiles.CATCH_Y - 1  # on its beat
RING_HOP = 4  # pixels that the ring rises in a beat, from the floor to the line
GLINT_Y = tiles.FLOOR_Y - 4
STAGE_Y = tiles.CATCH_Y - 1  # on which the rival's feet stand, clear of the dancer


def draw(state: AliveDeluxe, canvas: Canvas) -> None:
    """Draw the task in hand, if there is one."""
    for tile in state.glints:
        canvas.sprite(art.edged(canvas, art.frames("glint")[0]), tiles.middle(tile), GLINT_Y)
    for cue in state.cues:
        if cue.kind == "ring" and state.in_view(cue):
            _draw_ring(state, canvas, cue)
    if steps := [cue for cue in state.cues if cue.kind == "echo"]:
        _draw_steps(state, canvas, steps)


def _draw_ring(state: AliveDeluxe, canvas: Canvas, ring: Cue) -> None:
    """The ring rises from the spent fist, to meet the line on its beat."""
    y = RING_Y + RING_HOP * max(0, state.beats_to(ring))
    canvas.sprite(art.edged(canvas, art.frames("ring")[0]), tiles.middle(ring.tile), y)


def _draw_steps(state: AliveDeluxe, canvas: Canvas, steps: list[Cue]) -> None:
    """Her steps are numbered while she dances them. In her first phase the numbers stay."""
    watching = state.beats_to(steps[-1]) > tuning.BAR - 1
    if watching:
        poses = art.rival_poses()
        figure = poses[_count(state, steps[-1]) % len(poses)]
        canvas.sprite(
            art.edged(canvas, figure), tiles.middle(steps[-1].tile), STAGE_Y - figure.height / 2
        )
    # The call changes as she strikes her last pose, so that there is a beat to get ready.
    is_hers = watching and _count(state, steps[-1]) < tuning.BAR
    words, paper = (" WATCH ", RIVAL) if is_hers else (" YOUR TURN ", WHITE)
    canvas.caption(WIDTH / 2, CALL_Y, words, BLACK, paper, spaced=True)
    if watching or not (state.boss and state.boss.phase):
        for tile in dict.fromkeys(step.tile for step in steps):
            counts = " ".join(str(_count(state, step)) for step in steps if step.tile == tile)
            canvas.caption(tiles.middle(tile), tiles.CATCH_Y, f" {counts} ", BLACK, RIVAL)


def _count(state: AliveDeluxe, step: Cue) -> int:
    return step.due // state.beat_ticks % tuning.BAR + 1
