"""What must hold for all games alike."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.audio import library
from termarcade.engine.codec import from_data, to_data
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.graphics.ink import Look
from termarcade.engine.run import Run
from termarcade.engine.state import DIFFICULTIES
from termarcade.games import BUILT_IN, load_game
from tests.drawing import Picture
from tests.playing import bot_plays, new_run, pad_scripts, play
from tools.booth import Booth

pytestmark = pytest.mark.parametrize("game", BUILT_IN)


@settings(max_examples=12)
@given(st.integers(0, 2**32), st.sampled_from(DIFFICULTIES), pad_scripts, st.data())
def test_a_state_saved_and_loaded_plays_on_like_one_never_saved(game, seed, level, script, data):
    mode = data.draw(st.sampled_from(load_game(game).modes))
    kept, saved = (new_run(game, seed=seed, difficulty=level, mode=mode) for _ in range(2))
    for pad, ticks in script:
        text = json.dumps(to_data(saved.state))
        saved = Run(saved.game, saved.options, from_data(saved.variant.state, json.loads(text)))
        assert play(saved, ticks, pad) == play(kept, ticks, pad)
    assert saved.state == kept.state and saved.summary() == kept.summary()


@pytest.mark.parametrize("look", [Look(), Look(8, braille_lines=False), Look(16, "ascii"), Look(0)])
@pytest.mark.parametrize("size", [(80, 23), (125, 36)])
def test_drawing_never_touches_the_rules_or_the_bars(game, look, size):
    drawn, unseen = new_run(game), new_run(game)
    picture = Picture(look, size)
    for second in range(1, 40):
        bot_plays(drawn, second * 1.01)
        picture.draw(drawn.draw)
    bot_plays(unseen, 39 * 1.01)
    assert drawn.state == unseen.state
    layout, blank = picture.renderer.layout, Picture(look, size).draw()
    bars = [row for row in range(layout.rows) if row not in layout.field]
    assert picture.rows() != blank.rows() and picture.rows(bars) == blank.rows(bars)


def test_the_menu_knows_its_title(game):
    assert BUILT_IN[game] == load_game(game).title


def test_every_sound_that_a_game_names_is_bundled(game):
    whole = load_game(game)
    assert whole.effects and whole.music in library.names()
    for mode in whole.modes:
        sounds = {effect.sound for effect in whole.variant(mode).effects.values()}
        assert sounds - library.names() <= {""}, mode


def test_the_tune_of_every_stage_and_boss_is_bundled(game):
    for mode, variant in load_game(game).variants.items():
        for stage in range(1, variant().practice_stages + 1):
            run = new_run(game, mode=mode, stage=stage)
            stage_tune, run.state.boss = run.music, Boss(0, 0)
            assert {stage_tune, run.music} <= library.names()


def test_on_a_fast_link_no_tick_goes_undrawn(game):
    booth, drawn = Booth(game).start().autopilot(), []
    booth.wait(5)
    draw, start = booth.run.draw, booth.state.tick
    booth.run.draw = lambda canvas: (drawn.append(booth.state.tick), draw(canvas))
    booth.wait(20)
    assert drawn == list(range(start + 1, start + 1201))
