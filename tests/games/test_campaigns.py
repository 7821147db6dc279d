"""A folder of level files is a campaign."""

import json
import shutil
from pathlib import Path

import pytest

from termarcade.cli import main
from termarcade.engine.replay.recording import decode
from termarcade.engine.state import Options
from termarcade.games import load_game
from termarcade.levels.files import LevelFiles
from termarcade.store.entries import Board

SAMPLE = Path(__file__).parents[1] / "samples" / "campaign-v1"
LEVEL = "[enemy.ant]\n[enemies]\nant = 2\n"
TITLE, ORDER = "Down the Café Stairs", ["scouts.txt", "guards.txt"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Ant Hill").mkdir()
    return tmp_path / "Ant Hill"


def fill(folder, *names, text=LEVEL):
    for name in names:
        (folder / name).write_text(text)


def read(*paths):
    levels = LevelFiles([str(path) for path in paths]).read()
    return levels.title, [source.name for source in levels.sources], list(map(str, levels.problems))


def board(*paths):
    levels = LevelFiles([str(path) for path in paths]).read()
    return Board.of(load_game("invaders"), Options(levels=levels.sources, campaign=levels.title))


def test_a_bare_folder_has_its_name_and_the_natural_order(folder, monkeypatch):
    names = ["1.txt", "1b.TXT", "2", "10.lvl", "Level 2.txt", "level_3.txt", "level10.txt"]
    fill(folder, *reversed(names))
    assert read(folder) == ("Ant Hill", names, [])
    monkeypatch.chdir(folder)
    assert read(".") == read("../Ant Hill/") == read(folder)


def test_stray_files_are_ignored_even_if_they_hold_a_level(folder):
    fill(folder, "1.txt", "README", "ReadMe.txt", "notes.txt", "guide.md", "1.txt~", "#1.txt#")
    fill(folder, ".1.txt.swp", "._1.txt", "1.txt.bak", "1.txt.orig", "~$1.txt", "1.txt.~2~")
    for name in (".DS_Store", "Thumbs.db", "cover.png"):
        (folder / name).write_bytes(bytes(range(256)))
    fill(folder, "desktop.ini", text="[.ShellClassInfo]\n")
    (folder / "drafts").mkdir()
    assert read(folder) == ("Ant Hill", ["1.txt"], [])


def test_a_text_file_that_is_no_level_is_left_out_with_a_warning(folder):
    fill(folder, "1.txt")
    fill(folder, "story.txt", text="Once there were ants.")
    _, names, (warning,) = read(folder)
    assert names == ["1.txt"] and "warning: left out 'story.txt'" in warning


def test_the_sample_gives_a_title_and_an_order():
    assert read(SAMPLE) == (TITLE, ORDER, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_campaign_file_may_be_saved_and_typed_in_other_ways(folder, encoding):
    fill(folder, *ORDER)
    lines = [" [ Campaign ] ; mine", f"TITLE: “{TITLE}”", "Level=.\\SCOUTS.TXT", "\tlevel : guards"]
    (folder / "Campaign.txt.txt").write_bytes("\r\n".join(lines).encode(encoding))
    assert read(folder) == (TITLE, ORDER, [])


def test_a_campaign_file_may_give_only_a_title_or_only_an_order(folder):
    fill(folder, "a.txt", "b.txt", "c.txt")
    fill(folder, "campaign.txt", text="[campaign]\ntitle = Ants\x1b[2J")
    assert read(folder) == ("Ants?[2J", ["a.txt", "b.txt", "c.txt"], [])
    fill(folder, "campaign.txt", text="[campaign]\nlevel = b\nlevel = a\nlevel = b")
    title, names, (warning,) = read(folder)
    assert (title, names) == ("Ant Hill", ["b.txt", "a.txt", "b.txt"])
    assert "'c.txt' is not played" in warning


def test_every_problem_is_reported_at_once_with_its_line(folder):
    fill(folder, "one.txt", text="[enemy.ant]\nlives = many")
    lines = ["[campaign]", "version = 2", "titel = A", f"title = {'A' * 41}", "title = B"]
    lines += ["level = one", "level = onr.txt", "two.txt", "[levels]"]
    fill(folder, "campaign.txt", text="\n".join(lines))
    expected = [
        "campaign.txt:2: error: version 2 needs a newer termarcade",
        "campaign.txt:3: error: unknown key 'titel'",
        "campaign.txt:4: error: title has 41 letters",
        "campaign.txt:5: error: title is 'B' here but",
        "campaign.txt:7: error: level 'onr.txt' is not a file in this folder. Did you mean 'one",
        "campaign.txt:8: error: found 'two.txt'",
        "campaign.txt:9: error: unknown section 'levels'",
        "one.txt:2: error: lives is 'many'",
    ]
    for problem, words in zip(read(folder)[2], expected, strict=True):
        assert words in problem


def test_no_name_reaches_outside_the_folder(folder):
    fill(folder.parent, "out.txt")
    outside = folder.parent / "out.txt"
    (folder / "link.txt").symlink_to(outside)
    assert read(folder)[1] == [] and "leads out of the folder" in read(folder)[2][0]
    names = ["../out.txt", "..\\out.txt", str(outside), "..", "link.txt", ""]
    fill(folder, "campaign.txt", text="\nlevel = ".join(["[campaign]", *names]))
    _, played, problems = read(folder)
    assert played == [] and [": error: " in problem for problem in problems] == [True] * len(names)


def test_the_limits_are_named(folder):
    assert "has no level files" in read(folder)[2][0]
    fill(folder, *(f"{number}.txt" for number in range(26)))
    assert "52 level files were named; the limit is 50" in read(folder, folder)[2][0]
    fill(folder, *(f"{number}.txt" for number in range(51)))
    assert "51 level files; the limit is 50" in read(folder)[2][0]
    fill(folder, "campaign.txt", text="[campaign]" + "\nlevel = 1" * 51)
    assert "campaign.txt:52: error: 51 levels are listed" in read(folder)[2][0]
    fill(folder, *(f"{number}.png" for number in range(1000)), text="")
    assert "limit of 1000 entries" in read(folder)[2][0]


def test_a_campaign_has_its_own_board_which_goes_by_its_title_and_its_play(tmp_path):
    moved = shutil.copytree(SAMPLE, tmp_path / "moved")
    assert board(moved) == board(SAMPLE) != board(*(SAMPLE / name for name in ORDER))
    assert board(moved).series.startswith(f"{TITLE} #")
    fill(moved, "guards.txt")
    assert board(moved) != board(SAMPLE)


def test_a_folder_among_files_takes_its_place_in_the_order(folder):
    fill(folder, "1.txt", "2.txt")
    assert read(folder, SAMPLE / "guards.txt") == (
        "Ant Hill+guards",
        ["1.txt", "2.txt", "guards.txt"],
        [],
    )


def test_check_sim_and_replay_take_a_campaign(tmp_path, folder, capsys):
    assert main(["levels", "check", str(SAMPLE)]) == 0
    report = capsys.readouterr().out
    assert TITLE in report and report.index("Scouts: 3") < report.index("Guards: 4")
    assert main(["levels", "check", str(folder)]) == 1
    replay = tmp_path / "run.replay"
    assert main(["sim", str(SAMPLE), "--seed", "1", "--record", str(replay)]) == 0
    assert json.loads(capsys.readouterr().out)["outcome"] == "won"
    assert decode(replay.read_bytes()).options.campaign == TITLE
    assert main(["replay", str(replay), "--verify"]) == 0
