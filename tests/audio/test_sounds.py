"""The committed sounds match their recipes, and are clean and level."""

import math
import subprocess
import sys
import wave
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from termarcade.audio import library, pcm
from termarcade.terminal.cues import CueExtractor, Message
from tools.synth import cookbook, loudness, notes, signal, waves, wavfile
from tools.synth.band import Medley
from tools.synth.recipe import Recipe
from tools.synth.songs import SONGS

ROOT = Path(__file__).resolve().parents[2]
RECIPES = {name: r for game in cookbook.games() for name, r in cookbook.load(game).items()}
MAX_TRIM_DB = 10
# Compressed bytes for each recipe module. The wheel must stay under 15 MB, code included.
SHARES = {"alive_deluxe": 3_600_000, "deluxe": 250_000}
DELUXE_SHARE = 1_750_000
OTHER_SHARE = 500_000
ALL_SOUNDS = 13_000_000

each_sound = pytest.mark.parametrize("name", sorted(RECIPES))


@cache
def compressed_size(name):
    return len(zlib.compress((ROOT / "sounds" / f"{name}.wav").read_bytes()))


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
    stored, made = library.load(name), wavfile.samples(RECIPES[name].render())
    if stored != made:  # platforms differ in the last digit of sin and exp
        errors = [abs(a - b) for a, b in zip(stored, made, strict=True) if a != b]
        assert max(errors) <= wavfile.SAMPLE_STEP, "run tools/make_sounds.py"
        assert len(errors) < len(made) / 100, "run tools/make_sounds.py"


@each_sound
def test_the_ends_do_not_click(name):
    samples = library.load(name)
    sound = signal.gain(samples[:4] + samples[-4:], 1 / pcm.FULL_SCALE)
    if RECIPES[name].loop:
        assert abs(sound[0] - sound[-1]) < 0.05
    else:
        assert sound[0] == sound[-1] == 0
        assert max(map(abs, sound)) < 0.02


@each_sound
def test_the_sound_is_level_centred_and_unclipped(name):
    samples = library.load(name)
    assert abs(sum(samples)) / len(samples) < 0.005 * pcm.FULL_SCALE
    assert max(map(abs, set(samples))) <= (loudness.PEAK_LIMIT + 0.001) * pcm.FULL_SCALE
    trim_db = RECIPES[name].trim_db
    measured_db = loudness.loudness_db(samples) - 20 * math.log10(pcm.FULL_SCALE)
    assert abs(trim_db) <= MAX_TRIM_DB
    assert measured_db == pytest.approx(loudness.TARGET_DB + trim_db, abs=1)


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


def test_music_is_quieter_than_every_effect():
    music = [recipe.trim_db for recipe in RECIPES.values() if recipe.loop]
    assert max(music) < min(recipe.trim_db for recipe in RECIPES.values() if not recipe.loop)


def test_a_medley_plays_its_sections_in_order_and_on_time():
    low = replace(SONGS["alive"], melody="C4 .:7", bass=".", chords=".", drums=".")
    high = replace(low, melody="C6 .:7")
    loop, section = Medley(low, high, low).recipe().build(), signal.count(low.seconds)
    assert len(loop) == 3 * section
    starts = [loop[n * section :][:1000] for n in range(3)]
    assert starts == [song.play()[:1000] for song in (low, high, low)]


def test_a_deluxe_module_may_not_repeat_a_name_of_its_game(monkeypatch):
    module = SimpleNamespace(RECIPES={"shot": RECIPES["yars-shot"]})
    monkeypatch.setitem(sys.modules, "tools.synth.recipes.yars_deluxe", module)
    with pytest.raises(ValueError, match=r"repeats sounds of yars\.py: yars-shot"):
        cookbook.load("yars_deluxe")


def test_the_sounds_fit_the_wheel_and_each_module_keeps_to_its_share():
    assert sum(map(compressed_size, library.names())) <= ALL_SOUNDS
    for module in cookbook.games():
        usual = DELUXE_SHARE if module.endswith(cookbook.DELUXE) else OTHER_SHARE
        size = sum(map(compressed_size, cookbook.load(module)))
        assert size <= SHARES.get(module, usual), module


def test_every_name_can_be_relayed_over_ssh():
    messages = [Message("effect", name) for name in RECIPES]
    assert CueExtractor().feed(b"".join(message.encode() for message in messages)) == messages
