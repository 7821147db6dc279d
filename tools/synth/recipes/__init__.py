"""One module for each game. Its `RECIPES` maps NAME to the recipe for sounds/GAME-NAME.wav."""
