"""The bot's run of each released mode ends as it does in release 0.1.0."""

import json

import pytest

from termarcade.cli import main

# (game, mode, difficulty, seed, seconds): the score, ticks and checksum that the release prints
RELEASED = {
    ("yars", "standard", "normal", 7, 180): (3905, 10800, "b0df097eeb14aeba"),
    ("yars", "standard", "hard", 8, 40): (960, 2400, "48122ea935e9de1d"),
    ("yars", "standard", "easy", 9, 40): (1100, 2400, "1306aeaa1755617c"),
    ("yars", "original", "normal", 7, 180): (19718, 10800, "29ef3482015eb0a0"),
    ("yars", "original", "hard", 8, 40): (7103, 2400, "d57233d8be79c3fd"),
    ("yars", "original", "easy", 9, 40): (5789, 2400, "1a4169f6b09660a6"),
    ("scroller", "standard", "normal", 7, 180): (51650, 7665, "4530c8bdb8c67299"),
    ("scroller", "standard", "hard", 8, 40): (7000, 2400, "ebe2e048260f2e92"),
    ("scroller", "standard", "easy", 9, 40): (6500, 2400, "d35594493b891540"),
    ("scroller", "endless", "normal", 7, 180): (84300, 10800, "69556327e0dcf31a"),
    ("scroller", "endless", "hard", 8, 40): (6500, 2400, "3f3f66078b1fc68f"),
    ("scroller", "endless", "easy", 9, 40): (6500, 2400, "815bc86fd115377c"),
    ("asteroids", "standard", "normal", 7, 180): (29660, 10800, "2c747058448ef00d"),
    ("asteroids", "standard", "hard", 8, 40): (5990, 2400, "98f51c07eb713825"),
    ("asteroids", "standard", "easy", 9, 40): (5500, 2400, "10b2369269f2c100"),
    ("asteroids", "original", "normal", 7, 180): (30960, 10800, "977c89f2705f6ea1"),
    ("asteroids", "original", "hard", 8, 40): (5740, 2400, "9770100e94c8b537"),
    ("asteroids", "original", "easy", 9, 40): (5840, 2400, "a6c9ff43e8bc47b4"),
    ("invaders", "standard", "normal", 7, 180): (7040, 10800, "4b34994c70aa9620"),
    ("invaders", "standard", "hard", 8, 40): (880, 2400, "485255879680e8cb"),
    ("invaders", "standard", "easy", 9, 40): (790, 2400, "cb421d76512539ac"),
    ("invaders", "original", "normal", 7, 180): (4710, 10800, "fde4e879bf22311f"),
    ("invaders", "original", "hard", 8, 40): (970, 2400, "eeced2827032fbd5"),
    ("invaders", "original", "easy", 9, 40): (1090, 2400, "23138de0b8585f1a"),
    ("alive", "standard", "normal", 7, 180): (6357, 7200, "0a92e30442e13cdd"),
    ("alive", "standard", "hard", 8, 40): (1790, 2400, "d38989c4e9d773e2"),
    ("alive", "standard", "easy", 9, 40): (590, 2400, "e5e8680ffbf10a9b"),
    ("alive", "endless", "normal", 7, 180): (11510, 10800, "4c27fd5bc04b9b1b"),
    ("alive", "endless", "hard", 8, 40): (2288, 2400, "ea0a395b01a6dac2"),
    ("alive", "endless", "easy", 9, 40): (1088, 2400, "be4e4fc2de923823"),
}


@pytest.mark.parametrize("run", RELEASED, ids=lambda run: "-".join(run[:3]))
def test_sim_prints_what_the_release_prints(run, capsys):
    flags = zip(("game", "mode", "difficulty", "seed", "seconds"), run, strict=True)
    assert main(["sim", *(f"--{flag}={value}" for flag, value in flags)]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["score"], printed["ticks"], printed["checksum"]) == RELEASED[run]
