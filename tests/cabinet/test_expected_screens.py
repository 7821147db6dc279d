"""Every game and page looks as its file in tests/screens says."""

import pytest

from tools.scenes import SCENES
from tools.screen_text import from_text, to_text
from tools.screens import FOLDER, actual_screen, expected_screen

ADVICE = "review and accept it with `python -m tools.screens --pictures FOLDER`"


@pytest.mark.parametrize("name", SCENES)
def test_a_screen_is_as_expected(name):
    assert actual_screen(name).splitlines() == expected_screen(name).splitlines(), ADVICE


def test_every_file_belongs_to_a_scene():
    assert {path.stem for path in FOLDER.iterdir()} == set(SCENES)


def test_a_file_holds_the_whole_picture():
    text = expected_screen("scroller-standard-city")
    assert to_text(from_text(text)) == text
