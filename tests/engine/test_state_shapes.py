"""A state can change shape: old recordings still verify, and a forger gains nothing by it."""

from dataclasses import dataclass, field, make_dataclass, replace

import pytest

from termarcade.engine.codec import RECOMPUTED, SAVED_IF_SET, BadData
from termarcade.engine.game import Game
from termarcade.engine.pad import IDLE
from termarcade.engine.replay.feed import FeedPlayer
from termarcade.engine.replay.playback import Playback
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import decode, encode
from termarcade.engine.replay.simulation import verify
from termarcade.engine.state import Options, State
from termarcade.games import BUILT_IN, load_game
from tests.playing import bot_plays, edited, new_run, recording_of
from tools.golden import FOLDER

YARS = load_game("yars")
RECORDING = recording_of(seconds=12)


def with_counter(game, mark=None, pace=1):
    """Give a game whose state has one more field, which its rules raise on every tick."""

    def step(state, pad):
        game.step(state, pad)
        state.counter += pace

    counter = "counter", int, field(default=0, metadata=mark)
    return replace(game, state=make_dataclass("Grown", [counter], bases=(game.state,)), step=step)


def recorded(game, seconds=12):
    run = RecordedRun(game, Options(seed=1))
    bot_plays(run, seconds)
    return run


def shown_at(game, recording, tick):
    playback = Playback(game, recording)
    playback.seek(tick)
    return playback.run.state


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_released_replay_verifies_after_its_state_gains_a_counter(game):
    recording = decode((FOLDER / f"{game}-standard-rules1.replay").read_bytes())
    state = verify(with_counter(load_game(game)), recording).state
    assert (state.counter, state.score) == (recording.ticks, recording.score)


@pytest.mark.parametrize("mark", [None, RECOMPUTED])
def test_an_old_save_is_watched_and_resumed_with_the_true_count_and_still_verifies(mark):
    game = with_counter(YARS, mark)
    assert shown_at(game, RECORDING, 610).counter == 610
    run = RecordedRun.resume(game, RECORDING)
    assert bot_plays(run, 16).counter == 16 * 60
    assert verify(game, decode(encode(run.recording()))).state == run.state


def test_under_older_rules_a_missing_field_takes_its_default():
    game = replace(with_counter(YARS), rules=2, step=lambda state, pad: None)
    state = RecordedRun.resume(game, RECORDING).state
    assert (state.counter, state.score) == (0, RECORDING.score)


@pytest.mark.parametrize(("mark", "pace"), [(SAVED_IF_SET, 0), (RECOMPUTED, 1)])
def test_a_marked_field_changes_neither_the_checksum_nor_a_byte_of_the_file(mark, pace):
    run = recorded(with_counter(YARS, mark, pace))
    assert run.summary() == recorded(YARS).summary()
    assert encode(run.recording()) == encode(RECORDING)
    assert FeedPlayer(run.game, run.feed()).run.state.counter == 720 * pace


def test_a_field_saved_if_set_cannot_be_left_out_once_it_is_set():
    game = with_counter(YARS, SAVED_IF_SET)
    recording = recorded(game).recording()
    assert verify(game, recording).state == recording.snapshots[-1].restore(game)
    with pytest.raises(BadData, match="altered"):
        verify(game, edited(recording, lambda data: data.pop("counter", 0)))


@dataclass
class Flake:
    """The second shape of a flake, which was once only its depth."""

    depth: int = 0
    age: int = 0


@dataclass
class Before(State):
    hearts: int = 3
    flakes: list[int] = field(default_factory=lambda: [0, 5])


@dataclass
class After(State):
    lives: int = 3
    flakes: list[Flake] = field(default_factory=lambda: [Flake(0), Flake(5)])


def step_before(state, pad):
    state.hearts += 1
    state.flakes = [depth + 2 for depth in state.flakes]


def step_after(state, pad):
    state.lives += 1
    state.flakes = [Flake(flake.depth + 2, flake.age + 1) for flake in state.flakes]


def migrate(data):
    if "hearts" in data:
        data["lives"] = data.pop("hearts")
        data["flakes"] = [{"depth": depth} for depth in data["flakes"]]


BEFORE = Game(id="snow", title="Snow", goal="", state=Before, step=step_before, draw=lambda *_: 0)
AFTER = replace(BEFORE, state=After, step=step_after, migrate=migrate)


def test_renamed_and_reshaped_fields_are_migrated():
    old, truth = recorded(BEFORE).recording(), recorded(AFTER).state
    run = RecordedRun.resume(AFTER, old)
    assert verify(AFTER, old).state == shown_at(AFTER, old, old.ticks) == run.state == truth
    run.step(IDLE)
    assert verify(AFTER, run.recording()).state == run.state
    with pytest.raises(BadData, match="fields of After"):
        RecordedRun.resume(replace(BEFORE, state=After, step=step_after), old)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda data: data.update(hearts=99), "altered"),
        (lambda data: data["flakes"].pop(), "altered"),
        (lambda data: data.update(flakes=[7, 7]), "altered"),
        (lambda data: data.update(score=99), "altered"),
        (lambda data: data.update(cheat=1), "fields of After"),
        (lambda data: data.pop("score"), "lacks fields"),
        (lambda data: data.update(flakes=1), "failed in its migration"),
    ],
)
def test_an_altered_snapshot_of_an_older_shape_is_refused(edit, cause):
    with pytest.raises(BadData, match=cause):
        verify(AFTER, edited(recorded(BEFORE).recording(), edit))


@pytest.mark.parametrize("edit", [lambda d: d.pop("lives"), lambda d: d["ship"].pop("y")])
def test_leaving_fields_out_forges_neither_the_picture_nor_the_score(edit):
    forged = edited(RECORDING, edit)
    for seconds in (0, 5, 11, 12):
        assert shown_at(YARS, forged, seconds * 60) == bot_plays(new_run("yars"), seconds)
    with pytest.raises(BadData, match="claims 99999"):
        verify(YARS, replace(forged, score=99_999))


def test_a_recomputed_field_cannot_be_forged_by_putting_it_in():
    with pytest.raises(BadData, match="altered"):
        verify(with_counter(YARS, RECOMPUTED), edited(RECORDING, lambda d: d.update(counter=9)))
