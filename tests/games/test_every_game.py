"""What must hold for all games alike."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.audio import library
from termarcade.engine.codec import from_data, to_data
from termarcade.engine.graphics.ink import Look
from termarcade.engine.run import Run
from termarcade.engine.state import DIFFICULTIES
from termarcade.games import BUILT_IN, load_game
from termarcade.terminal.capabilities import capabilities
from termarcade.terminal.display import Display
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
        saved = Run(saved.game, saved.options, from_data(saved.game.state, json.loads(text)))
        assert play(saved, ticks, pad) == play(kept, ticks, pad)
    assert saved.state == kept.state and saved.summary() == kept.summary()


@pytest.mark.parametrize("look", [Look(), Look(8, "blocks"), Look(16, "ascii"), Look(0)])
@pytest.mark.parametrize("size", [(80, 23), (125, 36)])
def test_drawing_never_touches_the_rules_or_the_bars(game, look, size):
    drawn, unseen = new_run(game), new_run(game)
    display = Display(capabilities("xterm"), look, size)
    frame, blank = display.frame, bytes(display.frame.data)
    for second in range(1, 40):
        bot_plays(drawn, second * 1.01)
        drawn.draw(display.canvas)
    bot_plays(unseen, 39 * 1.01)
    assert drawn.state == unseen.state
    assert frame.data != blank and len(frame.data) == len(blank)
    below = (1 + display.canvas.rows) * frame.stride
    assert frame.data[: frame.stride] == blank[: frame.stride]
    assert frame.data[below:] == blank[below:]


def test_the_menu_knows_its_title(game):
    assert BUILT_IN[game] == load_game(game).title


def test_every_sound_that_a_game_names_is_bundled(game):
    sounds = {effect.sound for effect in load_game(game).effects.values()} - {""}
    assert sounds and sounds | {load_game(game).music} <= library.names()


def test_play_at_80x24_stays_under_15_kilobytes_a_second(game):
    booth = Booth(game).start().autopilot()
    for _ in range(14):
        since = booth.now()
        booth.wait(10)
        assert len(booth.output(since)) / 10 < 15_000
