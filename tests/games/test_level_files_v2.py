"""Version 2 of the level format: its reading, errors and boards, and the mode that it implies."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termarcade import Options, Run, load_game
from termarcade.cli import main
from termarcade.engine.codec import BadData, to_data
from termarcade.engine.replay.limits import check_limits
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import decode, encode
from termarcade.engine.replay.simulation import verify
from termarcade.engine.state import LevelText
from termarcade.games.invaders.campaign import campaign
from termarcade.levels.fingerprint import fingerprint
from termarcade.levels.problems import LevelError
from termarcade.levels.reader import parse_stage_level, read_level
from termarcade.levels.syntax import essence
from termarcade.levels.v2.model import BREEDS, Breed, Group, StageLevel, Wave
from tests.playing import bot_plays, edited

SAMPLES = Path(__file__).parents[1] / "samples"
PATH, OLD_PATH = str(SAMPLES / "level-v2.txt"), str(SAMPLES / "level-v1.txt")
SAMPLE = Path(PATH).read_text()
X = Breed("eye", "burn", "below", 3, "cluster")
E, J, K, T, P, L = (BREEDS[letter] for letter in "ejktpl")
CHOICES = (
    Wave("2a", ((T, T, T),)),
    Wave("2b", ((P, None, P),), saucer="helmet"),
    Wave("2c", ((L, L, L, L),)),
)
LEVEL = StageLevel(
    "Sample",
    (
        Group((Wave("1", ((None, X, E, X, None), (J, J, K, J, J)), 4.5, 2500, 1200),)),
        Group(CHOICES, play=2),
        Group((Wave("10", boss="mothership"),)),
    ),
    *("Every key, once", "storm", "depths", (9, 7, 5, 4, 3, 3, 3, 3, 3, 4, 5, 8, 9)),
    *("see-saw", 3, 60),
)
VARIANTS = {
    "as is": SAMPLE,
    "crlf": SAMPLE.replace("\n", "\r\n"),
    "utf-16": SAMPLE.encode("utf-16"),
    "upper case": SAMPLE.upper()
    .replace("SAMPLE", "Sample")
    .replace("EVERY KEY, ONCE", LEVEL.motto),
    "tight rows": SAMPLE.replace(". x e x .", ".xex.").replace("9 7 5 4 3 3 3", "9754333"),
    "commas": SAMPLE.replace("j j k j j", "j, j, k, j, j").replace("9 7 5", "9,7, 5"),
    "other gaps": SAMPLE.replace(". x e x .", "- x e x _").replace("p . p", "p – p"),
    "odd spaces": SAMPLE.replace(" ", "\xa0"),
    "quotes": SAMPLE.replace("t t t", '"t t t"').replace("= storm", "= ‘storm’"),
    "joined words": SAMPLE.replace("see-saw", "See saw").replace("mothership", "mother-ship"),
    "headings": SAMPLE.replace("wave 2", "Wave.02 ").replace("group 2", "group2"),
    "comments": SAMPLE.replace("\n", "  # a = b\n; c\n"),
    "reordered": "\n\n".join(reversed(SAMPLE.split("\n\n"))),
    "units": SAMPLE.replace("2500", "2 500 ms").replace("4.5", "4,5").replace("= 60", "= 60 s"),
}


def read(text):
    return read_level("my.txt", text if isinstance(text, bytes) else text.encode())


def report(text):
    return [str(problem) for problem in read(text).problems.in_order]


def options(text=SAMPLE, mode="deluxe"):
    return Options(mode, seed=1, levels=(LevelText("my.txt", text),))


@pytest.mark.parametrize("name", VARIANTS)
def test_a_file_means_the_same_however_it_was_typed(name):
    reading = read(VARIANTS[name])
    assert reading.level == LEVEL and not reading.problems.in_order
    assert parse_stage_level(LevelText("my.txt", essence(reading.source.text))) == LEVEL


def test_the_least_file_takes_every_default():
    level = read("[level]\nversion=2\n[wave 1]\nrow=j…j").level
    assert level == StageLevel("my", (Group((Wave("1", ((J, None, None, None, J),)),)),))


def test_the_built_in_stages_check_clean():
    assert [report(source.text) for source in campaign("deluxe")] == [[]] * 5


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("= storm", "= strom", 5, "Did you mean 'storm'?"),
        ("5 8 9", "5 8", 7, "or 13 heights from 0 to 9"),
        ("wind = 3", "wind = 11", 9, "from 0 to 10"),
        ("wind", "lives_cart", 9, "unknown key 'lives_cart'"),
        ("Every key, once", "x" * 39, 4, "motto has 39 letters"),
        ("[enemy.x]", "[enemy.xy]", 12, "one letter or digit"),
        ("kind = eye", "kind = mite", 13, "allowed: jelly, eye"),
        ("lives = 3", "lives = 0", 16, "from 1 to 20"),
        ("j j k j j", "j j q j j", 21, "'q' has no [enemy.LETTER] section"),
        ("j j k j j", "j" * 9, 21, "row has 9 places"),
        ("row = t t t", "row = t\n" * 5, 34, "the limit is 4"),
        ("row = t t t", "row = . . .", 29, "is empty"),
        ("row = t t t", "row = t\nboss = drill", 29, "both rows and a boss"),
        ("play = 2", "play = 4", 27, "plays 4, but 3 waves"),
        ("sink = 2500", "temper = patent", 23, "Did you mean 'patient'?"),
        ("[group 2]", "[group 3]", 27, "but 0 waves"),
        ("sink = 2500", "sink = 2,500", 23, "a fraction or 2500"),
        ("version = 2", "", 19, "write version = 2"),
        ("= helmet", "= \x1b[2J", 34, "'?[2J'"),
    ],
)
def test_an_error_gives_the_line_and_what_is_allowed(old, new, line, words):
    text = SAMPLE.replace(old, new)
    assert read(text).level is None
    assert any(p.startswith(f"my.txt:{line}: error") and words in p for p in report(text))


def test_every_problem_is_reported_at_once():
    text = SAMPLE.replace("storm", "x").replace(". x e x .", "e e").replace("mothership", "y")
    kinds = [(problem.line, problem.severity) for problem in read(text).problems.in_order]
    assert kinds == [(5, "error"), (12, "warning"), (20, "warning"), (40, "error")]


@pytest.mark.parametrize(("waves", "words"), [(0, "no waves"), (61, "the limit is 60")])
def test_the_number_of_waves_is_limited(waves, words):
    text = "[level]\nversion=2\n" + "".join(f"[wave {n}]\nrow=j\n" for n in range(waves))
    (problem,) = report(text)
    assert words in problem


@settings(max_examples=100)
@given(st.integers(20, len(SAMPLE)), st.integers(0, 60), st.text(max_size=20))
def test_any_edit_gives_a_level_that_starts_or_an_error(place, cut, junk):
    reading = read(SAMPLE[:place] + junk + SAMPLE[place + cut :])
    assert (reading.level is None) == reading.problems.fatal
    if isinstance(reading.level, StageLevel):
        assert Run(load_game("invaders"), options(reading.source.text)).state.script.waves


def mark(text):
    return fingerprint([LevelText("my.txt", text)])


def test_a_board_goes_by_the_play_alone():
    assert mark(SAMPLE) == "585092e070c946c4"
    for old, new in [("Sample", "Other"), ("storm", "hive"), ("depths", "none"), ("x", "z")]:
        assert mark(SAMPLE.replace(old, new)) == mark(SAMPLE)
    for old, new in [("8 9", "7 9"), ("p . p", "p p ."), ("burn", "aim"), ("play = 2", "play = 3")]:
        assert mark(SAMPLE.replace(old, new)) != mark(SAMPLE)


def test_a_version_2_file_implies_deluxe_and_its_replay_verifies(tmp_path, capsys):
    replay = tmp_path / "run.replay"
    assert main(["sim", PATH, "--seed", "1", "--seconds", "6", "--record", str(replay)]) == 0
    score, recording = json.loads(capsys.readouterr().out)["score"], decode(replay.read_bytes())
    assert recording.options.mode == "deluxe"
    assert verify(load_game("invaders"), recording).state.score == score > 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([PATH, "--mode", "standard"], "only mode deluxe plays"),
        ([OLD_PATH, "--mode", "deluxe"], "plays only version 2"),
        ([OLD_PATH, "--stage", "1"], "plays only version 2"),
        ([OLD_PATH, PATH], "'level-v1.txt' is version 1"),
        ([PATH, "--stage", "2"], "no stage 2"),
    ],
)
def test_a_mode_or_a_mix_that_cannot_be_played_is_refused(flags, cause, capsys):
    assert main(["sim", *flags]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("mode", ["standard", "original"])
def test_the_other_modes_refuse_it_from_a_recording_too(mode):
    with pytest.raises(LevelError, match="only mode deluxe"):
        Run(load_game("invaders"), options(mode=mode))


def test_a_save_resumes_without_the_file_and_one_with_a_forged_level_is_refused():
    run = RecordedRun(load_game("invaders"), options())
    bot_plays(run, 4)
    saved = decode(encode(run.recording()))
    assert RecordedRun.resume(run.game, saved).state == run.state
    forged = edited(saved, lambda data: data["levels"][0].update(text=SAMPLE.replace("4.5", "1e9")))
    with pytest.raises(BadData, match="speed is '1e9'"):
        RecordedRun.resume(run.game, forged).step(run.bot_pad())


def test_the_harshest_level_stays_within_the_limits_of_a_state():
    rows = "row = nsbfmkxx\n" * 4
    text = "[level]\nversion=2\npit=9090909090909\nfloor=soft\nwind=10\n[enemy.x]\ndrops=rubber\n"
    text += "".join(f"[wave {n}]\n{rows}speed=30\nsink=200\nreload=200\n" for n in range(60))
    run = Run(load_game("invaders"), replace(options(text), difficulty="hard"))
    while run.state.tick < 900:
        run.state.hearts = run.state.most_hearts
        run.step(run.game.bot(run.state)._replace(fire=True))
        if run.state.tick % 30 == 0:
            check_limits(to_data(run.state), run.variant.limits)
    assert run.state.script.number > 1


def test_the_starter_checks_clean_and_the_preview_tells_kinds_apart(tmp_path, capsys):
    path = str(tmp_path / "mine.txt")
    assert main(["levels", "new", "--deluxe", path]) == main(["levels", "check", path]) == 0
    printed = capsys.readouterr()
    assert printed.err == "" and "version 2, 3 of 4 waves played" in printed.out
    assert "(j) (j) [k] (j) (j)" in printed.out and "}m{  .  <e>' .  }m{" in printed.out
    assert "<e>' eye: attack burn, lives 3, shield below, drops cluster" in printed.out
