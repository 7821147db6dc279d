"""How deluxe Yars looks and sounds. It only reads the state."""
