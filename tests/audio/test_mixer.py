"""The mixer's arithmetic."""

from array import array

import pytest

from termarcade.audio.backend import MAX_VOICES
from termarcade.audio.mixer import MUSIC_RELEASE_SAMPLES, Mixer


def mixer_playing(*effects, music=None):
    mixer = Mixer()
    mixer.set_music(music and array("h", music))
    for effect in effects:
        mixer.play(array("h", effect))
    return mixer


def test_effects_add_up_and_carry_on_across_blocks():
    mixer = mixer_playing([1, 2, 3], [10])
    assert list(mixer.render(2)) == [11, 2]
    assert mixer.busy
    assert list(mixer.render(2)) == [3, 0]
    assert not mixer.busy


def test_a_loud_sum_is_held_at_full_scale():
    mixer = mixer_playing([30000, -30000, 1], [30000, -30000, 1])
    assert list(mixer.render(3)) == [32767, -32767, 2]


def test_one_voice_too_many_cuts_off_the_oldest():
    mixer = mixer_playing([1000], *[[1]] * MAX_VOICES)
    assert list(mixer.render(1)) == [MAX_VOICES]


@pytest.mark.parametrize("block", [1, 2, 3, 7])
def test_music_loops_exactly_whatever_the_block_size(block):
    mixer = mixer_playing(music=[1, 2, 3])
    assert [value for _ in range(3) for value in mixer.render(block)] == [1, 2, 3] * block


def test_stopped_music_fades_out():
    mixer = mixer_playing(music=[10000])
    mixer.set_music(None)
    tail = list(mixer.render(MUSIC_RELEASE_SAMPLES + 1))
    assert (tail[0], tail[-1]) == (10000, 0)
    assert tail == sorted(set(tail), reverse=True)
    assert not mixer.busy
