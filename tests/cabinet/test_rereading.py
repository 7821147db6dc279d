"""Making a level is edit, R, play."""

import os

import pytest

from termarcade.cli import main
from termarcade.cli.arguments import parse
from termarcade.cli.play import first_route
from tools.booth import Booth


def ants(count):
    return f"[enemy.ant]\n[enemies]\nant = {count}\n"


@pytest.fixture
def level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Ant Hill").mkdir()
    (tmp_path / "Ant Hill" / "1.txt").write_text(ants(2))
    return tmp_path / "Ant Hill" / "1.txt"


def opened(*words):
    booth = Booth(None, fps=5)
    booth.cabinet.go(first_route(parse(words), booth.session, booth.worker.store))
    booth.wait(0.1)
    return booth


def press(booth, *keys):
    for key in keys:
        booth.tap(key)
        booth.wait(0.3)


def texts(booth):
    return [source.text for source in booth.run.options.levels]


def test_the_title_shows_on_the_card_in_play_and_in_the_scores(level, capsys):
    booth = opened("Ant Hill").autopilot()
    assert "Ant Hill" in booth.text()
    press(booth, "enter")
    assert "Ant Hill" in booth.text().splitlines()[-1]
    assert booth.wait_until(lambda: booth.live.rank)
    main(["scores"])
    assert "invaders / standard / normal / Ant Hill #" in capsys.readouterr().out


def test_a_restart_reads_the_folder_again_from_the_pause_and_from_the_ending(level):
    booth = opened("Ant Hill").start().autopilot()
    level.write_text(ants(1))
    press(booth, "p", "r")
    assert texts(booth) == [ants(1)] and "Restarted with the new levels" in booth.text()
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(2)
    level.with_name("2.txt").write_text(ants(3) + "[level]\nlives_cart = 11")
    press(booth, "r")
    assert len(texts(booth)) == 2 and "2.txt:5: warning" in booth.text()


def test_errors_are_shown_and_nothing_is_lost(level):
    booth = opened(str(level.relative_to(level.parents[1]))).start()
    booth.wait(1)
    run = booth.run
    level.write_text(ants("many") + "bee = 1")
    press(booth, "p", "r", "r")
    assert "1.txt:3: error: ant is 'many'" in booth.text() and "1.txt:4: error" in booth.text()
    press(booth, "esc")
    assert "Paused" in booth.text() and booth.run is run
    level.unlink()
    press(booth, "r")
    assert "cannot read this level file" in booth.text()
    level.write_text(ants(5))
    press(booth, "r")
    assert texts(booth) == [ants(5)]
    press(booth, "u")
    assert booth.run is run


def test_the_files_are_read_only_on_the_store_s_thread(level):
    booth = opened("Ant Hill").start()
    press(booth, "p")
    drain, booth.worker.drain = booth.worker.drain, lambda: None
    press(booth, "r")
    assert "Paused" in booth.text()
    level.write_text(ants(4))
    booth.worker.drain = drain
    booth.wait(0.1)
    assert texts(booth) == [ants(4)]


def test_many_edits_do_not_crowd_out_other_interrupted_runs(level):
    other = Booth("invaders", fps=1).start()
    other.wait(6)
    press(other, "q")
    booth = opened("Ant Hill").start()
    for count in range(5, 9):
        booth.wait(6)
        level.write_text(ants(count))
        press(booth, "p", "r")
    assert "" in [entry.board.series for entry in booth.worker.store.interrupted("")]


def test_a_save_of_other_levels_restarts_as_itself_and_one_of_these_is_read_again(level):
    press(Booth("invaders").start(), "s")
    booth = opened("Ant Hill").start()
    press(booth, "v", "p", "r")
    assert texts(booth) == []
    press(opened("Ant Hill").start(), "s")
    level.write_text(ants(7))
    booth = opened("Ant Hill").start()
    press(booth, "v")
    assert texts(booth) == [ants(2)]
    press(booth, "p", "r")
    assert texts(booth) == [ants(7)]


@pytest.mark.parametrize(("named", "count"), [((), 2), (("Ant Hill",), 6)])
def test_a_resumed_run_reads_no_file_unless_it_is_named_again(level, named, count):
    first = opened("Ant Hill").start()
    first.wait(1)
    press(first, "q")
    level.write_text(ants(6))
    booth = opened("--resume", *named)
    press(booth, "r")
    assert texts(booth) == [ants(count)] and booth.state.tick < 60


def test_a_level_from_a_pipe_is_kept_for_restarts():
    reading, writing = os.pipe()
    os.write(writing, ants(3).encode())
    os.close(writing)
    booth = opened(f"/dev/fd/{reading}").start()
    run = booth.run
    press(booth, "p", "r")
    os.close(reading)
    assert booth.run is not run and texts(booth) == [ants(3)]


STAGE = "[level]\nversion = 2\n[wave 1]\nrow = j j\n"


def test_a_campaign_of_version_2_is_played_in_deluxe_to_its_own_board(level):
    for name in ("1.txt", "2.txt"):
        level.with_name(name).write_text(STAGE)
    booth = opened("Ant Hill").start().autopilot()
    booth.wait(0.3)
    assert "Ant Hill" in booth.text()
    assert booth.wait_until(lambda: booth.live.rank, seconds=120)
    assert (booth.state.outcome, booth.state.stage) == ("won", 2)
    assert booth.live.board.label(booth.run.game).startswith("deluxe · normal · Ant Hill #")


def test_the_mode_follows_an_edit_of_the_version(level):
    level.with_name("2.txt").write_text(ants(1))
    booth = opened("Ant Hill").start()
    level.write_text(STAGE)
    press(booth, "p", "r")
    assert "this is version 2, but '2.txt' is version 1" in booth.text()
    level.with_name("2.txt").unlink()
    press(booth, "r")
    assert booth.state.mode == "deluxe" and "in mode deluxe" in booth.text()
    level.write_text(ants(2))
    press(booth, "p", "r")
    assert booth.state.mode == "standard"


def test_a_mode_that_was_asked_for_is_kept(level):
    booth = opened("Ant Hill", "--mode", "original").start()
    press(booth, "s")
    level.write_text(STAGE)
    press(booth, "p", "r")
    assert "version 2" in booth.text() and booth.state.mode == "original"
    level.write_text(ants(3))
    booth = opened("Ant Hill").start()
    press(booth, "v", "p", "r")
    assert (texts(booth), booth.state.mode) == ([ants(3)], "original")
