"""Version 2 of the level format, which describes a stage of deluxe Pit Invaders."""
