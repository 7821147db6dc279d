"""Print the tables of docs/balance.md, or draw a contact sheet."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from termarcade.engine.state import DIFFICULTIES
from termarcade.engine.variants import DELUXE
from termarcade.games import BUILT_IN, load_game
from tools.balance import classic, deluxe


def _print_row(cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def _print_heading(columns):
    _print_row(columns)
    print(f"{'|---' * len(columns)}|")


def _print_classic(asked, each):
    _print_heading(classic.COLUMNS)
    for game in asked.games:
        modes = asked.modes or [mode for mode in load_game(game).modes if mode != DELUXE]
        for cell in product([game], modes, asked.difficulties):
            _print_row(classic.row(cell, each))


def _print_deluxe(asked, each):
    for game in asked.games:
        _print_heading(("Check", BUILT_IN[game]))
        checks = deluxe.Checks(game, each)
        for part in asked.deluxe or deluxe.PARTS:
            for cells in getattr(checks, part)():
                _print_row(cells)


def _arguments():
    parser = argparse.ArgumentParser("python -m tools.balance", description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", default=list(BUILT_IN))
    add("--modes", nargs="+")
    add("--difficulties", nargs="+", default=DIFFICULTIES)
    add("--deluxe", nargs="*", choices=deluxe.PARTS, help="the deluxe checks: all, or these")
    add("--sheet", metavar="PNG", help="draw a deluxe run of the first game")
    add("--glyphs", default="octants", help="of the sheet")
    add("--seeds", type=int, default=50)
    add("--first-seed", type=int, default=0)
    add("--jobs", type=int)
    return parser.parse_args()


def main():
    """Do what the flags ask."""
    asked = _arguments()
    if asked.sheet:
        from tools.balance.contact_sheet import write_sheet  # which alone needs a screen

        write_sheet(asked.sheet, asked.games[0], asked.first_seed, asked.glyphs)
        return
    seeds = range(asked.first_seed, asked.first_seed + asked.seeds)
    with ProcessPoolExecutor(asked.jobs) as pool:
        tables = _print_classic if asked.deluxe is None else _print_deluxe
        tables(asked, lambda function: list(pool.map(function, seeds)))


if __name__ == "__main__":
    main()
