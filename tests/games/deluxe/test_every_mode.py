"""What must hold for every game's deluxe mode."""

import json
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade import Options, Pad, Run, load_game, ticks
from termarcade.cli import main
from termarcade.engine.codec import BadData, from_data, to_data
from termarcade.engine.deluxe import tables
from termarcade.engine.deluxe.assembly import STAGES
from termarcade.engine.deluxe.attacks import LEAST_WARNING
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.replay.feed import Feed, FeedPlayer
from termarcade.engine.replay.limits import check_limits
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import decode, encode
from termarcade.engine.replay.simulation import verify
from termarcade.engine.state import DIFFICULTIES
from termarcade.games import BUILT_IN
from termarcade.hosts.server.jobs.checking import check
from tests.playing import bot_plays, new_run, pad_scripts, play
from tools.balance.blind import STRATEGIES, play_blind
from tools.balance.deluxe import course_of
from tools.booth import Booth

GAMES = [game for game in BUILT_IN if "deluxe" in load_game(game).modes]
pytestmark = pytest.mark.parametrize("game", GAMES)
LOOK_TICKS = 45  # between the checks of a whole run


def deluxe(game, **options):
    return new_run(game, mode="deluxe", **options)


def at_the_offer(game, **settings):
    booth = Booth(game, Options("deluxe", seed=1), **settings).start()
    state = booth.state
    state.phase, state.phase_ticks = "tally", ticks(60)
    booth.wait(1)
    assert state.phase == "choice"
    return booth, state


def test_its_tables_have_all_that_a_deluxe_mode_promises(game):
    rules, state = course_of(game), deluxe(game).state
    stages = rules.stages(state)
    assert len({stage.name for stage in stages}) == STAGES
    assert len({stage.music for stage in stages}) >= 2
    assert all(any(w.breather for act in stage.acts for w in act.waves) for stage in stages)
    assert len(rules.bosses) >= 3 and all(len(b.phases) in (2, 3) for b in rules.bosses.values())
    assert len(rules.upgrades) >= 9 and any(upgrade.price for upgrade in rules.upgrades)


def test_its_texts_fit_the_smallest_window(game):
    rules = course_of(game)
    lines = [*rules.hints.values(), *(stage.motto for stage in rules.stages(deluxe(game).state))]
    cards = [text for u in rules.upgrades for text in (u.effect, u.title + u.price)]
    assert [line for line in lines if len(line) > tables.LONGEST_LINE] == []
    assert [text for text in cards if len(text) > tables.LONGEST_TEXT] == []


def test_the_bot_plays_all_of_it_within_its_limits_and_every_attack_is_announced(game):
    run, bosses, names = deluxe(game, difficulty="easy"), set(), set()
    state = run.state
    while not run.over and state.tick < ticks(20 * 60):
        state.hearts = state.most_hearts
        names.update(event.name for event in run.step(run.game.bot(state)))
        assert all(attack.warning >= LEAST_WARNING for attack in state.attacks)
        if state.boss:
            bosses.add(state.stage)
        if state.tick % LOOK_TICKS == 0:
            run.draw(Canvas())
            run.game.status(state)
        if state.tick % (10 * LOOK_TICKS) == 0:
            check_limits(to_data(state), run.variant.limits)
    assert state.outcome == "won" and bosses >= {1, 3, 5}
    assert names - run.variant.effects.keys() == set()


@settings(max_examples=10)
@given(st.integers(0, 99), st.integers(1, STAGES), st.sampled_from(DIFFICULTIES), pad_scripts)
def test_under_any_pads_a_loaded_state_plays_on_alike_and_stays_sane(
    game, seed, stage, level, pads
):
    kept, saved = (deluxe(game, seed=seed, stage=stage, difficulty=level) for _ in range(2))
    for pad, length in pads:
        data, score = json.loads(json.dumps(to_data(saved.state))), kept.state.score
        check_limits(data, saved.variant.limits)
        saved = Run(saved.game, saved.options, from_data(saved.variant.state, data))
        assert play(saved, length, pad) == play(kept, length, pad)
        assert 0 <= kept.state.hearts <= kept.state.most_hearts and kept.state.score >= score
        kept.draw(Canvas())
    assert saved.state == kept.state


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_no_blind_strategy_gets_past_stage_two(game, strategy):
    state = play_blind(load_game(game), Options("deluxe", seed=1), strategy, ticks(15 * 60))
    assert state.outcome == "lost" and state.stage <= 2


@cache
def recorded(game):
    run = RecordedRun(load_game(game), Options("deluxe", seed=2, stage=3))
    bot_plays(run, 12)
    return run


def test_a_run_is_verified_resumed_and_watched_as_in_any_mode(game):
    run = recorded(game)
    recording = decode(encode(run.recording()))
    assert verify(run.game, recording).state == run.state
    assert RecordedRun.resume(run.game, recording).state == run.state
    assert FeedPlayer(run.game, Feed.decode(run.feed().encode())).run.state == run.state


def test_practice_is_on_no_board_here_or_on_a_server(game):
    booth = Booth(game, Options("deluxe", seed=1, stage=2)).start()
    booth.wait(0.5)
    assert "not ranked" in booth.text()
    booth.state.score, booth.state.hearts = 500, 0
    booth.wait(3)
    assert "Game Over" in booth.text() and not booth.worker.store.board(booth.live.board)
    with pytest.raises(BadData, match="practice is not ranked"):
        check(encode(replace(recorded(game).recording(), outcome="lost")))


def test_sim_practises_a_stage_and_reports_it(game, capsys):
    assert main(["sim", "--game", game, "--stage", "4", "--seconds", "1"]) == 0
    assert json.loads(capsys.readouterr().out)["stage"] == 4


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--stage 6", "has stages 1 to 5"),
        ("--stage 2 --mode standard", "use --mode deluxe"),
        ("--stage 2 --daily", "cannot be practised"),
    ],
)
def test_a_stage_that_cannot_be_practised_is_refused(game, flags, cause, capsys):
    assert main(["sim", "--game", game, *flags.split()]) == 2
    assert cause in capsys.readouterr().err


def test_autofire_chooses_no_upgrade_and_enter_does(game):
    booth, state = at_the_offer(game, autofire=True)
    booth.tap("down")
    booth.wait(2)
    assert not state.upgrades
    booth.tap("enter")
    booth.wait(0.1)
    assert state.upgrades == [state.offer.names[1]]


def test_the_games_own_functions_take_a_deluxe_state(game):
    whole, state = load_game(game), deluxe(game).state
    whole.step(state, Pad())
    assert isinstance(whole.bot(state), Pad) and whole.status(state)


def test_the_other_modes_start_without_loading_it(game):
    script = f"import sys, termarcade as t; t.Run(t.load_game({game!r}), t.Options()); "
    script += "print([name for name in sys.modules if 'deluxe' in name])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
