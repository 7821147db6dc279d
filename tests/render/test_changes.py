"""The renderer does only the work that a change needs, and sheds detail by mark."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.graphics.ink import CYAN, RED, WHITE, Look
from termarcade.engine.graphics.shape import Shape
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.pad import IDLE
from termarcade.games import BUILT_IN
from termarcade.render.detail import STRIDE, Detail
from tests.drawing import Picture, picture_of
from tests.playing import bot_plays, new_run

PAIR = Sprite([[RED, WHITE]], [("##", WHITE)])
SPOT = Sprite([[WHITE]], [("#", WHITE)])
TICK = Shape([(0, 0), (3, 2)], steps=8)
LOOKS = [
    Look(),
    Look(8, braille_lines=False),
    Look(16, "ascii"),
    Look(glyphs="octants"),
    Look(glyphs="sextants"),
]
marks = st.sampled_from(["scenery", "decor", "spark", "actor", "threat"])
places = st.tuples(st.integers(-4, 16), st.integers(-4, 16)).map(lambda at: (at[0] / 2, at[1] / 2))
DRAWINGS = (
    lambda at, ink, mark: lambda canvas: canvas.box(*at, 5, 3, ink, mark=mark),
    lambda at, ink, mark: lambda canvas: canvas.sprite(PAIR, *at, mark=mark),
    lambda at, ink, mark: lambda canvas: canvas.text(*at, "a漢", ink, mark=mark),
    lambda at, ink, mark: lambda canvas: canvas.shape(TICK, at, 0, ink, mark=mark),
    lambda at, ink, mark: lambda canvas: canvas.dot(*at, ink),
    lambda at, ink, mark: lambda canvas: canvas.clear(ink),
)
drawings = st.builds(
    lambda make, *arguments: make(*arguments),
    st.sampled_from(DRAWINGS),
    places,
    st.sampled_from([RED, WHITE, CYAN]),
    marks,
)


@given(st.sampled_from(LOOKS), st.lists(drawings, min_size=4, max_size=8), st.data())
def test_a_picture_reached_by_changes_is_the_one_drawn_afresh(look, pool, data):
    picture = Picture(look)
    for _ in range(5):
        frame, before = data.draw(st.lists(st.sampled_from(pool))), picture.renderer.frame.copy()
        now = picture.draw(*frame).renderer.frame
        assert now == Picture(look).draw(*frame).renderer.frame
        assert picture.changes == [(n, cell) for n, cell in enumerate(now) if cell != before[n]]


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_game_followed_frame_by_frame_ends_on_the_picture_drawn_afresh(game):
    run, picture = new_run(game), Picture()
    for tick in range(1, 400):
        bot_plays(run, tick / 20)
        picture.draw(run.draw)
    assert picture.rows() == picture_of(run).rows()


def test_a_group_is_painted_again_only_when_its_values_or_its_pixel_change():
    picture, calls = Picture(), []

    def paint(canvas, x):
        calls.append(x)
        canvas.box(x, 0, 1, 1, WHITE)

    for x, y, row in ((1, 0, 0), (1, 0.3, 0), (2, 0.3, 0), (2, 0.6, 1)):
        picture.draw(lambda canvas, x=x, y=y: canvas.group(paint, x, y=y))
        assert picture.lit(4, 2)[row] == "." * x + "#" + "." * (3 - x)
    assert calls == [1, 2, 2]


@pytest.mark.parametrize(
    ("detail", "shown"),
    [(Detail.FULL, ".#####"), (Detail.STILL_SCENERY, "#.####"), (Detail.PLAIN, "#...##")],
)
def test_scenery_stops_first_then_decor_and_sparks_go_and_never_actors_or_threats(detail, shown):
    def draw(canvas):
        canvas.group(lambda inner, x: inner.sprite(SPOT, x + 0.5, 0.5), mark="scenery", phase=1)
        for x, mark in enumerate(("decor", "spark", "actor", "threat"), 2):
            canvas.sprite(SPOT, x + 0.5, 0.5, mark=mark)

    assert Picture(detail=detail).draw(draw).lit(6, 1) == [shown]


def test_sprites_and_animations_follow_the_detail_from_frame_to_frame():
    picture = Picture()
    for detail, row, frame in ((Detail.FULL, ".#", "b"), (Detail.PLAIN, "##", "a")) * 2:

        def draw(canvas, frame=frame):
            canvas.now = 60
            canvas.sprite(PAIR, 1, 0.5)
            assert canvas.cycle("ab", 1) == frame

        picture.detail = detail
        assert picture.draw(draw).lit(2, 1) == [row]


def test_on_the_thinnest_link_a_thing_strides_but_starts_and_stops_exactly():
    picture, seen = Picture(detail=Detail.PLAIN), []
    path = [0, 0, 0, 1, 2.1, 2.7, 3.4, 4.2, 5.1, 5.1]
    for x in path:
        picture.draw(lambda canvas, x=x: canvas.sprite(SPOT, x + 0.5, 0.5, mark="threat"))
        seen.append(picture.lit(rows=1)[0].index("#"))
    assert seen == [0, 0, 0, 1, 2, 4, 4, 4, 6, 5]
    assert all(abs(x - shown) <= STRIDE / 2 + 0.5 for x, shown in zip(path, seen, strict=True))


def test_on_the_thinnest_link_yars_shield_has_one_ink_and_its_enemy_keeps_in_step():
    run, picture, shapes = new_run("yars"), Picture(detail=Detail.PLAIN), set()
    for tick in range(300):
        run.step(IDLE)
        fortress = [tuple(row[56:]) for row in picture.draw(run.draw).pixels()]
        if tick > 2:
            shapes.add(tuple(row for row in fortress if set(row) != {0}))
    (shape,) = shapes
    assert len({shade for row in shape for shade in row}) == 3  # black, the shield and the enemy
