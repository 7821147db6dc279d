"""The menu, scores, saves, replays and settings, as a player meets them."""

import json
from copy import deepcopy

import pytest

from termarcade.cli import main
from termarcade.engine.state import LevelText, Options
from termarcade.games import BUILT_IN
from termarcade.store.entries import Board
from tools.booth import Booth


def press(booth, *keys):
    for key in keys:
        booth.tap(key)
        booth.wait(0.15)
    return booth.text()


def lose(booth):
    assert booth.wait_until(lambda: booth.run.over)
    booth.wait(1.6)
    return booth


def test_enter_leads_from_the_menu_into_a_game_and_q_leads_back_to_continue_it():
    booth = Booth(None)
    assert all(title in booth.text() for title in BUILT_IN.values())
    assert "continue" not in booth.text()
    press(booth, "right", "down", "enter", "enter")
    assert (booth.run.game.id, booth.state.difficulty) == ("scroller", "hard")
    press(booth, "p")
    state = deepcopy(booth.state)
    assert "continue Duskwing" in press(booth, "q")
    assert "Paused" in press(booth, "c") and booth.state == state


def test_the_mouse_chooses_a_game_and_starts_it():
    booth = Booth(None, size=(130, 40))
    booth.click("Asteroids")
    booth.click("Asteroids")
    booth.click("Press Enter")
    assert booth.run.game.id == "asteroids"


def test_the_demo_plays_then_goes_still_until_a_key():
    booth = Booth(None, fps=2)
    booth.wait(20)
    assert booth.output(15)
    booth.wait(600)
    assert booth.output(31) == b"" and booth.cabinet.wake_at() is None
    press(booth, "z")
    assert booth.cabinet.wake_at()


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_save_outlasts_the_program_and_restores_everything(game):
    booth = Booth(game, fps=2).start().autopilot()
    booth.wait(8)
    assert "Saved" in press(booth, "p", "s")
    later = Booth(game, Options(difficulty="easy", seed=5)).start()
    assert "Paused" in press(later, "p", "v")
    assert later.state == booth.state and later.run.loaded


def test_a_save_carries_its_levels():
    levels = (LevelText("gone.txt", "[enemy.a]\n[level]\nlives_cart = 9"),)
    press(Booth("invaders", Options(levels=levels)).start(), "s")
    booth = Booth("invaders").start()
    press(booth, "v")
    assert booth.run.options.levels == levels and booth.state.lives == 9


@pytest.mark.parametrize("kitty", [False, True])
def test_a_new_best_is_celebrated_named_listed_and_watched(kitty, capsys):
    booth = lose(Booth("alive", link={"kitty": kitty}).start())
    score = booth.state.score
    assert "NEW BEST" in booth.text() and "arcade-best" in booth.heard
    press(booth, "n")
    assert "Қа q" in press(booth, "Қ", "а", "space", "q", "enter", "o")
    assert "0:05/" in press(booth, "enter", "p", "right")
    assert "x4" in press(booth, "up", "up", "p")
    booth.wait(15)
    assert "Game Over" in booth.text() and f"SCORE {score}" in booth.text()
    assert main(["scores", "--game", "alive", "--json"]) == 0
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["name"], row["score"], row["loaded"]) == ("Қа q", score, False)
    assert main(["replay", str(row["id"]), "--verify"]) == 0
    assert f"BEST {score}" in Booth("alive").start().text()
    assert f"best {score}" in Booth(None).press("tab")  # from deluxe to standard


def test_o_pauses_and_a_run_that_loaded_a_save_is_marked():
    booth = Booth("alive").start()
    assert "No scores yet" in press(booth, "o") and "Paused" in booth.text()
    press(booth, "esc", "p", "s", "v")
    assert "loaded a save" in press(lose(booth), "o")
    press(booth, "q")
    assert booth.cabinet.closed


def test_settings_take_effect_at_once_and_are_kept_but_flags_are_not(home):
    booth = Booth(None, fps=20)
    press(booth, ",", "down", "down", "left")
    booth.click("Glyphs")
    booth.click("ascii")
    press(booth, "esc")
    assert booth.text().isascii() and "< 90 >" in booth.text()
    settings = Booth(None).session.settings
    assert (settings.volume, settings.ascii, settings.fps) == (90, True, 60)


def test_keys_can_be_remapped_and_wasd_moves_save():
    booth = Booth(None)
    press(booth, ",")
    booth.click("Keys")
    booth.click("W A S D")
    booth.click("Fire")
    press(booth, "x")
    booth = Booth().start()
    y = booth.state.ship.y
    assert "Saved" not in press(booth, "s") and booth.state.ship.y > y
    assert "Saved" in press(booth, "x", "b") and "yars-shot" in booth.heard
    assert booth.session.settings.keys["second"] == ("space",)


def test_the_colour_blind_palette_has_no_green():
    def greens(**settings):
        screen = Booth("invaders", **settings).screen()
        colors = {c for row in screen.buffer.values() for v in row.values() for c in (v.fg, v.bg)}
        return [c for c in colors if len(c) == 6 and c[2:4] > max(c[:2], c[4:])]

    assert greens() and not greens(colorblind=True)


@pytest.mark.parametrize(("game", "unused"), [("yars", 0), ("scroller", 3), ("alive", 5)])
def test_help_marks_the_keys_that_a_game_does_not_use(game, unused):
    booth = Booth(game)
    booth.tap("?")
    assert booth.text().count("(not in this game)") == unused
    assert "small step" in booth.text()


def test_autofire_and_help():
    booth = Booth().start()
    press(booth, "f")
    booth.wait(2)
    assert booth.heard.count("yars-shot") > 5
    assert "load the last save" in press(booth, "?")


def test_list_gives_games_and_modes(capsys):
    assert main(["list", "--json"]) == 0
    games = json.loads(capsys.readouterr().out)
    assert [game["id"] for game in games] == list(BUILT_IN)
    assert all(game["modes"][0] == "standard" for game in games)


def test_a_run_resumed_in_two_windows_gives_two_scores():
    press(Booth("alive").start(), "q")
    first, second = Booth(None), Booth(None)
    for booth in (first, second):
        press(booth, "c", "p")
    for booth in (first, second):
        lose(booth)
    assert len(second.worker.store.board(Board.of(second.run.game, second.run.options))) == 2
    assert "continue" not in Booth(None).text()


def test_false_starts_do_not_push_out_a_real_run():
    booth = Booth(None)
    press(booth, "1", "enter")
    booth.wait(10)
    press(booth, "q", *"1q1q1q1q")
    assert [entry.ticks > 600 for entry in booth.worker.store.interrupted("")] == [False, True]


def test_the_menu_keeps_a_chosen_mode_past_games_that_lack_it():
    booth = Booth(None)
    press(booth, "tab", "tab", "right", "right", "enter", "enter")
    assert (booth.run.game.id, booth.state.mode) == ("asteroids", "original")
