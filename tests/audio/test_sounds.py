"""The committed sounds match their recipes, and are clean and level."""

import math
import subprocess
import sys
import wave
from pathlib import Path

import pytest

from termarcade.audio import library, pcm
from tools.synth import cookbook, loudness, notes, signal, waves
from tools.synth.recipe import Recipe
from tools.synth.songs import SONGS

ROOT = Path(__file__).resolve().parents[2]
RECIPES = {name: r for game in cookbook.games() for name, r in cookbook.load(game).items()}
# Platforms differ in the last digit of sin and exp.
TOLERANCE_LSB = 2
MAX_TRIM_DB = 10

each_sound = pytest.mark.parametrize("name", sorted(RECIPES))


def bundled(name):
    return [value / pcm.FULL_SCALE for value in library.load(name)]


def make_sounds(*arguments):
    command = [sys.executable, ROOT / "tools" / "make_sounds.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_every_sound_has_a_recipe_and_every_recipe_a_sound():
    assert library.names() == set(RECIPES)


def test_a_path_is_not_a_name():
    with pytest.raises(KeyError):
        library.load("../sounds/yars-shot")


@each_sound
def test_the_file_matches_its_recipe(name):
    with wave.open(str(ROOT / "sounds" / f"{name}.wav")) as wav:
        assert wav.getparams()[:3] == (pcm.CHANNELS, pcm.SAMPLE_BYTES, pcm.RATE_HZ)
    errors = (abs(a - b) for a, b in zip(bundled(name), RECIPES[name].render(), strict=True))
    assert max(errors) * pcm.FULL_SCALE <= TOLERANCE_LSB, "run tools/make_sounds.py"


@each_sound
def test_the_ends_do_not_click(name):
    sound = bundled(name)
    if RECIPES[name].loop:
        assert abs(sound[0] - sound[-1]) < 0.05
    else:
        assert sound[0] == sound[-1] == 0
        assert max(map(abs, sound[:4] + sound[-4:])) < 0.02


@each_sound
def test_the_sound_is_level_centred_and_unclipped(name):
    sound, trim_db = bundled(name), RECIPES[name].trim_db
    assert abs(trim_db) <= MAX_TRIM_DB
    assert loudness.loudness_db(sound) == pytest.approx(loudness.TARGET_DB + trim_db, abs=1)
    assert abs(math.fsum(sound)) / len(sound) < 0.005
    assert max(map(abs, sound)) <= loudness.PEAK_LIMIT + 0.001


def test_the_tool_builds_only_the_game_named(tmp_path):
    assert make_sounds("arcade", "--out", tmp_path).returncode == 0
    assert {path.stem for path in tmp_path.iterdir()} == set(cookbook.load("arcade"))


def test_the_tool_refuses_an_unknown_game():
    assert "no recipes for: pong" in make_sounds("pong").stderr


def test_notes_have_concert_pitch():
    assert notes.chord("A4 C4 F#5 Bb2") == pytest.approx([440, 261.63, 739.99, 116.54], abs=0.01)


def test_a_loop_keeps_its_length_and_its_ends_meet():
    loop = Recipe(lambda: signal.wrap(waves.sine(50, seconds=0.4), seconds=0.2), loop=True).render()
    assert len(loop) == signal.count(0.2)
    assert loop[0] - loop[-1] == pytest.approx(loop[1] - loop[0], abs=0.001)


@pytest.mark.parametrize("game", SONGS)
def test_music_is_quieter_than_every_effect_of_its_game(game):
    trims = {name: recipe.trim_db for name, recipe in cookbook.load(game).items()}
    assert trims.pop(f"{game}-music") < min(trims.values())
