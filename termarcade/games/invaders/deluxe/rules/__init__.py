"""The rules of deluxe Pit Invaders."""
