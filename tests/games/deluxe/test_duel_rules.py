"""One side of a duel, in every game."""

from dataclasses import replace

import pytest

from termarcade import Options, load_game, ticks
from termarcade.engine.codec import BadData
from termarcade.engine.deluxe import duel
from termarcade.engine.pad import IDLE, Signal, pack, with_signal
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import decode, encode
from termarcade.engine.replay.simulation import verify
from termarcade.games import BUILT_IN
from termarcade.hosts.server.jobs.checking import check
from tests.playing import play, recording_of
from tools.golden import FOLDER


@pytest.fixture(params=BUILT_IN)
def run(request):
    run = RecordedRun(load_game(request.param), Options("deluxe", seed=1, duel=True))
    play(run, ticks(2.1))
    return run


def signal(run, kind=Signal.HAZARD):
    return [event.name for event in run.step_packed(with_signal(pack(IDLE), kind))]


def test_a_hazard_is_announced_and_lands_unless_the_gamble_cancels_it(run):
    side, rules = run.state.duel, run.variant.duel
    run.state.safe = 10_000
    assert "duel-incoming" in signal(run)
    side.links += rules.cancel_links
    assert "duel-cancelled" in play(run, 1) and side.charge == 0
    signal(run)
    for _ in range(duel.FUSE_TICKS - 2):
        side.guard = 0  # even a player who stands still may graze
        assert "duel-landed" not in play(run, 1)
    assert "duel-landed" in play(run, 1)


def test_the_last_heart_costs_only_the_latest_points_and_play_goes_on(run):
    state = run.state
    state.score, state.safe = 50_000, 10_000
    play(run, ticks(duel.KNOCKOUT_SECONDS + 1))
    for _ in range(2):
        state.score, state.hearts, state.safe = state.score + 9000, 1, 0
        state.hurt(0, 0)
        play(run, 1)
        assert 50_000 <= state.score < 51_000 and state.hearts == state.most_hearts
    assert not run.over


def test_it_lasts_three_minutes_or_until_it_is_told(run):
    told = RecordedRun.resume(run.game, run.recording())
    signal(told, Signal.TIME_UP)
    run.state.tick = ticks(180) - 2
    assert told.over and (play(run, 1), run.over, play(run, 1), run.over)[1::2] == (False, True)


def test_its_replay_holds_the_hazards_and_is_on_no_board(run):
    signal(run)
    play(run, ticks(6))
    signal(run, Signal.TIME_UP)
    data = encode(recording := run.recording())
    assert data.startswith(b"termarcade replay 2\n") and verify(run.game, decode(data)).over
    spared = replace(recording, pads=recording.pads.replace(b"\x70\x04", b"\x70\x00"))
    with pytest.raises(BadData, match="altered"):
        verify(run.game, spared)
    with pytest.raises(BadData, match="a duel is not ranked"):
        check(data)


def test_no_other_run_can_hold_a_signal():
    solo = recording_of(mode="deluxe")
    assert encode(solo).startswith(b"termarcade replay 1\n")
    with pytest.raises(BadData, match="no joystick"):
        decode(encode(replace(solo, pads=solo.pads[:-1] + b"\x04")))


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_kept_duel_still_verifies(game):
    recording = decode((FOLDER / f"{game}-deluxe-duel-rules1.replay").read_bytes())
    assert verify(load_game(game), recording).state.duel.received == 8
