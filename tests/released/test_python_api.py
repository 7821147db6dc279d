"""What docs/writing-a-game.md of release 0.1.0 offers a script, by position and by keyword."""

from dataclasses import dataclass

import pytest

import termarcade as api
from termarcade import Body, Controls, Game, Options, Pad, Run, Size, State

GLIDE_FIELDS = ("burst_ticks", "coast", "turn_carry", "fire_carry", "eager_fire")
CONTROLS_FIELDS = ("move", "axes", "fire", "second", "turn_ticks", "fine_ticks", "trigger_ticks")
EFFECT_FIELDS = ("sound", "sparks", "inks", "reach", "seconds", "caption", "paper", "bell")
Glide = type(Controls().glide)
INK = api.Sheet("[inks]\nr red 196 9 1").inks["red"]


def by_position(function, **arguments):
    return function(*arguments.values())


def by_keyword(function, **arguments):
    return function(**arguments)


@pytest.fixture(params=[by_position, by_keyword])
def call(request):
    return request.param


@pytest.mark.parametrize(
    ("kind", "names", "values"),
    [
        (Pad, ("x", "y", "fire", "second"), (0.5, -1, True, False)),
        (Options, ("mode", "difficulty", "seed"), ("endless", "hard", 7)),
        (Size, ("width", "height"), (3, 4)),
        (Body, ("x", "y", "vx", "vy"), (1, 2, 3, 4)),
        (api.Span, ("text", "ink"), ("hi", INK)),
        (api.Effect, EFFECT_FIELDS, ("yars-shot", 3, (INK,), 9, 2, "POW", None, True)),
        (Glide, GLIDE_FIELDS, (3, 0.5, 0.1, 2.0, True)),
        (Controls, (*CONTROLS_FIELDS, "glide"), ("a", "x", "b", "c", 4, 2, 3, Glide(3))),
    ],
)
def test_arguments_keep_their_names_and_places(call, kind, names, values):
    made = call(kind, **dict(zip(names, values, strict=True)))
    assert tuple(getattr(made, name) for name in names) == values


def test_defaults():
    assert Pad() == Pad(0, 0, False, False) and Body() == Body(0, 0, 0, 0)
    assert Options() == Options("standard", "normal", 0)
    assert Controls() == Controls("move", "xy", "fire", "")
    assert Controls().glide == Glide(7, 3 / 7, 0.25, 0.6, False)
    effect = api.Effect()
    assert (effect.sound, effect.sparks, effect.caption, effect.bell) == ("", 0, "", False)
    assert (effect.reach, effect.seconds, api.Span("hi").text) == (6, 0.4, "hi")


def test_numbers(call):
    assert (api.WIDTH, api.HEIGHT) == (80, 44)
    assert call(api.ticks, seconds=1.5) == 90 and call(api.per_second, amount=30) == 0.5
    assert [call(api.clamp, value=value, low=1, high=3) for value in (0, 2, 9)] == [1, 2, 3]
    assert [call(api.heading, degrees=way) for way in (0, 90, 30)] == [
        (1, 0),
        (0, 1),
        (0.866025, 0.5),
    ]


def test_touching(call):
    def touches(x, y):
        sizes = Size(4, 2), Size(2, 2)
        return call(
            api.touching, one=Body(), one_size=sizes[0], other=Body(x, y), other_size=sizes[1]
        )

    assert touches(2.9, 1.9) and not touches(3, 0) and not touches(0, 2)


def test_a_body(call):
    body = Body(-3, 0)
    assert not body.on_field() and call(body.on_field, margin=3)
    call(body.aim, x=0, y=4, speed=10)
    body.move()
    assert body == Body(3, 8, 6, 8) and body.on_field()


def test_games_are_listed_and_loaded():
    assert api.game_ids()[:5] == ["yars", "scroller", "asteroids", "invaders", "alive"]
    assert api.load_game("scroller").title == "Duskwing"
    assert api.load_game(game_id="yars").modes[:2] == ("standard", "original")


@dataclass(slots=True)
class Tally(State):
    seed: int = -1
    x: float = 0.0


def tally(step, **members):
    required = {"id": "tally", "title": "Tally", "goal": "Count.", "state": Tally}
    return Game(**required, step=step, draw=lambda _state, canvas: canvas.clear(), **members)


def test_a_run_starts_steps_reports_and_ends(call):
    def start(state, options):
        state.seed = options.seed

    def step(state, pad):
        state.x += pad.x + 10 * pad.y
        if pad.fire:
            call(state.emit, name="hit", x=1, y=2, points=30)
        if pad.second:
            state.emit("bye")
            state.outcome = "won"

    game = tally(step, start=start, modes=("standard", "long"), rules=2)
    run = call(Run, game=game, options=Options("long", "easy", 7))
    state = run.state
    assert (state.mode, state.difficulty, state.seed, game.rules) == ("long", "easy", 7, 2)
    (event,) = call(run.step, pad=Pad(1, -1, fire=True))
    assert (event.name, event.x, event.y, event.points) == ("hit", 1, 2, 30)
    assert (state.tick, state.score, state.x, state.outcome) == (1, 30, -9, "playing")
    assert not run.over and [event.points for event in run.step(Pad(second=True))] == [0]
    assert run.over and not run.step(Pad(fire=True))
    expected = {"game": "tally", "seed": 7, "ticks": 2, "score": 30, "outcome": "won"}
    assert run.summary().items() >= expected.items()
    assert run.summary()["checksum"] != Run(game, Options("long", "easy", 7)).summary()["checksum"]


def test_a_game_needs_only_its_required_members():
    game = tally(lambda _state, _pad: None)
    state = Run(game, Options()).state
    assert (game.modes, game.rules, game.music, game.controls) == (("standard",), 1, "", Controls())
    assert (game.bot(state), game.follow(state, 1, 1)) == (Pad(), (0, 0))
    assert not (game.status(state) or game.effects or game.cast)


def test_dice_roll_as_they_did(call):
    dice = Run(tally(lambda _state, _pad: None), Options(seed=7)).state.dice
    rolls = [
        dice.fraction(),
        call(dice.between, low=10, high=20),
        call(dice.below, limit=1000),
        call(dice.chance, probability=0.9),
        call(dice.pick, choices="abcdefgh"),
    ]
    assert rolls == [0.3898297483912715, 10.167882945281562, 900, True, "d"]
