"""Snowfall: slide a bucket under the flakes. Three that land end the game."""

from dataclasses import dataclass, field

import termarcade as arcade

ART = arcade.Sheet("""
[inks]
r bucket 203  9 1
w snow   231 15 7 _

[bucket]
r.....r
r.....r
.rrrrr.
=== r
\\___/

[flake]
.w. w.w
www .w.
.w. w.w
=== w
+ x
""")
GROUND = arcade.HEIGHT - 2  # pixels from the top
BUCKET_SPEED = arcade.per_second(40)
FALL_SPEED = {"easy": 7, "normal": 10, "hard": 14}  # pixels a second, at first


@dataclass
class Snowfall(arcade.State):
    """All that a run must remember."""

    bucket: arcade.Body = field(default_factory=lambda: arcade.Body(arcade.WIDTH / 2, GROUND - 2))
    flakes: list[arcade.Body] = field(default_factory=list)
    lives: int = 3


def step(state: Snowfall, pad: arcade.Pad) -> None:
    """Play one tick."""
    state.bucket.x = arcade.clamp(state.bucket.x + pad.x * BUCKET_SPEED, 4, arcade.WIDTH - 4)
    if state.tick % arcade.ticks(1.2) == 1:
        speed = arcade.per_second(FALL_SPEED[state.difficulty] + state.score / 20)
        state.flakes.append(arcade.Body(state.dice.between(4, arcade.WIDTH - 4), 0, vy=speed))
    for flake in state.flakes[:]:
        flake.move()
        if arcade.touching(flake, arcade.Size(3, 3), state.bucket, arcade.Size(7, 3)):
            state.flakes.remove(flake)
            state.emit("catch", flake.x, flake.y, points=10)
        elif flake.y >= GROUND:
            state.flakes.remove(flake)
            state.emit("miss", flake.x, flake.y)
            state.lives -= 1
    if state.lives <= 0:
        state.outcome = "lost"


def draw(state: Snowfall, canvas: arcade.Canvas) -> None:
    """Draw the field."""
    canvas.clear()
    canvas.box(0, GROUND, arcade.WIDTH, 2, ART.inks["snow"])
    canvas.sprite(ART["bucket"][0], state.bucket.x, state.bucket.y)
    for flake in state.flakes:
        canvas.sprite(canvas.cycle(ART["flake"], 3), flake.x, flake.y)


def bot(state: Snowfall) -> arcade.Pad:
    """Head for the lowest flake."""
    gap = state.flakes[0].x - state.bucket.x if state.flakes else 0
    return arcade.Pad(x=arcade.clamp(gap, -1, 1))


GAME = arcade.Game(
    id="snowfall",
    title="Snowfall",
    goal="Slide the bucket under the flakes. Three that land end the game.",
    state=Snowfall,
    step=step,
    draw=draw,
    bot=bot,
    ghost=lambda state: (state.bucket.x, state.bucket.y),
    status=lambda state: [arcade.Span("♥" * state.lives, ART.inks["bucket"])],
    controls=arcade.Controls(axes="x", fire=""),
    cast=[(ART["bucket"][0], "You"), (ART["flake"][0], "Catch these")],
    effects={
        "catch": arcade.Effect("yars-armed"),
        "miss": arcade.Effect("yars-chunk", sparks=8),
    },
)
