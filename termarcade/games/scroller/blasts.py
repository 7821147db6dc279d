"""What is seen where something is destroyed: its wreck, fireballs and falling pieces."""

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.state import Event
from termarcade.games.scroller import art

BLAST_FRAME_TICKS = 4
SHARD_TICKS = ticks(0.7)
SHARD_FRAME_TICKS = 6
SHARD_SPEEDS = ((per_second(9), per_second(-15)), (per_second(15), per_second(4)))
GRAVITY = per_second(per_second(50))  # pixels a tick, each tick
SINK_SPEED = per_second(4)
SHAKE_TICKS = 4  # between one jolt of a wreck and the next


def draw(canvas: Canvas, events: list[Event]) -> None:
    """Draw what is left of each recent kill."""
    for event in events:
        if blast := art.BLASTS.get(event.name):
            age = canvas.now - event.tick
            _draw_wreck(canvas, event, blast, age)
            _draw_shards(canvas, event, blast, age - blast.wreck_ticks)
            _draw_fireballs(canvas, event, blast, age)


def _draw_wreck(canvas: Canvas, event: Event, blast: art.Blast, age: int) -> None:
    if blast.wreck and age < blast.wreck_ticks:
        jolt = 0 if canvas.calm else age // SHAKE_TICKS % 2
        canvas.sprite(blast.wreck, event.x + jolt, event.y + age * SINK_SPEED)


def _draw_fireballs(canvas: Canvas, event: Event, blast: art.Blast, age: int) -> None:
    frames = art.CALM_FIREBALL if canvas.calm else art.FIREBALL
    for delay, across, down in blast.fireballs:
        frame = (age - delay) // BLAST_FRAME_TICKS
        if 0 <= frame < len(frames):
            mark: Mark = "spark" if frame else "actor"
            canvas.sprite(frames[frame], event.x + across, event.y + down, mark=mark)


def _draw_shards(canvas: Canvas, event: Event, blast: art.Blast, age: int) -> None:
    if 0 <= age < SHARD_TICKS:
        for number, (across, down) in enumerate(SHARD_SPEEDS):
            shard = blast.shards[(age // SHARD_FRAME_TICKS + number) % len(blast.shards)]
            y = event.y + down * age + GRAVITY * age * age / 2
            canvas.sprite(shard, event.x + across * age, y, mark="spark")
