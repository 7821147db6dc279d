"""A game written against release 0.1.0's docs looks, sounds and steers as they say."""

import os
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import pairwise
from pathlib import Path
from typing import Literal

import pytest

from termarcade import Body, Canvas, Controls, Effect, Game, Options, Pad, Sheet, Span, State
from tests.audio import devices
from tests.audio.fakes import FakeLibrary
from tests.e2e.command import PATIENCE, launch, play_until, start_game
from tools.screen_text import cells_of
from tools.stills import booth_for

SHEET = Sheet("""
; A comment.
[inks]
r red   196  9 1
g green  46 10 2 ~
b blue   21 12 4

[flag]
rrg. bbbb
rr.. bbbb
gggg bbbb
gggg bbbb
=== r g
AB`C WXYZ
DEFG wxyz

[tower]
rr
rr
gg
gg
bb
bb
=== r g b
11
22
33
""")
RED, GREEN, BLUE = (SHEET.inks[name] for name in ("red", "green", "blue"))
FLAG, OTHER_FLAG = SHEET["flag"]
(TOWER,) = SHEET["tower"]
LETTERS = {"ff0000": "r", "00ff00": "g", "0000ff": "b"}


class Mood(Enum):
    CALM = "calm"
    WILD = "wild"


@dataclass(slots=True)
class Toy(State):
    """Has a field of each type that the docs allow."""

    x: float = 0.0
    y: float = 0.0
    shots: int = 0
    armed: bool = False
    word: str = ""
    blob: bytes = b""
    side: Literal["left", "right"] = "left"
    mood: Mood = Mood.CALM
    bodies: list[Body] = field(default_factory=list)
    marks: tuple[int, ...] = ()
    target: Body | None = None


def step(state, pad):
    state.x += pad.x
    state.y += pad.y
    state.shots += pad.fire
    if pad.second and not state.armed:
        state.armed = True
        state.emit("pop", 40, 22, 70)


def toy(paint=lambda _canvas: None, **members):
    def draw(_state, canvas):
        assert isinstance(canvas, Canvas)
        canvas.clear()
        paint(canvas)

    required = {"id": "toy", "title": "Toy", "goal": "Try it all.", "state": Toy, "step": step}
    return Game(**{**required, "draw": draw, **members})


def playing(game, **booth):
    booth = booth_for(game, **booth).start()
    booth.wait(0.3)
    return booth


def pixels(booth, left=0, top=0, width=80, height=44):
    """Give a part of the field, with r, g and b for the sheet's inks and . for all else."""
    rows = cells_of(booth.screen())[1:-1]
    return [
        "".join(LETTERS.get(cell[1 + y % 2], ".") for cell in rows[y // 2][left : left + width])
        for y in range(top, top + height)
    ]


def letters(booth, left, top, width, height):
    return [line[left : left + width] for line in booth.text().splitlines()[top : top + height]]


def paint_by_position(canvas):
    canvas.box(1, 1, 3, 2, BLUE)
    canvas.sprite(FLAG, 8, 2)
    canvas.dot(12, 3, GREEN)
    canvas.text(20, 2, "word", RED)


def paint_by_keyword(canvas):
    canvas.box(x=1, y=1, width=3, height=2, ink=BLUE)
    canvas.sprite(sprite=FLAG, x=8, y=2)
    canvas.dot(x=12, y=3, ink=GREEN)
    canvas.text(x=20, y=2, text="word", ink=RED)


@pytest.mark.parametrize("paint", [paint_by_position, paint_by_keyword])
def test_boxes_sprites_dots_and_text_are_where_they_are_put(paint):
    booth = playing(toy(paint))
    assert pixels(booth, 0, 0, 14, 5) == [
        "......rrg.....",
        ".bbb..rr......",
        ".bbb..gggg....",
        "......gggg..g.",
        "..............",
    ]
    assert letters(booth, 17, 2, 6, 1) == [" word "] and booth.screen().buffer[2][18].fg == "ff0000"


def test_clear_wipes_what_was_drawn():
    def paint(canvas):
        paint_by_position(canvas)
        canvas.clear()

    booth = playing(toy(paint))
    assert set("".join(pixels(booth))) == {"."} and "word" not in booth.text()


@pytest.mark.parametrize("look", [{"ascii": True}, {"colors": "none"}], ids=str)
def test_text_drawings_and_fill_glyphs_stand_in_for_pixels(look):
    def paint(canvas):
        canvas.box(0, 0, 6, 4, GREEN)
        canvas.sprite(FLAG, 3, 2)

    assert letters(playing(toy(paint), **look), 0, 1, 7, 2) == ["~AB~C~ ", "~DEFG~ "]


def test_each_row_of_a_text_drawing_has_its_ink():
    buffer = playing(toy(lambda canvas: canvas.sprite(FLAG, 2, 2)), ascii=True).screen().buffer
    assert [LETTERS[buffer[row][0].fg] for row in (1, 2)] == ["r", "g"]


def test_an_ink_has_its_own_colour_at_each_depth():
    sheet = Sheet(text="[inks]\no odd 196 12 2")
    game = toy(lambda canvas: canvas.box(0, 0, 4, 4, sheet.inks["odd"]))
    seen = [cells_of(playing(game, colors=n).screen())[1][0].upper for n in ("256", "16", "8")]
    assert seen == ["ff0000", "brightblue", "green"]


def test_a_mistake_in_a_sheet_names_its_section():
    with pytest.raises(ValueError, match=r"\[ship\]"):
        Sheet("[inks]\nr red 196 9 1\n[ship]\nrz\n=== r\n##")


def test_on_the_thinnest_link_only_still_sprites_keep_their_inks():
    def paint(canvas):
        canvas.sprite(TOWER, 1, 3, still=True)
        canvas.sprite(TOWER, 3, 3, True)
        canvas.sprite(TOWER, 5, 3)

    booth = playing(toy(paint), detail="low")
    assert pixels(booth, 0, 0, 4, 6) == ["rrrr", "rrrr", "gggg", "gggg", "bbbb", "bbbb"]
    moving = {colour for row in cells_of(booth.screen())[1:4] for colour in row[4][1:]}
    assert moving in ({"brightgreen"}, {"00ff00"})


@pytest.mark.parametrize(("detail", "changes"), [("full", 4), ("low", 0)])
def test_cycle_animates_but_holds_its_first_frame_on_the_thinnest_link(detail, changes):
    def paint(canvas):
        canvas.text(10, 2, canvas.cycle(("tick", "tock"), 2), RED)
        canvas.text(20, 2, canvas.cycle(frames=("tick", "tock"), per_second=2), RED)

    booth, seen = playing(toy(paint), detail=detail), []
    for _ in range(5):
        seen += booth.text().splitlines()[2].split()
        booth.wait(0.5)
    assert seen[::2] == seen[1::2] and seen[0] == "tick"
    assert sum(one != other for one, other in pairwise(seen)) == changes


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({}, "scenery True calm False"),
        ({"detail": "low"}, "scenery False calm False"),
        ({"reduced_flashing": True}, "scenery True calm True"),
    ],
)
def test_a_game_is_told_of_a_thin_link_and_of_a_wish_for_calm(settings, words):
    game = toy(lambda c: c.text(40, 10, f"scenery {c.scenery} calm {c.calm}", RED))
    assert words in playing(game, **settings).text()


def test_the_title_card_the_hints_and_the_hud_use_the_games_words():
    game = toy(
        controls=Controls(move="slide", axes="x", fire="zap", second="pop"),
        cast=[(OTHER_FLAG, "the flag")],
        status=lambda state: [Span("MODE ", RED), Span(state.mode)],
        modes=("standard", "long"),
    )
    booth = booth_for(game, Options("long"))
    for words in ("Toy", "Try it all.", "the flag", "←→ slide", "Space zap", "X pop"):
        assert words in booth.text()
    assert "bbbb" in "".join(pixels(booth))
    assert "MODE long" in booth.start().text().splitlines()[0]


def popped(effect, seconds, **booth):
    booth = playing(toy(effects={"pop": effect}), **booth)
    booth.tap("x")
    booth.wait(seconds)
    return booth


def test_an_effect_sounds_and_shows_its_points_or_its_caption():
    booth = popped(Effect(sound="yars-kill"), 0.2)
    assert booth.heard.count("yars-kill") == 1
    assert "+70" in booth.text() and "SCORE 70" in booth.text()
    assert "POW" in popped(Effect(caption="POW"), 0.2).text()


def test_sparks_have_their_inks_reach_and_lifetime():
    def sparks(after, **effect):
        rows = pixels(popped(Effect(sparks=12, inks=(BLUE,), **effect), after))
        return [abs(x - 40) for row in rows for x, ink in enumerate(row) if ink == "b"]

    assert 6 < max(sparks(0.8, reach=16, seconds=1)) <= 16
    assert 0 < max(sparks(0.8, reach=4, seconds=1)) <= 4
    assert not sparks(0.8, seconds=0.5)


def test_the_bot_and_the_mouse_steer():
    game = toy(
        bot=lambda _state: Pad(y=-1), follow=lambda _state, x, y: (x > 40 and 1, y > 22 and 1)
    )
    booth = playing(game).autopilot()
    booth.wait(0.5)
    assert booth.state.y < -20
    booth = playing(game, steering="mouse")
    booth.send("\x1b[<35;70;3M")
    booth.wait(0.5)
    assert booth.state.x > 20 and booth.state.y == 0


def glided(*keys, **shape):
    glide = replace(Controls().glide, **shape)
    booth = playing(toy(controls=Controls(glide=glide)), steering="glide")
    for key, seconds in keys:
        booth.hold(key, seconds)
    booth.wait(4)
    return booth.state


def test_a_game_shapes_its_glide():
    tap = ("right", 0.06)
    assert [glided(tap, burst_ticks=ticks, coast=0).x for ticks in (3, 12)] == [3, 12]
    assert glided(tap, coast=1).x > glided(tap, coast=2 / 7).x > glided(tap, coast=0).x
    turn = ("right", 1), ("up", 0.06)
    assert glided(*turn, turn_carry=1.5).x > glided(*turn, turn_carry=0.25).x + 30
    dodge = ("space", 1), tap
    assert glided(*dodge, fire_carry=2).shots > glided(*dodge, fire_carry=0.6).shots + 30
    early = ("space", 0.06), tap
    assert glided(*early, eager_fire=True).shots > glided(*early, eager_fire=False).shots + 10


FILLED = {"word": "é", "blob": b"\0\xff", "side": "right", "mood": Mood.WILD, "marks": (3, 4)}
FILLED |= {"bodies": [Body(1, 2)], "target": Body(5, 6), "x": 0.1, "shots": 3, "armed": True}


def fill(state, pad):
    if pad.second:
        state.emit("pop")
        for name, value in FILLED.items():
            setattr(state, name, value)


def fullness(state):
    full = all(getattr(state, name) == value for name, value in FILLED.items())
    return [Span("all filled" if full else "not filled")]


INSTALLED = toy(step=fill, status=fullness, effects={"pop": Effect("yars-shot", bell=True)})
INSTALLED = replace(INSTALLED, music="yars-music")


@pytest.fixture
def installed(tmp_path):
    """Give the environment of a machine that has the game as a package, and no sound device."""
    (package := tmp_path / "toy-1.dist-info").mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: toy\nVersion: 1\n")
    entry = "toy = tests.released.test_a_game_of_ones_own:INSTALLED"
    (package / "entry_points.txt").write_text(f"[termarcade.games]\n{entry}\n")
    path = os.pathsep.join(map(str, (tmp_path, Path(__file__).parents[2])))
    with devices.no_device() as device:
        yield {**device.env, "PYTHONPATH": path}


def test_an_installed_game_rings_the_bell_and_saves_every_allowed_type(installed):
    with launch("--game", "toy", env=installed) as terminal:
        start_game(terminal)
        play_until(terminal, lambda: b"\a" in terminal.output(), "x")
        terminal.tap("s")
        assert terminal.wait_for("Saved", PATIENCE)
        for key in "pr":
            terminal.tap(key)
        assert terminal.wait_for("not filled", PATIENCE)
        terminal.tap("v")
        assert terminal.wait_for("all filled", PATIENCE), terminal.text()


def test_an_installed_game_plays_its_music(installed, tmp_path):
    (library := FakeLibrary(tmp_path)).install()
    jingle = (Path(__file__).parents[2] / "sounds" / "arcade-start.wav").stat().st_size
    with launch("--game", "toy", env=installed) as terminal:
        start_game(terminal)
        play_until(terminal, lambda: max(library.played(), default=0) > 2 * jingle, "left")
