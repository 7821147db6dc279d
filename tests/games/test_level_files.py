"""Reading level files, however they were saved or typed."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade.cli import main
from termarcade.levels.model import Bonus, Enemy, Level, Row
from termarcade.levels.problems import LevelError
from termarcade.levels.reader import parse_level, read_level

SAMPLE_PATH = Path(__file__).parents[1] / "samples" / "level-v1.txt"
SAMPLE = SAMPLE_PATH.read_text()
MOTH, OX = Enemy("moth", 2, 1, 2), Enemy("ox", 3, 4, 1)
LEVEL = Level(
    "my",
    (Row(MOTH, 3), Row(OX, 10), Row(MOTH, 5)),
    (Bonus("bullet", 25, force=2), Bonus("health", 5, health=3)),
    *(7, 400, 6, 15000, 800, 40),
)
VARIANTS = {
    "as is": SAMPLE,
    "crlf": SAMPLE.replace("\n", "\r\n"),
    "cr": SAMPLE.replace("\n", "\r"),
    "dos end": SAMPLE + "\x1a",
    **{name: SAMPLE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32")},
    **{name: f"# 水\n{SAMPLE}".encode(name) for name in ("utf-16-le", "utf-16-be", "shift_jis")},
    "cp1251": SAMPLE.replace("= 7", "= 7 ; тележка…").encode("cp1251"),
    "upper case": SAMPLE.upper(),
    "indented": SAMPLE.replace("\n", "\n\t  \t"),
    "odd spaces": SAMPLE.replace(" = ", "\xa0=\u3000\u200b"),
    "colons": SAMPLE.replace(" = ", ":"),
    "full width": SAMPLE.replace("=", "＝").replace("4", "４"),
    "comments": SAMPLE.replace("\n", "  # a = b\n; c\n// d\n").replace("= 40 ", "= 40#e"),
    "reordered": "\n\n".join(reversed(SAMPLE.split("\n\n"))),
    "spaced headings": SAMPLE.replace("[enemy.", "[ Enemy . ").replace("bonus", "bonus "),
    "quotes": SAMPLE.replace("= bullet", '= "bullet"').replace("= 800", "= “800”"),
    "numbers": SAMPLE.replace("15000", "15 000 ms").replace("25", "25%").replace("= 7", "= 7,0"),
}


def read(text):
    return read_level("my.txt", text if isinstance(text, bytes) else text.encode())


def report(text):
    return [str(problem) for problem in read(text).problems.in_order]


@pytest.mark.parametrize("name", VARIANTS)
def test_a_file_means_the_same_however_it_was_saved(name):
    reading = read(VARIANTS[name])
    assert reading.level == parse_level(reading.source) == LEVEL


def test_odd_but_playable_values_and_unused_enemies_get_warnings():
    assert report(SAMPLE) == [
        "my.txt:11: warning: no row of [enemies] uses 'spare'",
        "my.txt:31: warning: interval_cart is '400', outside the usual 1000 to 10000; "
        "it plays as written",
    ]


def test_missing_keys_take_their_defaults_and_each_kind_gets_a_row_of_six():
    level = read("[enemy.a]\n[enemy.b]\n[bonus]\nforce=4").level
    rows = (Row(Enemy("a", 1, 1, 3), 6), Row(Enemy("b", 1, 1, 3), 6))
    assert level == Level("my", rows, (Bonus("bullet", 10, 4),), 10, 1000, 3, 20000, 500, 50)


def test_a_wide_row_wraps():
    assert [row.count for row in LEVEL.formation()] == [3, 8, 2, 5]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("weight_cart = 7", "weight_cart = 0", 30, "is '0'; allowed: a number from 1 to 1000"),
        ("weight_cart", "wieght_cart", 30, "Did you mean 'weight_cart'?"),
        ("ox = 10", "oxx = 10", 26, "Did you mean 'ox'?"),
        ("[level]", "[levle]", 29, "Did you mean 'level'?"),
        ("[level]", "[level", 29, "a heading is [name]"),
        ("= bullet", "= bulet", 15, "Did you mean 'bullet'?"),
        ("type = 2", "type = 4", 4, "from 1 to 3"),
        ("lives = 4", "lives = 1.5", 8, "a whole number"),
        ("lives = 4", "lives = nan", 8, "is 'nan'"),
        ("lives = 4", "lives 4", 8, "key = value"),
        ("15000", "15,000", 33, "a fraction or 15000"),
        ("lives = 4", "lives = 4\nlives = 5", 9, "'4' on line 8"),
        ("[enemy.moth]", "x = 1\n[enemy.moth]", 1, "before any heading"),
        ("[level]", "[level]\nversion = 3", 30, "newer termarcade"),
        ("ox = 10", "ox = 499", 24, "507 invaders; the limit is 500"),
        ("ox = 10", "ox = 1\n" * 99, 24, "101 rows"),
        ("lives = 4", "lives = \x1b[2J", 8, "'?[2J'"),
    ],
)
def test_an_error_gives_the_line_what_was_found_and_what_is_allowed(old, new, line, words):
    text = SAMPLE.replace(old, new)
    assert read(text).level is None
    assert any(p.startswith(f"my.txt:{line}: error") and words in p for p in report(text))


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"", "no invaders"), (b"#" * 70_000, "64 KiB"), (b"\n" * 3000, "2000"), (b"P\0K", "text")],
)
def test_a_file_that_is_no_level_gets_one_error(data, words):
    (problem,) = report(data)
    assert words in problem


@settings(max_examples=300)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 500), st.binary() | st.text().map(str.encode))
def test_any_bytes_give_a_level_or_a_level_error(place, cut, junk):
    for data in (junk, SAMPLE.encode()[:place] + junk + SAMPLE.encode()[place + cut :]):
        reading = read(data)
        assert (reading.level is None) == reading.problems.fatal
        assert all("\x1b" not in str(problem) for problem in reading.problems.in_order)
        if reading.level is None:
            with pytest.raises(LevelError):
                parse_level(reading.source)


def test_every_problem_of_every_file_is_reported_before_play(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(SAMPLE.replace("lives", "livs"))
    assert main([str(tmp_path / "a.txt"), str(tmp_path / "b.txt")]) == 2
    errors = capsys.readouterr().err
    assert errors.count("a.txt") >= 4 and "b.txt: error: cannot read" in errors


def test_the_starter_checks_clean_and_is_never_written_over(tmp_path, capsys):
    path = str(tmp_path / "mine.txt")
    assert main(["levels", "new", path]) == main(["levels", "check", path]) == 0
    printed = capsys.readouterr()
    assert "12 invaders in 3 rows" in printed.out and printed.err == ""
    Path(path).write_text("mine")
    assert main(["levels", "new", path]) == 2 and Path(path).read_text() == "mine"
    assert main(["levels", "check", path]) == 1


def test_a_quoted_title_keeps_every_sign():
    assert read('[enemy.a]\n[level]\ntitle = "№ #1; ½" # a comment').level.title == "№ #1; ½"


@pytest.mark.parametrize("title", ["Level #1", "Level  #1", "Level # 1", "Fire ; Ice", "A // B"])
def test_a_title_that_a_comment_cuts_gets_a_warning_that_says_how_to_keep_it(title):
    reading = read(f"[enemy.a]\n[level]\ntitle = {title}")
    (warning,) = reading.problems.in_order
    assert reading.level.title == title.split()[0] and warning.line == 3
    mended = "[enemy.a]\n[level]\n" + warning.message.split("write ")[1]
    assert read(mended).level.title.split() == title.split() and report(mended) == []


def test_a_comment_that_is_set_off_from_a_title_gets_no_warning():
    assert report("[enemy.a]\n[level]\ntitle = One  # shown first") == []


@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_the_limit_is_exactly_2000_lines(end):
    assert read("#\n" * 1999 + "[enemy.a]" + end).level
    assert "has 2001 lines" in report("#\n" * 2000 + "[enemy.a]" + end)[0]


def test_lines_added_by_powershell_are_read():
    head, tail = SAMPLE.split("[level]")
    assert read(head.encode() + f"[level]{tail}".encode("utf-16-le")).level == LEVEL
