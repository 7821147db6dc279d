"""The menu, the title card and the help, as a newcomer meets them."""

import pytest

from termarcade import Options, load_game
from termarcade.cli.arguments import parse
from termarcade.cli.play import first_route
from termarcade.games import BUILT_IN
from tools.booth import Booth


def menu(**how):
    return Booth(None, fps=4, **how)


def chosen(booth):
    booth.start()
    return booth.run.game.id, booth.state.mode


def test_a_new_player_starts_on_deluxe_and_sees_every_mode():
    booth = menu()
    assert "standard  original  deluxe" in booth.text()
    assert chosen(booth) == ("yars", "deluxe")


@pytest.mark.parametrize("game", BUILT_IN)
def test_each_mode_has_a_line_of_its_own(game):
    booth, game = menu(), load_game(game)
    booth.press(*["right"] * list(BUILT_IN).index(game.id))
    assert len(set(game.taglines.values())) == len(game.modes)
    for mode in game.modes:
        assert game.taglines[mode] in booth.press("tab")


def test_a_narrow_window_cuts_the_line_at_a_clause():
    line = next(row for row in menu(size=(40, 13)).screen().display if "Eat" in row).strip()
    whole = load_game("yars").taglines["deluxe"]
    assert whole.startswith(line) and whole[len(line)] in ".,:;"


def test_the_choice_is_remembered_even_if_nothing_was_played():
    menu().press("right", "right", "tab", "tab", "q")
    assert chosen(menu()) == ("asteroids", "original")


def test_a_flag_wins_over_the_remembered_mode():
    menu().press("right", "q")
    booth = menu()
    booth.cabinet.go(first_route(parse(["--mode", "original"]), booth.session, booth.worker.store))
    assert chosen(booth) == ("yars", "original")


def test_a_mode_can_be_clicked():
    booth = menu()
    booth.click("original")
    assert chosen(booth) == ("yars", "original")


def test_the_title_card_comes_once_for_each_mode():
    booth = menu()
    assert "Press Enter" in booth.press("enter") and "rich food" in booth.text()
    assert "Press Enter" in booth.press("q", "enter")  # it has still not been played
    assert "SCORE" in booth.press("enter", "q", "enter")
    later = menu()
    assert "SCORE" in later.press("enter")
    assert "Press Enter" in later.press("q", "tab", "enter")


def test_tab_changes_the_mode_on_the_title_card_and_the_menu_follows():
    booth = menu()
    assert load_game("yars").goal_in("original")[:40] in booth.press("enter", "tab", "tab")
    assert chosen(booth) == ("yars", "original")
    assert load_game("yars").taglines["original"] in booth.press("q")


def test_tab_leaves_alone_a_stage_that_belongs_to_one_mode():
    booth = Booth("yars", Options("deluxe", stage=2))
    assert "Tab" not in booth.press("tab")
    assert booth.start().run.options.mode == "deluxe"


@pytest.mark.parametrize("size", [(80, 24), (46, 19), (190, 50)])
def test_help_has_the_legend(size):
    booth = Booth("yars", Options("deluxe"), size=size)
    text = booth.press("?")
    assert all(label in text for _, label in load_game("yars").cast_in("deluxe"))


def test_q_is_called_by_where_it_leads():
    from_the_menu, direct = menu(), Booth("alive", fps=4)
    assert "Q quit" in from_the_menu.text()
    from_the_menu.press("left", "tab", "enter")
    for booth, word in ((from_the_menu, "menu"), (direct, "quit")):
        assert f"Q {word}" in booth.text()
        assert f"Q {word}" in booth.press("enter")
        assert f"Q {word}" in booth.press("p")
        assert f"{word}, keeping the run" in booth.press("?")
        booth.press("esc", "p")
        booth.wait_until(lambda booth=booth: booth.run.over)
        booth.wait(2)
        assert f"Q {word}" in booth.text() and "Game Over" in booth.text()
        booth.press("q")
    assert direct.cabinet.closed and "Player user" in from_the_menu.text()


@pytest.mark.parametrize("place", range(len(BUILT_IN)))
def test_the_smallest_window_shows_every_mode_and_each_feat_whole(place):
    game, booth = load_game(list(BUILT_IN)[place]), menu(size=(40, 13))
    text = booth.press(*["right"] * place)
    assert all(mode in text for mode in game.modes)
    page = booth.press("p")
    assert all(feat.task in page for feat in game.variant("deluxe").goals.feats)
