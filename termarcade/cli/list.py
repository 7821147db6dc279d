"""`termarcade list`: the games and their modes."""

import json
import sys
from argparse import Namespace

from termarcade.games import game_ids, load_game, skipped_games


def run(arguments: Namespace) -> int:
    """Print the games."""
    games = [load_game(game) for game in game_ids()]
    for problem in skipped_games():
        print(f"termarcade: {problem}", file=sys.stderr)
    if arguments.json:
        print(json.dumps([{"id": g.id, "title": g.title, "modes": g.modes} for g in games]))
        return 0
    for game in games:
        print(f"{game.id:<12}{game.title:<18}{', '.join(game.modes)}")
    return 0
