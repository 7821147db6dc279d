"""Music passes from stream to stream without a seam."""

from array import array
from operator import add
from unittest.mock import Mock

import pytest

from termarcade.audio import pcm
from termarcade.audio.relay import CROSS_FADE_SAMPLES, LEG_SAMPLES, LEG_SECONDS, Relay

# Its length does not divide a leg's, so a handover falls in the middle of a repeat.
LOOP = array("h", range(-10000, 10002, 2))


@pytest.fixture
def play():
    return Mock()


@pytest.fixture
def relay(play):
    relay = Relay(LOOP, 1.0, play)
    relay.tend(now=0)
    return relay


def buffers(play):
    return [call.args[0] for call in play.call_args_list]


def test_one_stream_serves_until_its_leg_is_over(relay, play):
    assert relay.tend(now=LEG_SECONDS - 1) == 1
    assert play.call_count == 1


def test_two_legs_add_up_to_the_unbroken_loop(relay, play):
    relay.tend(now=LEG_SECONDS)
    old, new = buffers(play)
    heard = [*map(add, old[LEG_SAMPLES:], new), *new[CROSS_FADE_SAMPLES : 2 * CROSS_FADE_SAMPLES]]
    unbroken = pcm.looped(LOOP, LEG_SAMPLES, 2 * CROSS_FADE_SAMPLES)
    assert heard == pytest.approx(list(unbroken), abs=2)


def test_volume_changes_the_playing_leg_and_the_next(relay, play):
    relay.set_gain(0.5)
    relay.tend(now=LEG_SECONDS)
    assert [max(samples) for samples in buffers(play)] == [5000, 5000]


def test_stopping_during_a_handover_stops_both_streams(relay, play):
    relay.tend(now=LEG_SECONDS)
    relay.stop()
    assert play.return_value.stop.call_count == 2
