"""config.toml, as people edit it."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.store import config
from termarcade.store.database import StoreError
from termarcade.store.settings import KEY_PRESETS, Settings

SAMPLE = (Path(__file__).parents[1] / "samples" / "config-v1.toml").read_text()
KEYS = KEY_PRESETS["wasd"] | {"fire": ("z", "space")}
MEANT = Settings("Ada", volume=35, steering="nudge", colors="16", colorblind=True, keys=KEYS)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.toml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_opens_whole_and_keeps_its_comments(path, encoding, line_end):
    text = SAMPLE.replace("Mine", "Café").replace("\n", line_end)
    path.write_bytes(text.encode(encoding))
    assert config.load(path) == (MEANT, [])
    config.save(path, "volume", 70)
    assert path.read_bytes() == text.replace("35", "70").encode(encoding)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("fps = 500", "from 1 to 60"),
        ("mute = 1", "false, true"),
        ("musik = false", "did you mean music?"),
        ("detail = low", "invalid value"),
        ('detail = "low', "illegal character"),
        ("volume = 1\n", "cannot overwrite"),
    ],
)
def test_a_mistake_names_its_line_stops_nothing_and_survives_a_change(path, mistake, words):
    path.write_text(SAMPLE.replace("steering", f"{mistake}\nsteering"))
    settings, (message,) = config.load(path)
    assert settings == MEANT and message.startswith(f"{path}:5: ") and words in message
    config.save(path, "autofire", True)
    assert config.load(path)[0].autofire and mistake in path.read_text()


def test_a_file_from_a_newer_version_is_left_untouched(path):
    path.write_text(text := SAMPLE.replace("version = 1", "version = 2"))
    assert "newer" in config.load(path)[1][0]
    with pytest.raises(StoreError, match="newer"):
        config.save(path, "volume", 70)
    assert path.read_text() == text


@given(st.integers(0, len(SAMPLE)), st.text("[]\"'=\n.#{}, a1\\", max_size=8))
def test_no_typing_error_stops_reading_or_changing(place, junk):
    text = SAMPLE[:place] + junk + SAMPLE[place:]
    assert all(config.from_text(text, "f")[0].keys.values())
    try:
        assert config.from_text(config.changed(text, "fps", 20), "f")[0].fps == 20
    except StoreError as error:
        assert "config.toml" in str(error)
