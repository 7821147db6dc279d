"""Keys and the mouse, as actions for screens and as a `Pad` for games."""
