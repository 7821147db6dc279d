"""The rules of deluxe Asteroids."""
