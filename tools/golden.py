"""Record the golden replays that are missing: `python -m tools.golden`.

When a game's behaviour changes on purpose, raise its `rules` number and run this. The old
recordings stay, to prove that replays from older rules still play.
"""

from pathlib import Path

from termarcade.cli import main
from termarcade.games import BUILT_IN, load_game

FOLDER = Path(__file__).parents[1] / "tests" / "golden"
SECONDS = 90


def golden_path(game, mode):
    """Give the file for a game's present rules."""
    return FOLDER / f"{game}-{mode}-rules{load_game(game).rules}.replay"


if __name__ == "__main__":
    for game in BUILT_IN:
        for mode in load_game(game).modes:
            if not (path := golden_path(game, mode)).exists():
                run = ["--game", game, "--mode", mode, "--seed", "1", "--seconds", str(SECONDS)]
                main(["sim", *run, "--record", str(path)])
