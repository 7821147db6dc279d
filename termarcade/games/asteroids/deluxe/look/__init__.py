"""How deluxe Asteroids looks and sounds."""
