"""GAME.py and GAME_deluxe.py: `RECIPES` and `SONGS` map NAME to sounds/GAME-NAME.wav."""
