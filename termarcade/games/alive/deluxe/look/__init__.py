"""How deluxe Stayin' Alive looks and sounds."""
