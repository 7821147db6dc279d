"""How deluxe Pit Invaders looks and sounds."""
