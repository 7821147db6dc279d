"""Whatever a stored state holds, using it ends in a result or a clear refusal."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.cli import main
from termarcade.engine.replay.recording import encode
from termarcade.games import BUILT_IN, load_game
from tests.forging import NUMBERS, fields_of, forged, sample, use_in_every_way
from tests.playing import edited, recording_of


@pytest.mark.parametrize("game", BUILT_IN)
@settings(max_examples=25)
@given(data=st.data())
def test_any_values_end_in_a_result_or_a_clear_message(game, data):
    recording = sample(game, data.draw(st.sampled_from(load_game(game).modes)))
    change = st.tuples(st.sampled_from(fields_of(recording)), st.sampled_from(NUMBERS))
    changes = data.draw(st.lists(change, min_size=1, max_size=4))
    for message in use_in_every_way(encode(forged(recording, changes))):
        assert message.isprintable() and len(message) < 400 and "MemoryError" not in message


def test_a_state_that_breaks_the_rules_is_refused_on_export(tmp_path, capsys):
    recording = forged(
        sample("invaders", "standard"), [(("rack", "beat"), 0), (("rack", "rest"), 0)]
    )
    (path := tmp_path / "forged.replay").write_bytes(encode(recording))
    assert main(["replay", str(path), "--export", str(tmp_path / "out.cast")]) == 2
    message = capsys.readouterr().err
    assert "Pit Invaders failed" in message and "ZeroDivisionError" in message
    assert not list(tmp_path.glob("out.cast*"))


@pytest.mark.parametrize(
    ("game", "path", "number"),
    [
        ("asteroids", ("rocks",), 10_000),
        ("asteroids", ("ship", "x"), 2**63),
        ("invaders", ("levels", 0, "rows", 0, "count"), 10**12),
        ("invaders", ("rack", "ranks"), 10_000),
        ("alive", ("drops",), 10_000),
    ],
)
def test_a_state_past_a_limit_is_refused_by_name(game, path, number):
    refusals = use_in_every_way(encode(forged(sample(game, "standard"), [(path, number)])))
    assert len(refusals) == 4 and f"{path[-1]} is past the limit" in refusals[-1]


@pytest.mark.parametrize(
    ("game", "field", "number"), [("yars", "lives", 2**62), ("alive", "health", 1e18)]
)
def test_an_enormous_number_is_shown_in_a_little_room(game, field, number):
    recording = edited(sample(game, "standard"), lambda data: data.update({field: number}))
    assert len(use_in_every_way(encode(recording))) == 1  # only the check from the seed


@pytest.mark.parametrize("game", BUILT_IN)
def test_an_honest_recording_is_refused_nowhere(game):
    assert use_in_every_way(encode(recording_of(game, seconds=0.2))) == []


@pytest.mark.parametrize("number", [10**12, -(10**12)])
@pytest.mark.parametrize(
    ("game", "phase"), [("yars", "victory"), ("yars", "death"), ("invaders", "cleared")]
)
def test_a_phase_that_has_lasted_any_time_is_drawn(game, phase, number):
    change = {"phase": phase, "phase_ticks": number}
    recording = edited(sample(game, "standard"), lambda data: data.update(change))
    assert len(use_in_every_way(encode(recording))) == 1
