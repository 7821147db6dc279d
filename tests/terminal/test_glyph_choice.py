"""Which glyphs are drawn: by the terminal's name, the window, the link and the player."""

import pytest

from termarcade.render.glyph_sets import BRAILLE, HALVES, OCTANTS, QUADRANTS, SEXTANTS
from tools.booth import Booth

KITTY = "kitty(0.42.0)"
ONLY_IN = {
    "octants": set(OCTANTS) - set(QUADRANTS),
    "sextants": set(SEXTANTS) - set(QUADRANTS),
    "braille": set(BRAILLE),
    "quadrants": set(QUADRANTS) - set(HALVES),
    "halves": set(HALVES) - {" "},
}


def on_screen(booth):
    letters = set(booth.text())
    return next((name for name, glyphs in ONLY_IN.items() if glyphs & letters), "ascii")


def why(booth, size=(80, 24)):
    return booth.cabinet.look_for(size).reason


@pytest.mark.parametrize(
    ("name", "glyphs"),
    [
        ("kitty(0.40.0)", "octants"),
        ("kitty(0.26.5)", "sextants"),
        ("kitty(0.19.2)", "halves"),
        ("ghostty 1.1.3", "octants"),
        ("ghostty 1.0.1", "halves"),
        ("foot(1.20.2)", "octants"),
        ("VTE(7800)", "octants"),
        ("VTE(7602)", "sextants"),
        ("WezTerm 20240203-110809-5046fc22", "sextants"),
        ("Konsole 24.12.3", "sextants"),
        ("iTerm2 3.5.14", "halves"),
        ("xterm.js(6.1.0-beta.302)", "sextants"),
        ("XTerm(379)", "halves"),
        ("tmux 3.3a", "halves"),
        ("kitty", "halves"),
        ("x" * 5000, "halves"),
    ],
    ids=lambda value: value[:20],
)
def test_the_name_and_version_choose_the_glyphs(name, glyphs):
    booth = Booth(link={"name": name})
    assert on_screen(booth) == glyphs and name[:20] in why(booth)


@pytest.mark.parametrize(
    ("env", "link", "glyphs"),
    [
        ({"WT_SESSION": "1"}, {}, "octants"),
        ({"WT_SESSION": "1", "TERM_PROGRAM": "vscode"}, {}, "halves"),
        ({"WT_SESSION": "1"}, {"name": "XTerm(379)"}, "halves"),
        ({"WT_SESSION": "1", "TERM": "screen-256color"}, {}, "halves"),
        ({"TMUX": "1"}, {"name": KITTY}, "halves"),
        ({"VTE_VERSION": "7006"}, {"version": "65;7006;1"}, "sextants"),
        ({"VTE_VERSION": "7006"}, {"version": "41;379;0"}, "halves"),
        ({"TERM": "alacritty"}, {"version": "0;1302;1"}, "sextants"),
        ({"TERM": "alacritty"}, {"version": "0;1100;1"}, "halves"),
        ({"LANG": "en_IN"}, {"name": KITTY}, "octants"),
        ({"LANG": "C"}, {"name": KITTY}, "ascii"),
    ],
)
def test_variables_name_a_terminal_unless_they_may_be_inherited(env, link, glyphs):
    assert on_screen(Booth(env=env, link=link)) == glyphs


def test_the_first_frame_does_not_wait_for_the_name():
    booth = Booth(link={"name": KITTY, "rtt": 0.2})
    first = b"".join(data for shown, data in booth.log if shown <= 0.1)
    assert b"Press Enter" in first and not ONLY_IN["octants"] & set(first.decode())
    booth.wait(1)
    assert on_screen(booth) == "octants"


def test_glyphs_of_the_wrong_width_are_refused_and_leave_no_trace(monkeypatch):
    monkeypatch.setattr("pyte.screens.wcwidth", lambda letter: 1 + (letter in ONLY_IN["octants"]))
    booth = Booth(link={"name": KITTY})
    assert booth.text() == Booth().text() and "wrong width" in why(booth)


def test_a_name_that_comes_in_pieces_or_holds_controls_is_never_typed_or_shown():
    booth = Booth(link={"silent": True})
    for byte in "\x1bP>|q\rq\x9b\x1b\\\x1b[1;3R":
        booth.send(byte)
        booth.wait(0.01)
    assert "Press Enter" in booth.text() and "not given its name" in why(booth)


@pytest.mark.parametrize("glyphs", ONLY_IN)
def test_the_setting_overrides_the_name_and_the_link(glyphs):
    booth = Booth("invaders", glyphs=glyphs, link={"name": KITTY, "rate": 20_000, "rtt": 0.1})
    booth.start().autopilot().wait(3)
    assert on_screen(booth) == glyphs


def test_settings_show_a_sample_of_each_set_and_keep_the_one_picked():
    booth = Booth()
    booth.tap(",")
    booth.click("Glyphs")
    for name, glyphs in ONLY_IN.items():
        line = next(line for line in booth.text().splitlines() if f"  {name} " in line)
        assert glyphs & set(line)
    booth.click("sextants")
    assert on_screen(Booth()) == "sextants"


@pytest.mark.parametrize(
    ("size", "link", "glyphs"),
    [
        ((40, 13), {}, "braille"),
        ((120, 14), {}, "braille"),
        ((79, 22), {}, "quadrants"),
        ((40, 13), {"name": KITTY}, "octants"),
        ((40, 13), {"name": KITTY, "rate": 4000}, "octants"),
    ],
)
def test_a_small_window_gets_glyphs_that_fit_the_field(size, link, glyphs):
    booth = Booth("scroller", size=size, link=link)
    booth.wait(2)
    booth.start().autopilot().wait(3)
    assert on_screen(booth) == glyphs and booth.state.tick > 100


@pytest.mark.parametrize("limit", [{"env": {"TERM": "linux"}}, {"ascii": True}, {"colors": "none"}])
def test_with_only_half_blocks_or_text_a_small_window_is_told_what_it_needs(limit):
    assert "Need 80x23" in Booth(size=(60, 20), **limit).text()


def test_a_slow_link_gets_half_blocks_until_it_recovers():
    booth = Booth("asteroids", link={"name": KITTY}).start().autopilot()
    booth.rate = 8000
    booth.wait(8)
    assert on_screen(booth) not in ("octants", "sextants") and why(booth) == "the link is slow"
    booth.rate = None
    booth.wait(12)
    assert on_screen(booth) == "octants" and "Paused" not in booth.text()


def test_a_link_that_is_slow_from_the_start_has_half_blocks_before_play_begins():
    booth = Booth("scroller", link={"name": KITTY, "rate": 8000, "rtt": 0.1})
    booth.wait(3)
    assert "Press Enter" in booth.text() and on_screen(booth) == "halves"


def test_one_late_answer_does_not_change_the_glyphs():
    booth = Booth("asteroids", link={"name": KITTY}).start().autopilot()
    booth.wait(1)
    booth._link_free = booth.now() + 0.4
    booth.wait(3)
    assert b"\x1b[2J" not in booth.output(1) and on_screen(booth) == "octants"


@pytest.mark.parametrize("has_it", [True, False])
def test_frames_are_synchronised_only_where_the_terminal_says_that_it_can(has_it):
    booth = Booth(link={"name": KITTY, "kitty": has_it}).start()
    booth.wait(1)
    output = booth.output()
    assert output.count(b"\x1b[?2026h") == output.count(b"\x1b[?2026l")
    assert output.count(b"\x1b[?2026h") > 10 if has_it else b"2026h" not in output


def test_an_unknown_terminal_is_not_asked_what_some_would_print():
    assert b"$p" not in Booth().output()
