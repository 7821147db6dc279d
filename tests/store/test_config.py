"""config.toml, as people edit it."""

from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import settings as budget
from hypothesis import strategies as st

from termarcade.cli.arguments import parse
from termarcade.store import config
from termarcade.store.database import StoreError
from termarcade.store.settings import ALLOWED, KEY_PRESETS, Settings, name_problem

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
        ("mute = 1", "write mute = true"),
        ("mute = 7", "false, true"),
        ("musik = false", "did you mean music?"),
        ("detail = low", 'write detail = "low"'),
        ('detail = "low', "two straight quotes"),
        ("volume = 1\n", "volume is given twice"),
        ("mute = True", "write mute = true"),
        ("mute = yes", "write mute = true"),
        ("music = OFF  # hush", "write music = false"),
        ('mute = "true"', "write mute = true"),
        ("mute: true", "needs an = after it; write mute = true"),
        ("mute =", "has no value"),
        ("difficulty = hard", 'write difficulty = "hard"'),
        ('difficulty = "Hard"', 'write difficulty = "hard"'),
        ("difficulty = “hard”", 'write difficulty = "hard"'),
        ("difficulty = brutal", '"easy", "normal", "hard"'),
        ('fps = "30"', "write fps = 30"),
        ("fps = 030", "from 1 to 60"),
        ("fps = 0x" + "f" * 4000, "from 1 to 60"),
        ("server = example.org:22", 'write server = "example.org:22"'),
        ('fire = "z"', "move it below a line that says [keys]"),
        ("; a note", "starts with #"),
        ("[keys", "the only one is [keys]"),
        ("\x1b[A", "U+001B"),
        ("# \x00 ", "U+0000"),
        ("fps\xa0= 30", "U+00A0"),
        ("a." * 4000 + "a = 1", "unknown setting a"),
    ],
    ids=lambda text: ascii(text[:30]),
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


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('version = "1"', 1, "write version = 1"),
        ("version = 0", 1, "write version = 1"),
        ("volume = 5\n[keys]\nvolume = 20", 3, "move it above"),
        ("mute = false\n[keys]\nmute = true", 3, "move it above"),
        ("[keys]\nfire = z", 2, 'write fire = ["z"]'),
        ("[keys]\npreset = WASD", 2, 'write preset = "wasd"'),
        ("[settings]\nvolume = 20", 1, "go at the top"),
        ("name = Ada L", 1, 'write name = "Ada L"'),
        ("name = 7", 1, 'write name = "7"'),
        ("volume = 60\x1b[A", 1, "U+001B"),
        ("volume = 60%", 1, "write volume = 60"),
    ],
)
def test_a_message_gives_the_line_the_real_cause_and_what_to_write(text, line, words):
    (message,) = config.from_text(text, "f")[1]
    assert message.startswith(f"f:{line}: ") and words in message


@pytest.mark.parametrize("first", [b"volume = 60\n", b"volume = 60", b"volume = 60\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_lines_added_by_powershell_count_and_survive_a_change(path, first, mark):
    path.write_bytes(first + f'{mark}mute = true\r\n\r\nname = "水é"\r\n'.encode("utf-16-le"))
    assert config.load(path) == (Settings("水é", mute=True, volume=60), [])
    config.save(path, "fps", 20)
    assert config.load(path) == (Settings("水é", mute=True, volume=60, fps=20), [])


def test_a_name_in_windows_1252_is_read_and_a_change_loses_nothing(path):
    path.write_bytes(data := b'# \x80 \x81\r\nname = "Jos\xe9"\r\nvolume = 60\r\n')
    assert config.load(path) == (Settings("José", volume=60), [])
    config.save(path, "volume", 70)
    assert path.read_bytes() == data.replace(b"60", b"70")
    config.save(path, "name", "水")
    assert path.read_bytes().decode() == '# € \x81\r\nname = "水"\r\nvolume = 70\r\n'


def test_a_name_is_made_safe_or_refused_wherever_it_comes_from():
    assert parse(["--name", "Jos\udce9"]).name == "José"
    assert config.from_text('name = "a\\u001b"', "f")[0].name == parse(["--name", "a\x1b"]).name
    assert all(map(name_problem, ["a\x1b", "Jos\udce9", "\u0301", " ", "x" * 21]))


PIECES = [*ALLOWED, "name", "keys", "[keys]\n", "version", " = ", "\n", "\r", "true", "1", '"""']
PIECES += [*"\"'[]{}#.,\\\0\x1bé"]
TYPED = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
SAVED = st.builds(str.encode, TYPED, st.sampled_from(["utf-8", "cp1252", "utf-16", "utf-16-le"]))
CHANGES = [(name, allowed[-1]) for name, allowed in ALLOWED.items()]
CHANGES += [("name", "Zoë 水"), ("keys", KEYS)]


@budget(max_examples=200)
@given(st.lists(SAVED | st.binary(), max_size=3).map(b"".join), st.sampled_from(CHANGES))
@example(b"a = [\n" + b"1,\n" * 5000, ("fps", 20))
@example(b"fps = " + b"[\n" * 5000, ("fps", 20))
@example(b"#\0\0\0\0\x02\0\x002", ("colorblind", True))
@example(b"#" * config.MAX_BYTES, ("fps", 20))
@example(b"\xff\xfea\0b", ("fps", 20))
def test_any_bytes_give_settings_and_then_a_change_is_kept_or_refused(path, data, change):
    path.write_bytes(data)
    settings, messages = config.load(path)
    assert not name_problem(settings.name) and all(map(str.isprintable, messages))
    try:
        config.save(path, *change)
    except StoreError as error:
        assert "config.toml" in str(error) and path.read_bytes() == data
    else:
        assert getattr(config.load(path)[0], change[0]) == change[1]
