"""What games draw with: inks, sprites, shapes, and a `Canvas` that records a display list."""
