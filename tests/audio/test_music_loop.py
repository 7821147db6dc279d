"""Music passes from stream to stream without a seam."""

from array import array
from operator import add
from unittest.mock import Mock

import pytest

from termarcade.audio import pcm
from termarcade.audio.music_loop import (
    CROSS_FADE_SAMPLES,
    SEGMENT_SAMPLES,
    SEGMENT_SECONDS,
    MusicLoop,
)

# Its length does not divide a segment's, so a handover falls in the middle of a repeat.
LOOP = array("h", range(-10000, 10002, 2))


@pytest.fixture
def play():
    return Mock()


@pytest.fixture
def music_loop(play):
    music_loop = MusicLoop(LOOP, 1.0, play)
    music_loop.update(now=0)
    return music_loop


def buffers(play):
    return [call.args[0] for call in play.call_args_list]


def test_one_stream_serves_until_its_segment_is_over(music_loop, play):
    assert music_loop.update(now=SEGMENT_SECONDS - 1) == 1
    assert play.call_count == 1


def test_two_segments_add_up_to_the_unbroken_loop(music_loop, play):
    music_loop.update(now=SEGMENT_SECONDS)
    old, new = buffers(play)
    heard = [
        *map(add, old[SEGMENT_SAMPLES:], new),
        *new[CROSS_FADE_SAMPLES : 2 * CROSS_FADE_SAMPLES],
    ]
    unbroken = pcm.looped(LOOP, SEGMENT_SAMPLES, 2 * CROSS_FADE_SAMPLES)
    assert heard == pytest.approx(list(unbroken), abs=2)


def test_volume_changes_the_playing_segment_and_the_next(music_loop, play):
    music_loop.set_gain(0.5)
    music_loop.update(now=SEGMENT_SECONDS)
    assert [max(samples) for samples in buffers(play)] == [5000, 5000]


def test_stopping_during_a_handover_stops_both_streams(music_loop, play):
    music_loop.update(now=SEGMENT_SECONDS)
    music_loop.stop()
    assert play.return_value.stop.call_count == 2
