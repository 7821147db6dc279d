"""Clumsy runs that release 0.1.0 recorded still verify, and would not if a hit box grew."""

from importlib import import_module

import pytest

from termarcade import Size
from termarcade.cli import main
from tools.golden import CLUMSY_SEEDS, clumsy_path


def larger(box):
    """Move each edge of a hit box half a pixel out, or do so to every box of a table."""
    if isinstance(box, Size):
        return Size(box.width + 1, box.height + 1)
    if isinstance(box, float):
        return box + 0.5
    if isinstance(box, dict):
        return {name: larger(each) for name, each in box.items()}
    for part in ("size", "radius"):
        if hasattr(box, part):
            return box._replace(**{part: larger(getattr(box, part))})
    return tuple(larger(each) for each in box)


# Names in each game's tuning. The first is the player's own.
HIT_BOXES = {
    "yars": ("SHIP_HIT_BOX", "SWIRL_SIZE", "MISSILE_SIZE", "CANNON_SIZE", "ENEMY_SIZE"),
    "scroller": ("SHIP_SIZE", "ORB_SIZE", "BOLT_SIZE", "BREEDS"),
    "asteroids": ("SHIP_RADIUS", "SHOT_RADIUS", "BOLT", "ROCKS", "VISITORS"),
    "invaders": ("CART_SIZE", "BOMB_SIZE", "MYSTERY_SIZE"),
    "alive": ("BAD_REACH", "GOOD_REACH", "BAD_UNTIL_Y"),
}


def verdicts(game, mode):
    for seed in CLUMSY_SEEDS[game, mode]:
        yield main(["replay", str(clumsy_path(game, mode, seed)), "--verify"])


def enlarge(monkeypatch, game, name):
    tuning = import_module(f"termarcade.games.{game}.tuning")
    monkeypatch.setattr(tuning, name, larger(getattr(tuning, name)))


@pytest.mark.parametrize(("game", "mode"), CLUMSY_SEEDS)
def test_clumsy_runs_verify(game, mode):
    assert set(verdicts(game, mode)) == {0}


@pytest.mark.parametrize(("game", "mode"), CLUMSY_SEEDS)
def test_every_mode_has_a_near_miss_of_the_player(game, mode, monkeypatch):
    enlarge(monkeypatch, game, HIT_BOXES[game][0])
    assert 1 in verdicts(game, mode)


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game, names in HIT_BOXES.items() for name in names[1:]]
)
def test_every_other_hit_box_has_a_near_miss(game, name, monkeypatch):
    enlarge(monkeypatch, game, name)
    assert any(1 in verdicts(game, mode) for each, mode in CLUMSY_SEEDS if each == game)
